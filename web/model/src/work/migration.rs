//! Taking over what the first release stored: a game and a previous game of each name, and drafts.

use plyground_engine::Link;

use super::kind::Kind;
use super::piece::Piece;
use super::tracker::Tracker;
use super::typed::Typed;
use crate::games;
use crate::games::letters::Entered;
use crate::snapshot::Snapshot;
use crate::storage::Stored;
use crate::world::World;

pub fn migrate_games(world: &dyn World) {
    for game in games::names() {
        let read = |text: String| (pieces_of(&text), text);
        move_entry(world, &format!("plyground.previous.{game}"), Stored::PreviousGame(game), &read);
        move_entry(world, &format!("plyground.game.{game}"), Stored::LastGame(game), &read);
    }
}

/// Only the editors and My work show drafts, so this can wait for the program that has those.
pub fn migrate_drafts(world: &dyn World) {
    for game in games::names() {
        move_entry(world, &format!("plyground.draft.{game}"), Stored::Typed(game), &|text| {
            let mut typed = Typed::read(&text).unwrap_or_default();
            // The first release named a game even beside text that had made none.
            if !Entered::makes_a_game(&typed) {
                typed.made = None;
            }
            let draft = typed.is_a_draft(game).then(|| typed.piece(game));
            (Vec::from_iter(draft), typed.link(game).to_string())
        });
    }
}

/// `read` gives an entry's work, and its text for the new key. The old entry goes only once both
/// are stored.
fn move_entry(
    world: &dyn World,
    old_key: &str,
    new: Stored,
    read: &dyn Fn(String) -> (Vec<Piece>, String),
) {
    for &store in new.stores() {
        let Some((pieces, text)) = world.load(store, old_key).map(read) else { continue };
        let mut tracker = Tracker::default();
        pieces.iter().for_each(|piece| tracker.save(world, piece, None));
        if world.save(store, &new.key(), &text) && !tracker.was_refused {
            world.remove(store, old_key);
        }
    }
}

fn pieces_of(stored: &str) -> Vec<Piece> {
    let Some(snapshot) = Link::parse(stored).ok().as_ref().and_then(Snapshot::read) else {
        return Vec::new();
    };
    let mut pieces = snapshot.pieces();
    // A game between computers was kept too.
    if snapshot.record.length() > 0 && pieces.iter().all(|piece| piece.kind != Kind::Game) {
        pieces.push(snapshot.game_piece());
    }
    pieces
}
