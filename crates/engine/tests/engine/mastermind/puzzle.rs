use plyground_engine::Fault;
use plyground_engine::mastermind::puzzle::{Count, Difficulty, Fact, Puzzle, Why, deal};
use plyground_engine::mastermind::{Code, Mastermind, Row};

use super::shape;
use crate::support::open;

const DIFFICULTIES: [Difficulty; 3] = [Difficulty::Easy, Difficulty::Medium, Difficulty::Hard];

fn solve(clues: &str) -> Result<Puzzle, Fault> {
    let record = open::<Mastermind>(&format!("mastermind?rows=30&moves={clues}"));
    Puzzle::solve(record.rules().shape(), record.position().rows().to_vec())
}

fn holds(fact: Fact, code: Code) -> bool {
    match fact {
        Fact::At { place, colour } => code.colours().nth(place.into()) == Some(colour),
        Fact::AtLeast { colour, times } => {
            code.colours().filter(|&it| it == colour).count() >= times.into()
        }
    }
}

/// Outside a case, every step is true of the code, and the last leaves nothing else.
fn assert_sound(puzzle: &Puzzle) {
    for step in puzzle.steps.iter().filter(|step| step.depth == 0) {
        assert!(step.yes.iter().chain(&step.settled).all(|&fact| holds(fact, puzzle.code)));
        assert!(!step.no.iter().any(|&fact| holds(fact, puzzle.code)));
    }
    let solved: Vec<u16> = puzzle.code.colours().map(|colour| 1 << colour).collect();
    assert_eq!(puzzle.steps.last().unwrap().grid, solved);
    for pair in puzzle.steps.windows(2).filter(|pair| pair[1].why == Why::Refuted) {
        assert!(
            matches!(
                pair[0].why,
                Why::Broken(..) | Why::NoColour(_) | Why::NoRoom(_) | Why::TooMany(_)
            ),
            "{pair:?}"
        );
    }
}

#[test]
fn a_dealt_puzzle_has_one_code_and_the_difficulty_asked_for() {
    for rules in ["", "pegs=5&colours=8", "colours=10&repeats=no"] {
        for (difficulty, seed) in
            DIFFICULTIES.into_iter().flat_map(|it| (0..8).map(move |seed| (it, seed)))
        {
            let puzzle = deal(shape(rules), difficulty, seed);
            assert_eq!(puzzle.difficulty, difficulty, "{rules} {seed}");
            assert_eq!(Puzzle::solve(shape(rules), puzzle.rows.clone()).as_ref(), Ok(&puzzle));
            let supposes = puzzle.steps.iter().any(|step| step.why == Why::Supposed);
            assert_eq!(supposes, difficulty == Difficulty::Hard);
            assert!(puzzle.rows.len() <= 7 && puzzle.steps.iter().all(|step| step.depth <= 1));
            assert_sound(&puzzle);
        }
    }
}

#[test]
fn the_smallest_and_the_largest_shapes_have_puzzles_too() {
    for rules in [
        "pegs=1&colours=2",
        "pegs=1&colours=10",
        "pegs=7&colours=2",
        "pegs=2&colours=2&repeats=no",
        "pegs=7&colours=7&repeats=no",
        "pegs=7&colours=10",
    ] {
        DIFFICULTIES.into_iter().for_each(|it| assert_sound(&deal(shape(rules), it, 1)));
    }
}

#[test]
fn any_rows_that_leave_one_code_can_be_worked_out() {
    let codes = super::all_codes(shape(""));
    for secret in (0..codes.len()).step_by(13) {
        let mut rows = Vec::new();
        for guess in (1..).map(|turn| codes[(secret * 31 + turn * 401) % codes.len()]) {
            rows.push(Row::of(codes[secret], guess));
            if let Ok(puzzle) = Puzzle::solve(shape(""), rows.clone()) {
                assert_eq!(puzzle.code, codes[secret]);
                assert_sound(&puzzle);
                break;
            }
        }
    }
}

#[test]
fn a_row_with_no_pegs_comes_first() {
    let puzzle = solve("1122:2b0w,2345:0b0w,1113:2b0w,3331:0b1w").unwrap();
    assert_eq!((puzzle.code.to_string(), puzzle.difficulty), ("1166".into(), Difficulty::Easy));
    assert_eq!(puzzle.steps[0].why, Why::Spent(Count::Pegs(1)));
}

#[test]
fn rows_that_leave_several_codes_or_none_are_no_puzzle() {
    assert_eq!(solve("1122:1b0w"), Err(Fault::ManyCodesFit));
    assert!(matches!(solve("1111:1b0w,1111:0b0w"), Err(Fault::NoCodeFits { .. })));
}
