//! What a reload, or a change of edition, would otherwise lose.

use gloo::utils::{document_element, window};
use js_sys::JSON;
use plyground_jobs::Chosen;
use serde::{Deserialize, Serialize};
use web_sys::PerformanceNavigation;

use super::address;
use super::storage::{self, Shelf};

const VERSION: u32 = 1;
/// Between editions the note stays in the page, since storage may be blocked.
const ATTRIBUTE: &str = "data-handover";

#[derive(Serialize, Deserialize)]
pub struct Handover {
    pub address: String,
    pub draft: String,
    pub paused: bool,
    pub wants_hint: bool,
    pub last_choice: Option<Chosen>,
}

/// The version, the address that was showing, and the handover.
type Note = (u32, String, Handover);

impl Handover {
    /// As the page is unloaded.
    pub fn leave_for_a_reload(self) {
        storage::save(Shelf::Tab, &self.note().unwrap_or_default());
        address::save_now();
    }

    pub fn leave_for_the_next_edition(self) {
        document_element().set_attribute(ATTRIBUTE, &self.note().unwrap_or_default()).ok();
        address::save_now();
    }

    fn note(self) -> Option<String> {
        let note: Note = (VERSION, address::current(), self);
        JSON::stringify(&serde_wasm_bindgen::to_value(&note).ok()?).ok()?.as_string()
    }

    /// What was left at this same address, if anything was. A reload may come back to an earlier
    /// one, since the address can be written once the reload has begun.
    pub fn take() -> Option<Self> {
        let text =
            document_element().get_attribute(ATTRIBUTE).or_else(|| storage::load(Shelf::Tab))?;
        storage::save(Shelf::Tab, "");
        let (version, shown, handover): Note =
            serde_wasm_bindgen::from_value(JSON::parse(&text).ok()?).ok()?;
        (version == VERSION && (shown == address::current() || is_a_reload())).then_some(handover)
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
