//! Chinese Checkers as the levels see it: an adapter with a finer evaluation and fewer moves.

use super::computer::{final_value, rows_gained};
use super::{Checkers, Hole, HoleSet, Move, Position};
use crate::search::{Searchable, Side, Value};
use crate::{Decimal, Game, Rules};

/// The cost of one row to go. The other terms are parts of it.
const ROW: Value = 32;

/// One seat, as MAX, against its one rival. Where there are several, they all stand still.
pub(super) struct Race<'a> {
    game: &'a Checkers,
    seat: usize,
    /// `None` when nobody can get in the way, so that all the search goes into the way home.
    rival: Option<usize>,
    /// What a piece in each hole still has to do, for each seat.
    costs: Vec<Vec<Value>>,
}

impl<'a> Race<'a> {
    pub fn new(game: &'a Checkers, position: &Position) -> Self {
        let seat = game.turn(position);
        let rows = |of: usize| position.army(of).map(|hole| hole.rows_from(game.goal(seat)));
        let rival = (game.players() == 2).then(|| 1 - seat);
        let rival = rival.filter(|&rival| rows(rival).min() <= rows(seat).max());
        let costs = (0..game.players())
            .map(|seat| Hole::all().map(|hole| hole_cost(game, seat, hole)).collect());
        Self { game, seat, rival, costs: costs.collect() }
    }

    fn cost(&self, position: &Position, seat: usize) -> Value {
        let (army, goal) = (position.army(seat), self.game.goal(seat).holes());
        let pieces: Value = army.map(|hole| self.costs[seat][hole.index()]).sum();
        pieces + last_steps(army - goal, goal - position.occupied())
    }
}

/// Rows count most. A piece far behind counts extra, or it would be left with nothing to jump
/// over; so does one far from the centre line.
fn hole_cost(game: &Checkers, seat: usize, hole: Hole) -> Value {
    let goal = game.goal(seat);
    let rows = Value::from(hole.rows_from(goal));
    let aside =
        Value::from(hole.rows_from(goal.turned(1)).abs_diff(hole.rows_from(goal.turned(5))));
    let outside = if goal.holes().contains(hole) { 0 } else { 4 + aside * aside / 2 };
    ROW * rows + rows * rows + outside
}

/// Rows do not tell the last piece which way to go along the edge of its goal, so this does.
fn last_steps(mut outside: HoleSet, vacant: HoleSet) -> Value {
    match (outside.next(), outside.next()) {
        (Some(last), None) => {
            let steps = vacant.map(|hole| hole.steps_to(last)).min().unwrap_or(0);
            Value::from(steps.min(5)) * 6 - 30
        }
        (None, _) => -30,
        _ => 0,
    }
}

impl Searchable for Race<'_> {
    type Node = Position;
    type Edge = Move;

    fn side(&self, position: &Position) -> Side {
        if self.game.turn(position) == self.seat { Side::Max } else { Side::Min }
    }

    /// The longest advances first, which makes for early cuts; retreats only if nothing else.
    fn edges(&self, position: &Position) -> impl Iterator<Item = Move> {
        let gain = |played: &Move| rows_gained(self.game, position, *played);
        let mut moves: Vec<Move> = self.game.moves(position).collect();
        moves.sort_by_cached_key(|played| -gain(played));
        let forward = moves.iter().take_while(|played| gain(played) >= 0).count();
        moves.truncate(if forward == 0 { moves.len() } else { forward });
        moves.into_iter()
    }

    fn is_finished(&self, position: &Position) -> bool {
        self.game.is_finished(position)
    }

    fn child(&self, position: &Position, played: Move) -> Position {
        let mut next = self.game.play(position, played);
        while self.rival.is_none()
            && self.game.turn(&next) != self.seat
            && self.game.outcome(&next).is_none()
        {
            next = self.game.play(&next, Move::Pass);
        }
        next
    }

    fn value(&self, position: &Position) -> Value {
        final_value(self.game, position, self.seat).map(|value| value * ROW).unwrap_or_else(|| {
            let others = (0..self.game.players()).filter(|&seat| seat != self.seat);
            let leader = others.map(|seat| self.cost(position, seat)).min();
            leader.unwrap_or(0) - self.cost(position, self.seat)
        })
    }

    /// In rows, to one decimal place.
    fn report(&self, value: Value, _mover: Side) -> Decimal {
        Decimal { units: value * 10 / ROW, places: 1 }
    }
}
