//! Making several games of a list that is too long for one.

use super::WordList;
use crate::letters::{LetterSet, Word};

/// With more words than this, a player can no longer keep them all in mind.
const MOST_FOR_ONE_GAME: usize = 16;
const MOST_IN_A_PART: usize = 12;

impl WordList {
    /// Shorter lists that hold each word once, or none if this one is short enough. The words of each
    /// share their letters, which keeps its pile small.
    pub fn parts(&self) -> Vec<Self> {
        if self.words.len() <= MOST_FOR_ONE_GAME || !self.pile.is_empty() {
            return Vec::new();
        }
        let mut left = self.words.clone();
        let counts_left = (1..=left.len().div_ceil(MOST_IN_A_PART)).rev();
        let part = |parts_left: usize| {
            let size = left.len().div_ceil(parts_left);
            Self { words: take_alike(&mut left, size), ..Self::default() }
        };
        counts_left.map(part).collect()
    }
}

/// Takes the first word, and then always the one that brings the fewest new letters.
fn take_alike(words: &mut Vec<Word>, count: usize) -> Vec<Word> {
    let (mut taken, mut letters, mut next) = (Vec::new(), LetterSet::default(), 0);
    while taken.len() < count {
        letters = letters.with(words[next].letters());
        taken.push(words.remove(next));
        next =
            (0..words.len()).min_by_key(|&at| letters.with(words[at].letters()).len()).unwrap_or(0);
    }
    taken
}
