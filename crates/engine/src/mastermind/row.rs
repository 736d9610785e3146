//! A guess with its pegs, and which codes agree with it.

use std::fmt;

use super::{Answer, Code, Shape};
use crate::Fault;

/// A guess and the pegs that it earned. Written `1122:1b0w`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[allow(missing_docs, reason = "the fields are named for what they hold")]
pub struct Row {
    pub guess: Code,
    pub answer: Answer,
}

impl Row {
    /// The row that a guess makes against a secret.
    pub fn of(secret: Code, guess: Code) -> Self {
        Self { guess, answer: Answer::of(secret, guess) }
    }

    /// Whether this code, as the secret, would have given these pegs.
    pub fn fits(self, code: Code) -> bool {
        Answer::of(code, self.guess) == self.answer
    }

    /// Whether a code with gaps already has too many pegs against this row, or too few gaps to
    /// earn the rest. With no gap, it is the opposite of [`fits`](Self::fits).
    pub fn rules_out(self, places: &[Option<u8>]) -> bool {
        let gaps = places.iter().filter(|place| place.is_none()).count() as u8;
        let Answer { black, white } = Answer::of_places(places.iter().copied(), self.guess);
        let misses = |earned: u8, wanted: u8| earned > wanted || earned + gaps < wanted;
        misses(black, self.answer.black)
            || misses(black + white, self.answer.black + self.answer.white)
    }

    /// Refuses pegs that no code can give this guess, such as a white peg for `1111`.
    pub(super) fn check(self, shape: Shape) -> Result<Self, Fault> {
        self.answer.check(shape.pegs())?;
        match self.can_complete(shape, Code::default()) {
            true => Ok(self),
            false => Err(Fault::UnearnedAnswer(self.guess.to_string())),
        }
    }

    fn can_complete(self, shape: Shape, start: Code) -> bool {
        let places = shape.places(start);
        if self.rules_out(&places) {
            return false;
        }
        if !places.contains(&None) {
            return true;
        }
        // The colours that the guess lacks are all alike, so only the first is tried.
        let (guessed, others): (Vec<Code>, Vec<Code>) =
            shape.extensions(start).partition(|code| self.guess.has(code.last()));
        others.into_iter().take(1).chain(guessed).any(|code| self.can_complete(shape, code))
    }
}

impl fmt::Display for Row {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}:{}", self.guess, self.answer)
    }
}
