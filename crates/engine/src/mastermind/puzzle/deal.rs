//! Making a puzzle from a seed.

use super::plan::Reasoner;
use super::{Difficulty, Puzzle, Why};
use crate::mastermind::{Code, Row, Shape};
use crate::random::{Purpose, Random};

const ATTEMPTS: usize = 40;
/// Each row is the most telling of this many, by difficulty.
const DRAWS_PER_ROW: [usize; 3] = [24, 8, 2];
/// A solution longer than this many steps for each peg is a slog.
const STEPS_PER_PEG: usize = 5;
const MOST_CASES: usize = 2;

/// A puzzle of this difficulty, or of the nearest that the shape allows: one peg is never hard.
pub fn deal(shape: Shape, difficulty: Difficulty, seed: u32) -> Puzzle {
    let mut random = Random::new(seed, Purpose::Puzzle, difficulty as usize);
    let pegs = usize::from(shape.pegs());
    let flaws = |puzzle: &Puzzle| {
        let too_long = puzzle.steps.len().saturating_sub(STEPS_PER_PEG * pegs);
        let too_many = puzzle.rows.len().saturating_sub(pegs + usize::from(shape.colours()) / 4);
        let cases = puzzle.steps.iter().filter(|step| step.why == Why::Supposed).count();
        let blemishes = too_long + 4 * (too_many + cases.saturating_sub(MOST_CASES));
        ((puzzle.difficulty as usize).abs_diff(difficulty as usize), blemishes)
    };
    let mut best = attempt(shape, difficulty, &mut random);
    for _ in 1..ATTEMPTS {
        if flaws(&best) == (0, 0) {
            break;
        }
        best = std::cmp::min_by_key(best, attempt(shape, difficulty, &mut random), flaws);
    }
    best
}

/// Adds rows until the code can be worked out, then drops those that are not needed. As the
/// reasoning is sound, no other code can fit, and there is no need to go through them all.
fn attempt(shape: Shape, difficulty: Difficulty, random: &mut Random) -> Puzzle {
    let code = shape.draw(random);
    let doubts = |rows: &[Row], difficulty| Reasoner::new(shape, rows, difficulty).doubts();
    let mut rows: Vec<Row> = Vec::new();
    while doubts(&rows, difficulty) > 0 {
        let draws = (0..DRAWS_PER_ROW[difficulty as usize])
            .map(|_| [&rows[..], &[Row::of(code, other_code(shape, code, random))]].concat());
        let by_rules_alone = difficulty.min(Difficulty::Medium);
        rows = draws.min_by_key(|rows| doubts(rows, by_rules_alone)).unwrap_or_default();
    }
    for place in (0..rows.len()).rev() {
        let dropped = rows.remove(place);
        if doubts(&rows, difficulty) > 0 {
            rows.insert(place, dropped);
        }
    }
    random.shuffle(&mut rows);
    Puzzle::explain(shape, rows, code)
}

fn other_code(shape: Shape, code: Code, random: &mut Random) -> Code {
    std::iter::repeat_with(|| shape.draw(random)).find(|&other| other != code).unwrap_or(code)
}
