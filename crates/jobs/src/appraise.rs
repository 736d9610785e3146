//! What the engine makes of the positions that a pupil's search has visited.

use plyground_engine::computer::Computer;
use plyground_engine::search::{Chooser, Evaluation, Options, Side, expectimax, search};
use plyground_engine::{Decimal, Error, Fault, Limit, Link};
use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use crate::games::{Task, open, run_on};
use crate::guide::{hash, play};
use crate::meter::Meter;
use crate::programs::chooser;
use crate::{Job, Monitor};

/// For all the searches together. Past it, values are left unknown.
const MOST_NODES: u64 = 3_000_000;

/// Answers for the link's position, and then for each of `nodes`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Appraise {
    pub link: String,
    /// Each is a move, after the place in the answer of the position that it is played from.
    pub nodes: Vec<(usize, String)>,
    /// How many plies below the link's position the search stops; `None` is at the end.
    pub depth: Option<u32>,
}

/// Values are for MAX.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Appraisal {
    pub chooser: Chooser,
    pub is_over: bool,
    /// The same for positions that look the same, whoever is to move.
    pub board: u64,
    /// The result, or else the estimate.
    pub estimate: f64,
    /// What the search finds.
    pub value: Option<f64>,
    pub branches: Vec<Branch>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Branch {
    pub played: String,
    pub value: Option<f64>,
    /// Below a chance node.
    pub probability: Option<f64>,
}

impl Appraisal {
    /// All the moves that are worth as much as the position.
    pub fn best_moves(&self) -> impl Iterator<Item = &str> {
        self.branches.iter().filter(|it| it.value == self.value).map(|it| it.played.as_str())
    }
}

impl Job for Appraise {
    type Progress = ();
    type Answer = Vec<Appraisal>;

    fn run(&self, _monitor: &mut dyn Monitor<()>) -> Result<Vec<Appraisal>, Error> {
        run_on(&self.link, self)
    }
}

impl Task for &Appraise {
    type Output = Vec<Appraisal>;

    fn on_searchable<G: Computer + Evaluation>(self, link: Link) -> Result<Vec<Appraisal>, Error> {
        let (record, mut goes_on) = (open::<G>(link)?, |nodes| nodes < MOST_NODES);
        let game = record.rules();
        let mut spots = vec![(record.position().clone(), self.depth)];
        for (parent, played) in &self.nodes {
            let (position, plies) = spots.get(*parent).ok_or(Fault::NotSearchable)?;
            spots.push((play(game, position, played)?, one_less(*plies)));
        }
        let mut solver =
            Solver { game, meter: Meter::new(&mut goes_on), solved: FxHashMap::default() };
        spots.iter().map(|(position, plies)| solver.appraise(position, *plies)).collect()
    }
}

fn one_less(plies: Option<u32>) -> Option<u32> {
    plies.map(|plies| plies.saturating_sub(1))
}

fn float(value: Decimal) -> f64 {
    value.to_string().parse().unwrap_or_default()
}

struct Solver<'a, G: Evaluation> {
    game: &'a G,
    meter: Meter<'a>,
    solved: FxHashMap<(G::Position, Option<u32>), Option<f64>>,
}

impl<G: Evaluation> Solver<'_, G> {
    fn appraise(&mut self, position: &G::Position, plies: Option<u32>) -> Result<Appraisal, Error> {
        let (game, chooser) = (self.game, chooser(self.game, position));
        Limit::MovesListed.check(game.moves(position).count())?;
        let probabilities =
            if chooser == Chooser::Chance { game.probabilities(position) } else { Vec::new() };
        let value = self.solve(position.clone(), plies);
        let branches = game.moves(position).enumerate().map(|(place, played)| Branch {
            played: game.print_move(played),
            value: (plies != Some(0))
                .then(|| self.solve(game.play(position, played), one_less(plies)))
                .flatten(),
            probability: probabilities.get(place).map(|it| float(it.to_decimal())),
        });
        Ok(Appraisal {
            chooser,
            is_over: game.outcome(position).is_some(),
            board: hash(&game.describe(position)),
            estimate: float(game.as_written(game.evaluate(position), Side::Max)),
            value,
            branches: branches.collect(),
        })
    }

    fn solve(&mut self, position: G::Position, plies: Option<u32>) -> Option<f64> {
        let (game, meter) = (self.game, &mut self.meter);
        *self.solved.entry((position, plies)).or_insert_with_key(|(position, _)| {
            let value = match game.is_stochastic() {
                true => expectimax(game, position, plies, meter).ok()?.value.to_decimal(),
                false => {
                    let found =
                        search(game, position, Options::ALPHA_BETA_MEMO.to_depth(plies), meter);
                    game.as_written(found.ok()?.value, Side::Max)
                }
            };
            Some(float(value))
        })
    }
}
