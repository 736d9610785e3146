//! What the person at the board is in the middle of.

use std::fmt;

use plyground_engine::mastermind::{Answer, Code};

use crate::draft::{AnyDraft, Draft};

pub const GAP: char = '_';
pub const BLACK: char = 'b';
pub const WHITE: char = 'w';

/// Written `12_4` for a move, and `x;12_4` in another mode.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct PegDraft {
    pub mode: Mode,
    /// A character for each place: a colour's digit, `b` or `w`, or a gap. It never ends with a gap.
    pub pegs: String,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Mode {
    #[default]
    Usual,
    /// A colour that is picked gets crossed out.
    Crossing,
    /// The answer of this row is being given again.
    Correcting(usize),
    /// The guess that was really played is taking the place of the computer's.
    Replacing,
    /// The real code is being entered, to find the wrong answer,
    Revealing,
    /// and now has been.
    Revealed,
}

const TAGS: [(&str, Mode); 4] =
    [("x", Mode::Crossing), ("g", Mode::Replacing), ("r", Mode::Revealing), ("v", Mode::Revealed)];

impl PegDraft {
    pub fn empty(mode: Mode) -> Self {
        Self { mode, pegs: String::new() }
    }

    pub fn places(&self, count: u8) -> Vec<char> {
        self.pegs.chars().chain(std::iter::repeat(GAP)).take(count.into()).collect()
    }

    pub fn colours(&self, count: u8) -> Vec<Option<u8>> {
        self.places(count).into_iter().map(Code::colour_of).collect()
    }

    pub fn without_gaps(&self) -> String {
        self.pegs.replace(GAP, "")
    }

    pub fn answer(&self) -> Answer {
        let count = |peg| self.pegs.matches(peg).count() as u8;
        Answer { black: count(BLACK), white: count(WHITE) }
    }
}

impl fmt::Display for PegDraft {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        if let Mode::Correcting(row) = self.mode {
            write!(out, "{row};")?;
        } else if let Some((tag, _)) = TAGS.iter().find(|(_, mode)| *mode == self.mode) {
            write!(out, "{tag};")?;
        }
        out.write_str(&self.pegs)
    }
}

impl Draft for PegDraft {
    fn read(stored: &str) -> Self {
        let (tag, pegs) = stored.split_once(';').unwrap_or(("", stored));
        let named = TAGS.iter().find(|(name, _)| *name == tag).map(|&(_, mode)| mode);
        let mode = named.or(tag.parse().ok().map(Mode::Correcting)).unwrap_or_default();
        Self { mode, pegs: pegs.to_owned() }
    }

    /// The pegs of a guess stay.
    fn beside_a_hint(&self) -> AnyDraft {
        match self.mode {
            Mode::Usual | Mode::Crossing => {
                Self { mode: Mode::Usual, pegs: self.pegs.clone() }.into()
            }
            _ => AnyDraft::EMPTY,
        }
    }
}
