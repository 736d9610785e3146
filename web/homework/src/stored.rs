//! A markbook or a workbook, as an item of My work.

use plyground_model::work::{Item, Kind};
use plyground_model::{HomeworkPage, World};

use crate::envelope::Sealed;

pub trait Book: Sealed {
    const ITEM: Kind;

    fn of(item: &Item) -> Option<Self> {
        Self::unseal(&item.link).ok().filter(|_| item.kind == Self::ITEM)
    }

    fn load(world: &dyn World, id: &str) -> Option<Self> {
        Self::of(&Item::load(world, id)?)
    }

    /// Each with its item. The newest is first.
    fn all(world: &dyn World) -> Vec<(Item, Self)> {
        let items = Item::all(world).into_iter().filter(|item| item.kind == Self::ITEM);
        items.filter_map(|item| Self::of(&item).map(|book| (item, book))).collect()
    }

    /// Returns the new item's id, and whether storage took it.
    fn add(&self, world: &dyn World) -> (String, bool) {
        let item = Item::new(world, Self::ITEM, link(self));
        (item.id.clone(), item.save(world))
    }

    /// Changes it as it is stored by now, which another tab may have seen to. Returns whether storage took it.
    fn change(world: &dyn World, id: &str, change: impl FnOnce(&mut Self)) -> bool {
        let Some((item, mut book)) =
            Item::load(world, id).and_then(|item| Self::of(&item).map(|it| (item, it)))
        else {
            return false;
        };
        change(&mut book);
        let link = link(&book);
        link == item.link || item.holding(world, link).save(world)
    }
}

fn link(book: &impl Sealed) -> String {
    format!("{}?data={}", HomeworkPage::NAME, book.seal())
}
