//! What a browser's tab holds that its address does not, kept for a reload.

use plyground_jobs::{Chosen, pack, unpack};

const VERSION: &str = "1";

pub struct TabState {
    /// The address as it was showing, which may have been a move behind.
    pub shown: String,
    /// The address as it should have been.
    pub address: String,
    pub draft: String,
    pub paused: bool,
    pub wants_hint: bool,
    pub last_choice: Option<Chosen>,
}

impl TabState {
    /// A line for each part, after the version.
    pub fn write(&self) -> String {
        let Self { shown, address, draft, paused, wants_hint, last_choice } = self;
        let choice: String = pack(last_choice).iter().map(|byte| format!("{byte} ")).collect();
        format!("{VERSION}\n{shown}\n{address}\n{draft}\n{paused}\n{wants_hint}\n{choice}")
    }

    pub fn read(stored: &str) -> Option<Self> {
        let [VERSION, shown, address, draft, paused, wants_hint, choice] =
            stored.split('\n').collect::<Vec<_>>()[..]
        else {
            return None;
        };
        let choice: Vec<u8> = choice.split(' ').filter_map(|byte| byte.parse().ok()).collect();
        Some(Self {
            shown: shown.to_owned(),
            address: address.to_owned(),
            draft: draft.to_owned(),
            paused: paused == "true",
            wants_hint: wants_hint == "true",
            last_choice: unpack(&choice).flatten(),
        })
    }
}
