//! The part of a game in play that differs from game to game.

use plyground_engine::Link;
use plyground_words::{Lang, count, say};
use yew::Html;

use super::{GameInfo, Input, Intent, Scene};
use crate::ui::{MILLIS_PER_HOP, Ui};

/// A game's record, as the page shows it at its cursor. A board draws a position and reports a
/// move: it asks the rules and decides nothing.
pub trait Presented {
    fn info(&self) -> &'static GameInfo;

    fn board(&self, scene: &Scene) -> Html;

    /// What a press or a key means, given the move being put together.
    fn react(&self, draft: &str, input: &Input) -> Option<Intent>;

    /// The key that [`react`](Self::react) knows, for one that stands for a word in this language.
    fn translate_key(&self, key: String, _lang: Lang) -> String {
        key
    }

    /// The rules in force, as a few lines, each with a picture.
    fn how_to_play(&self, lang: Lang) -> Vec<(Html, String)>;

    /// What a player is trying to do, in one sentence.
    fn goal(&self, lang: Lang) -> String;

    /// What the person to move should do.
    fn prompt(&self, scene: &Scene) -> Prompt;

    /// A suggested move, as a sentence.
    fn advice(&self, played: &str, lang: Lang) -> String;

    /// What stays of a half-made move when a hint is asked for.
    fn draft_beside_a_hint(&self, _draft: &str) -> String {
        String::new()
    }

    /// What the last move did, as a sentence about `player`.
    fn narration(&self, player: &str, lang: Lang) -> Option<String>;

    /// Why the game ended as it did.
    fn ending(&self, lang: Lang) -> String;

    /// The board, small and for looking at only.
    fn miniature(&self, scene: &Scene) -> Option<Html> {
        Some(self.board(scene))
    }

    /// A line or two that name the position after these moves from the cursor, for a search tree.
    /// With two, one is for each side.
    fn caption(&self, _path: &[&str]) -> Vec<String> {
        Vec::new()
    }

    /// The most plies that the game can still last, where that is plain to see.
    fn longest_game(&self) -> Option<usize> {
        None
    }

    /// The link of a set-up position after these moves, for a search that plays out of turn.
    fn sketch(&self, _path: &[&str]) -> Option<Link> {
        None
    }

    /// A seat's piece, where that has more to it than a colour.
    fn token(&self, _seat: usize) -> Option<Html> {
        None
    }

    /// The game's own line below the seats.
    fn extras(&self, _ui: &Ui) -> Option<Html> {
        None
    }

    /// In a game that a shared position would spoil: how it went, in words that give nothing away.
    fn score_card(&self, _lang: Lang) -> Option<String> {
        None
    }

    /// A way to go on with a game that has ended: a label, and the amended link.
    fn sequel(&self, _lang: Lang) -> Option<(String, Link)> {
        None
    }

    /// How a seat is doing.
    fn standing(&self, _seat: usize) -> Option<Standing> {
        None
    }

    /// What a seat is called, whoever sits in it.
    fn side_name(&self, seat: usize, lang: Lang) -> String {
        match seat {
            0 => say!(lang, "Red"),
            1 => say!(lang, "Blue"),
            2 => say!(lang, "Green"),
            3 => say!(lang, "Yellow"),
            4 => say!(lang, "Purple"),
            _ => say!(lang, "Black"),
        }
    }

    /// A move as the move list shows it, given its notation.
    fn move_label(&self, _index: usize, notation: String, _lang: Lang) -> Html {
        notation.into()
    }

    /// Whether a seat ever has to move.
    fn has_turns(&self, _seat: usize) -> bool {
        true
    }

    /// How long the board takes to show the last move.
    fn animation_millis(&self) -> u32 {
        MILLIS_PER_HOP
    }

    /// Whether a person tells the page what it cannot see. What they have said is then checked as
    /// a whole, and the board takes corrections at any time.
    fn is_on_trust(&self) -> bool {
        false
    }

    /// What to do about a position that fails that check.
    fn remedy(&self, _lang: Lang) -> Option<Remedy> {
        None
    }

    /// What the person is doing, if the draft is no move but, say, a correction.
    fn aside(&self, _scene: &Scene) -> Option<Prompt> {
        None
    }

    /// Whether "See why" can explain a computer's move in this seat.
    fn explains(&self, _seat: usize) -> bool {
        true
    }

    /// How much work a computer has done so far.
    fn work_done(&self, count: u64, lang: Lang) -> String {
        count!(lang, count, "{count} position", "{count} positions")
    }

    /// Whether the start is someone's own work, which is worth keeping before any move is played.
    fn is_handmade(&self) -> bool {
        false
    }

    /// Removes from the link of the next game whatever should not be the same again.
    fn prepare_rematch(&self, _link: &mut Link) {}
}

pub struct Prompt {
    /// In place of "Your move".
    pub heading: Option<String>,
    pub line: String,
    pub is_warning: bool,
}

pub struct Remedy {
    pub heading: String,
    pub advice: String,
    /// A button, and the draft that it starts.
    pub label: String,
    pub draft: String,
}

impl From<String> for Prompt {
    fn from(line: String) -> Self {
        Self { heading: None, line, is_warning: false }
    }
}

pub enum Standing {
    Points(u32),
    /// It has finished, in this place.
    Place(usize),
    Progress {
        done: u32,
        of: u32,
    },
}
