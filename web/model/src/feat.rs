//! How well one person did in a finished game, in terms that give nothing of it away.

use std::cmp::Ordering;
use std::fmt;

use plyground_engine::Fault;

use crate::notation::{Named, named, one_of, printed_as_displayed};

named! {
    /// From the worst to the best.
    #[derive(PartialOrd, Ord)]
    pub enum Ending {
        Lost = "lost",
        Drawn = "drawn",
        Won = "won",
    }
}

/// Written as `won:4`, or `won:4:helped`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Feat {
    pub ending: Ending,
    /// The person's guesses or moves, or the points between the two players.
    pub count: u32,
    /// Whether they had a hint, an undo or the like.
    pub was_helped: bool,
}

/// What a game's [`Feat::count`] counts.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Measure {
    /// It is best to win soon, or to lose late.
    Moves,
    /// It is best to win by much, or to lose by little.
    Points,
}

impl Feat {
    pub fn read(text: &str) -> Result<Self, Fault> {
        let read = || {
            let mut parts = text.split(':');
            let (ending, count) =
                (one_of(parts.next()?, Ending::ALL).ok()?, parts.next()?.parse().ok()?);
            Some(Self { ending, count, was_helped: parts.next().is_some() })
        };
        read().ok_or_else(|| Fault::NotLike { found: text.to_owned(), example: "won:4" })
    }

    /// `Greater` if this one is the better.
    pub fn against(self, other: Self, measure: Measure) -> Ordering {
        let by_count = match (self.ending, measure) {
            (Ending::Drawn, _) => Ordering::Equal,
            (Ending::Won, Measure::Points) | (Ending::Lost, Measure::Moves) => {
                self.count.cmp(&other.count)
            }
            _ => other.count.cmp(&self.count),
        };
        self.ending.cmp(&other.ending).then(by_count)
    }

    /// How far a win fell short of par. Below zero, it beat par.
    pub fn over_par(self, par: u32, measure: Measure) -> Option<i32> {
        let more = self.count.min(9_999) as i32 - par.min(9_999) as i32;
        (self.ending == Ending::Won).then_some(if measure == Measure::Moves { more } else { -more })
    }
}

impl fmt::Display for Feat {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(
            out,
            "{}:{}{}",
            self.ending.name(),
            self.count,
            if self.was_helped { ":helped" } else { "" }
        )
    }
}

printed_as_displayed!(Feat);
