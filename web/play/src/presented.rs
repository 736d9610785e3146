//! The part of a game in play that differs from game to game.

use plyground_model::AnyRecord;
use plyground_ui::Identity;
use plyground_words::{Lang, count, say};
use yew::Html;

use crate::listing::Listing;
use crate::scene::{Prompt, Scene};
use crate::slots::Slots;

/// A game's record, as the page shows it at its cursor. A board draws a position and reports a
/// move: it asks the rules and decides nothing.
pub trait Presented: AnyRecord {
    fn listing(&self) -> &'static Listing;

    fn board(&self, scene: &Scene) -> Html;

    /// The rules in force, as a few lines, each with a picture.
    fn how_to_play(&self, lang: Lang) -> Vec<(Html, String)>;

    /// What a player is trying to do, in one sentence.
    fn goal(&self, lang: Lang) -> String;

    /// What the person to move should do.
    fn prompt(&self, scene: &Scene) -> Prompt;

    /// A suggested move, as a sentence.
    fn advice(&self, played: &str, lang: Lang) -> String;

    /// What the last move did, as a sentence about `player`.
    fn narration(&self, player: &str, lang: Lang) -> Option<String>;

    /// Why the game ended as it did.
    fn ending(&self, lang: Lang) -> String;

    /// The board, small and for looking at only.
    fn miniature(&self, scene: &Scene) -> Html {
        self.board(scene)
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

    /// How much work a computer has done so far.
    fn work_done(&self, count: u64, lang: Lang) -> String {
        count!(lang, count, "{count} position", "{count} positions")
    }

    fn slots(&self) -> Slots<'_> {
        Slots::default()
    }
}

/// A record as a component holds it.
pub type Shown = Identity<dyn Presented>;

pub enum Standing {
    Points(u32),
    /// It has finished, in this place.
    Place(usize),
    Progress {
        done: u32,
        of: u32,
    },
}
