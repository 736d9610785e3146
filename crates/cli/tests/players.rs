//! Programs that take a seat, and programs that ask for the rules.

use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::{Value, json};

const PYTHON: &str = if cfg!(windows) { "py" } else { "python3" };
const PLYGROUND: &str = env!("CARGO_BIN_EXE_plyground");

/// Starts every program below. `turn` is each question, and `answer` replies to it.
const PRELUDE: &str = "
import json, os, subprocess, sys, time
def answer(move): print(move, flush=True)
turns = map(json.loads, sys.stdin)
";

fn file(name: &str, text: &str) -> PathBuf {
    let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("player {name}.py"));
    std::fs::write(&path, text).unwrap();
    path
}

fn player(name: &str, program: &str) -> String {
    format!("{name}={PYTHON} '{}'", file(name, &format!("{PRELUDE}{program}")).display())
}

/// The Python program that follows this heading in the manual.
fn from_the_manual(heading: &str) -> &'static str {
    let section = include_str!("../../../docs/programs.md").split_once(heading).unwrap().1;
    section.split_once("```python").unwrap().1.split_once("```").unwrap().0
}

/// What it prints, and its lines on standard error. A busy machine must not make a program late.
fn run(arguments: &str, players: &[String]) -> (Value, Vec<String>) {
    let patience = if arguments.contains("--ms") { vec![] } else { vec!["--ms", "60000"] };
    let players = players.iter().flat_map(|player| ["--player", player]);
    let output = Command::new(PLYGROUND)
        .args(arguments.split(' '))
        .args(patience)
        .args(players)
        .output()
        .unwrap();
    let messages = String::from_utf8(output.stderr).unwrap().lines().map(str::to_owned).collect();
    (serde_json::from_slice(&output.stdout).unwrap_or_default(), messages)
}

#[test]
fn the_manuals_player_beats_random_and_holds_best() {
    let program = from_the_manual("## A player in ten lines");
    assert!(program.trim().lines().count() <= 10);
    let players = [player("mine", program)];
    let (results, messages) = run("match nim?seats=Mine,random&heaps=40 --games 10", &players);
    assert_eq!(
        (&results["seats"], &results["wins"], messages),
        (&json!(["mine", "random"]), &json!([10, 0]), vec![])
    );
    let (results, _) = run("match nim?seats=best,mine --games 10", &players);
    assert_eq!((&results["wins"], &results["forfeits"]), (&json!([5, 5]), &json!([0, 0])));
}

#[test]
fn a_program_is_told_each_games_position_and_its_legal_moves() {
    let players = [player(
        "echo",
        "for turn in turns:\n print(json.dumps(turn), file=sys.stderr)\n answer(json.dumps(turn['moves'][-1]) + '\\r')",
    )];
    for (link, keys) in [
        ("nim?heaps=9", "heaps"),
        ("letters?size=6", "pile hands scores words"),
        ("checkers?start=n1,n2;d1,d2", "armies rows"),
        ("tictactoe?seed=1", "squares"),
        ("tree?levels=4&branching=2", "node name probabilities"),
    ] {
        let (results, messages) = run(&format!("match {link}&seats=echo,easy --games 2"), &players);
        let turn: Value = serde_json::from_str(&messages[0]).unwrap();
        let names = |it: &Value| Vec::from_iter(it.as_object().unwrap().keys().cloned()).join(" ");
        assert_eq!([names(&turn), names(&turn["position"])], ["link seat position moves ms", keys]);
        assert_eq!((&turn["seat"], &results["forfeits"]), (&json!(1), &json!([0, 0])), "{link}");
        assert!(!turn["link"].as_str().unwrap().contains("seed"));
    }
}

#[test]
fn a_program_that_fails_loses_that_game_and_the_match_goes_on() {
    for (name, program, limit, why) in [
        ("cheat", "for turn in turns: answer(9)", "", "It answered “9”."),
        ("quitter", "next(turns)", "", "It ended without an answer."),
        ("flood", "while True: sys.stdout.write('x' * 999)", "", "It answered “xxx"),
        ("sleeper", "time.sleep(600)", " --ms 1", "It gave no answer in 3001 ms."),
    ] {
        let (results, messages) =
            run(&format!("match nim?seats={name},easy --games 2{limit}"), &[player(name, program)]);
        assert_eq!((&results["wins"], &results["forfeits"]), (&json!([0, 2]), &json!([2, 0])));
        assert!(
            messages.len() == 2 && messages.iter().all(|line| line.contains(why)),
            "{messages:?}"
        );
    }
}

#[test]
fn among_three_the_others_play_on_and_alone_a_forfeit_is_no_draw() {
    let players = [player("mute", "pass")];
    let (results, _) = run("match checkers?players=3&seats=mute,medium,greedy --games 1", &players);
    assert_eq!((&results["wins"][0], &results["scores"][0].as_f64()), (&json!(0), &Some(0.0)));
    assert!(results["mean_length"].as_f64().unwrap() > 50.0);
    let (results, _) = run("match checkers?players=1&seats=mute --games 1", &players);
    assert_eq!((&results["wins"], &results["draws"]), (&json!([0]), &json!(0)));
}

#[test]
fn a_program_does_not_choose_for_chance() {
    let link =
        "tree?nodes=[[[[-1,1]]]]&layers=max,min,max,chance&probabilities=,,,,0,1&seats=first,first";
    let (results, _) = run(
        &format!("match {link} --games 2 --links"),
        &[player("first", "for turn in turns: answer(1)")],
    );
    assert!(
        results["links"]
            .as_array()
            .unwrap()
            .iter()
            .all(|it| it.as_str().unwrap().contains("moves=1,1,1,2"))
    );
}

/// Whatever lived on would hold standard error open, and so `run` would not return.
#[test]
fn no_process_is_left_behind() {
    let program = "subprocess.Popen([sys.executable, '-c', 'import time; time.sleep(3600)'])
for turn in turns: answer(turn['moves'][0])
time.sleep(3600)";
    let (results, _) = run("match nim?seats=parent,parent --games 2", &[player("parent", program)]);
    assert_eq!(results["forfeits"], json!([0, 0]));
}

#[test]
fn a_slip_in_the_command_is_refused() {
    for (players, why) in [
        (vec!["a=no-such-program-here"], "Cannot start no-such-program-here for a"),
        (vec!["a"], "NAME=COMMAND"),
        (vec!["a=x 'y"], "missing closing quote"),
        (vec!["a=x", "A=y"], "Two players are called A"),
    ] {
        let players = Vec::from_iter(players.into_iter().map(str::to_owned));
        let (results, messages) = run("match nim?seats=a,easy --games 3", &players);
        assert!(
            results.is_null() && messages.len() == 1 && messages[0].contains(why),
            "{messages:?}"
        );
    }
}

#[test]
fn a_breaker_gets_its_rows_and_nothing_else_and_is_never_asked_twice() {
    let program = "
def pegs(a, b):
    black = sum(x == y for x, y in zip(a, b))
    return black, sum(min(a.count(x), b.count(x)) for x in set(a)) - black
asked = set()
for turn in turns:
    assert 'seed' not in turn['link'] and 'code' not in turn['link'] and turn['link'] not in asked
    asked.add(turn['link'])
    fits = lambda code: all(pegs(code, it['guess']) == (it['black'], it['white']) for it in turn['position']['rows'])
    answer(next(filter(fits, turn['moves'])))";
    for games in ["", " --games 20"] {
        let stats = |name| {
            run(
                &format!("stats mastermind?colours=4&seed=3 --strategy {name}{games}"),
                &[player("lowest", program)],
            )
        };
        assert_eq!(stats("lowest"), stats("first"));
    }
}

#[test]
fn a_breaker_that_fails_or_never_finds_the_code_loses() {
    let stats = |name, program| {
        run(
            &format!("stats mastermind?pegs=2&colours=2 --strategy {name}"),
            &[player(name, program)],
        )
    };
    let (results, messages) = stats("stubborn", "for turn in turns: answer(11)");
    assert_eq!((&results["distribution"], &results["lost"]), (&json!([1]), &json!(3)));
    assert!(
        messages.len() == 2 && messages[0].ends_with("It has used all its rows."),
        "{messages:?}"
    );
    let (results, messages) = stats("wrong", "for turn in turns: answer(123)");
    assert_eq!((&results["total"], &results["lost"], messages.len()), (&json!(0), &json!(4), 3));
}

#[test]
fn the_manuals_minimax_gets_the_engines_value_by_asking() {
    let program = from_the_manual("## Asking for the rules")
        .replace("\"plyground\"", &format!("{PLYGROUND:?}"));
    let output = Command::new(PYTHON).arg(file("minimax", &program)).output().unwrap();
    assert_eq!(String::from_utf8(output.stdout).unwrap().trim(), "1");
}
