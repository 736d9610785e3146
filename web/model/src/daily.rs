//! The links of the daily challenges.

use plyground_engine::Link;
use plyground_jobs::daily::Challenge;

use crate::date::Date;
use crate::notation::Printed;
use crate::work::item::Item;
use crate::work::kind::Kind;
use crate::world::World;

/// The page's name in a link.
pub const PAGE: &str = "daily";

pub fn page(date: Option<Date>) -> Link {
    let mut link = Link::new(PAGE);
    date.iter().for_each(|date| link.set("date", date));
    link
}

/// The link that starts a challenge.
pub fn start(challenge: &Challenge, date: Date) -> Link {
    let mut link = Link::parse(&challenge.link).unwrap_or_default();
    link.set("daily", date);
    link.set("par", challenge.par);
    link
}

/// The reader's last try at each of a day's challenges.
pub fn tries(world: &dyn World, date: Date) -> Vec<Item> {
    let key = format!("&daily={}&", date.print());
    let mut tries: Vec<Item> = Vec::new();
    for item in Item::each(world).filter(|item| item.kind == Kind::Game && item.link.contains(&key))
    {
        match tries.iter_mut().find(|other| other.game() == item.game()) {
            Some(other) if other.changed < item.changed => *other = item,
            Some(_) => {}
            None => tries.push(item),
        }
    }
    tries
}
