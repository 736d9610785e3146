//! The way that a marble took, or would take.

use plyground_engine::checkers::{Checkers, Hole, Move};
use plyground_engine::{Game, Record};
use plyground_model::games::checkers::Picked;

use crate::scene::Scene;

/// Each hole that the last move touched.
pub fn last_route(record: &Record<Checkers>) -> Vec<Hole> {
    match record.last_move() {
        Some((before, Move::Piece { from, to })) => record.rules().route(before, from, to),
        _ => Vec::new(),
    }
}

/// The route to the ringed hole that is pointed at.
pub fn previewed_route(record: &Record<Checkers>, scene: &Scene) -> Option<Vec<Hole>> {
    let (from, to) = (scene.draft.get::<Picked>().0?, Hole::parse(scene.pointed?).ok()?);
    let (game, position) = (record.rules(), record.position());
    game.destinations(position, from).contains(to).then(|| game.route(position, from, to))
}

pub fn must_pass(record: &Record<Checkers>) -> bool {
    record.rules().moves(record.position()).next() == Some(Move::Pass)
}
