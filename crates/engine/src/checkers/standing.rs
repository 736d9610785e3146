//! How far each seat has got.

use super::{Checkers, Hole, HoleSet, Position};
use crate::{Outcome, Rules};

/// The rows from the tip of each hole of a point: the least that its pieces can have left.
const ROWS_IN_A_POINT: [u32; 10] = [0, 1, 1, 2, 2, 2, 3, 3, 3, 3];

/// From this move of a seat's own, one of its pieces in its full goal is enough.
const MOVES_TO_LEAVE_HOME: usize = 30;

/// The stage that a seat's race has reached.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// No other army is near yet.
    LeavingHome,
    /// The armies are among each other.
    Jam,
    /// Nothing is left in its way.
    RunHome,
}

impl Checkers {
    /// How many rows a seat's pieces must still gain, all together.
    pub fn rows_left(&self, position: &Position, seat: usize) -> u32 {
        let army = position.armies[seat];
        let rows: u32 = army.map(|hole| hole.rows_from(self.goal(seat))).sum();
        rows - ROWS_IN_A_POINT[..army.len()].iter().sum::<u32>()
    }

    /// Whether a seat has filled its goal.
    pub fn has_arrived(&self, position: &Position, seat: usize) -> bool {
        self.fills_goal(seat, position.armies[seat], position.occupied(), position.plies)
    }

    /// The same, for these pieces after so many plies.
    #[inline]
    pub(super) fn fills_goal(
        &self,
        seat: usize,
        army: HoleSet,
        occupied: HoleSet,
        plies: usize,
    ) -> bool {
        let goal = self.goal(seat).holes();
        let is_full = (goal - occupied).is_empty() && army.len() == goal.len();
        (army - goal).is_empty()
            || (is_full && (army & goal).len() >= self.own_pieces_needed(seat, plies))
    }

    /// How many pieces in its full goal must be a seat's own. At first the goal may be full only
    /// because its owner has had no time to leave.
    fn own_pieces_needed(&self, seat: usize, plies: usize) -> usize {
        let players = self.players();
        let turns_before_it = (seat + players - self.first) % players;
        let moves_made = (plies + players - 1 - turns_before_it) / players;
        match self.needs_majority && moves_made < MOVES_TO_LEAVE_HOME {
            true => self.goal(seat).holes().len() / 2 + 1,
            false => 1,
        }
    }

    /// The seats that have filled their goal. One move can fill two; its player comes first.
    pub(super) fn arrivals(&self, position: &Position) -> impl Iterator<Item = usize> {
        let (players, turn, occupied) = (self.players(), self.turn(position), position.occupied());
        let seats = (0..players).map(move |later| (turn + players - 1 + later) % players);
        seats.filter(move |&seat| {
            self.fills_goal(seat, position.armies[seat], occupied, position.plies)
        })
    }

    /// Gives the next places to the seats that have just arrived, and skips the turns of all who have.
    pub(super) fn award_places(&self, position: &mut Position) {
        let before = *position;
        for seat in self.arrivals(&before).filter(|&seat| before.place(seat).is_none()) {
            position.places[seat] = position.places.iter().max().map_or(1, |last| last + 1);
        }
        let round = position.plies + self.players();
        while position.place(self.turn(position)).is_some() && position.plies < round {
            position.plies += 1;
        }
    }

    /// Whether the seats that have finished, and so will never move again, have shut a piece of this
    /// one in one of their goals.
    pub(super) fn is_walled_in(&self, position: &Position, seat: usize) -> bool {
        let finished = || (0..self.players()).filter(|&other| position.place(other).is_some());
        let wall = finished().fold(HoleSet::EMPTY, |wall, other| wall | position.armies[other]);
        finished().map(|other| self.goal(other).holes()).any(|goal| {
            (position.armies[seat] & goal)
                .any(|piece| (self.reach(seat, wall | piece.into(), piece) - goal).is_empty())
        })
    }

    /// Which stage a seat's race has reached.
    pub fn phase(&self, position: &Position, seat: usize) -> Phase {
        let (army, goal) = (position.armies[seat], self.goal(seat));
        let rear = army.map(|hole| hole.rows_from(goal)).max().unwrap_or(0);
        let others = position.occupied() - army;
        // A piece is in the way if it is no further from the goal than the rear, and not off to one side.
        let is_in_the_way = |hole: Hole| {
            let rows = hole.rows_from(goal);
            rows <= rear && (self.players() == 2 || hole.offset(goal).unsigned_abs() <= rows)
        };
        let away = army - self.home(seat).holes();
        let is_near = |own: Hole| others.into_iter().any(|other| own.steps_to(other) <= 2);
        match (away == army, others.into_iter().any(is_in_the_way)) {
            (true, false) => Phase::RunHome,
            (true, true) => Phase::Jam,
            (false, _) if away.filter(|&own| is_near(own)).count() >= 3 => Phase::Jam,
            (false, _) => Phase::LeavingHome,
        }
    }

    pub(super) fn outcome_at_the_cap(&self, position: &Position) -> Outcome {
        let rows = |seat| self.rows_left(position, seat);
        let fewest = (0..self.players()).map(rows).min();
        let mut leaders = (0..self.players()).filter(|&seat| Some(rows(seat)) == fewest);
        match (leaders.next(), leaders.next()) {
            (Some(leader), None) if self.players() > 1 => Outcome::Win(leader),
            _ => Outcome::Draw,
        }
    }
}
