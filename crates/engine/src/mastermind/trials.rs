//! A breaker against one secret after another, for statistics.

use super::rating::EveryGuess;
use super::{Answer, Code, Mastermind, Row, Suspects};
use crate::computer::{Request, Watcher};
use crate::random::{Purpose, Random};
use crate::{Fault, Strategy};

/// Games against secrets in a seeded order, each once before any comes again. So the games so
/// far are always a fair sample. The number of rows is ignored.
pub struct Trials {
    game: Mastermind,
    request: Request,
    secrets: Vec<Code>,
    order: Random,
    played: usize,
    every: EveryGuess,
    /// The strategy's decision tree, as far as the games have gone into it.
    tree: Decision,
}

/// One game.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Trial {
    /// Each row, with the number of codes that it leaves. The last guess is the secret.
    pub rows: Vec<(Row, u32)>,
    /// Whether every guess was the strategy's own, and none a stand-in for too large a search.
    pub exact: bool,
}

enum Decision {
    Open(Suspects),
    Made { guess: Code, exact: bool, branches: Vec<(Answer, u32, Decision)> },
}

impl Trials {
    /// Starts before any row.
    pub fn new(game: &Mastermind, request: Request) -> Result<Self, Fault> {
        let suspects = Suspects::new(game.shape, &[])?;
        Ok(Self {
            game: game.clone(),
            request,
            secrets: suspects.codes().to_vec(),
            order: Random::new(request.seed(), Purpose::Trials, 0),
            played: 0,
            every: EveryGuess::default(),
            tree: Decision::Open(suspects),
        })
    }

    /// Whether a breaker may play two different games against one secret.
    pub fn is_by_chance(strategy: Strategy) -> bool {
        [Strategy::Easy, Strategy::Medium, Strategy::Random, Strategy::MonteCarlo]
            .contains(&strategy)
    }

    /// Plays the next game.
    pub fn play(&mut self, watcher: &mut dyn Watcher) -> Result<Trial, Fault> {
        let place = self.played % self.secrets.len();
        let secret = self.order.draw_into(&mut self.secrets, place);
        self.played += 1;
        if Self::is_by_chance(self.request.strategy) {
            self.request = self.request.reseeded(self.order.below(u32::MAX as usize) as u32);
            self.tree = Decision::Open(Suspects::new(self.game.shape, &[])?);
        }
        let (mut decision, mut trial) = (&mut self.tree, Trial { rows: Vec::new(), exact: true });
        while trial.rows.last().is_none_or(|(row, _)| row.guess != secret) {
            match decision {
                Decision::Open(suspects) => {
                    let choice = self.game.guess(suspects, &self.request, &self.every, watcher)?;
                    let groups = suspects.split(choice.chosen).into_iter();
                    let branches = groups.map(|(answer, group)| {
                        (answer, group.codes().len() as u32, Decision::Open(group))
                    });
                    let (guess, exact) = (choice.chosen, choice.exact);
                    *decision = Decision::Made { guess, exact, branches: branches.collect() };
                }
                Decision::Made { guess, exact, branches } => {
                    let row = Row::of(secret, *guess);
                    let branch = branches.partition_point(|(answer, ..)| *answer < row.answer);
                    trial.rows.push((row, branches[branch].1));
                    trial.exact &= *exact;
                    decision = &mut branches[branch].2;
                }
            }
        }
        Ok(trial)
    }
}
