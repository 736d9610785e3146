//! The places in the play screen that a game may fill. Most games fill few, or none.

use plyground_engine::Link;
use plyground_model::AnyDraft;
use plyground_model::view::OwnView;
use plyground_words::Lang;
use yew::Html;

use crate::scene::{Prompt, Scene};
use crate::shell::Shell;

#[derive(Default)]
pub struct Slots<'a> {
    pub extras: Option<&'a dyn Extras>,
    pub pieces: Option<&'a dyn Pieces>,
    pub dragging: Option<&'a dyn Dragging>,
    pub sequel: Option<&'a dyn Sequel>,
    pub corrections: Option<&'a dyn Corrections>,
    pub replies: Option<&'a dyn Replies>,
    pub score_card: Option<&'a dyn ScoreCard>,
}

/// The game's own line below the seats.
pub trait Extras {
    fn extras(&self, shell: &Shell, view: &OwnView) -> Html;
}

/// For pieces that have more to them than a colour.
pub trait Pieces {
    fn token(&self, seat: usize) -> Html;
    /// How long the board takes to show the last move.
    fn animation_millis(&self) -> u32;
}

/// For pieces that can be dragged.
pub trait Dragging {
    /// A picture of the piece that a target holds, if it can be dragged now.
    fn piece_at(&self, target: &str, draft: &AnyDraft) -> Option<Html>;
}

/// A way to go on with a game that has ended.
pub trait Sequel {
    /// A label, and the amended link.
    fn sequel(&self, lang: Lang) -> Option<(String, Link)>;
}

/// For a board on which a person does more than move.
pub trait Corrections {
    /// What the person is doing, if the draft is no move but, say, a correction.
    fn aside(&self, scene: &Scene) -> Option<Prompt>;
    /// What to do when the things that they have reported cannot all be true.
    fn remedy(&self, lang: Lang) -> Remedy;
}

pub struct Remedy {
    pub heading: String,
    pub advice: String,
    /// A button, and the draft that it starts.
    pub label: String,
    pub draft: AnyDraft,
}

/// For a game in which one seat only answers the other's moves.
pub trait Replies {
    /// A reply has no number of its own, and "See why" does not explain it.
    fn is_reply(&self, index: usize) -> bool;
    /// A move as the move list shows it.
    fn move_label(&self, index: usize, lang: Lang) -> Html;
}

/// For a game whose course can be told without spoiling it.
pub trait ScoreCard {
    /// A line of signs, to go with a challenge.
    fn score_card(&self) -> String;
}
