//! A word that scores.

use std::fmt;

use super::letter_set::{LetterSet, fold};
use crate::Fault;
use crate::link::number;

const MOST_POINTS: u32 = 1_000_000;
const LONGEST_TRANSLATION: usize = 80;
/// A word may hold these, but they need no tile.
const PUNCTUATION: [char; 3] = ['-', '\'', '’'];

/// A word as it was typed, the letters that it needs, and its points.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Word {
    text: String,
    letters: LetterSet,
    points: u32,
    translation: String,
}

impl Word {
    /// Without `points`, the word is worth its length.
    pub(super) fn parse(text: &str, points: Option<&str>) -> Result<Self, Fault> {
        let capitals = fold(&text.replace(PUNCTUATION, "")).filter(|letters| !letters.is_empty());
        let capitals = capitals.ok_or_else(|| Fault::not_like(text, "ROSE"))?;
        let points = points.map(|points| number(points, 0..=MOST_POINTS)).transpose()?;
        let points = points.unwrap_or(capitals.len() as u32);
        Ok(Self {
            text: text.to_owned(),
            letters: LetterSet::of(capitals),
            points,
            translation: String::new(),
        })
    }

    /// The word as it was typed.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// The letters that it needs, with accents folded.
    pub fn letters(&self) -> LetterSet {
        self.letters
    }

    /// Each character of the word, with the letters that it needs: none for a hyphen, two for `œ`.
    pub fn spelling(&self) -> impl Iterator<Item = (char, LetterSet)> {
        let needs = |character: char| fold(&character.to_string()).unwrap_or_default();
        self.text.chars().map(move |character| (character, LetterSet::of(needs(character))))
    }

    /// What it means, if its list said so.
    pub fn translation(&self) -> Option<&str> {
        Some(self.translation.as_str()).filter(|it| !it.is_empty())
    }

    /// A long definition is cut short.
    pub(super) fn translate(&mut self, translation: &str) {
        let words = Vec::from_iter(
            translation.replace(char::is_control, " ").split_whitespace().map(String::from),
        )
        .join(" ");
        self.translation =
            words.chars().take(LONGEST_TRANSLATION).collect::<String>().trim().to_owned();
    }

    /// What it scores.
    pub fn points(&self) -> u32 {
        self.points
    }

    /// Letter case makes no other word, but an accent does: `côte`, `côté`.
    pub(super) fn is_same_as(&self, other: &Self) -> bool {
        let lowered = self.text.chars().flat_map(char::to_lowercase);
        self.letters == other.letters && lowered.eq(other.text.chars().flat_map(char::to_lowercase))
    }
}

/// As a link writes it.
impl fmt::Display for Word {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}:{}", self.text, self.points)
    }
}
