//! `best` among three or more players: a Monte Carlo search of its own next few moves.
//!
//! Alpha-beta gains nothing by depth here. It must take the rivals to play against the mover, or to
//! stand still, whereas each is busy with its own race. So a playout lets them race, each by one of
//! its better moves, drawn by chance. A ladder then counts for as much as it is likely to last.
//!
//! The tree holds only the mover's armies. Whatever the rivals did on the way, one army is one node.

use rustc_hash::FxHashMap;

use super::evaluator::{Evaluator, Hop, MOVE};
use crate::Rules;
use crate::checkers::{Checkers, HoleSet, MOST_PLAYERS, Move, Position};
use crate::computer::{Budget, Choice, Method, Request};
use crate::random::Random;

/// How many of its own moves a playout takes.
const ROUNDS: usize = 4;
/// This bounds the tree's memory.
const MOST_PLAYOUTS: u32 = 1_000_000;
const PLAYOUTS_PER_REPORT: u32 = 256;

// Costs are in hundredths of a move. These figures were set by matches between their variants.
/// The most that is added by chance to the cost of a rival's move. With much less, the search
/// counts on one forecast of the rivals' play, and more playouts only make it surer of that.
const NOISE: usize = 190;
/// What holding the rivals back is worth, against getting on.
const RIVALRY: f32 = 0.7;
/// UCT's constant.
const EXPLORATION: f32 = 110.0;
/// A move starts as if from so many playouts, and as this many times worse than it looks.
const PRIOR_PLAYOUTS: f32 = 4.0;
const PRIOR_SLOPE: f32 = 1.5;
/// A move that looks worse than the best by more than this is not tried.
const WIDEST_GAP: i32 = 150;
/// An army that is not home has at least this much to do, whatever the evaluation says.
const LEAST_LEFT: i32 = 60;

/// The playouts that went through a node.
#[derive(Clone, Copy, Default)]
struct Tally {
    playouts: u32,
    mean_cost: f32,
    has_arrived: bool,
}

impl Tally {
    fn add(&mut self, cost: f32, has_arrived: bool) {
        self.playouts += 1;
        self.mean_cost += (cost - self.mean_cost) / self.playouts as f32;
        self.has_arrived |= has_arrived;
    }
}

/// A position in a playout, with each army's cost.
#[derive(Clone, Copy)]
struct Field {
    armies: [HoleSet; MOST_PLAYERS],
    costs: [i32; MOST_PLAYERS],
    occupied: HoleSet,
    plies: usize,
}

impl Field {
    fn play(&mut self, seat: usize, Hop { cost, from, to }: Hop) {
        self.armies[seat] = self.armies[seat].moved(from, to);
        self.occupied = self.occupied.moved(from, to);
        self.costs[seat] = cost;
    }
}

struct Search<'a> {
    evaluators: Vec<Evaluator<'a>>,
    seat: usize,
    /// Those still racing, in the order that they play.
    rivals: Vec<usize>,
    root: Field,
    at_the_root: Tally,
    tree: FxHashMap<u64, Tally>,
    random: Random,
    /// The moves last listed. It is kept only to save allocating it.
    hops: Vec<Hop>,
    nodes: u64,
}

/// The move with most playouts once the budget is spent, and whether any of them got home.
/// `None` if every move goes back.
pub fn choose_in_a_crowd(
    game: &Checkers,
    position: &Position,
    request: &Request,
    budget: &mut Budget,
) -> Option<(Choice<Move>, bool)> {
    let mut search = Search::new(game, position, request.random());
    let first_hops = search.list(&search.root.clone(), search.seat).to_vec();
    while search.at_the_root.playouts < MOST_PLAYOUTS {
        search.play_out();
        if search.at_the_root.playouts % PLAYOUTS_PER_REPORT == 1 {
            budget.watcher.best_so_far(game.print_move(search.favourite(&first_hops)?.into()));
        }
        if budget.spend(std::mem::take(&mut search.nodes)).is_err() {
            break;
        }
    }
    let hop = search.favourite(&first_hops)?;
    let method = Method::Selective { depth: ((ROUNDS - 1) * game.players() + 1) as u32 };
    let choice = Choice { nodes: budget.nodes, exact: false, method, ..Choice::plain(hop.into()) };
    Some((choice, search.tally(&search.root, hop, 0).has_arrived))
}

impl<'a> Search<'a> {
    fn new(game: &'a Checkers, position: &Position, random: Random) -> Self {
        let (seat, players) = (game.turn(position), game.players());
        let evaluators: Vec<_> = (0..players).map(|seat| Evaluator::new(game, seat)).collect();
        let cost = |seat: usize| evaluators.get(seat).map_or(0, |it| it.cost(position.army(seat)));
        let root = Field {
            armies: position.armies,
            costs: std::array::from_fn(cost),
            occupied: position.occupied(),
            plies: position.plies,
        };
        let others = (1..players).map(|later| (seat + later) % players);
        let rivals = others.filter(|&other| position.place(other).is_none()).collect();
        let (at_the_root, tree, hops) = Default::default();
        Self { evaluators, seat, rivals, root, at_the_root, tree, random, hops, nodes: 0 }
    }

    /// Down the tree by UCT, on by the best-looking moves, and back up with the cost at the end.
    fn play_out(&mut self) {
        let (mut field, mut parent, mut path) = (self.root, self.at_the_root, Vec::new());
        let mut rounds_saved = None;
        for round in 0..ROUNDS {
            if round > 0 {
                self.let_the_rivals_play(&mut field);
            }
            let Some(&likeliest) = self.list(&field, self.seat).iter().min_by_key(|hop| hop.cost)
            else {
                continue;
            };
            let mut hop = likeliest;
            if parent.playouts > 0 {
                hop = self.most_promising(&field, round, parent, likeliest);
                parent = self.tally(&field, hop, round);
                path.push(self.key(&field, hop, round));
            }
            field.play(self.seat, hop);
            if self.is_home(&field, self.seat) {
                rounds_saved = Some(ROUNDS - round);
                break;
            }
        }
        let cost = match rounds_saved {
            Some(rounds) => -(rounds as i32 * MOVE) as f32 - self.rivals_cost(&self.root),
            None => field.costs[self.seat].max(LEAST_LEFT) as f32 - self.rivals_cost(&field),
        };
        self.at_the_root.add(cost, rounds_saved.is_some());
        for key in path {
            self.tree.entry(key).or_default().add(cost, rounds_saved.is_some());
        }
    }

    /// Of the moves last listed, the one with the lowest cost, less a bonus for being little tried.
    fn most_promising(&self, field: &Field, round: usize, parent: Tally, likeliest: Hop) -> Hop {
        let curiosity = libm::logf(parent.playouts as f32 + 1.0);
        let score = |hop: Hop| {
            let Tally { playouts, mean_cost, .. } = self.tally(field, hop, round);
            let prior = parent.mean_cost + PRIOR_SLOPE * (hop.cost - likeliest.cost) as f32;
            let weight = playouts as f32 + PRIOR_PLAYOUTS;
            (playouts as f32 * mean_cost + PRIOR_PLAYOUTS * prior) / weight
                - EXPLORATION * (curiosity / weight).sqrt()
        };
        let worth_trying = self.hops.iter().filter(|hop| hop.cost - likeliest.cost <= WIDEST_GAP);
        let scored = worth_trying.map(|&hop| (score(hop), hop));
        scored.min_by(|a, b| a.0.total_cmp(&b.0)).map_or(likeliest, |(_, hop)| hop)
    }

    fn let_the_rivals_play(&mut self, field: &mut Field) {
        for place in 0..self.rivals.len() {
            let rival = self.rivals[place];
            if !self.is_home(field, rival) {
                self.list(field, rival);
                let noisy = |hop: &&Hop| hop.cost + self.random.below(NOISE) as i32;
                self.hops
                    .iter()
                    .min_by_key(noisy)
                    .into_iter()
                    .for_each(|&hop| field.play(rival, hop));
            }
        }
        field.plies += self.evaluators.len();
    }

    /// A seat's moves that do not go back.
    fn list(&mut self, field: &Field, seat: usize) -> &[Hop] {
        let (army, hops) = (field.armies[seat], &mut self.hops);
        hops.clear();
        self.evaluators[seat]
            .hops(army, field.costs[seat], field.occupied - army, 0, |hop| hops.push(hop));
        self.nodes += 1;
        hops
    }

    fn is_home(&self, field: &Field, seat: usize) -> bool {
        let army = field.armies[seat];
        self.evaluators[seat].is_home(army, field.occupied - army, field.plies + 1)
    }

    fn rivals_cost(&self, field: &Field) -> f32 {
        let total: i32 = self.rivals.iter().map(|&rival| field.costs[rival]).sum();
        RIVALRY * total as f32 / self.rivals.len().max(1) as f32
    }

    fn favourite(&self, first_hops: &[Hop]) -> Option<Hop> {
        first_hops
            .iter()
            .copied()
            .max_by_key(|&hop| (self.tally(&self.root, hop, 0).playouts, -hop.cost))
    }

    fn tally(&self, field: &Field, hop: Hop, round: usize) -> Tally {
        self.tree.get(&self.key(field, hop, round)).copied().unwrap_or_default()
    }

    fn key(&self, field: &Field, hop: Hop, round: usize) -> u64 {
        field.armies[self.seat].moved(hop.from, hop.to).key() ^ round as u64
    }
}
