//! What a browser's tab holds that its address does not, kept for a reload.

use plyground_jobs::{Chosen, pack, unpack};
use serde::{Deserialize, Serialize};

use crate::dialog::Dialog;

pub struct TabState {
    /// The address as it was showing, which may have been a move behind.
    pub shown: String,
    /// The address as it should have been.
    pub address: String,
    pub draft: String,
    pub paused: bool,
    pub wants_hint: bool,
    pub last_choice: Option<Chosen>,
    pub passing: Passing,
}

/// What is no one's work. It is stored without field names, so only the release that wrote it
/// reads it back.
#[derive(Default, Serialize, Deserialize)]
pub struct Passing {
    pub dialog: Option<Dialog>,
    /// The link of the item that Share is open for.
    pub shared_item: Option<String>,
    /// The links that an editor's Undo goes back through, and whether each edit made another start.
    pub edits: Vec<(String, bool)>,
    pub replaced: Option<String>,
    /// The items of My work that are being worked on.
    pub items: Vec<String>,
    /// Whether the reader has done more than look.
    pub is_own: bool,
    /// Whether they have had help before their first move.
    pub has_peeked: bool,
    /// Whether storage has refused any work.
    pub was_refused: bool,
    /// What each component keeps of its own.
    pub components: Vec<(String, Vec<u8>)>,
}

impl TabState {
    /// A line for each part, after the version.
    pub fn write(&self, release: &str) -> String {
        let Self { shown, address, draft, paused, wants_hint, last_choice, passing } = self;
        let (choice, passing) = (written(last_choice), written(passing));
        format!(
            "2\n{shown}\n{address}\n{draft}\n{paused}\n{wants_hint}\n{choice}\n{release}\n{passing}"
        )
    }

    pub fn read(stored: &str, release: &str) -> Option<Self> {
        let lines: Vec<&str> = stored.split('\n').collect();
        let ["1" | "2", shown, address, draft, paused, wants_hint, choice, ref later @ ..] =
            lines[..]
        else {
            return None;
        };
        Some(Self {
            shown: shown.to_owned(),
            address: address.to_owned(),
            draft: draft.to_owned(),
            paused: paused == "true",
            wants_hint: wants_hint == "true",
            last_choice: unpack(&bytes(choice)).flatten(),
            passing: match later {
                [writer, passing] if *writer == release => {
                    unpack(&bytes(passing)).unwrap_or_default()
                }
                _ => Passing::default(),
            },
        })
    }
}

fn written(value: &impl Serialize) -> String {
    pack(value).iter().map(|byte| format!("{byte} ")).collect()
}

fn bytes(line: &str) -> Vec<u8> {
    line.split(' ').filter_map(|byte| byte.parse().ok()).collect()
}
