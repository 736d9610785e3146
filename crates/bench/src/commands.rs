//! What is measured through the command line: its threads, and the strength of `best` in Chinese Checkers.

use std::process::Command;
use std::time::Instant;

use anyhow::{Context, Result, ensure};

use crate::median;

const PROGRAM: &str = "target/release/plyground";

const SHARED: [&str; 5] = [
    "best mastermind?colours=8 --strategy optimal",
    "best mastermind?colours=10&repeats=no --strategy optimal",
    "stats mastermind?colours=8 --strategy optimal",
    "stats mastermind?pegs=5&colours=8 --strategy worst-case",
    "match checkers?seats=hard,medium --games 40",
];

const CROWDS: [&str; 3] = [
    "players=3&seats=best,hard,hard",
    "players=4&seats=best,hard,hard,best",
    "players=6&seats=best,hard,best,hard,best,hard",
];

/// Each command on one thread and on two, and by another build of the command line.
pub fn threads(other: Option<&str>, runs: usize) -> Result<()> {
    println!(
        "\n| Command | One thread | Two | One ÷ two | The other build | Other ÷ one |\n{}|",
        "|---".repeat(6)
    );
    for line in SHARED {
        let (mut ones, mut twos, mut others) = (vec![], vec![], vec![]);
        // They take turns, so that a machine that slows down slows them all.
        for _ in 0..runs {
            ones.push(run(PROGRAM, &format!("{line} --threads 1"))?.0);
            twos.push(run(PROGRAM, &format!("{line} --threads 2"))?.0);
            others.extend(other.map(|program| run(program, line)).transpose()?.map(|it| it.0));
        }
        let (one, two) = median(ones).zip(median(twos)).context("`--runs` must be 1 or more")?;
        let other = median(others)
            .map_or("|".to_owned(), |other| format!("{other:.2} s | {:.1}", other / one));
        println!("| `{line}` | {one:.2} s | {two:.2} s | {:.2} | {other} |", one / two);
    }
    Ok(())
}

/// This takes some twenty minutes on two cores.
pub fn crowds() -> Result<()> {
    for keys in CROWDS {
        println!("{}", run(PROGRAM, &format!("match checkers?{keys} --games 120 --ms 100"))?.1);
    }
    Ok(())
}

/// The seconds that it takes, and what it prints.
fn run(program: &str, line: &str) -> Result<(f64, String)> {
    let started = Instant::now();
    let output = Command::new(program).args(line.split(' ')).output();
    let output = output.with_context(|| format!("cannot start `{program}`"))?;
    ensure!(output.status.success(), "`{program} {line}` failed");
    Ok((started.elapsed().as_secs_f64(), String::from_utf8(output.stdout)?.trim().to_owned()))
}
