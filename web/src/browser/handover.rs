//! What a reload, or a change of edition, would otherwise lose.

use gloo::utils::{document_element, window};
use plyground_engine::Link;
use plyground_jobs::{Chosen, pack, unpack};
use web_sys::PerformanceNavigation;

use super::address;
use super::storage::{self, Shelf};

const VERSION: &str = "1";
/// Marks the page once one edition has handed over to another.
const ATTRIBUTE: &str = "data-handover";

pub struct Handover {
    pub address: String,
    pub draft: String,
    pub paused: bool,
    pub wants_hint: bool,
    pub last_choice: Option<Chosen>,
}

impl Handover {
    /// As the page is unloaded.
    pub fn leave_for_a_reload(self) {
        storage::save(Shelf::Tab, &self.note());
        address::save_now();
    }

    pub fn leave_for_the_next_edition(self) {
        document_element().set_attribute(ATTRIBUTE, "").ok();
        self.leave_for_a_reload();
    }

    /// A line for each part, after the version and the address that was showing.
    fn note(self) -> String {
        let Self { address, draft, paused, wants_hint, last_choice } = self;
        let choice: String = pack(&last_choice).iter().map(|byte| format!("{byte} ")).collect();
        format!(
            "{VERSION}\n{}\n{address}\n{draft}\n{paused}\n{wants_hint}\n{choice}",
            address::current()
        )
    }

    /// What was left at this same address, if anything was. A reload may come back to an earlier
    /// one, since the address can be written once the reload has begun.
    pub fn take() -> Option<Self> {
        let text = storage::load(Shelf::Tab)?;
        storage::save(Shelf::Tab, "");
        let (shown, handover) = Self::read(&text)?;
        let game = |address: &str| Link::parse(address).ok().map(|link| link.game().to_owned());
        let is_here = shown == address::current() || is_a_reload();
        (is_here && game(&handover.address) == game(&address::current())).then_some(handover)
    }

    /// From a note, with the address that was showing.
    pub fn read(note: &str) -> Option<(&str, Self)> {
        let [VERSION, shown, link, draft, paused, wants_hint, choice] =
            note.split('\n').collect::<Vec<_>>()[..]
        else {
            return None;
        };
        let choice: Vec<u8> = choice.split(' ').filter_map(|byte| byte.parse().ok()).collect();
        Some((
            shown,
            Self {
                address: link.to_owned(),
                draft: draft.to_owned(),
                paused: paused == "true",
                wants_hint: wants_hint == "true",
                last_choice: unpack(&choice).flatten(),
            },
        ))
    }
}

fn is_a_reload() -> bool {
    let navigation = window().performance().map(|performance| performance.navigation());
    navigation.is_some_and(|it| it.type_() == PerformanceNavigation::TYPE_RELOAD)
}

/// Whether this edition has taken over from another.
pub fn is_between_editions() -> bool {
    document_element().has_attribute(ATTRIBUTE)
}
