//! Which codes there are: so many pegs, so many colours, with or without repeats.

use super::{Answer, Code};
use crate::link::YES_OR_NO;
use crate::random::Random;
use crate::{Error, Fault, Link};

/// The keys `pegs`, `colours` and `repeats`. They bind the secret, guesses and hints alike.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Shape {
    pegs: u8,
    colours: u8,
    repeats: bool,
}

impl Shape {
    pub(super) fn read(link: &Link) -> Result<Self, Error> {
        let last_spelling = link.keys().filter(|&key| key == "colours" || key == "colors").last();
        let colours_key = if last_spelling == Some("colors") { "colors" } else { "colours" };
        let pegs = link.number("pegs", 1..=Code::MOST_PEGS as u32)?.unwrap_or(4) as u8;
        let colours = link.number(colours_key, 2..=Code::MOST_COLOURS as u32)?.unwrap_or(6) as u8;
        let repeats = link.choice("repeats", YES_OR_NO)?.unwrap_or(true);
        if !repeats && pegs > colours {
            return Err(link.blame("repeats", Fault::TooFewColours { pegs }));
        }
        Ok(Self { pegs, colours, repeats })
    }

    pub(super) fn write(self, link: &mut Link) {
        link.set("pegs", self.pegs);
        link.set("colours", self.colours);
        link.set_choice("repeats", YES_OR_NO, self.repeats);
    }

    /// The length of a code.
    pub fn pegs(self) -> u8 {
        self.pegs
    }

    /// The number of colours.
    pub fn colours(self) -> u8 {
        self.colours
    }

    /// Whether a code may use a colour twice.
    pub fn repeats(self) -> bool {
        self.repeats
    }

    /// Whether an answer is all black.
    pub fn wins(self, answer: Answer) -> bool {
        answer.black == self.pegs
    }

    /// The colour that a digit stands for, if it is in play.
    pub fn colour_of(self, digit: char) -> Result<u8, Fault> {
        let colour = Code::colour_of(digit).filter(|&colour| colour < self.colours);
        colour.ok_or(Fault::NotAColour { found: digit, colours: self.colours })
    }

    /// Reads a code such as `1122`.
    pub fn parse_code(self, text: &str) -> Result<Code, Fault> {
        let colours: Vec<u8> =
            text.chars().map(|digit| self.colour_of(digit)).collect::<Result<_, _>>()?;
        if colours.len() != usize::from(self.pegs) {
            return Err(Fault::CodeLength { found: colours.len(), pegs: self.pegs });
        }
        colours.into_iter().try_fold(Code::default(), |code, colour| {
            let allowed = self.may_follow(code, colour).then(|| code.followed_by(colour));
            allowed.ok_or(Fault::RepeatedColour(Code::digit_of(colour)))
        })
    }

    pub(super) fn check(self, code: Code) -> Result<Code, Fault> {
        self.parse_code(&code.to_string())
    }

    /// Every code, lowest first.
    pub(super) fn all_codes(self) -> Vec<Code> {
        super::breaker::all_codes(self)
    }

    /// How many codes there are.
    pub fn size(self) -> u32 {
        let choices =
            |place| u32::from(if self.repeats { self.colours } else { self.colours - place });
        (0..self.pegs).map(choices).product()
    }

    /// The colours in play, as bits.
    pub(super) fn palette(self) -> u16 {
        (1 << self.colours) - 1
    }

    /// Any code, all being as likely. Seeds in links depend on how this draws.
    pub(super) fn draw(self, random: &mut Random) -> Code {
        (0..self.pegs).fold(Code::default(), |code, _| {
            let count = self.extensions(code).count();
            self.extensions(code).nth(random.below(count)).unwrap_or(code)
        })
    }

    /// The code followed by each colour that may come next.
    pub(super) fn extensions(self, code: Code) -> impl Iterator<Item = Code> {
        let colours = (0..self.colours).filter(move |&colour| self.may_follow(code, colour));
        colours.map(move |colour| code.followed_by(colour))
    }

    /// The first pegs of a code, followed by a gap for each of the rest.
    pub(super) fn places(self, start: Code) -> Vec<Option<u8>> {
        let mut places: Vec<Option<u8>> = start.colours().map(Some).collect();
        places.resize(self.pegs().into(), None);
        places
    }

    fn may_follow(self, code: Code, colour: u8) -> bool {
        self.repeats || !code.has(colour)
    }
}
