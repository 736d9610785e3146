//! What the maker hides, and how a link holds it.

use super::{Code, MAKERS, Shape};
use crate::link::items;
use crate::random::{Purpose, Random, read_seed};
use crate::{Error, Fault, Link, Seat, Strategy};

const UNSET: &str = "ask";

/// The maker's code, or the lack of one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Secret {
    /// Drawn from the seed, for the maker `random`.
    Drawn(Code),
    /// Set by a person, and held scrambled under the key `code`.
    Set(Code),
    /// A person is about to set one: `code=ask`.
    Unset,
    /// The link has none, so the maker gives the pegs for each guess.
    Kept,
}

impl Secret {
    pub(super) fn read(link: &Link, shape: Shape) -> Result<Self, Error> {
        let maker =
            link.read("seats", |list| Seat::parse(items(list).next().unwrap_or(""), &MAKERS))?;
        // With no seats named, a code or pegs in the link can only have come from a person.
        let by_hand =
            link.get("code").is_some() || link.get("moves").is_some_and(|m| m.contains(':'));
        match maker.unwrap_or(if by_hand { Seat::Human } else { Seat::Computer(Strategy::Random) })
        {
            Seat::Computer(Strategy::Random) => {
                let mut random = Random::new(read_seed(link)?, Purpose::Secret, 0);
                Ok(Self::Drawn(shape.draw(&mut random)))
            }
            Seat::Computer(_) => Ok(Self::Kept),
            Seat::Human => {
                Ok(link.read("code", |text| Self::parse(text, shape))?.unwrap_or(Self::Kept))
            }
        }
    }

    fn parse(text: &str, shape: Shape) -> Result<Self, Fault> {
        if text.eq_ignore_ascii_case(UNSET) {
            return Ok(Self::Unset);
        }
        let code = unscramble(text).and_then(|digits| shape.parse_code(&digits).ok());
        code.map(Self::Set).ok_or(Fault::DamagedCode)
    }

    /// Writes the key `code`, or removes it where this secret needs none.
    pub fn write(self, link: &mut Link) {
        match self {
            Self::Set(code) => link.set("code", scramble(code)),
            Self::Unset => link.set("code", UNSET),
            Self::Drawn(_) | Self::Kept => link.remove("code"),
        }
    }

    /// The code, where one is fixed.
    pub fn code(self) -> Option<Code> {
        match self {
            Self::Drawn(code) | Self::Set(code) => Some(code),
            Self::Unset | Self::Kept => None,
        }
    }
}

/// Hides a code from a glance, no more. The first letter sums up the code and seeds a shift for
/// each peg, so that like codes look unlike, and most slips in copying are noticed.
fn scramble(code: Code) -> String {
    let salt = code.colours().fold(7, |sum, colour| (sum * 11 + u32::from(colour)) % 26) as u8;
    let pegs = code.colours().zip(shifts(salt)).map(|(colour, shift)| (colour + shift) % 26);
    std::iter::once(salt).chain(pegs).map(|place| char::from(b'a' + place)).collect()
}

fn unscramble(text: &str) -> Option<String> {
    let place = |letter: u8| letter.is_ascii_lowercase().then(|| letter - b'a');
    let text = text.to_ascii_lowercase();
    let places: Vec<u8> = text.bytes().map(place).collect::<Option<_>>()?;
    let (&salt, pegs) = places.split_first().filter(|(_, pegs)| pegs.len() <= Code::MOST_PEGS)?;
    let code = pegs.iter().zip(shifts(salt)).try_fold(Code::default(), |code, (peg, shift)| {
        let colour = (peg + 26 - shift) % 26;
        (usize::from(colour) < Code::MOST_COLOURS).then(|| code.followed_by(colour))
    })?;
    (scramble(code) == text).then(|| code.to_string())
}

fn shifts(salt: u8) -> impl Iterator<Item = u8> {
    let mut random = Random::new(salt.into(), Purpose::Scramble, 0);
    std::iter::repeat_with(move || random.below(26) as u8)
}
