//! Breaking a code by elimination, in three steps: list the codes, keep those that fit the
//! answers, and choose the guess that splits them best.

use super::criterion::Criterion;
use super::split::{Packed, Split};
use super::{Answer, Code, Row, Shape};

/// Every code, lowest first.
pub(super) fn all_codes(shape: Shape) -> Vec<Code> {
    continuations(shape, Code::default(), shape.pegs())
}

/// Every way to add so many pegs to a start: each way one peg shorter, followed by each colour.
pub(super) fn continuations(shape: Shape, start: Code, pegs: u8) -> Vec<Code> {
    let mut codes = vec![start];
    for _ in 0..pegs {
        codes = codes.into_iter().flat_map(|code| shape.extensions(code)).collect();
    }
    codes
}

/// Keeps the codes that, as the secret, would have given this row its pegs.
pub(super) fn keep_possible(mut codes: Vec<Code>, row: Row) -> Vec<Code> {
    codes.retain(|&code| Answer::of(code, row.guess) == row.answer);
    codes
}

/// The guess that splits the possible codes best. Of equal guesses, the first is kept.
pub(super) fn best_guess(
    guesses: impl Iterator<Item = Code>,
    possible: &[Packed],
    criterion: Criterion,
) -> Option<Code> {
    guesses.min_by_key(|&guess| criterion.cost(&Split::new(possible, guess)))
}
