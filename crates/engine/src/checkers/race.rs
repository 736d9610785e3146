//! Chinese Checkers as one seat sees it: itself as MAX, the others as MIN, and a finer evaluation
//! than rows alone. The levels, `maxn`, `paranoid` and `best-reply` search this.

use super::best::Evaluator;
use super::computer::final_value;
use super::{Checkers, Hole, HoleSet, Move, Position};
use crate::search::{Searchable, Side, Value};
use crate::{Decimal, Game, Rules};

/// The cost of one row to go. The other terms are parts of it.
pub(super) const ROW: Value = 32;

/// What the other seats do between two of MAX's moves.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Rivals {
    /// Nothing, so that all the search goes into the way home.
    StandStill,
    /// Each plays in turn, and all against MAX: the paranoid search.
    AllPlay,
    /// Only the one whose move hurts MAX most plays: the best-reply search.
    OnePlays,
}

pub(super) struct Race<'a> {
    game: &'a Checkers,
    seat: usize,
    rivals: Rivals,
    /// How many moves are tried at each node.
    width: usize,
    /// What a piece in each hole still has to do, for each seat.
    costs: Vec<Vec<Value>>,
    /// For `best`: each seat's tuned evaluation, in place of those.
    evaluators: Vec<Evaluator<'a>>,
}

impl<'a> Race<'a> {
    pub fn new(game: &'a Checkers, position: &Position, rivals: Rivals, width: usize) -> Self {
        let costs = (0..game.players()).map(|seat| {
            Hole::all().map(|hole| hole_terms(game, seat, hole).iter().sum()).collect()
        });
        Self {
            game,
            seat: game.turn(position),
            rivals,
            width,
            costs: costs.collect(),
            evaluators: Vec::new(),
        }
    }

    /// The same race, judged by the tuned evaluation. A hundredth of a move is taken for a 32nd of
    /// a row, which is about right.
    pub fn tuned(self) -> Self {
        Self {
            evaluators: (0..self.game.players())
                .map(|seat| Evaluator::new(self.game, seat))
                .collect(),
            ..self
        }
    }

    fn cost(&self, position: &Position, seat: usize) -> Value {
        let (army, goal) = (position.army(seat), self.game.goal(seat).holes());
        let pieces: Value = match self.evaluators.get(seat) {
            Some(evaluator) => evaluator.cost(army).into(),
            None => army.map(|hole| self.costs[seat][hole.index()]).sum(),
        };
        pieces + last_steps(army - goal, goal - position.occupied())
    }

    /// A seat's cost in parts: the rows left, the stragglers, and the rest, which is mostly the
    /// distance from the centre line.
    pub fn cost_terms(&self, position: &Position, seat: usize) -> [Value; 3] {
        let rows = ROW * Value::from(self.game.rows_left(position, seat));
        let each = position.army(seat).map(|hole| hole_terms(self.game, seat, hole));
        let (for_rows, stragglers) =
            each.fold((0, 0), |sum, [rows, lag, _]| (sum.0 + rows, sum.1 + lag));
        [rows, stragglers, self.cost(position, seat) - for_rows - stragglers]
    }

    /// How far a seat is ahead of the average of those that it is still racing.
    pub fn lead(&self, position: &Position, seat: usize) -> Value {
        final_value(self.game, position, seat).map(|value| value * ROW).unwrap_or_else(|| {
            let costs = self.others(position, seat).map(|other| self.cost(position, other));
            let (count, sum) = costs.fold((0, 0), |(count, sum), cost| (count + 1, sum + cost));
            // Alone, it is behind a seat that has arrived.
            let finished = || {
                self.game
                    .goal(seat)
                    .holes()
                    .take(position.army(seat).len())
                    .map(|hole| self.costs[seat][hole.index()])
                    .sum()
            };
            (if count == 0 { finished() } else { sum / count }) - self.cost(position, seat)
        })
    }

    fn others(&self, position: &Position, seat: usize) -> impl Iterator<Item = usize> {
        (0..self.game.players())
            .filter(move |&other| other != seat && position.place(other).is_none())
    }

    /// A seat's moves with what they gain, retreats only if there is nothing else.
    fn gains(&self, position: &Position, seat: usize) -> Vec<(Value, Move)> {
        let (occupied, goal, costs) =
            (position.occupied(), self.game.goal(seat), &self.costs[seat]);
        let (mut forward, mut back) = (Vec::new(), Vec::new());
        for from in position.army(seat) {
            for to in self.game.reach(seat, occupied, from) {
                let wins = self.game.fills_goal(
                    seat,
                    position.army(seat).moved(from, to),
                    occupied.moved(from, to),
                    position.plies + 1,
                );
                let gain = if wins { Value::MAX } else { costs[from.index()] - costs[to.index()] };
                let is_back = to.rows_from(goal) > from.rows_from(goal);
                if is_back { &mut back } else { &mut forward }
                    .push((gain, Move::Piece { from, to }));
            }
        }
        if forward.is_empty() { back } else { forward }
    }

    /// Lets the seats pass until it is this one's turn.
    fn skip_to(&self, mut position: Position, seat: usize) -> Position {
        while self.game.turn(&position) != seat && !self.is_finished(&position) {
            position = self.game.play(&position, Move::Pass);
        }
        position
    }
}

/// Rows count most. A piece far behind counts extra, or it would be left with nothing to jump
/// over; so does one far from the centre line.
pub(super) fn hole_terms(game: &Checkers, seat: usize, hole: Hole) -> [Value; 3] {
    let goal = game.goal(seat);
    let (rows, aside) = (Value::from(hole.rows_from(goal)), Value::from(hole.offset(goal)));
    [ROW * rows, rows * rows, if goal.holes().contains(hole) { 0 } else { 4 + aside * aside / 2 }]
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

    fn is_finished(&self, position: &Position) -> bool {
        position.place(self.seat).is_some() || self.game.is_finished(position)
    }

    /// The largest gains first, which makes for early cuts.
    fn edges(&self, position: &Position) -> impl Iterator<Item = Move> {
        let mut gains = match (self.rivals, self.side(position)) {
            (Rivals::OnePlays, Side::Min) => self
                .others(position, self.seat)
                .flat_map(|seat| self.gains(position, seat))
                .collect(),
            _ => self.gains(position, self.game.turn(position)),
        };
        gains.sort_by_key(|&(gain, _)| -gain);
        let pass = gains.is_empty().then_some(Move::Pass);
        gains.into_iter().take(self.width).map(|(_, played)| played).chain(pass)
    }

    fn child(&self, position: &Position, played: Move) -> Position {
        let owner =
            |from| (0..self.game.players()).find(|&seat| position.army(seat).contains(from));
        let mover = if let Move::Piece { from, .. } = played { owner(from) } else { None };
        let mut before = *position;
        // The turns that are skipped may reach the cap, and the move must be made all the same.
        while mover.is_some_and(|seat| self.game.turn(&before) != seat) {
            before.plies += 1;
        }
        let next = self.game.play(&before, played);
        match (self.rivals, self.side(position)) {
            (Rivals::StandStill, _) | (Rivals::OnePlays, Side::Min) => {
                self.skip_to(next, self.seat)
            }
            _ => next,
        }
    }

    fn value(&self, position: &Position) -> Value {
        self.lead(position, self.seat)
    }

    /// In rows, to one decimal place.
    fn report(&self, value: Value, _mover: Side) -> Decimal {
        Decimal { units: value * 10 / ROW, places: 1 }
    }

    fn name(&self, played: Move) -> String {
        self.game.print_move(played)
    }
}
