//! A row of coloured pegs.

use std::fmt;

/// The digit of each colour, in order.
const DIGITS: &[u8; Code::MOST_COLOURS] = b"1234567890";

/// A secret or a guess. Codes of one length are ordered as they would be in a dictionary.
///
/// Each peg is four bits, holding its colour plus one: `1352` is `0x1352`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Code(u32);

impl Code {
    pub(super) const MOST_PEGS: usize = 7;
    /// The limit on `colours`.
    pub const MOST_COLOURS: usize = 10;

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
        (0..self.len()).rev().map(move |place| Self(self.0 >> (4 * place)).last())
    }

    pub(super) fn colour(self, place: usize) -> u8 {
        Self(self.0 >> (4 * (self.len() - 1 - place))).last()
    }

    pub(super) fn last(self) -> u8 {
        (self.0 & 0xf) as u8 - 1
    }

    /// The colours that it uses, as bits.
    pub fn palette(self) -> u16 {
        self.colours().fold(0, |palette, colour| palette | 1 << colour)
    }

    /// In how many places two codes differ.
    pub(super) fn places_unlike(self, other: Self) -> u8 {
        let bits = self.0 ^ other.0;
        let pairs = bits | bits >> 2;
        let places = (pairs | pairs >> 1) & 0x1111_1111;
        // The product's top four bits are the sum of all eight.
        (places.wrapping_mul(0x1111_1111) >> 28) as u8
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
