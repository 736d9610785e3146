use std::process::Command;

use plyground_coding::{Cause, Miss, Problem, Slip, check, ladder};
use plyground_model::view::Exercise;

use crate::host::{FOLDER, PYTHON, block_on, changed, laptop, record, with_a_chosen_code};
use crate::programs::{FAIL_HARD, NEGAMAX, TWO_FUNCTIONS};

fn checked(exercise: Exercise, source: &str) -> Result<usize, Box<Miss>> {
    block_on(check(&laptop(), source, exercise, |_, _| {})).unwrap()
}

fn miss(exercise: Exercise, old: &str, new: &str) -> Miss {
    *checked(exercise, &changed(&ladder::solution(exercise), old, new)).unwrap_err()
}

fn cause(miss: Miss) -> (Cause, Vec<u32>) {
    let Problem::Failed(failure) = miss.problem else { panic!("{miss:?}") };
    (failure.cause, failure.lines)
}

#[test]
fn every_solution_passes_and_no_start_does() {
    for &exercise in Exercise::ALL {
        let cases = checked(exercise, &ladder::solution(exercise))
            .unwrap_or_else(|miss| panic!("{exercise:?}: {miss:?}"));
        assert!(cases >= 5, "{exercise:?}");
        let miss = checked(exercise, &ladder::start(Some(exercise))).unwrap_err();
        assert_eq!((miss.passed, cause(*miss).0), (0, Cause::Unwritten), "{exercise:?}");
    }
}

#[test]
fn a_wrong_player_fails_on_the_smallest_case() {
    let first = miss(Exercise::Random, "random.choice(position.moves)", "position.moves[0]");
    assert_eq!(
        (&first.link[..12], first.problem),
        ("nim?heaps=3&", Problem::NeverPlays("2".into()))
    );

    let rule = miss(Exercise::Nim, "(matches - 1) % 4", "(matches - 1) % 3");
    let expected = Problem::Move { got: "1".into(), expected: vec!["3".into()] };
    assert_eq!((&rule.link[..12], rule.problem), ("nim?heaps=4&", expected));

    let (illegal, _) = cause(miss(Exercise::Nim, "return 1", "return 0"));
    assert!(
        matches!(illegal, Cause::Illegal { text, link, .. } if text == "0" && link.contains("heaps=5"))
    );

    let greedy =
        miss(Exercise::Letters, "final_lead(position.play(move)))", "position.play(move).value)");
    assert!(matches!(greedy.problem, Problem::Move { .. }), "{greedy:?}");
}

#[test]
fn a_wrong_search_fails_with_its_slip() {
    for (exercise, old, new, slip) in [
        (Exercise::Minimax, "return min(values)", "return max(values)", Slip::Swapped),
        (Exercise::AlphaBeta, "if alpha >= beta", "if False", Slip::CutNeverMade),
        (
            Exercise::AlphaBeta,
            "play(move), alpha, beta)",
            "play(move), -inf, inf)",
            Slip::WindowNotPassed,
        ),
        (Exercise::Expectimax, "p * value for", "value / len(values) for", Slip::NotWeighted),
        (Exercise::Checkers, "return min(values)", "return max(values)", Slip::Swapped),
    ] {
        assert_eq!(miss(exercise, old, new).slip, Some(slip), "{exercise:?}: {new}");
    }
    let from_zero = miss(Exercise::AlphaBeta, "best = -inf if", "best = 0 if");
    assert_eq!(from_zero.problem, Problem::Value { got: "0".into(), expected: -3.0 });
    assert_eq!(
        cause(miss(Exercise::Memo, "if position in memo", "if False")).0,
        Cause::TooManyCalls
    );
    let twice = "alpha_beta(position.play(1), alpha, beta)\n    for move in";
    assert_eq!(miss(Exercise::AlphaBeta, "for move in", twice).problem, Problem::CutsUnseen);
    let turned_round = miss(
        Exercise::Checkers,
        "rows[1]) - sum(position.rows[0]",
        "rows[0]) - sum(position.rows[1]",
    );
    assert_eq!(turned_round.invocation.written(), "evaluate(position)");
}

#[test]
fn a_wrong_breaker_fails_in_the_function_at_fault() {
    let short = miss(Exercise::Mastermind, "colors + 1", "colors");
    assert_eq!(
        (short.invocation.written(), short.problem),
        ("all_solutions(1, 2)".into(), Problem::LacksCode("2".into()))
    );
    let lax = miss(
        Exercise::Mastermind,
        "score(code, candidate) == pegs",
        "score(code, candidate)[0] == pegs[0]",
    );
    assert!(
        matches!(lax.problem, Problem::ExtraCode(_))
            && lax.invocation.function == "filter_solutions"
    );
    let first = miss(Exercise::Mastermind, "min(solutions, key=largest_group)", "solutions[0]");
    assert!(
        matches!(first.problem, Problem::Move { .. }) && first.invocation.function == "best_move"
    );
}

#[test]
fn alpha_beta_passes_under_any_convention() {
    let reversed = NEGAMAX.replace("in position.moves", "in reversed(position.moves)");
    for search in [NEGAMAX, TWO_FUNCTIONS, FAIL_HARD, &reversed] {
        let source = format!("{search}\nalpha_beta = search");
        assert_eq!(checked(Exercise::AlphaBeta, &source).err(), None, "{search}");
    }
}

#[test]
fn an_error_has_only_the_programs_own_lines() {
    let solution = ladder::solution(Exercise::Minimax);
    let line = |text| solution.lines().position(|line| line.contains(text)).unwrap() as u32 + 1;
    let (raised, lines) = cause(miss(Exercise::Minimax, "position.value", "position.valeur"));
    assert!(
        matches!(raised, Cause::Raised(it) if it.starts_with("AttributeError: a position has no 'valeur'"))
    );
    assert_eq!(lines, [line("position.value"), line("values = ")]);
    let (raised, lines) = cause(miss(Exercise::Minimax, "position.over:", "position.over"));
    assert!(matches!(raised, Cause::Raised(it) if it.starts_with("SyntaxError")));
    assert_eq!(lines, [line("position.over")]);
    assert_eq!(
        cause(miss(Exercise::Nim, "matches = position.heaps[0]", "position.heaps[0] -= 1")),
        (Cause::Changed, vec![5])
    );
    assert_eq!(
        cause(miss(Exercise::Minimax, "def minimax", "def minmax")).0,
        Cause::Missing("minimax".into())
    );
}

#[test]
fn the_same_file_plays_on_the_command_line() {
    let folder = std::path::Path::new(env!("CARGO_TARGET_TMPDIR"));
    let run = |exercise, arguments: &[&str]| {
        let file = folder.join(format!("{exercise:?}-player.py"));
        std::fs::write(&file, ladder::solution(exercise) + "print('said on standard error')\n")
            .unwrap();
        let player = format!("mine={PYTHON} -B '{FOLDER}/plyground.py' '{}'", file.display());
        let program = env!("CARGO_BIN_EXE_plyground");
        let mut command = Command::new(program);
        command.args(arguments).args(["--player", &player, "--ms", "200000"]);
        serde_json::from_slice::<serde_json::Value>(&command.output().unwrap().stdout).unwrap()
    };
    let played = run(Exercise::Memo, &["match", "nim?heaps=20&seats=mine,best", "--games", "2"]);
    assert_eq!(played["wins"], serde_json::json!([1, 1]));
    let broken =
        run(Exercise::Mastermind, &["stats", "mastermind?pegs=3&colours=3", "--strategy", "mine"]);
    let ours = Command::new(env!("CARGO_BIN_EXE_plyground"))
        .args(["stats", "mastermind?pegs=3&colours=3&pool=possible", "--strategy", "worst-case"])
        .output();
    assert_eq!(
        broken["total"],
        serde_json::from_slice::<serde_json::Value>(&ours.unwrap().stdout).unwrap()["total"]
    );
}

#[test]
fn a_breaker_is_shown_nothing_from_which_the_secret_follows() {
    let chosen = with_a_chosen_code("mastermind?moves=1122", "3456");
    for link in ["mastermind?seed=12345&moves=1122", &chosen] {
        let seen = record(link).seen_by_a_program();
        assert_eq!(
            Vec::from_iter(seen.keys()),
            ["pegs", "colours", "repeats", "rows", "seats", "moves"]
        );
        assert!(seen.get("moves").unwrap().starts_with("1122:"));
    }
}
