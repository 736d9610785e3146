//! Saving the work on screen as it changes.
//!
//! An item is written over only if it still holds just what this tab last showed. In any other
//! case, such as another tab having gone on with it, the work becomes a new item.

use super::artefact::Artefact;
use super::item::Item;
use super::kind::Kind;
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
    /// The artefacts as they last stood.
    seen: Vec<Artefact>,
    /// The item that this tab last wrote, for each kind.
    written: Vec<(Kind, String)>,
    /// The items to go on with, where several hold the same.
    preferred: Vec<String>,
    /// The word list being edited, as it was at its longest.
    fullest: Option<Artefact>,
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

    pub fn follow(&mut self, world: &dyn World, artefacts: Vec<Artefact>, cause: Cause) {
        let mut seen = std::mem::take(&mut self.seen);
        match cause {
            Cause::Changed => {}
            Cause::Started | Cause::Made => seen.retain(|artefact| artefact.kind.outlasts_a_game()),
            Cause::Opened => {
                seen.clear();
                self.written.clear();
            }
        }
        for artefact in &artefacts {
            let is_work = match cause {
                Cause::Changed => true,
                Cause::Started => artefact.kind.outlasts_a_game(),
                Cause::Made => artefact.kind.outlasts_a_game() || artefact.kind.is_a_start(),
                Cause::Opened => false,
            };
            let earlier = seen.iter().find(|earlier| earlier.kind == artefact.kind);
            if is_work && earlier != Some(artefact) {
                self.save(world, artefact, earlier);
            }
        }
        // Rubbing out the only answer, to write another, does not start a new attempt.
        seen.retain(|old| old.is_slight() && artefacts.iter().all(|new| new.kind != old.kind));
        self.seen = [artefacts, seen].concat();
    }

    /// An unfinished text's item goes once its text has made a game, which then holds the work.
    pub fn follow_typing(&mut self, world: &dyn World, game: &str, before: &Typed, after: &Typed) {
        let (earlier, artefact) = (before.artefact(game), after.artefact(game));
        let earlier = Some(&earlier).filter(|_| before.is_unfinished(game));
        if after.is_unfinished(game) {
            self.save(world, &artefact, earlier);
        } else if let Some(earlier) = earlier.filter(|earlier| artefact.continues(earlier)) {
            self.holder(world, earlier).iter().for_each(|item| item.remove(world));
        }
    }

    /// Saves an artefact in the place of an earlier one if it can, and otherwise beside it.
    pub fn save(&mut self, world: &dyn World, artefact: &Artefact, earlier: Option<&Artefact>) {
        self.changes += 1;
        let continued = earlier.filter(|earlier| artefact.continues(earlier));
        let mut holder = continued.and_then(|earlier| self.holder(world, earlier));
        if let Some(whole) = self.whittled_down(artefact, continued)
            && let Some(item) = holder.take()
        {
            self.was_refused |= !Item { link: whole.link, ..item }.save(world);
        }
        let item = match holder {
            Some(mut item) => {
                if !self.written.contains(&(item.kind, item.id.clone())) {
                    item.take_up();
                }
                item.touch(world);
                Item { link: artefact.link.clone(), ..item }
            }
            None if self.holder(world, artefact).is_some() => return,
            None => Item::new(world, artefact.kind, artefact.link.clone()),
        };
        self.was_refused |= !item.save(world);
        self.written.retain(|&(kind, _)| kind != item.kind);
        self.written.push((item.kind, item.id));
    }

    /// The whole list, once more than half of it has been rubbed out, be it one key at a time.
    fn whittled_down(&mut self, list: &Artefact, earlier: Option<&Artefact>) -> Option<Artefact> {
        if list.kind != Kind::Words {
            return None;
        }
        match earlier {
            None => self.fullest = Some(list.clone()),
            Some(earlier) => {
                // Only an item that was just opened has no record of its own length yet.
                if self.written.iter().all(|&(kind, _)| kind != Kind::Words) {
                    self.fullest = Some(earlier.clone());
                }
                let longest = self.fullest.as_ref().map_or(0, Artefact::size);
                if list.size() > earlier.size() && list.size() >= longest {
                    self.fullest = Some(list.clone());
                }
            }
        }
        self.fullest.take_if(|whole| whole.size() > 2 && 2 * list.size() < whole.size())
    }

    /// The item that holds just this artefact.
    fn holder(&self, world: &dyn World, artefact: &Artefact) -> Option<Item> {
        let holds = |item: &Item| item.kind == artefact.kind && item.link == artefact.link;
        let known = self.ids().into_iter().filter_map(|id| Item::load(world, &id)).find(holds);
        known.or_else(|| Item::each(world).filter(holds).max_by_key(|item| item.changed))
    }
}
