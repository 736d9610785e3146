//! Alpha-beta made fast: one ply deeper each time, with a table, the likeliest moves first, a
//! null window for the others, and less depth for the unlikely ones.
//!
//! Values are for the player to move, in hundredths of a move ahead.

use rustc_hash::FxHashMap;

use super::evaluator::{Evaluator, Hop, MOVE};
use super::table::Table;
use crate::checkers::{Checkers, HoleSet, Move, Position};
use crate::computer::{Budget, Choice, Level, Line, Method, Request, Watcher};
use crate::{Decimal, Fault, Rules};

/// More than any lead. A win is worth this, less the plies to it.
const WIN: i32 = 2_000 * MOVE;
const INFINITY: i32 = 2 * WIN;
const ANY_RETREAT: u8 = 16;

/// A position, from the side of the player to move.
#[derive(Clone, Copy)]
pub(super) struct Node {
    seat: usize,
    /// The mover's, then the rival's.
    armies: [HoleSet; 2],
    costs: [i32; 2],
    /// The plies since the root, and since the start of the game.
    ply: i32,
    game_ply: usize,
}

impl Node {
    fn after(self, Hop { cost, from, to }: Hop) -> Self {
        let Self { seat, armies: [own, rival], costs, ply, game_ply } = self;
        Self {
            seat: 1 - seat,
            armies: [rival, own.moved(from, to)],
            costs: [costs[1], cost],
            ply: ply + 1,
            game_ply: game_ply + 1,
        }
    }

    /// Having the move is worth half of one.
    fn estimate(self) -> i32 {
        self.costs[1] - self.costs[0] + MOVE / 2
    }

    /// The ply is part of it, so that a win in the table is as far off as when it was found.
    fn key(self) -> u64 {
        self.armies[0].key() ^ self.armies[1].key().rotate_left(21) ^ self.ply as u64
    }
}

pub(super) struct Search<'a> {
    evaluators: [Evaluator<'a>; 2],
    table: Table,
    /// The best move of each node that has had a true value. The table soon loses these.
    choices: FxHashMap<u64, Hop>,
    /// Without it, every value is that of the textbook search.
    reduces: bool,
}

/// Deepens until the time is up.
pub fn choose(
    game: &Checkers,
    position: &Position,
    request: &Request,
    level: Level,
    watcher: &mut dyn Watcher,
) -> Choice<Move> {
    let mut search = Search::new([0, 1].map(|seat| Evaluator::new(game, seat)));
    let root = search.root(game, position);
    let mut ranking: Vec<(Hop, i32)> =
        search.hops(root).into_iter().map(|hop| (hop, -INFINITY)).collect();
    if ranking.is_empty() {
        return Choice::plain(Move::Pass);
    }
    request.random().shuffle(&mut ranking);
    ranking.sort_by_key(|(hop, _)| hop.cost);

    let mut budget = Budget { most_nodes: level.nodes, ..Budget::new(watcher, request.millis) };
    let (played, mut reached) = (Move::from, 0);
    let in_moves = |value: i32| Decimal::new((value / 10).into(), 1);
    for depth in 1..=request.depth.unwrap_or(level.depth).min(level.depth) {
        let is_whole =
            search.rank(root, &mut ranking, depth as i32, request.lines, &mut budget).is_ok();
        budget.watcher.best_so_far(game.print_move(played(ranking[0].0)));
        if !is_whole {
            break;
        }
        reached = depth;
        let line = |&(hop, value): &(Hop, i32)| Line {
            score: in_moves(value).to_string(),
            moves: search.line(root, hop, depth).map(|hop| game.print_move(played(hop))).collect(),
        };
        budget.watcher.depth_done(depth, ranking.iter().take(request.lines).map(line).collect());
        if ranking[0].1 > WIN / 2 {
            break;
        }
    }
    let scores =
        ranking.iter().take(request.lines).map(|&(hop, value)| (played(hop), in_moves(value)));
    Choice {
        value: Some(in_moves(ranking[0].1)),
        nodes: budget.nodes,
        exact: false,
        method: Method::Selective { depth: reached },
        scores: scores.collect(),
        chosen: played(ranking[0].0),
    }
}

impl<'a> Search<'a> {
    pub fn new(evaluators: [Evaluator<'a>; 2]) -> Self {
        Self { evaluators, table: Table::new(), choices: FxHashMap::default(), reduces: true }
    }

    pub fn root(&self, game: &Checkers, position: &Position) -> Node {
        let seats = [game.turn(position), 1 - game.turn(position)];
        let costs = seats.map(|seat| self.evaluators[seat].cost(position.army(seat)));
        let armies = seats.map(|seat| position.army(seat));
        Node { seat: seats[0], armies, costs, ply: 0, game_ply: position.plies }
    }

    /// The moves that do not go back, or all of them if there is no such move.
    pub fn hops(&self, node: Node) -> Vec<Hop> {
        let mut hops = Vec::with_capacity(64);
        for retreat in [0, ANY_RETREAT] {
            if hops.is_empty() {
                let evaluator = &self.evaluators[node.seat];
                evaluator.hops(node.armies[0], node.costs[0], node.armies[1], retreat, |hop| {
                    hops.push(hop)
                });
            }
        }
        hops
    }

    /// Sorts the root's moves, the first `lines` of them by their true values. If the time runs
    /// out, a move that has proved better at this depth still comes first.
    pub fn rank(
        &mut self,
        root: Node,
        ranking: &mut [(Hop, i32)],
        depth: i32,
        lines: usize,
        budget: &mut Budget,
    ) -> Result<(), Fault> {
        for place in 0..ranking.len() {
            let hop = ranking[place].0;
            let value = match place.checked_sub(lines) {
                None => -self.value(root.after(hop), depth - 1, [-INFINITY, INFINITY], budget)?,
                Some(late) => self.challenge(
                    root,
                    hop,
                    depth,
                    late,
                    [ranking[lines - 1].1, INFINITY],
                    budget,
                )?,
            };
            ranking[place].1 = value;
            let better = ranking[..place.min(lines)].iter().position(|&(_, other)| value > other);
            ranking[better.unwrap_or(place)..=place].rotate_right(1);
        }
        Ok(())
    }

    /// The value of a move that is not expected to beat α. It gets a cheap search, and a proper
    /// one only if it does.
    fn challenge(
        &mut self,
        node: Node,
        hop: Hop,
        depth: i32,
        place: usize,
        [alpha, beta]: [i32; 2],
        budget: &mut Budget,
    ) -> Result<i32, Fault> {
        let (child, null) = (node.after(hop), [-alpha - 1, -alpha]);
        // Two plies at a time, so that the same player has the last move.
        let reduction = match (self.reduces, depth, place) {
            (true, 6.., 8..) => 4,
            (true, 4.., 2..) => 2,
            _ => 0,
        };
        let mut value = -self.value(child, depth - 1 - reduction, null, budget)?;
        if value > alpha && reduction > 0 {
            value = -self.value(child, depth - 1, null, budget)?;
        }
        if alpha < value && value < beta {
            value = -self.value(child, depth - 1, [-beta, -alpha], budget)?;
        }
        Ok(value)
    }

    /// As in the textbook search, a value outside the window is only a bound.
    fn value(
        &mut self,
        node: Node,
        depth: i32,
        [floor, beta]: [i32; 2],
        budget: &mut Budget,
    ) -> Result<i32, Fault> {
        let [own, rival] = node.armies;
        if self.evaluators[1 - node.seat].is_home(rival, own, node.game_ply) {
            return Ok(node.ply - WIN);
        }
        if self.evaluators[node.seat].is_home(own, rival, node.game_ply) {
            return Ok(WIN - node.ply);
        }
        if depth == 0 {
            return Ok(node.estimate());
        }
        let known = self.table.look_up(node.key());
        match known.filter(|known| known.depth >= depth) {
            Some(known) if known.least >= beta || known.least == known.most => {
                return Ok(known.least);
            }
            Some(known) if known.most <= floor => return Ok(known.most),
            _ => {}
        }
        let mut hops = self.hops(node);
        budget.spend(1)?;
        let Some(&first) = hops.first() else { return Ok(node.estimate()) };
        let (mut best, mut value) = (first, -INFINITY);
        if depth == 1 {
            let evaluator = &self.evaluators[node.seat];
            let wins = hops.iter().any(|hop| {
                evaluator.is_home(own.moved(hop.from, hop.to), rival, node.game_ply + 1)
            });
            best = hops.iter().copied().min_by_key(|hop| hop.cost).unwrap_or(first);
            value = if wins { WIN - node.ply - 1 } else { -node.after(best).estimate() };
            self.table.store(node.key(), depth, [value; 2], (best.from, best.to));
            return Ok(value);
        }
        let hinted = known.map(|known| known.best);
        hops.sort_unstable_by_key(|hop| {
            if hinted == Some((hop.from, hop.to)) { i32::MIN } else { hop.cost }
        });
        // The nearer the leaves, the fewer moves are worth a look.
        let tried = if self.reduces { 4 + 2 * depth as usize } else { usize::MAX };
        for (place, &hop) in hops.iter().enumerate().take(tried) {
            let alpha = floor.max(value);
            let found = match place {
                0 => -self.value(node.after(hop), depth - 1, [-beta, -alpha], budget)?,
                _ => self.challenge(node, hop, depth, place, [alpha, beta], budget)?,
            };
            if found > value {
                (best, value) = (hop, found);
            }
            if value >= beta {
                break;
            }
        }
        if floor < value && value < beta {
            self.choices.insert(node.key(), best);
        }
        let bounds = [
            if value > floor { value } else { -INFINITY },
            if value < beta { value } else { INFINITY },
        ];
        self.table.store(node.key(), depth, bounds, (best.from, best.to));
        Ok(value)
    }

    /// A move, then the best replies.
    fn line(&self, root: Node, first: Hop, depth: u32) -> impl Iterator<Item = Hop> {
        let next = move |&(node, hop): &(Node, Hop)| {
            let node = node.after(hop);
            self.choices.get(&node.key()).map(|&hop| (node, hop))
        };
        std::iter::successors(Some((root, first)), next).map(|(_, hop)| hop).take(depth as usize)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::search::{Options, Searchable, Side, Value, search};
    use crate::{Link, Record, Strategy, computer::Computer};

    /// The same tree for the textbook search, with each cost worked out afresh.
    impl Searchable for Search<'_> {
        /// The mover, the armies, and the plies since the root and since the start.
        type Node = (usize, [HoleSet; 2], i32, usize);
        type Edge = Hop;

        fn side(&self, &(_, _, ply, _): &Self::Node) -> Side {
            if ply % 2 == 0 { Side::Max } else { Side::Min }
        }

        fn is_finished(&self, &(seat, [own, rival], _, game_ply): &Self::Node) -> bool {
            self.evaluators[1 - seat].is_home(rival, own, game_ply)
        }

        fn edges(&self, &(seat, armies, ply, game_ply): &Self::Node) -> impl Iterator<Item = Hop> {
            self.hops(Node { seat, armies, costs: [0; 2], ply, game_ply }).into_iter()
        }

        fn child(&self, &(seat, [own, rival], ply, game_ply): &Self::Node, hop: Hop) -> Self::Node {
            (1 - seat, [rival, own.moved(hop.from, hop.to)], ply + 1, game_ply + 1)
        }

        fn value(&self, node @ &(seat, [own, rival], ply, _): &Self::Node) -> Value {
            let lead =
                self.evaluators[1 - seat].cost(rival) - self.evaluators[seat].cost(own) + MOVE / 2;
            self.side(node).own((if self.is_finished(node) { ply - WIN } else { lead }).into())
        }

        fn report(&self, value: Value, _mover: Side) -> Decimal {
            value.into()
        }

        fn name(&self, hop: Hop) -> String {
            format!("{}-{}", hop.from, hop.to)
        }
    }

    #[test]
    fn with_its_reductions_off_it_equals_the_textbook_search() {
        for rules in ["seed=1", "seed=2&jumps=long&corners=open", "start=g5,f5,e6;k5,l6,m6"] {
            let mut record =
                Record::<Checkers>::read(&Link::parse(&format!("checkers?{rules}")).unwrap())
                    .unwrap();
            while record.outcome().is_none() {
                let (game, position) = (record.rules(), record.position());
                let mut fast = Search {
                    reduces: false,
                    ..Search::new([0, 1].map(|seat| Evaluator::new(game, seat)))
                };
                let (root, depth) = (fast.root(game, position), 1 + record.cursor() % 5 % 4);
                let mut ranking: Vec<_> = fast.hops(root).into_iter().map(|hop| (hop, 0)).collect();
                for depth in 1..=depth {
                    fast.rank(root, &mut ranking, depth as i32, 1, &mut Budget::new(&mut (), None))
                        .unwrap();
                }
                let options = Options::ALPHA_BETA.to_depth(Some(depth as u32));
                let textbook =
                    search(&fast, &(root.seat, root.armies, 0, root.game_ply), options, &mut ())
                        .unwrap();
                assert_eq!(Value::from(ranking[0].1), textbook.value, "{}", record.link());

                let choice = game
                    .choose(position, &Request::new(&record, Strategy::Medium), &mut ())
                    .unwrap();
                record.play(&game.print_move(choice.chosen)).unwrap();
            }
        }
    }
}
