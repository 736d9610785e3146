//! How guesses would split the codes that are left.

use plyground_engine::computer::Request;
use plyground_engine::mastermind::{Answer, Code, Suspects};
use plyground_engine::{Error, Link, Strategy};
use serde::{Deserialize, Serialize};

use super::{open, suspects};
use crate::{Job, Monitor};

const BEST_SHOWN: usize = 12;

/// One guess's split.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Groups {
    pub guess: Code,
    /// Whether the guess could be the secret.
    pub is_possible: bool,
    /// Each answer that it could get, with the number of codes that give it.
    pub sizes: Vec<(Answer, u32)>,
}

impl Groups {
    fn of(suspects: &Suspects, guess: Code) -> Self {
        let split = suspects.split(guess).into_iter();
        let sizes = split.map(|(answer, group)| (answer, group.codes().len() as u32)).collect();
        Self { guess, is_possible: suspects.has(guess), sizes }
    }

    pub fn codes(&self) -> u32 {
        self.sizes.iter().map(|&(_, size)| size).sum()
    }

    pub fn largest(&self) -> u32 {
        self.sizes.iter().map(|&(_, size)| size).max().unwrap_or(0)
    }
}

/// Splits the codes that the link's rows leave, by one guess.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Weigh {
    pub link: String,
    pub guess: Code,
    /// Whether a guess that cannot be the secret should be set beside one that can.
    pub wants_rival: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Weighed {
    pub groups: Groups,
    /// The possible code that tells most.
    pub rival: Option<Groups>,
}

impl Job for Weigh {
    type Progress = ();
    type Answer = Weighed;

    fn run(&self, _monitor: &mut dyn Monitor<()>) -> Result<Weighed, Error> {
        let mut link = Link::parse(&self.link)?;
        link.set("pool", "possible");
        let record = open(&link.to_string())?;
        let suspects = suspects(&record)?;
        let (groups, mut rival) = (Groups::of(&suspects, self.guess), None);
        if self.wants_rival && !groups.is_possible {
            let request = Request::new(&record, Strategy::Entropy);
            let (ranking, _) = record.rules().ranking(&suspects, &request)?;
            rival = ranking.first().map(|best| Groups::of(&suspects, best.guess));
        }
        Ok(Weighed { groups, rival })
    }
}

/// Ranks the guesses as a strategy does, after the link's rows.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rank {
    pub link: String,
    pub strategy: Strategy,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Ranking {
    /// The best few and the worst, each with its rank from 1 and its score.
    pub guesses: Vec<(usize, f64, Groups)>,
    /// False if the guesses or the codes were sampled.
    pub exact: bool,
}

impl Job for Rank {
    type Progress = ();
    type Answer = Ranking;

    fn run(&self, _monitor: &mut dyn Monitor<()>) -> Result<Ranking, Error> {
        let record = open(&self.link)?;
        let suspects = suspects(&record)?;
        let (ranking, exact) =
            record.rules().ranking(&suspects, &Request::new(&record, self.strategy))?;
        let shown =
            (1..).zip(&ranking).filter(|&(rank, _)| rank <= BEST_SHOWN || rank == ranking.len());
        let guesses = shown.map(|(rank, it)| (rank, it.score, Groups::of(&suspects, it.guess)));
        Ok(Ranking { guesses: guesses.collect(), exact })
    }
}
