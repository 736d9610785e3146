//! One thing in My work, and its place in storage.
//!
//! Each has a key of its own, so that two tabs never write over each other's.

use serde::{Deserialize, Serialize};

use super::kind::Kind;
use crate::notation::{Named, one_of};
use crate::world::{Store, World};

const PREFIX: &str = "plyground.item.";
const VERSION: &str = "1";
const MILLIS_BETWEEN_RUNS: u64 = 60_000;
const MOST_EARLIER: usize = 20;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Item {
    pub id: String,
    pub kind: Kind,
    /// Empty until its owner gives it one.
    #[serde(default)]
    pub name: String,
    /// When it last changed, in milliseconds since 1970.
    pub changed: u64,
    /// When it had last changed, each time that it was taken up again. By these dates an import
    /// tells an older copy from one that has gone its own way.
    #[serde(default)]
    pub earlier: Vec<u64>,
    /// The link that opens it.
    pub link: String,
}

impl Item {
    pub const LONGEST_NAME: usize = 100;

    pub fn new(world: &dyn World, kind: Kind, link: String) -> Self {
        let changed = world.now();
        let id = format!("{changed:x}-{:x}", world.fresh_seed());
        Self { id, kind, name: String::new(), changed, earlier: Vec::new(), link }
    }

    /// The newest is first.
    pub fn all(world: &dyn World) -> Vec<Self> {
        let mut items = Vec::from_iter(Self::each(world));
        items.sort_by(|a, b| (b.changed, &b.id).cmp(&(a.changed, &a.id)));
        items
    }

    /// In no order.
    pub(crate) fn each(world: &dyn World) -> impl Iterator<Item = Self> {
        let keys = world.keys(Store::Local).into_iter();
        keys.filter_map(|key| Self::load(world, key.strip_prefix(PREFIX)?))
    }

    /// One that is damaged, or that a later release wrote, is left where it is.
    pub fn load(world: &dyn World, id: &str) -> Option<Self> {
        let text = world.load(Store::Local, &key(id))?;
        let [VERSION, kind, dates, link, name] = text.splitn(5, '\n').collect::<Vec<_>>()[..]
        else {
            return None;
        };
        let mut earlier: Vec<u64> =
            dates.split(' ').map(|it| it.parse().ok()).collect::<Option<_>>()?;
        Some(Self {
            id: id.to_owned(),
            kind: one_of(kind, Kind::ALL).ok()?,
            name: name.to_owned(),
            changed: earlier.pop()?,
            earlier,
            link: link.to_owned(),
        })
    }

    /// Returns false if storage is blocked or full.
    pub fn save(&self, world: &dyn World) -> bool {
        let Self { id, kind, name, changed, earlier, link } = self;
        let earlier: String = earlier.iter().map(|date| format!("{date} ")).collect();
        let text = format!("{VERSION}\n{}\n{earlier}{changed}\n{link}\n{name}", kind.name());
        world.save(Store::Local, &key(id), &text)
    }

    pub(crate) fn remove(&self, world: &dyn World) {
        world.remove(Store::Local, &key(&self.id));
    }

    pub fn game(&self) -> &str {
        self.link.split('?').next().unwrap_or_default()
    }

    /// As it is stored by now, which another tab may have seen to, under a new name.
    pub fn renamed(&self, world: &dyn World, name: &str, is_first_key: bool) -> Self {
        let mut item = Self::load(world, &self.id).unwrap_or_else(|| self.clone());
        if is_first_key {
            item.take_up();
        }
        item.touch(world);
        Self { name: name.trim().chars().take(Self::LONGEST_NAME).collect(), ..item }
    }

    /// The same item with another link. Changes that follow each other closely are one run.
    pub fn holding(mut self, world: &dyn World, link: String) -> Self {
        if world.now() > self.changed + MILLIS_BETWEEN_RUNS {
            self.take_up();
        }
        self.touch(world);
        Self { link, ..self }
    }

    pub fn copied(&self, world: &dyn World, name: &str) -> Self {
        let name = name.chars().take(Self::LONGEST_NAME).collect();
        Self { name, ..Self::new(world, self.kind, self.link.clone()) }
    }

    /// Before a run of changes.
    pub(crate) fn take_up(&mut self) {
        self.earlier.push(self.changed);
        self.earlier.drain(..self.earlier.len().saturating_sub(MOST_EARLIER));
    }

    /// Its date moves on, even if the clock has been put back.
    pub(crate) fn touch(&mut self, world: &dyn World) {
        self.changed = world.now().max(self.changed.saturating_add(1));
    }
}

fn key(id: &str) -> String {
    format!("{PREFIX}{id}")
}
