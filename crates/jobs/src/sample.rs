//! A Monte Carlo tree search, as a log that the page can replay.

use plyground_engine::computer::{Computer, Request};
use plyground_engine::search::{Evaluation, Options, Sampling, Score, Side};
use plyground_engine::{Error, Fault, Link, Strategy};
use serde::{Deserialize, Serialize};

use crate::games::{Task, open, run_on};
use crate::job::Pace;
use crate::meter::Meter;
use crate::{Job, Monitor};

/// The log keeps the moves of the first playouts, up to so many in all.
const MOST_MOVES_KEPT: usize = 60_000;
/// The exact answer is given up after this many nodes.
const MOST_NODES: u64 = 1_000_000;

/// Runs the very search that the strategy `mcts` would, at the link's cursor. Its progress is the
/// iterations so far.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sample {
    pub link: String,
    pub sampling: Sampling,
}

#[derive(Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Samples {
    /// In the order in which they were added, so the root is first.
    pub nodes: Vec<SampledNode>,
    pub iterations: Vec<SampledIteration>,
    /// Who wins after each of the root's moves under perfect play, where that can be worked out.
    pub winners: Option<Vec<(String, Option<Side>)>>,
}

#[derive(Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SampledNode {
    /// The root is its own parent.
    pub parent: usize,
    pub played: String,
    /// Who moves from here.
    pub side: Side,
}

/// See `search::Iteration`.
#[derive(Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SampledIteration {
    pub leaf: usize,
    /// Whether it added that node.
    pub has_expanded: bool,
    /// The length of its playout, and the moves unless the log was full.
    pub plies: usize,
    pub playout: Vec<String>,
    pub is_cut_short: bool,
    pub winner: Option<Side>,
}

impl Samples {
    /// The node, its parent, and so on up to the root.
    pub fn ancestry(&self, node: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(node), |&node| (node > 0).then(|| self.nodes[node].parent))
    }

    /// The moves from the root to a node.
    pub fn path(&self, node: usize) -> Vec<&str> {
        let below_root = self.ancestry(node).filter(|&node| node > 0);
        let mut path = Vec::from_iter(below_root.map(|node| self.nodes[node].played.as_str()));
        path.reverse();
        path
    }

    /// Whom a node's wins are counted for.
    pub fn chooser(&self, node: usize) -> Side {
        if node == 0 {
            self.nodes[0].side.other()
        } else {
            self.nodes[self.nodes[node].parent].side
        }
    }

    /// Each node's score after so many iterations.
    pub fn scores(&self, iterations: usize) -> Vec<Score> {
        let mut scores = vec![Score::default(); self.nodes.len()];
        self.iterations[..iterations].iter().for_each(|it| self.count(it, &mut scores));
        scores
    }

    /// Adds one iteration to the scores.
    pub fn count(&self, iteration: &SampledIteration, scores: &mut [Score]) {
        for node in self.ancestry(iteration.leaf) {
            scores[node].add(self.chooser(node), iteration.winner);
        }
    }
}

impl Job for Sample {
    type Progress = u64;
    type Answer = std::rc::Rc<Samples>;

    fn run(&self, monitor: &mut dyn Monitor<u64>) -> Result<Self::Answer, Error> {
        run_on(&self.link, (self, monitor)).map(Into::into)
    }
}

impl Task for (&Sample, &mut dyn Monitor<u64>) {
    type Output = Samples;

    fn on_searchable<G: Computer + Evaluation>(self, link: Link) -> Result<Samples, Error> {
        let ((job, monitor), record) = (self, open::<G>(link)?);
        let (game, root, mut pace) = (record.rules(), record.position(), Pace::default());
        if record.outcome().is_some() {
            return Err(Fault::GameOver.into());
        }
        let mut request = Request::new(&record, Strategy::Mcts);
        request.sampling = job.sampling;
        let (mut mcts, mut iterations, mut moves) = (request.mcts(game, root)?, Vec::new(), 0);
        for done in 0..job.sampling.iterations() {
            let (size, iteration) = (mcts.nodes().len(), mcts.iterate());
            moves += iteration.playout.len();
            let kept = iteration.playout.iter().filter(|_| moves <= MOST_MOVES_KEPT);
            iterations.push(SampledIteration {
                leaf: iteration.leaf,
                has_expanded: iteration.leaf == size,
                plies: iteration.playout.len(),
                playout: kept.map(|&played| game.print_move(played)).collect(),
                is_cut_short: iteration.is_cut_short,
                winner: iteration.winner,
            });
            pace.report(monitor, &done.into());
        }
        let nodes = mcts.nodes().iter().map(|node| SampledNode {
            parent: node.from.map_or(0, |(parent, _)| parent),
            played: node.from.map(|(_, played)| game.print_move(played)).unwrap_or_default(),
            side: node.side,
        });
        Ok(Samples { nodes: nodes.collect(), iterations, winners: winners(game, root) })
    }
}

fn winners<G: Evaluation>(game: &G, root: &G::Position) -> Option<Vec<(String, Option<Side>)>> {
    let mut go_on = |nodes| nodes < MOST_NODES;
    let mut meter = Meter::new(&mut go_on);
    let winner = |played| {
        let options = G::DEFAULT_DEPTH.is_none().then_some(Options::ALPHA_BETA_MEMO)?;
        let found = game.search_from(&game.play(root, played), options, &mut meter).ok()?;
        Some((game.print_move(played), Side::favoured_by(found.value.cmp(&0))))
    };
    game.moves(root).map(winner).collect()
}
