//! Deleting an item.

use plyground_engine::Link;

use super::item::Item;
use super::typed::Typed;
use crate::snapshot::Snapshot;
use crate::storage::Stored;
use crate::world::World;

/// Its game's own link, such as `#/nim`, must not bring it back.
pub fn delete(world: &dyn World, item: &Item) {
    item.remove(world);
    let game = item.game();
    let holds_it = |text: &str| {
        let snapshot = Link::parse(text).ok().as_ref().and_then(Snapshot::read);
        snapshot.is_some_and(|it| it.artefacts().iter().any(|artefact| artefact.link == item.link))
    };
    for stored in [Stored::LastGame(game), Stored::PreviousGame(game)] {
        for &store in stored.stores() {
            if world.load(store, &stored.key()).is_some_and(|text| holds_it(&text)) {
                world.remove(store, &stored.key());
            }
        }
    }
    if Typed::load(world, game).is_some_and(|typed| typed.artefact(game).link == item.link) {
        Stored::Typed(game).remove(world);
    }
}
