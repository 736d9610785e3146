//! Saving the work on screen as it changes.
//!
//! An item is written over only if it still holds just what this tab last showed. In any other
//! case, such as another tab having gone on with it, the work becomes a new item.

use super::item::Item;
use super::kind::Kind;
use super::piece::Piece;
use super::typed::Typed;
use crate::world::World;

/// How what is on screen came to be there.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Cause {
    /// It is what was there before, worked on.
    #[default]
    Changed,
    /// Another game was started. That is not yet work.
    Started,
    /// The same, from a start that the reader has just made.
    Made,
    /// It was opened, and is only being looked at.
    Opened,
}

#[derive(Clone, Default)]
pub struct Tracker {
    /// The pieces as they last stood.
    seen: Vec<Piece>,
    /// The item that this tab last wrote, for each kind.
    written: Vec<(Kind, String)>,
    /// The items to go on with, where several hold the same.
    preferred: Vec<String>,
    /// How many times work has changed.
    pub changes: u32,
    /// Whether storage has refused any of them.
    pub was_refused: bool,
}

impl Tracker {
    pub fn prefer(&mut self, ids: Vec<String>) {
        self.preferred = ids;
    }

    /// The items that are being worked on.
    pub fn ids(&self) -> Vec<String> {
        self.written.iter().map(|(_, id)| id).chain(&self.preferred).cloned().collect()
    }

    pub fn follow(&mut self, world: &dyn World, pieces: Vec<Piece>, cause: Cause) {
        let mut seen = std::mem::take(&mut self.seen);
        match cause {
            Cause::Changed => {}
            Cause::Started | Cause::Made => seen.retain(|piece| piece.kind.outlasts_a_game()),
            Cause::Opened => {
                seen.clear();
                self.written.clear();
            }
        }
        for piece in &pieces {
            let is_work = match cause {
                Cause::Changed => true,
                Cause::Started => piece.kind.outlasts_a_game(),
                Cause::Made => piece.kind.outlasts_a_game() || piece.kind.is_a_start(),
                Cause::Opened => false,
            };
            let earlier = seen.iter().find(|earlier| earlier.kind == piece.kind);
            if is_work && earlier != Some(piece) {
                self.save(world, piece, earlier);
            }
        }
        // Rubbing out the only answer, to write another, does not start a new attempt.
        seen.retain(|old| old.is_slight() && pieces.iter().all(|new| new.kind != old.kind));
        self.seen = [pieces, seen].concat();
    }

    /// A draft's item goes once its text has made a game, which then holds the work.
    pub fn follow_typing(&mut self, world: &dyn World, game: &str, before: &Typed, after: &Typed) {
        let (earlier, piece) = (before.piece(game), after.piece(game));
        let earlier = Some(&earlier).filter(|_| before.is_a_draft(game));
        if after.is_a_draft(game) {
            self.save(world, &piece, earlier);
        } else if let Some(earlier) = earlier.filter(|earlier| piece.continues(earlier)) {
            self.holder(world, earlier).iter().for_each(|item| item.remove(world));
        }
    }

    /// Saves a piece in the place of an earlier one if it can, and otherwise beside it.
    pub fn save(&mut self, world: &dyn World, piece: &Piece, earlier: Option<&Piece>) {
        self.changes += 1;
        let continued = earlier.filter(|earlier| piece.continues(earlier));
        let item = match continued.and_then(|earlier| self.holder(world, earlier)) {
            Some(mut item) => {
                if !self.written.contains(&(item.kind, item.id.clone())) {
                    item.take_up();
                }
                item.touch(world);
                Item { link: piece.link.clone(), ..item }
            }
            None if self.holder(world, piece).is_some() => return,
            None => Item::new(world, piece.kind, piece.link.clone()),
        };
        self.was_refused |= !item.save(world);
        self.written.retain(|&(kind, _)| kind != item.kind);
        self.written.push((item.kind, item.id));
    }

    /// The item that holds just this piece.
    fn holder(&self, world: &dyn World, piece: &Piece) -> Option<Item> {
        let holds = |item: &Item| item.kind == piece.kind && item.link == piece.link;
        let known = self.ids().into_iter().filter_map(|id| Item::load(world, &id)).find(holds);
        known.or_else(|| Item::each(world).filter(holds).max_by_key(|item| item.changed))
    }
}
