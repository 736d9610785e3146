//! What a game adds to its rules, so that a person can play it on the page.

use plyground_engine::{Link, Record, Rules, Strategy};
use plyground_words::Lang;

use crate::draft::Draft;
use crate::input::{Input, Intent};
use crate::view::{Growth, OwnView, Part, Tab};

/// What a link to a game may ask for.
pub struct GameInfo {
    pub name: &'static str,
    pub tabs: &'static [Tab],
    pub parts: &'static [Part],
    /// The first is the usual one.
    pub growths: &'static [Growth],
    /// The searches that can be watched, where they are not the first seat's strategies.
    pub searches: Option<&'static [Strategy]>,
    /// If it has help to give while it is played, the name of its button.
    pub help: Option<fn(Lang) -> String>,
    /// Makes the part of the view that is its own.
    pub own_view: fn() -> OwnView,
}

pub trait Playable: Rules {
    const INFO: &'static GameInfo;
    type Draft: Draft + Clone + Default;

    /// What a press or a key means. A key may stand for a word of the reader's language.
    fn react(
        record: &Record<Self>,
        draft: Self::Draft,
        input: &Input,
        lang: Lang,
    ) -> Option<Intent>;

    /// Removes from the link of the next game whatever should not be the same again.
    fn prepare_rematch(_record: &Record<Self>, _link: &mut Link) {}

    /// Whether the start is someone's own work, which is worth keeping before any move is played.
    fn is_handmade(_record: &Record<Self>) -> bool {
        false
    }

    fn duty(_record: &Record<Self>, _seat: usize) -> Duty {
        Duty::Moves
    }
}

/// What a seat does in a game.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Duty {
    Moves,
    /// It never has to move.
    Watches,
    /// It tells the page what the page cannot see. What it has said is checked as a whole, and can
    /// be corrected at any time.
    Reports,
}
