//! The Letters puzzle: who gets what under perfect play?

use std::fmt;

use super::{Letters, Position, Word, add_to_pile, add_word};
use crate::link::number;
use crate::puzzle_file::PuzzleFile;
use crate::search::{Options, search};
use crate::{Error, Fault, Game, Limit, Rules};

/// The best first letter and both final scores. Printed as `S 4-1`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Solution {
    first: char,
    scores: [u32; 2],
}

impl Letters {
    /// Reads a puzzle file: `N Q`, then N letters, then Q words, each followed by its points.
    pub fn from_puzzle(text: &str) -> Result<Self, Error> {
        let mut file = PuzzleFile::new(text)?;
        let letter_count = file.read(|item| number(item, 1..=26))? as usize;
        let word_count = file.read(|item| number(item, 0..=Limit::Words.most() as u32))? as usize;
        let header = file.place();

        let mut pile = Vec::new();
        while pile.len() < letter_count && file.items_left() > 0 {
            file.read(|item| add_to_pile(&mut pile, item))?;
        }
        Fault::check_count(pile.len(), letter_count).map_err(|fault| file.blame(fault))?;

        let mut words = Vec::new();
        while file.items_left() > 0 {
            let text = file.read(|item| Word::parse(item, None).map(|_| item))?;
            file.read(|points| add_word(&mut words, Word::parse(text, Some(points))?))?;
        }
        Fault::check_count(words.len(), word_count).map_err(|fault| fault.at(header))?;
        Ok(Self { pile, words, recipe: None })
    }

    /// Plays the game perfectly from its start.
    pub fn solve(&self) -> Solution {
        let start = self.start();
        let first = self.perfect_move(&start).expect("a pile is never empty");
        Solution { first, scores: self.perfect_scores(self.play(&start, first)) }
    }

    /// The final scores if both play perfectly from here. On a tie the first letter is taken, at
    /// every turn, which fixes both scores and not only their difference.
    pub(super) fn perfect_scores(&self, mut position: Position) -> [u32; 2] {
        while let Some(letter) = self.perfect_move(&position) {
            position = self.play(&position, letter);
        }
        [self.score(&position, 0), self.score(&position, 1)]
    }

    fn perfect_move(&self, position: &Position) -> Option<char> {
        search(self, position, Options::ALPHA_BETA, &mut ()).ok()?.best
    }
}

impl fmt::Display for Solution {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{} {}-{}", self.first, self.scores[0], self.scores[1])
    }
}
