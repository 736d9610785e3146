//! A row of coloured pegs.

use std::fmt;

/// The digit of each colour, in order.
const DIGITS: &[u8; Code::MOST_COLOURS] = b"1234567890";

/// A secret or a guess. Codes of one length are ordered as they would be in a dictionary.
///
/// Each peg is four bits, holding its colour plus one: `1352` is `0x1352`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Code(u32);

impl Code {
    pub(super) const MOST_PEGS: usize = 7;
    pub(super) const MOST_COLOURS: usize = 10;

    /// The colour, from 0, that a digit stands for.
    pub fn colour_of(digit: char) -> Option<u8> {
        DIGITS.iter().position(|&each| char::from(each) == digit).map(|colour| colour as u8)
    }

    /// The digit that stands for a colour.
    pub fn digit_of(colour: u8) -> char {
        DIGITS[usize::from(colour)].into()
    }

    /// The colours, from left to right.
    pub fn colours(self) -> impl Iterator<Item = u8> {
        (0..self.len()).rev().map(move |place| (self.0 >> (4 * place) & 0xf) as u8 - 1)
    }

    /// This code with one more peg on its right.
    pub(super) fn followed_by(self, colour: u8) -> Self {
        Self(self.0 << 4 | (u32::from(colour) + 1))
    }

    pub(super) fn has(self, colour: u8) -> bool {
        self.colours().any(|each| each == colour)
    }

    pub(super) fn len(self) -> usize {
        (u32::BITS - self.0.leading_zeros()).div_ceil(4) as usize
    }
}

impl fmt::Display for Code {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.colours().map(Self::digit_of).collect::<String>())
    }
}
