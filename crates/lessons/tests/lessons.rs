//! What the lessons and the lab say is what the engine says.

use std::collections::HashMap;
use std::path::Path;
use std::process::{Command, Output};

use plyground_engine::letters::Letters;
use plyground_engine::mastermind::Mastermind;
use plyground_engine::search::{Sampling, Side};
use plyground_engine::{Link, Rules};
use plyground_jobs::mastermind::{Series, Stats, Summary, Survey, Weigh};
use plyground_jobs::{Choose, Job, Perft, Sample, SolveGraph};
use plyground_lessons::{Built, Claim, build};
use plyground_words::Lang;

fn built() -> Built {
    build(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../../lessons"), "").unwrap()
}

fn stats(link: &str, strategy: &str) -> Summary {
    let series = vec![Series { link: link.into(), strategy: strategy.into(), games: None }];
    Stats::new(series, None).run(&mut ()).unwrap().remove(0)
}

/// How many games took one guess, two, and so on.
fn distribution(link: &str, strategy: &str) -> Vec<u64> {
    stats(link, strategy).distribution.iter().map(|&it| u64::from(it)).collect()
}

fn total(distribution: &[u64]) -> u64 {
    (1..).zip(distribution).map(|(guesses, games)| guesses * games).sum()
}

fn work_out(recipe: &str) -> String {
    let [what, how, link] = recipe.splitn(3, ':').collect::<Vec<_>>()[..] else {
        panic!("{recipe}")
    };
    let chosen = || {
        Choose { link: link.into(), strategy: how.into(), depth: None, millis: None, lines: 1 }
            .run(&mut ())
            .unwrap()
    };
    let graph = || SolveGraph { link: link.into(), is_drawn: false }.run(&mut ()).unwrap();
    let side = || {
        [("max", Side::Max), ("min", Side::Min)].into_iter().find(|it| it.0 == how).map(|it| it.1)
    };
    match what {
        "positions" => graph().joins.len().to_string(),
        "won" => graph().count(side()).to_string(),
        "round" => graph().joins[0].unwrap().1.to_string(),
        "visits" => {
            let sampling = Sampling::read(&Link::parse(link).unwrap()).unwrap();
            let samples = Sample { link: link.into(), sampling }.run(&mut ()).unwrap();
            let child = samples.nodes.iter().position(|node| node.played == how).unwrap();
            samples.scores(samples.iterations.len())[child].visits.to_string()
        }
        "nodes" => chosen().nodes.to_string(),
        "value" => chosen().value.unwrap(),
        "move" => chosen().played.unwrap(),
        "perft" => Perft { link: link.into(), depth: how.parse().unwrap() }
            .run(&mut ())
            .unwrap()
            .to_string(),
        "score" => {
            Letters::read(&Link::parse(link).unwrap()).unwrap().solve().to_string()[2..].to_owned()
        }
        "left" => Survey { link: link.into(), listed: 0 }
            .run(&mut ())
            .unwrap()
            .stages
            .pop()
            .unwrap()
            .left
            .to_string(),
        "largest" => {
            let guess = Mastermind::read(&Link::parse(link).unwrap())
                .unwrap()
                .shape()
                .parse_code(how)
                .unwrap();
            Weigh { link: link.into(), guess, wants_rival: false }
                .run(&mut ())
                .unwrap()
                .groups
                .largest()
                .to_string()
        }
        "most" => distribution(link, how).len().to_string(),
        "total" => total(&distribution(link, how)).to_string(),
        "mean" => {
            let games = distribution(link, how);
            format!("{:.2}", total(&games) as f64 / games.iter().sum::<u64>() as f64)
        }
        _ => panic!("{recipe}: no figure is called {what}"),
    }
}

#[test]
fn every_figure_is_the_engines() {
    let (claims, mut known, mut wrong) = (built().claims, HashMap::new(), Vec::new());
    assert!(claims.len() > 80);
    for Claim { lang, figure, recipe } in &claims {
        let plain = figure.replace([' ', '\u{a0}', '+'], "").replace(['−', '–'], "-");
        let plain = plain.replace(',', if *lang == Lang::Fr { "." } else { "" });
        let right = known.entry(recipe).or_insert_with(|| work_out(recipe));
        wrong.extend(
            (plain != *right).then(|| format!("{lang:?}: {recipe} is {right}, not {plain}")),
        );
    }
    assert!(wrong.is_empty(), "{wrong:#?}");
}

/// On Windows `python3` may be the Store's stub, which starts and then fails.
fn python() -> &'static str {
    let works = |name: &&str| {
        let run =
            Command::new(name).args(["-c", "import sys; assert sys.version_info >= (3,)"]).output();
        run.is_ok_and(|output| output.status.success())
    };
    ["python3", "python", "py"].into_iter().find(works).expect("install Python 3")
}

fn run_python(file: &str, edit: impl Fn(&str) -> String) -> (bool, String) {
    let path = Path::new(env!("CARGO_TARGET_TMPDIR"))
        .join(format!("{:?}.py", std::thread::current().id()));
    std::fs::write(&path, edit(&built().files.iter().find(|(name, _)| name == file).unwrap().1))
        .unwrap();
    let Output { status, stdout, stderr } =
        Command::new(python()).arg(&path).env("PYTHONUTF8", "1").output().unwrap();
    assert_eq!(String::from_utf8_lossy(&stderr), "");
    (status.success(), String::from_utf8(stdout).unwrap())
}

#[test]
fn the_teachers_solution_prints_the_figures_of_the_statistics_tab() {
    let (has_passed, printed) = run_python("en/codebreaker-solution.py", str::to_owned);
    let games = distribution("mastermind?pool=possible", "worst-case");
    assert!(has_passed && printed.contains(&format!("Total: {}", total(&games))), "{printed}");
    for (guesses, count) in (1..).zip(games) {
        assert!(printed.contains(&format!("{guesses}: {count}")), "{printed}");
    }
}

#[test]
fn the_starter_says_what_to_write_and_catches_a_wrong_function() {
    let (has_passed, printed) = run_python("fr/codebreaker.py", str::to_owned);
    assert!(!has_passed && printed.contains("all_solutions : reste à écrire"), "{printed}");
    let (has_passed, printed) = run_python("en/codebreaker-solution.py", |it| {
        it.replace("candidate) == pegs", "candidate) != pegs")
    });
    assert!(
        !has_passed
            && printed.contains("all_solutions: correct")
            && printed.contains("should give"),
        "{printed}"
    );
}
