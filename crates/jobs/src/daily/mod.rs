//! The day's four challenges, worked out from its number alone.
//!
//! People compare their results, so a day's challenges must never change. Nothing here may be
//! tuned: tests/golden/daily.txt holds every release to the same ones.

mod challenge;
mod checkers;
mod letters;
mod mastermind;
mod nim;

use plyground_engine::Error;
use serde::{Deserialize, Serialize};

use crate::{Job, Monitor};

pub use challenge::Challenge;

/// Answers with a challenge for each game, in the order of the menu.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Daily {
    /// The days since 1 January 1970.
    pub day: u32,
    /// The language of Letters' words.
    pub deck: String,
}

impl Job for Daily {
    type Progress = ();
    type Answer = Vec<Challenge>;

    fn run(&self, _monitor: &mut dyn Monitor<()>) -> Result<Vec<Challenge>, Error> {
        Ok(vec![
            mastermind::of(self.day)?,
            nim::of(self.day)?,
            checkers::of(self.day)?,
            letters::of(self.day, &self.deck)?,
        ])
    }
}
