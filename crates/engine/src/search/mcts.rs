//! Monte Carlo tree search, with the UCT rule. It needs no evaluation: it plays games at random,
//! and spends more of them on the moves that have won most often.

use std::cmp::{Ordering, Reverse};

use super::{Evaluation, Searchable, Side};
use crate::random::Random;
use crate::{Decimal, Error, Fault, Link, Outcome};

/// The keys `playouts` and `c`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Sampling {
    /// How many iterations to run. By default, a thousand.
    pub playouts: Option<u32>,
    /// The constant of the UCT rule, in thousandths. By default it is √2.
    pub exploration: Option<u32>,
}

/// A node of the tree that has been grown so far.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Sampled<Move> {
    /// Its parent, and the move from there. The root has neither.
    pub from: Option<(usize, Move)>,
    /// Who moves from here.
    pub side: Side,
    /// The playouts through it, for the player who moved into it.
    pub score: Score,
    children: Vec<usize>,
}

/// The results of some playouts, for one player.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Score {
    /// A draw counts as half a win.
    pub half_wins: u32,
    /// How many there were.
    pub visits: u32,
}

/// What one iteration did.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Iteration<Move> {
    /// The node that it added or, if that is the end of a game, came back to.
    pub leaf: usize,
    /// The random moves from there.
    pub playout: Vec<Move>,
    /// Whether those stopped short of the end, so that the evaluation named the winner.
    pub is_cut_short: bool,
    /// `None` is a draw.
    pub winner: Option<Side>,
}

/// A search under way. See [`Request::mcts`](crate::computer::Request::mcts).
pub struct Mcts<'a, G: Evaluation> {
    game: &'a G,
    root: G::Position,
    exploration: f64,
    random: Random,
    /// In the order in which they were added, so the root is first.
    nodes: Vec<Sampled<G::Move>>,
}

impl<'a, G: Evaluation> Mcts<'a, G> {
    pub(crate) fn new(game: &'a G, root: &G::Position, sampling: Sampling, random: Random) -> Self {
        let nodes = vec![Sampled::new(None, game.side(root))];
        Self { game, root: root.clone(), exploration: sampling.constant(), random, nodes }
    }

    /// The four phases, once.
    pub fn iterate(&mut self) -> Iteration<G::Move> {
        let mut position = self.root.clone();
        let selected = self.select(&mut position);
        let leaf = self.expand(selected, &mut position);
        let playout = self.simulate(&mut position);
        let winner = self.winner(&position);
        self.backpropagate(leaf, winner);
        Iteration { leaf, playout, is_cut_short: !self.game.is_finished(&position), winner }
    }

    /// Goes down by the best UCT score, to a node with an untried move or to the end of a game.
    fn select(&self, position: &mut G::Position) -> usize {
        let mut node = 0;
        while self.untried(node, position).is_none() {
            let Sampled { score, children, .. } = &self.nodes[node];
            let uct = |&child: &usize| self.nodes[child].score.uct(score.visits, self.exploration);
            let best = children.iter().copied().min_by(|a, b| uct(b).total_cmp(&uct(a)));
            let Some((child, (_, played))) = best.and_then(|it| Some((it, self.nodes[it].from?)))
            else {
                break;
            };
            (node, *position) = (child, self.game.play(position, played));
        }
        node
    }

    /// Adds the child of the first untried move.
    fn expand(&mut self, node: usize, position: &mut G::Position) -> usize {
        let Some(played) = self.untried(node, position) else { return node };
        *position = self.game.play(position, played);
        let child = self.nodes.len();
        self.nodes.push(Sampled::new(Some((node, played)), self.game.side(position)));
        self.nodes[node].children.push(child);
        child
    }

    /// Plays on at random.
    fn simulate(&mut self, position: &mut G::Position) -> Vec<G::Move> {
        let mut playout = Vec::new();
        while playout.len() < G::PLAYOUT_PLIES
            && let Some(played) = self.random.pick(&Vec::from_iter(self.game.moves(position)))
        {
            *position = self.game.play(position, played);
            playout.push(played);
        }
        playout
    }

    /// Each node on the way up counts the result for the player who chose it.
    fn backpropagate(&mut self, leaf: usize, winner: Option<Side>) {
        let mut node = leaf;
        while let Some((parent, _)) = self.nodes[node].from {
            let chooser = self.nodes[parent].side;
            self.nodes[node].score.add(chooser, winner);
            node = parent;
        }
        let root = &mut self.nodes[0];
        root.score.add(root.side.other(), winner);
    }

    fn untried(&self, node: usize, position: &G::Position) -> Option<G::Move> {
        self.game.moves(position).nth(self.nodes[node].children.len())
    }

    /// A playout that is cut short goes to whoever has gained on the root's position.
    fn winner(&self, position: &G::Position) -> Option<Side> {
        let gain = match self.game.outcome(position) {
            Some(Outcome::Win(0)) => Ordering::Greater,
            Some(Outcome::Win(_)) => Ordering::Less,
            Some(Outcome::Draw) => Ordering::Equal,
            None => self.game.evaluate(position).cmp(&self.game.evaluate(&self.root)),
        };
        Side::favoured_by(gain)
    }

    /// The tree so far.
    pub fn nodes(&self) -> &[Sampled<G::Move>] {
        &self.nodes
    }

    /// The root's move with the best [rank](Score::rank), and its score.
    pub fn choice(&self) -> Option<(G::Move, Score)> {
        let children = self.nodes[0].children.iter().map(|&child| &self.nodes[child]);
        let best = children.min_by_key(|child| child.score.rank())?;
        Some((best.from?.1, best.score))
    }
}

impl<Move> Sampled<Move> {
    fn new(from: Option<(usize, Move)>, side: Side) -> Self {
        Self { from, side, score: Score::default(), children: Vec::new() }
    }
}

impl Score {
    /// Counts one more playout, for this player.
    pub fn add(&mut self, player: Side, winner: Option<Side>) {
        self.visits += 1;
        self.half_wins += winner.map_or(1, |winner| if winner == player { 2 } else { 0 });
    }

    /// The share of wins: the first term of the UCT score.
    pub fn mean(self) -> f64 {
        f64::from(self.half_wins) / 2.0 / f64::from(self.visits)
    }

    /// The second term, which favours a move that has been tried less than its siblings.
    pub fn bonus(self, parent_visits: u32, exploration: f64) -> f64 {
        exploration * (libm::log(parent_visits.into()) / f64::from(self.visits)).sqrt()
    }

    /// Both together.
    pub fn uct(self, parent_visits: u32, exploration: f64) -> f64 {
        self.mean() + self.bonus(parent_visits, exploration)
    }

    /// The least is the move to play: that with the most visits, and then the most wins.
    pub fn rank(self) -> impl Ord {
        Reverse((self.visits, self.half_wins))
    }
}

impl Sampling {
    /// The most playouts that a link may ask for.
    pub const MOST_PLAYOUTS: u32 = 100_000;

    /// The defaults, but for what the link says.
    pub fn read(link: &Link) -> Result<Self, Error> {
        Ok(Self {
            playouts: link.number("playouts", 1..=Self::MOST_PLAYOUTS)?,
            exploration: link.read("c", Self::parse_exploration)?,
        })
    }

    /// Sets the keys that are not left to their defaults.
    pub fn write(self, link: &mut Link) {
        self.playouts.iter().for_each(|playouts| link.set("playouts", playouts));
        self.exploration.iter().for_each(|&it| link.set("c", Decimal::new(it.into(), 3)));
    }

    /// Reads a number from 0 to 100, with three decimals at most.
    pub fn parse_exploration(text: &str) -> Result<u32, Fault> {
        let number = Decimal::parse(&text.trim().replace(',', ".")).ok();
        let thousandths = number.filter(|it| it.places <= 3).and_then(|it| it.units_at(3).ok());
        let thousandths = thousandths.filter(|it| (0..=100_000).contains(it));
        thousandths.map(|it| it as u32).ok_or_else(|| Fault::not_like(text, "1.4"))
    }

    /// How many iterations to run.
    pub fn iterations(self) -> u32 {
        self.playouts.unwrap_or(1_000)
    }

    /// The `c` of the UCT rule.
    pub fn constant(self) -> f64 {
        self.exploration.map_or(std::f64::consts::SQRT_2, |it| f64::from(it) / 1_000.0)
    }
}
