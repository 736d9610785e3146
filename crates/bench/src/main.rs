//! `cargo xtask bench`: the same jobs natively and in the site's worker, side by side.

mod cases;
mod commands;
mod homework;
mod measure;

use std::hint::black_box;
use std::path::PathBuf;
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use clap::Parser;

use cases::Case;
use measure::{Browser, Sample};

/// Long jobs that report often, and short ones with much to draw at their end.
const BUSY_PAGES: [&str; 17] = [
    "nim?heaps=17&view=search&depth=end",
    "mastermind?moves=1122&view=search",
    "nim?heaps=400&moves=1,2,3,1,2,3,1,2,3,1,2,3&view=review",
    "mastermind?pegs=5&colours=8&view=statistics&strategies=worst-case,entropy",
    "mastermind?colours=7&seats=random,optimal",
    "checkers?seats=best,best",
    "checkers?view=compare&part=arena&entrants=hard,medium&games=600",
    "nim?heaps=42&view=compare",
    "mastermind?pegs=5&colours=8&view=statistics&strategies=worst-case",
    "checkers?players=6&seats=best,best,best,best,best,best",
    "tictactoe?view=search&search=mcts&playouts=100000&phase=choose&pane=whole",
    "tictactoe?view=search&search=deepening&depth=end",
    "tictactoe?view=search&search=expectimax&depth=end",
    "tictactoe?view=compare&beyond=yes",
    "nim?heaps=100&view=graph",
    "tree?levels=4&branching=3&view=practise&sheets=40",
    "daily?date=2027-01-15",
];

/// Work that the page shares among its workers.
const SHARED_PAGES: [&str; 3] = [
    "mastermind?pegs=5&colours=9&view=statistics&strategies=worst-case",
    "mastermind?pegs=5&colours=9&view=statistics&strategies=entropy",
    "checkers?view=compare&part=arena&entrants=hard,medium&games=40",
];

#[derive(Parser)]
#[command(bin_name = "cargo xtask bench")]
struct Options {
    /// Only the rows whose name holds this; `visits`, `page`, `workers`, `marking` or `tournament` for the
    /// page's own figures; `threads` or `crowds` for the command line's
    #[arg(default_value = "")]
    only: String,
    /// How many times to run each job
    #[arg(long, default_value_t = 3)]
    runs: usize,
    /// Time the worker that has no vector instructions
    #[arg(long)]
    plain: bool,
    /// Another program to time beside a row
    #[arg(long, value_name = "ROW=COMMAND")]
    peer: Vec<String>,
    /// Another build of the site, whose visits are timed too
    #[arg(long, value_name = "FOLDER")]
    other_site: Option<String>,
    /// Another build of the command line, which `threads` times too
    #[arg(long, value_name = "FILE")]
    other_program: Option<String>,
    #[arg(long, hide = true)]
    order: Option<PathBuf>,
}

fn main() -> Result<()> {
    let options = Options::parse();
    if let Some(file) = &options.order {
        return measure::run_order(file);
    }
    let mut browser = Browser::start(options.plain)?;
    println!(
        "| Job | Result | Nodes | Native | Worker | Worker ÷ native | Peak, native | Peak, worker \
         | Peer | Peer ÷ native |"
    );
    println!("{}|", "|---".repeat(10));
    for case in cases::all().iter().filter(|case| case.name.contains(&options.only)) {
        println!("| `{}` | {} |", case.name, row(case, &options, &mut browser)?.join(" | "));
    }
    if "threads".contains(&options.only) {
        commands::threads(options.other_program.as_deref(), options.runs)?;
    }
    if options.only == "crowds" {
        commands::crowds()?;
    }
    if "visits".contains(&options.only) {
        for site in ["dist"].into_iter().chain(options.other_site.as_deref()) {
            println!("\nVisits to {site}: {}", browser.ask(&format!("visits {site}"))?);
        }
    }
    if "page".contains(&options.only) {
        println!("\nThe longest task on the main thread, over 5 s of each job:");
        for link in BUSY_PAGES {
            println!("  {link}: {}", browser.ask(&format!("watch {link}"))?);
        }
        println!("A step of a trace: {}", browser.ask("step nim?heaps=17&view=search&depth=end")?);
    }
    for link in SHARED_PAGES.into_iter().filter(|_| "workers".contains(&options.only)) {
        println!("\n{link}: {}", one_worker_and_two(link, options.runs, &mut browser)?);
    }
    for pupils in [35, 350].into_iter().filter(|_| "marking".contains(&options.only)) {
        let file = "target/hand-ins.txt";
        std::fs::write(file, homework::class(pupils)?)?;
        println!("\nMarking {pupils} hand-ins: {}", browser.ask(&format!("marking {file}"))?);
    }
    if "tournament".contains(&options.only) {
        println!(
            "\nThirty Nim programs: {}",
            browser.ask("tournament nim?view=code&part=tournament")?
        );
    }
    Ok(())
}

fn row(case: &Case, options: &Options, browser: &mut Browser) -> Result<Vec<String>> {
    let peer = options.peer.iter().find_map(|peer| peer.strip_prefix(case.name)?.strip_prefix('='));
    let (mut native, mut worker, mut peers, mut nodes, mut results) =
        (vec![], vec![], vec![], vec![], vec![]);
    // They take turns, so that a machine that slows down slows them all.
    for order in case.orders.iter().cycle().take(options.runs.max(case.orders.len())) {
        let samples = [measure::natively(order)?, browser.run(order)?];
        let [here, there] = samples.each_ref().map(|sample| (case.read)(&sample.message));
        ensure!(here == there, "{}: {here:?} natively, but {there:?} in the worker", case.name);
        let (result, count) = here.with_context(|| format!("{} gave no answer", case.name))?;
        results.push(result);
        nodes.extend(count.map(|count| count as f64));
        let [here, there] = samples;
        native.push(here);
        worker.push(there);
        match peer {
            Some(line) => peers.push(measure::command(line)?),
            None if case.name == "nim-42" => peers.push(time_bare_nim(count)?),
            None => {}
        }
    }
    let of = |samples: &[Sample], figure: fn(&Sample) -> f64| {
        median(samples.iter().map(figure).collect())
    };
    let (here, there, peer) =
        (of(&native, |it| it.millis), of(&worker, |it| it.millis), median(peers));
    let ratio = |millis: Option<f64>| {
        millis.zip(here).map(|(millis, here)| format!("{:.2}", millis / here))
    };
    let peak = |samples| {
        of(samples, |it| it.bytes)
            .filter(|&it| it > 0.0)
            .map(|it| format!("{:.0} MiB", it / 1_048_576.0))
    };
    let cells = [
        results.pop().filter(|_| case.orders.len() == 1),
        median(nodes).map(|nodes| format!("{nodes:.0}")),
        here.map(time),
        there.map(time),
        ratio(there),
        peak(&native),
        peak(&worker),
        peer.map(time),
        ratio(peer),
    ];
    Ok(cells.map(Option::unwrap_or_default).into())
}

fn one_worker_and_two(link: &str, runs: usize, browser: &mut Browser) -> Result<String> {
    let (mut ones, mut twos) = (vec![], vec![]);
    for _ in 0..runs {
        ones.push(browser.ask(&format!("cores 1 {link}"))?.parse()?);
        twos.push(browser.ask(&format!("cores 2 {link}"))?.parse()?);
    }
    let (one, two) = median(ones).zip(median(twos)).context("`--runs` must be 1 or more")?;
    Ok(format!("{} on one worker, {} on two: {:.2} times", time(one), time(two), one / two))
}

fn time_bare_nim(expected: Option<u64>) -> Result<f64> {
    let (started, mut nodes) = (Instant::now(), 0);
    black_box(cases::bare_nim(black_box(42), &mut nodes));
    ensure!(Some(nodes) == expected, "the bare function visited {nodes} nodes");
    Ok(started.elapsed().as_secs_f64() * 1e3)
}

fn median(mut values: Vec<f64>) -> Option<f64> {
    values.sort_by(f64::total_cmp);
    Some((values.get(values.len() / 2)? + values[(values.len() - 1) / 2]) / 2.0)
}

fn time(millis: f64) -> String {
    match millis {
        ..10.0 => format!("{millis:.1} ms"),
        ..1000.0 => format!("{millis:.0} ms"),
        _ => format!("{:.2} s", millis / 1e3),
    }
}
