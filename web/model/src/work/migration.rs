//! Taking over what the first release stored: a game and a previous game of each name, and
//! what was typed in the editors.

use plyground_engine::tree::Tree;
use plyground_engine::{Link, Rules};

use super::artefact::Artefact;
use super::kind::Kind;
use super::tracker::Tracker;
use super::typed::Typed;
use crate::games;
use crate::games::letters::Entered;
use crate::snapshot::Snapshot;
use crate::storage::Stored;
use crate::world::World;

pub fn migrate_games(world: &dyn World) {
    for game in games::names() {
        let read = |text: String| (artefacts_of(&text), text);
        move_entry(world, &format!("plyground.previous.{game}"), Stored::PreviousGame(game), &read);
        move_entry(world, &format!("plyground.game.{game}"), Stored::LastGame(game), &read);
    }
}

/// Only the editors and My work show typed text, so this can wait for the program that has those.
pub fn migrate_texts(world: &dyn World) {
    // A text is judged by the game that it made, and `play` leaves the teaching boards' games alone.
    migrate_games(world);
    for game in games::names() {
        move_entry(world, &format!("plyground.draft.{game}"), Stored::Typed(game), &|text| {
            let mut typed = Typed::read(&text).unwrap_or_default();
            // The first release did not note whether the text had made a game.
            let is_used = match game {
                Tree::NAME => is_the_last_tree(world, &typed.text),
                _ => Entered::makes_a_game(&typed),
            };
            typed.made = is_used.then(|| typed.made.clone().unwrap_or_default());
            let unfinished = typed.is_unfinished(game).then(|| typed.artefact(game));
            (Vec::from_iter(unfinished), typed.link(game).to_string())
        });
    }
}

/// `read` gives an entry's work, and its text for the new key. The old entry goes only once both
/// are stored.
fn move_entry(
    world: &dyn World,
    old_key: &str,
    new: Stored,
    read: &dyn Fn(String) -> (Vec<Artefact>, String),
) {
    for &store in new.stores() {
        let Some((artefacts, text)) = world.load(store, old_key).map(read) else { continue };
        let mut tracker = Tracker::default();
        artefacts.iter().for_each(|artefact| tracker.save(world, artefact, None));
        if world.save(store, &new.key(), &text) && !tracker.was_refused {
            world.remove(store, old_key);
        }
    }
}

fn artefacts_of(stored: &str) -> Vec<Artefact> {
    let Some(snapshot) = Link::parse(stored).ok().as_ref().and_then(Snapshot::read) else {
        return Vec::new();
    };
    let mut artefacts = snapshot.artefacts();
    // A game between computers was kept too.
    if snapshot.record.length() > 0 && artefacts.iter().all(|artefact| artefact.kind != Kind::Game)
    {
        artefacts.push(snapshot.game_artefact());
    }
    artefacts
}

fn is_the_last_tree(world: &dyn World, text: &str) -> bool {
    let last = Stored::LastGame(Tree::NAME).load(world).and_then(|it| Link::parse(&it).ok());
    let mut pasted = Link::new(Tree::NAME);
    Tree::from_puzzle(text).iter().for_each(|tree| tree.write(&mut pasted));
    last.is_some_and(|last| last.get("nodes") == pasted.get("nodes"))
}
