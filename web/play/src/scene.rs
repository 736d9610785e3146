//! What a board is drawn from, and what it asks of the player.

use std::any::Any;

use plyground_model::AnyDraft;
use plyground_model::view::OwnView;
use plyground_ui::Size;
use plyground_words::Lang;
use yew::Html;

/// Draws a board.
pub type Draw = dyn Fn(&Scene) -> Html;

/// All that a board is drawn from, besides its record.
#[derive(Clone, Copy)]
pub struct Scene<'a> {
    pub lang: Lang,
    pub size: Size,
    /// Whether a person may move now.
    pub active: bool,
    /// Whether the board is for looking at only, so that not even an earlier move can be pressed.
    pub is_still: bool,
    /// Whether the board should explain itself, to someone who is new to the game.
    pub is_coached: bool,
    pub draft: &'a AnyDraft,
    /// The target under the mouse or the keyboard's focus.
    pub pointed: Option<&'a str>,
    pub hint: Option<&'a str>,
    /// Who sits in each seat: "You", "Computer", "Red".
    pub names: &'a [String],
    /// The moves that a search has picked out.
    pub candidates: &'a [String],
    pub view: &'a OwnView,
    /// If the player has asked for help: what the game's own help has found out.
    pub help: Option<&'a dyn Any>,
}

impl<'a> Scene<'a> {
    pub fn help<Facts: Any>(&self) -> Option<&'a Facts> {
        self.help?.downcast_ref()
    }

    /// The class of a part that is laid out otherwise on a phone.
    pub fn narrow(&self) -> Option<&'static str> {
        self.size.is_narrow().then_some("narrow")
    }

    /// For looking at only.
    pub fn still(lang: Lang, size: Size, names: &'a [String], view: &'a OwnView) -> Self {
        Self {
            lang,
            size,
            active: false,
            is_still: true,
            is_coached: false,
            draft: &AnyDraft::EMPTY,
            pointed: None,
            hint: None,
            names,
            candidates: &[],
            view,
            help: None,
        }
    }
}

pub struct Prompt {
    /// In place of "Your move".
    pub heading: Option<String>,
    pub line: String,
    pub is_warning: bool,
}

impl From<String> for Prompt {
    fn from(line: String) -> Self {
        Self { heading: None, line, is_warning: false }
    }
}
