//! How a guess splits the possible codes, and the ways to rate a split.

use super::{Answer, Code};

const COUNTS: usize = Code::MOST_PEGS + 1;

/// How many of the possible codes would give each answer to one guess.
pub(super) struct Split([[u32; COUNTS]; COUNTS]);

impl Split {
    pub fn new(possible: &[Code], guess: Code) -> Self {
        let mut sizes = [[0; COUNTS]; COUNTS];
        for &secret in possible {
            let Answer { black, white } = Answer::of(secret, guess);
            sizes[usize::from(black)][usize::from(white)] += 1;
        }
        Self(sizes)
    }

    /// Each answer that some code gives, with the size of its group; fewest pegs first.
    pub fn groups(&self) -> impl Iterator<Item = (Answer, u32)> {
        let all = (0..).zip(&self.0).flat_map(|(black, sizes)| {
            (0..).zip(sizes).map(move |(white, &size)| (Answer { black, white }, size))
        });
        all.filter(|&(_, size)| size > 0)
    }
}

/// What makes one split better than another.
#[derive(Clone, Copy)]
pub(super) enum Criterion {
    /// The smallest largest group (Knuth).
    WorstCase,
    /// The fewest codes left on average.
    ExpectedSize,
    /// The most information.
    Entropy,
    /// The most groups.
    MostParts,
}

impl Criterion {
    /// Lower is better.
    pub fn cost(self, split: &Split) -> f64 {
        let sizes = split.groups().map(|(_, size)| f64::from(size));
        match self {
            Self::WorstCase => sizes.fold(0.0, f64::max),
            Self::ExpectedSize => sizes.map(|size| size * size).sum(),
            Self::Entropy => sizes.map(|size| size * size.ln()).sum(),
            Self::MostParts => -(sizes.count() as f64),
        }
    }
}
