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

/// For a new player: the longest chain of jumps that gains ground, if there is one.
pub fn first_chain(record: &Record<Checkers>, scene: &Scene) -> Option<Vec<Hole>> {
    // In a puzzle it would be a hint.
    let is_wanted = scene.is_coached
        && scene.hint.is_none()
        && scene.draft.is_empty()
        && record.rules().players() > 1;
    let (game, position) = (record.rules(), record.position());
    let goal = game.goal(record.turn());
    let routes = game.moves(position).filter(|_| is_wanted).filter_map(|played| match played {
        Move::Piece { from, to } if to.rows_from(goal) < from.rows_from(goal) => {
            Some(game.route(position, from, to))
        }
        _ => None,
    });
    routes.filter(|route| route.len() > 2).max_by_key(Vec::len)
}
