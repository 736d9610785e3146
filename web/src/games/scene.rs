//! What a board is drawn from.

use std::any::Any;

use plyground_words::Lang;

use crate::state::View;
use crate::ui::Size;

/// All that a board is drawn from, besides its record.
#[derive(Clone, Copy)]
pub struct Scene<'a> {
    pub lang: Lang,
    pub size: Size,
    /// Whether a person may move now.
    pub active: bool,
    /// Whether the board is for looking at only, so that not even an earlier move can be pressed.
    pub is_still: bool,
    pub draft: &'a str,
    /// The target under the mouse or the keyboard's focus.
    pub pointed: Option<&'a str>,
    pub hint: Option<&'a str>,
    /// Who sits in each seat: "You", "Computer", "Red".
    pub names: &'a [String],
    /// The player's own marks, such as colours crossed out.
    pub marks: &'a str,
    /// For the keys that say how to draw the board.
    pub view: &'a View,
    /// If the player has asked for help: what the game's own help has found out.
    pub help: Option<&'a dyn Any>,
}

impl<'a> Scene<'a> {
    pub fn help<Facts: Any>(&self) -> Option<&'a Facts> {
        self.help?.downcast_ref()
    }

    /// For looking at only.
    pub fn still(lang: Lang, size: Size, names: &'a [String], view: &'a View) -> Self {
        Self {
            lang,
            size,
            active: false,
            is_still: true,
            draft: "",
            pointed: None,
            hint: None,
            names,
            marks: "",
            view,
            help: None,
        }
    }
}

/// The class that gives an element its seat's colour.
pub fn seat_class(seat: usize) -> &'static str {
    ["seat-0", "seat-1", "seat-2", "seat-3", "seat-4", "seat-5"][seat]
}
