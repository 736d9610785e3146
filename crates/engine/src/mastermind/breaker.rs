//! Breaking a code by elimination: keep the codes that fit, then choose a guess that splits them.

use super::criterion::{Criterion, Split};
use super::{Answer, Code, Row};

/// Sums of logarithms that are equal in theory can differ in their last bits.
const TOLERANCE: f64 = 1e-6;

/// Keeps the codes that, as the secret, would have given every row its pegs.
pub(super) fn keep_possible(mut codes: Vec<Code>, rows: &[Row]) -> Vec<Code> {
    codes.retain(|&code| rows.iter().all(|row| Answer::of(code, row.guess) == row.answer));
    codes
}

/// The guess that splits the possible codes best. Of equal guesses, the first is kept.
pub(super) fn best_guess(
    guesses: &[Code],
    possible: &[Code],
    criterion: Criterion,
) -> Option<Code> {
    let (mut best, mut lowest_cost) = (None, f64::INFINITY);
    for &guess in guesses {
        let cost = criterion.cost(&Split::new(possible, guess));
        if cost < lowest_cost - TOLERANCE {
            (best, lowest_cost) = (Some(guess), cost);
        }
    }
    best
}
