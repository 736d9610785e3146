//! The strategies that a class can follow. Each is the textbook search on a part of the game.

use std::cmp::Reverse;

use super::best::Evaluator;
use super::computer::rows_gained;
use super::hole::HOLES;
use super::race::{ROW, Race, Rivals};
use super::{Checkers, Hole, HoleSet, Move, Position};
use crate::computer::Request;
use crate::search::{Evaluation, Searchable, Side, Value};
use crate::{Decimal, Game, Rules, Strategy};

const REAR_PIECES: usize = 3;
/// The searches for three or more players try this many moves at each node.
pub(super) const WIDTH: usize = 6;
/// The centre is the 19 holes round the middle one. With this many pieces, it is crowded.
const CROWD: usize = 7;

/// The tree that one of these strategies searches, from one position.
pub struct SearchTree<'a> {
    game: &'a Checkers,
    root: Position,
    depth: u32,
    kind: Kind<'a>,
}

#[deprecated = "renamed `SearchTree`"]
#[doc(hidden)]
pub type Outlook<'a> = SearchTree<'a>;

enum Kind<'a> {
    /// `greedy`: every move, in the order that ties go.
    Greedy(Vec<Move>),
    /// `rear-three` and `long-run`.
    Rear { advances: usize, stops_at_the_goal: bool, taste: Value },
    /// `paranoid` and `best-reply`.
    Race(Race<'a>),
}

/// A node of a [`SearchTree`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Spot {
    position: Position,
    /// Where the three pieces that the first mover chose now are.
    kept: HoleSet,
}

/// A part of an evaluation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Term {
    /// The rows still to gain.
    Rows,
    /// Extra for pieces far behind.
    Stragglers,
    /// Extra for pieces far from the centre line, or near it if the centre is crowded.
    Centre,
    /// For `best`: the holes that the pieces are in,
    Holes,
    /// and how the pieces stand to each other.
    Formation,
}

impl Checkers {
    #[deprecated = "renamed `search_tree`"]
    #[doc(hidden)]
    pub fn outlook(&self, position: &Position, request: &Request) -> Option<SearchTree<'_>> {
        self.search_tree(position, request)
    }

    /// What `greedy`, `rear-three`, `long-run`, `paranoid` or `best-reply` looks at.
    pub fn search_tree(&self, position: &Position, request: &Request) -> Option<SearchTree<'_>> {
        let race = |rivals| Kind::Race(Race::new(self, position, rivals, WIDTH));
        let has_no_advance =
            || self.moves(position).all(|played| rows_gained(self, position, played) <= 0);
        let strategy = match request.strategy {
            Strategy::RearThree | Strategy::LongRun if has_no_advance() => Strategy::Greedy,
            strategy => strategy,
        };
        let (kind, depth) = match strategy {
            Strategy::Greedy => {
                let mut moves: Vec<Move> = self.moves(position).collect();
                request.random().shuffle(&mut moves);
                moves.sort_by_key(|&played| Reverse(self.greed(position, played)));
                return Some(SearchTree {
                    game: self,
                    root: *position,
                    depth: 1,
                    kind: Kind::Greedy(moves),
                });
            }
            Strategy::RearThree => (
                Kind::Rear { advances: 3, stops_at_the_goal: false, taste: self.taste(position) },
                3,
            ),
            Strategy::LongRun => (Kind::Rear { advances: 1, stops_at_the_goal: true, taste: 0 }, 5),
            Strategy::Paranoid => (race(Rivals::AllPlay), 3),
            Strategy::BestReply => (race(Rivals::OnePlays), 3),
            _ => return None,
        };
        Some(SearchTree {
            game: self,
            root: *position,
            depth: request.depth.unwrap_or(depth),
            kind,
        })
    }

    /// What each seat still has to do in `position`, term by term, by the evaluation of a search
    /// that started from `root`. They are in rows, or for `best` in moves.
    pub fn terms(
        &self,
        strategy: Strategy,
        root: &Position,
        position: &Position,
        seat: usize,
    ) -> Vec<(Term, Decimal)> {
        let rows = (Term::Rows, Value::from(self.rows_left(position, seat)).into());
        match strategy {
            Strategy::RearThree if self.minds_the_centre => {
                vec![
                    rows,
                    (Term::Centre, Decimal::new(self.taste(root) * self.spread(position, seat), 1)),
                ]
            }
            Strategy::Maxn | Strategy::Paranoid | Strategy::BestReply => {
                let [_, stragglers, centre] =
                    Race::new(self, root, Rivals::AllPlay, WIDTH).cost_terms(position, seat);
                let in_rows = |cost| Decimal::new(cost * 10 / ROW, 1);
                vec![rows, (Term::Stragglers, in_rows(stragglers)), (Term::Centre, in_rows(centre))]
            }
            Strategy::Best => {
                let costs = Evaluator::new(self, seat)
                    .terms(position.army(seat))
                    .map(|cost| Decimal::new((cost / 10).into(), 1));
                [Term::Holes, Term::Formation, Term::Stragglers].into_iter().zip(costs).collect()
            }
            _ => vec![rows],
        }
    }

    /// The rows that a move gains, then how far back its piece is.
    fn greed(&self, position: &Position, played: Move) -> (i32, u32) {
        let Move::Piece { from, .. } = played else { return (0, 0) };
        (rows_gained(self, position, played), from.rows_from(self.goal(self.turn(position))))
    }

    /// 1 if `rear-three` prefers the centre line, −1 if the sides, and 0 if it does not care.
    fn taste(&self, position: &Position) -> Value {
        let middle = Hole(HOLES / 2);
        let crowd = position.occupied().filter(|hole| hole.steps_to(middle) <= 2).count();
        match (self.minds_the_centre, crowd >= CROWD) {
            (false, _) => 0,
            (true, false) => 1,
            (true, true) => -1,
        }
    }

    /// The half-holes between the centre line and the pieces outside the goal.
    fn spread(&self, position: &Position, seat: usize) -> Value {
        let goal = self.goal(seat);
        (position.army(seat) - goal.holes()).map(|hole| Value::from(hole.offset(goal).abs())).sum()
    }

    /// The longest advances of the rearmost of some pieces that can advance.
    fn rear_advances(&self, position: &Position, pieces: HoleSet, each: usize) -> Vec<Move> {
        let rows = |hole: Hole| hole.rows_from(self.goal(self.turn(position)));
        let mut pieces: Vec<Hole> = pieces.collect();
        pieces.sort_by_key(|&piece| Reverse(rows(piece)));
        let advances = pieces.into_iter().map(|from| {
            let mut ends: Vec<Hole> =
                self.destinations(position, from).filter(|&to| rows(to) < rows(from)).collect();
            ends.sort_by_key(|&to| rows(to));
            ends.into_iter().take(each).map(|to| Move::Piece { from, to }).collect::<Vec<_>>()
        });
        advances.filter(|moves| !moves.is_empty()).take(REAR_PIECES).flatten().collect()
    }
}

impl SearchTree<'_> {
    /// The node that the search starts from.
    pub fn root(&self) -> Spot {
        let army = self.root.army(self.game.turn(&self.root));
        let start = |played| if let Move::Piece { from, .. } = played { Some(from) } else { None };
        let kept =
            self.game.rear_advances(&self.root, army, 1).into_iter().filter_map(start).collect();
        Spot { position: self.root, kept }
    }

    /// How many plies it goes.
    pub fn depth(&self) -> u32 {
        self.depth
    }

    fn pieces_in_goals(&self, position: &Position) -> usize {
        (0..2).map(|seat| (position.army(seat) & self.game.goal(seat).holes()).len()).sum()
    }
}

impl Searchable for SearchTree<'_> {
    type Node = Spot;
    type Edge = Move;

    fn side(&self, Spot { position, .. }: &Spot) -> Side {
        match &self.kind {
            Kind::Greedy(_) if *position == self.root => Side::Max,
            Kind::Greedy(_) => Side::Min,
            Kind::Rear { .. } => self.game.side(position),
            Kind::Race(race) => race.side(position),
        }
    }

    fn is_finished(&self, Spot { position, .. }: &Spot) -> bool {
        match &self.kind {
            Kind::Race(race) => race.is_finished(position),
            _ => self.game.is_finished(position),
        }
    }

    fn is_far_enough(&self, Spot { position, .. }: &Spot) -> bool {
        matches!(self.kind, Kind::Rear { stops_at_the_goal: true, .. })
            && self.pieces_in_goals(position) > self.pieces_in_goals(&self.root)
    }

    fn edges(&self, Spot { position, kept }: &Spot) -> impl Iterator<Item = Move> {
        let game = self.game;
        let moves = match &self.kind {
            Kind::Greedy(moves) => moves.clone(),
            Kind::Race(race) => race.edges(position).collect(),
            Kind::Rear { advances, .. } => {
                let seat = game.turn(position);
                let pieces =
                    if seat == game.turn(&self.root) { *kept } else { position.army(seat) };
                let mut moves = game.rear_advances(position, pieces, *advances);
                if moves.is_empty() {
                    moves.extend(
                        game.moves(position).min_by_key(|&it| Reverse(game.greed(position, it))),
                    );
                }
                moves
            }
        };
        moves.into_iter()
    }

    fn child(&self, &Spot { position, kept }: &Spot, played: Move) -> Spot {
        let position = match &self.kind {
            Kind::Race(race) => race.child(&position, played),
            _ => self.game.play(&position, played),
        };
        match played {
            Move::Piece { from, to } if kept.contains(from) => {
                Spot { position, kept: kept.moved(from, to) }
            }
            _ => Spot { position, kept },
        }
    }

    fn value(&self, Spot { position, .. }: &Spot) -> Value {
        let game = self.game;
        match &self.kind {
            Kind::Greedy(_) => {
                let rows = |position| Value::from(game.rows_left(position, game.turn(&self.root)));
                rows(&self.root) - rows(position)
            }
            Kind::Rear { taste: 0, .. } => game.evaluate(position),
            Kind::Rear { taste, .. } => {
                10 * game.evaluate(position)
                    + taste * (game.spread(position, 1) - game.spread(position, 0))
            }
            Kind::Race(race) => race.value(position) * 10 / ROW,
        }
    }

    fn report(&self, value: Value, mover: Side) -> Decimal {
        let is_whole = matches!(self.kind, Kind::Greedy(_) | Kind::Rear { taste: 0, .. });
        Decimal::new(mover.own(value), (!is_whole).into())
    }

    fn name(&self, played: Move) -> String {
        self.game.print_move(played)
    }
}
