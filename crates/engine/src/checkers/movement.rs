//! Where a piece can go, and by which route.

use std::collections::VecDeque;

use super::{Checkers, Corners, Hole, HoleSet, Position};
use crate::Rules;

impl Checkers {
    /// The holes where a seat's pieces may never land, not even in the middle of a chain.
    pub fn closed_holes(&self, seat: usize) -> HoleSet {
        if self.corners == Corners::Closed { self.side_points[seat] } else { HoleSet::EMPTY }
    }

    /// The holes where the mover's piece in `from` can end its move.
    pub fn destinations(&self, position: &Position, from: Hole) -> HoleSet {
        self.reach(self.turn(position), position.occupied(), from)
    }

    /// The same for any seat, among these pieces.
    #[inline]
    pub(super) fn reach(&self, seat: usize, occupied: HoleSet, from: Hole) -> HoleSet {
        let (others, closed) = (occupied - from.into(), self.closed_holes(seat));
        let mut reached = HoleSet::from(from);
        let mut unexplored = reached;
        while let Some(hole) = unexplored.next() {
            let landings = self.jumps(others, hole) - closed - reached;
            reached = reached | landings;
            unexplored = unexplored | landings;
        }
        let ends = (reached | from.neighbours()) - occupied;
        if self.is_locked(seat, from) {
            return ends & self.goal(seat).holes();
        }
        if self.corners == Corners::Open { ends } else { ends - self.side_points[seat] }
    }

    /// Whether a seat's piece in this hole must stay in its goal.
    #[inline]
    pub(super) fn is_locked(&self, seat: usize, hole: Hole) -> bool {
        self.locked_goal && self.goal(seat).holes().contains(hole)
    }

    /// The holes that a legal move lands in, from its start to its end, by the fewest jumps.
    pub fn route(&self, position: &Position, from: Hole, to: Hole) -> Vec<Hole> {
        if from.neighbours().contains(to) {
            return vec![from, to];
        }
        let others = position.occupied() - from.into();
        let mut seen = self.closed_holes(self.turn(position)) | from.into();
        let mut routes = VecDeque::from([vec![from]]);
        while let Some(route) = routes.pop_front() {
            let end = route[route.len() - 1];
            if end == to {
                return route;
            }
            let landings = self.jumps(others, end) - seen;
            seen = seen | landings;
            routes.extend(landings.map(|landing| [&route[..], &[landing]].concat()));
        }
        vec![from, to]
    }

    /// Where one jump from a hole can land.
    #[inline]
    fn jumps(&self, pieces: HoleSet, from: Hole) -> HoleSet {
        if !self.long_jumps {
            return (from.neighbours() & pieces)
                .filter_map(|over| from.beyond(over))
                .collect::<HoleSet>()
                - pieces;
        }
        let jump = |direction| {
            let mut line = from.line(direction);
            let gap = line.by_ref().position(|hole| pieces.contains(hole))?;
            line.take_while(|&hole| !pieces.contains(hole)).nth(gap)
        };
        (0..6).filter_map(jump).collect()
    }
}
