//! How a guess splits the possible codes into groups, one for each answer.

use super::{Answer, Code};

const COUNTS: usize = Code::MOST_PEGS + 1;
/// Seven pegs of one colour would not fit; but then only an equal code shares all seven.
const BITS_PER_COLOUR: u32 = 6;

/// A code made ready for millions of comparisons. It gives the same answers as [`Answer::of`].
#[derive(Clone, Copy)]
pub(super) struct Packed {
    code: Code,
    /// A run of 1s for each colour, one for each peg of it: `1121` is `000001 000111`. The pegs
    /// that two codes share are then the 1s that both have.
    colours: u64,
}

impl From<Code> for Packed {
    fn from(code: Code) -> Self {
        let colours = code.colours().fold(0, |colours, colour| {
            let first = 1_u64 << (BITS_PER_COLOUR * u32::from(colour));
            let field = (first << BITS_PER_COLOUR) - first;
            colours | (((colours & field) << 1 | first) & field)
        });
        Self { code, colours }
    }
}

impl Packed {
    pub fn all(codes: &[Code]) -> Vec<Self> {
        codes.iter().map(|&code| code.into()).collect()
    }

    #[inline]
    pub fn answer(self, other: Self, pegs: u8) -> Answer {
        let black = pegs - self.code.places_unlike(other.code);
        let shared = (self.colours & other.colours).count_ones() as u8;
        Answer { black, white: shared.saturating_sub(black) }
    }
}

/// How many of the possible codes would give each answer to one guess.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Split([[u32; COUNTS]; COUNTS]);

impl Split {
    pub fn new(possible: &[Packed], guess: Code) -> Self {
        let (pegs, guess) = (guess.len() as u8, Packed::from(guess));
        let mut sizes = [[0; COUNTS]; COUNTS];
        for secret in possible {
            let Answer { black, white } = secret.answer(guess, pegs);
            sizes[usize::from(black)][usize::from(white)] += 1;
        }
        Self(sizes)
    }

    /// The size of each group, and 0 for each answer that no code gives.
    pub fn sizes(&self) -> impl Iterator<Item = u32> {
        self.0.as_flattened().iter().copied()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Link;
    use crate::mastermind::Shape;

    #[test]
    fn packed_codes_give_the_same_answers() {
        for size in ["pegs=7&colours=2", "pegs=3&colours=10", "pegs=5&colours=4"] {
            let shape = Shape::read(&Link::parse(&format!("m?{size}")).unwrap()).unwrap();
            let codes = shape.all_codes();
            for (&a, &b) in codes.iter().flat_map(|a| codes.iter().map(move |b| (a, b))) {
                assert_eq!(Packed::from(a).answer(b.into(), shape.pegs()), Answer::of(a, b));
            }
        }
    }
}
