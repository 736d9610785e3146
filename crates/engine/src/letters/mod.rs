//! Letters.
//!
//! Two players in turn take the first or the second letter of a pile, until it is empty. Each then
//! scores every listed word whose letters they hold; a letter serves any number of times.

mod computer;
mod deal;
mod letter_set;
mod solution;
mod solver;
mod word;
mod word_list;

pub use letter_set::LetterSet;
pub use solution::Solution;
pub use word::Word;
pub use word_list::{Column, WordList};

use std::cmp::Ordering;

use crate::link::{items, join};
use crate::random::read_seed;
use crate::text_file::protected;
use crate::{Error, Fact, Fault, Game, Limit, Link, Outcome, Rules};
use deal::Recipe;

/// A pile of distinct capital letters, and the words that score.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Letters {
    pile: Vec<char>,
    words: Vec<Word>,
    /// How the game was dealt, if it was, so that the next one can be dealt alike.
    recipe: Option<Recipe>,
}

/// Both hands, and what is left of the pile.
///
/// Only the first letter can have been passed over, so what is left is that letter and then all
/// of the pile from index `taken + 1`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    hands: [LetterSet; 2],
    first: u8,
    taken: u8,
}

impl Position {
    /// The letters that a seat holds.
    pub fn hand(&self, seat: usize) -> LetterSet {
        self.hands[seat]
    }
}

impl Letters {
    /// The pile at the start.
    pub fn pile(&self) -> &[char] {
        &self.pile
    }

    /// The words that score.
    pub fn words(&self) -> &[Word] {
        &self.words
    }

    /// Whether a seed dealt this game, as against someone choosing its pile and words.
    pub fn is_dealt(&self) -> bool {
        self.recipe.is_some()
    }

    /// The letters still in the pile, in order.
    pub fn left(&self, position: &Position) -> impl Iterator<Item = char> {
        let rest = self.pile.iter().skip(usize::from(position.taken) + 1);
        self.pile.get(usize::from(position.first)).into_iter().chain(rest).copied()
    }

    /// The points of the words that a seat holds.
    pub fn score(&self, position: &Position, seat: usize) -> u32 {
        let held = self.words.iter().filter(|word| position.hands[seat].covers(word.letters()));
        held.map(Word::points).sum()
    }

    /// The letters of a word that the pile lacks.
    pub fn lacks(&self, word: &Word) -> Vec<char> {
        word.letters().letters().into_iter().filter(|letter| !self.pile.contains(letter)).collect()
    }

    /// The game as a puzzle file, which [`WordList::read`] takes.
    pub fn to_puzzle(&self) -> String {
        let words =
            self.words.iter().map(|word| format!("{} {}\n", protected(word.text()), word.points()));
        let (letters, count, pile) = (self.pile.len(), self.words.len(), join(&self.pile, ' '));
        format!("{letters} {count}\n{pile}\n{}", words.collect::<String>())
    }

    /// Whether a seat holds a word or, if the other player let them, still could.
    pub fn can_make(&self, position: &Position, seat: usize, word: &Word) -> bool {
        // Play it out with the seat taking the word's letters, and the other player the rest.
        let mut position = *position;
        for _ in usize::from(position.taken)..self.pile.len() {
            let first = self.pile[usize::from(position.first)];
            let is_maker = self.turn(&position) == seat;
            let suits = |&letter: &char| word.letters().contains(letter) == is_maker;
            let letter = self.moves(&position).find(suits).unwrap_or(first);
            position = self.play(&position, letter);
        }
        position.hands[seat].covers(word.letters())
    }
}

impl Rules for Letters {
    const NAME: &'static str = "letters";
    type Position = Position;
    /// The letter taken, as a capital.
    type Move = char;

    fn read(link: &Link) -> Result<Self, Error> {
        let pile = link.read("pile", read_pile)?.ok_or_else(|| link.blame("pile", Fault::Empty))?;
        let mut words = link.read("words", read_words)?.unwrap_or_default();
        read_translations(link, &mut words);
        Ok(Self { pile, words, recipe: link.get("deck").map(|_| Recipe::read(link)).transpose()? })
    }

    fn write(&self, link: &mut Link) {
        link.set("pile", self.pile.iter().collect::<String>());
        write_words(&self.words, link);
        if let Some(recipe) = self.recipe {
            recipe.write(link);
        }
    }

    fn needs_deal(link: &Link) -> Result<bool, Error> {
        let (pile, words) = (link.read("pile", read_pile)?, link.read("words", read_words)?);
        read_seed(link)?;
        Recipe::read(link)?;
        Ok(pile.is_none() || words.is_none())
    }

    fn start(&self) -> Position {
        Position { hands: [LetterSet::default(); 2], first: 0, taken: 0 }
    }

    fn turn(&self, position: &Position) -> usize {
        usize::from(position.taken % 2)
    }

    fn outcome(&self, position: &Position) -> Option<Outcome> {
        (usize::from(position.taken) == self.pile.len()).then(|| {
            match self.score(position, 0).cmp(&self.score(position, 1)) {
                Ordering::Greater => Outcome::Win(0),
                Ordering::Less => Outcome::Win(1),
                Ordering::Equal => Outcome::Draw,
            }
        })
    }

    fn describe(&self, position: &Position) -> Vec<(&'static str, Fact)> {
        let among = |letters: LetterSet| {
            Fact::text(String::from_iter(self.pile().iter().filter(|&&it| letters.contains(it))))
        };
        let word = |word: &Word| {
            let letters = Fact::text(String::from_iter(
                ('A'..='Z').filter(|&it| word.letters().contains(it)),
            ));
            Fact::Fields(vec![
                ("word", Fact::text(word.text())),
                ("letters", letters),
                ("points", Fact::Number(word.points())),
            ])
        };
        vec![
            ("pile", Fact::text(String::from_iter(self.left(position)))),
            ("hands", Fact::list([0, 1].map(|seat| among(position.hand(seat))))),
            ("scores", Fact::list([0, 1].map(|seat| Fact::Number(self.score(position, seat))))),
            ("words", Fact::list(self.words().iter().map(word))),
        ]
    }

    fn parse_move(&self, text: &str) -> Result<char, Fault> {
        match letter_set::fold(text).as_deref() {
            Some(&[letter]) => Ok(letter),
            _ => Err(Fault::not_like(text, "A")),
        }
    }

    fn print_move(&self, letter: char) -> String {
        letter.to_string()
    }

    fn try_play(&self, position: &Position, letter: char) -> Result<Position, Fault> {
        let on_offer = self.moves(position).any(|offered| offered == letter);
        on_offer.then(|| self.play(position, letter)).ok_or(Fault::NotOnOffer(letter))
    }
}

impl Game for Letters {
    fn moves(&self, position: &Position) -> impl Iterator<Item = char> {
        self.left(position).take(2)
    }

    fn play(&self, position: &Position, letter: char) -> Position {
        let mut next = Position { taken: position.taken + 1, ..*position };
        let hand = &mut next.hands[self.turn(position)];
        *hand = hand.with(LetterSet::of([letter]));
        if letter == self.pile[usize::from(position.first)] {
            next.first = next.taken;
        }
        next
    }
}

fn read_pile(text: &str) -> Result<Vec<char>, Fault> {
    let mut pile = Vec::new();
    add_to_pile(&mut pile, &text.replace([',', ' '], ""))?;
    if pile.is_empty() { Err(Fault::Empty) } else { Ok(pile) }
}

fn add_to_pile(pile: &mut Vec<char>, text: &str) -> Result<(), Fault> {
    let letters = letter_set::fold(text).ok_or_else(|| Fault::not_like(text, "ASRE"))?;
    Limit::Letters.check(pile.len() + letters.len())?;
    for letter in letters {
        if pile.contains(&letter) {
            return Err(Fault::Twice(letter.to_string()));
        }
        pile.push(letter);
    }
    Ok(())
}

fn read_words(list: &str) -> Result<Vec<Word>, Fault> {
    let mut words = Vec::new();
    for item in items(list) {
        let (text, points) = item.split_once(':').map_or((item, None), |(a, b)| (a, Some(b)));
        add_word(&mut words, Word::parse(text, points)?)?;
    }
    Ok(words)
}

/// Each is written after its word, as in `chat:cat`.
fn read_translations(link: &Link, words: &mut [Word]) {
    for (text, translation) in link.texts("translations").iter().filter_map(|it| it.split_once(':'))
    {
        words
            .iter_mut()
            .filter(|word| word.text() == text)
            .for_each(|word| word.translate(translation));
    }
}

fn write_words(words: &[Word], link: &mut Link) {
    link.set("words", join(words, ','));
    let translated = |word: &Word| Some(format!("{}:{}", word.text(), word.translation()?));
    link.set_texts("translations", words.iter().filter_map(translated));
}

fn add_word(words: &mut Vec<Word>, word: Word) -> Result<(), Fault> {
    Limit::Words.check(words.len() + 1)?;
    if words.iter().any(|other| other.is_same_as(&word)) {
        return Err(Fault::Twice(word.text().to_owned()));
    }
    words.push(word);
    Ok(())
}
