//! The black and white pegs that a guess earns.

use std::fmt;

use super::Code;
use crate::Fault;

/// The pegs for one guess. Written `1b2w`, and ordered by blacks, then whites.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Answer {
    /// Right colours in the right place.
    pub black: u8,
    /// Right colours elsewhere.
    pub white: u8,
}

impl Answer {
    /// How many different values [`index`](Self::index) has.
    pub(super) const COUNT: usize = (Code::MOST_PEGS + 1) * (Code::MOST_PEGS + 2) / 2;

    /// Compares two codes of one length. Each peg of either is counted once at most.
    pub fn of(secret: Code, guess: Code) -> Self {
        Self::of_places(secret.colours().map(Some), guess)
    }

    /// The same, for a secret that may have gaps.
    pub(super) fn of_places(secret: impl Iterator<Item = Option<u8>>, guess: Code) -> Self {
        let mut unmatched = [0_u8; Code::MOST_COLOURS];
        for colour in guess.colours() {
            unmatched[usize::from(colour)] += 1;
        }
        let (mut black, mut right_colours) = (0, 0);
        for (hidden, guessed) in secret.zip(guess.colours()) {
            let Some(hidden) = hidden else { continue };
            let left = &mut unmatched[usize::from(hidden)];
            black += u8::from(hidden == guessed);
            right_colours += u8::from(*left > 0);
            *left = left.saturating_sub(1);
        }
        Self { black, white: right_colours - black }
    }

    /// A small number of its own, for arrays: those with no peg come first, then one, and so on.
    pub(super) fn index(self) -> usize {
        let pegs = usize::from(self.black + self.white);
        pegs * (pegs + 1) / 2 + usize::from(self.black)
    }

    /// Reads `1b2w`.
    pub fn parse(text: &str) -> Result<Self, Fault> {
        match *text.to_ascii_lowercase().as_bytes() {
            [black @ b'0'..=b'9', b'b', white @ b'0'..=b'9', b'w'] => {
                Ok(Self { black: black - b'0', white: white - b'0' })
            }
            _ => Err(Fault::not_like(text, "1b2w")),
        }
    }

    /// Refuses more pegs than places, and a lone white peg with no other place to go to.
    pub(super) fn check(self, pegs: u8) -> Result<Self, Fault> {
        let Self { black, white } = self;
        if black.saturating_add(white) > pegs || (black == pegs - 1 && white == 1) {
            return Err(Fault::ImpossibleAnswer { black, white, pegs });
        }
        Ok(self)
    }
}

impl fmt::Display for Answer {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}b{}w", self.black, self.white)
    }
}
