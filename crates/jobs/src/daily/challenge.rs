//! A challenge, and the search for one.

use plyground_engine::Error;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Challenge {
    /// A game with no moves, in which one person plays.
    pub link: String,
    /// What the computer makes of it: its guesses, its moves, or in Letters its lead.
    pub par: u32,
}

/// Tries numbered candidates until one is worth setting. Each day has `share` numbers of its own,
/// so that no two days try the same candidate unless one of them runs through all of those. A share
/// is large enough to hold a good candidate, and small enough for the candidates to last a year.
pub fn first_good(
    day: u32,
    share: u64,
    mut try_one: impl FnMut(u64) -> Result<Option<Challenge>, Error>,
) -> Result<Challenge, Error> {
    let mut number = u64::from(day) * share;
    loop {
        if let Some(challenge) = try_one(number)? {
            return Ok(challenge);
        }
        number += 1;
    }
}

/// Visits each of `count` places once before any again, in an order that looks like chance.
pub fn scatter(number: u64, count: usize) -> usize {
    // A prime that divides no count.
    const STRIDE: u64 = 1_000_003;
    (number * STRIDE % count as u64) as usize
}
