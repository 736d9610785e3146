//! The results of a match.

use plyground_engine::Strategy;
use serde::{Deserialize, Serialize};

use crate::Mean;

/// One who plays in a match.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Entrant {
    Strategy(Strategy),
    /// From outside the engine, by its name.
    Program(String),
}

impl Entrant {
    pub fn name(&self) -> &str {
        match self {
            Self::Strategy(strategy) => strategy.name(),
            Self::Program(name) => name,
        }
    }
}

/// The games so far.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Standings {
    pub entrants: Vec<Entrant>,
    pub games: Vec<Played>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Played {
    pub link: String,
    /// The entrant in the first seat. The others follow in order, and round again.
    pub first: usize,
    /// The entrant who won.
    pub winner: Option<usize>,
    /// The programs that failed to move, and so lost.
    pub forfeits: Vec<usize>,
    /// The moves of all the players.
    pub length: usize,
}

impl Standings {
    pub fn wins(&self, entrant: usize) -> usize {
        self.games.iter().filter(|game| game.winner == Some(entrant)).count()
    }

    pub fn forfeits(&self, entrant: usize) -> usize {
        self.games.iter().filter(|game| game.forfeits.contains(&entrant)).count()
    }

    pub fn draws(&self) -> usize {
        self.games
            .iter()
            .filter(|it| it.winner.is_none() && it.forfeits.len() < self.entrants.len())
            .count()
    }

    /// An entrant's share of the points, where a draw is shared by those who did not forfeit, and
    /// its 95% margin. That is the longer side of Wilson's interval, which unlike the usual one is
    /// not zero for a clean sweep.
    pub fn score(&self, entrant: usize) -> Option<(f64, f64)> {
        const Z: f64 = 1.96;
        let games = Some(self.games.len() as f64).filter(|&games| games > 0.0)?;
        let draws =
            self.games.iter().filter(|it| it.winner.is_none() && !it.forfeits.contains(&entrant));
        let shared: f64 =
            draws.map(|it| 1.0 / (self.entrants.len() - it.forfeits.len()) as f64).sum();
        let share = (self.wins(entrant) as f64 + shared) / games;
        let centre = (share * games + Z * Z / 2.0) / (games + Z * Z);
        let half = Z * (share * (1.0 - share) * games + Z * Z / 4.0).sqrt() / (games + Z * Z);
        Some((share, half + (centre - share).abs()))
    }

    pub fn length(&self) -> Mean {
        let mut mean = Mean::default();
        self.games.iter().for_each(|game| mean.add(game.length as f64));
        mean
    }
}
