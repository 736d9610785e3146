//! Dealing a game from a seed.

use std::cmp::Reverse;

use super::{LetterSet, Letters, Word, read_pile, read_translations, read_words};
use crate::link::Names;
use crate::random::{Purpose, Random, read_seed};
use crate::{Error, Link, Rules};

/// Deals are drawn this many times, and the one most worth playing is kept.
const DRAWS: usize = 24;
/// Drawing goes on this long, while no deal is decided by its first pick.
const MOST_DRAWS: usize = 200;
/// A longer pile takes more time to judge, so its first such deal is kept, of `DRAWS` at most.
const LONGEST_PILE_TO_PERFECT: usize = 16;
/// With more words than this, hardly any pick is without effect.
const MOST_WORDS_TO_JUDGE: usize = 128;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Deck {
    English,
    French,
}

const DECKS: &Names<Deck> = &[("en", Deck::English), ("fr", Deck::French)];

/// What to deal: the keys `deck`, `size` and `count`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Recipe {
    deck: Deck,
    letters: usize,
    words: usize,
}

impl Recipe {
    pub fn read(link: &Link) -> Result<Self, Error> {
        let readers_deck = link.choice("lang", DECKS).ok().flatten();
        let letters = link.number("size", 4..=26)?.unwrap_or(12);
        Ok(Self {
            deck: link.choice("deck", DECKS)?.or(readers_deck).unwrap_or(Deck::English),
            letters: letters as usize,
            words: link.number("count", 1..=100)?.unwrap_or(letters) as usize,
        })
    }

    pub fn write(self, link: &mut Link) {
        link.set_choice("deck", DECKS, self.deck);
        link.set("size", self.letters);
        link.set("count", self.words);
    }
}

/// Writes whichever of `pile` and `words` the link lacks.
pub(super) fn deal(link: &mut Link) -> Result<(), Error> {
    let recipe = Recipe::read(link)?;
    let given_pile = link.read("pile", read_pile)?;
    let mut given_words = link.read("words", read_words)?;
    given_words.iter_mut().for_each(|words| read_translations(link, words));
    let from_scratch = given_pile.is_none() && given_words.is_none();
    let mut random = Random::new(read_seed(link)?, Purpose::Deal, 0);
    let mut deck = words_of(recipe.deck);

    let mut draw = || {
        random.shuffle(&mut deck);
        let pile = given_pile.clone().unwrap_or_else(|| {
            let mut pile = match &given_words {
                Some(words) if !words.is_empty() => letters_for(words),
                _ => overlapping_letters(&deck, recipe.letters).letters(),
            };
            random.shuffle(&mut pile);
            pile
        });
        let mut game = Letters { pile, words: Vec::new(), recipe: from_scratch.then_some(recipe) };
        game.words = given_words.clone().unwrap_or_else(|| words_for(&game, &deck, recipe.words));
        game
    };
    let mut best = draw();
    if best.words.len() <= MOST_WORDS_TO_JUDGE {
        let mut most = interest(&best);
        let is_long = best.pile.len() > LONGEST_PILE_TO_PERFECT;
        for drawn in 1..if is_long { DRAWS } else { MOST_DRAWS } {
            if most.decides && most.out_of_reach.0 == 0 && (is_long || drawn >= DRAWS) {
                break;
            }
            let game = draw();
            let worth = interest(&game);
            if worth > most {
                (best, most) = (game, worth);
            }
        }
    }
    link.remove("deck");
    best.write(link);
    Ok(())
}

fn words_of(deck: Deck) -> Vec<Word> {
    let list = match deck {
        Deck::English => include_str!("decks/en.txt"),
        Deck::French => include_str!("decks/fr.txt"),
    };
    list.lines().filter_map(|line| Word::parse(&line.to_uppercase(), None).ok()).collect()
}

fn letters_of(words: &[Word]) -> LetterSet {
    words.iter().fold(LetterSet::default(), |letters, word| letters.with(word.letters()))
}

/// The words' letters. A player gets only half of the pile, so long words need others beside them.
fn letters_for(words: &[Word]) -> Vec<char> {
    let (needed, longest) =
        (letters_of(words), words.iter().map(|word| word.letters().len()).max());
    let spare = ('A'..='Z').rev().filter(|&letter| !needed.contains(letter));
    let missing = (2 * longest.unwrap_or(0)).saturating_sub(needed.len());
    needed.letters().into_iter().chain(spare.take(missing)).collect()
}

/// Starts from one short word, then keeps adding the word that brings the fewest new letters.
fn overlapping_letters(deck: &[Word], count: usize) -> LetterSet {
    let short = || deck.iter().filter(|word| word.letters().len() <= count / 2);
    let mut letters = short().next().map(Word::letters).unwrap_or_default();
    while letters.len() < count {
        let grown = short().map(|word| letters.with(word.letters()));
        let grown = grown.filter(|grown| (letters.len() + 1..=count).contains(&grown.len()));
        let spare = || ('A'..='Z').find(|&letter| !letters.contains(letter));
        letters = grown
            .min_by_key(|grown| grown.len())
            .unwrap_or_else(|| letters.with(LetterSet::of(spare())));
    }
    letters
}

/// Words that either player could make: first enough to give each letter a use, then any others.
/// No two need the same letters.
fn words_for(game: &Letters, deck: &[Word], count: usize) -> Vec<Word> {
    let (start, pile) = (game.start(), LetterSet::of(game.pile.iter().copied()));
    let open_to_both = |word: &&Word| {
        pile.covers(word.letters()) && (0..2).all(|seat| game.can_make(&start, seat, word))
    };
    let playable: Vec<&Word> = deck.iter().filter(open_to_both).collect();
    let mut words: Vec<Word> = Vec::new();
    for must_add_a_letter in [true, false] {
        for &word in &playable {
            let is_new = words.iter().all(|other| other.letters() != word.letters());
            let adds_a_letter = !letters_of(&words).covers(word.letters());
            if words.len() < count && is_new && (adds_a_letter || !must_add_a_letter) {
                words.push(word.clone());
            }
        }
    }
    words.sort_by_key(|word| (word.points(), word.text().to_owned()));
    words
}

/// What makes a deal worth playing, the weightiest first.
#[derive(PartialEq, PartialOrd)]
struct Interest {
    /// The words that neither player could ever make.
    out_of_reach: Reverse<usize>,
    /// The right first pick wins, and the wrong one does not.
    decides: bool,
    /// The two first picks end differently.
    matters: bool,
    words: usize,
    /// It is dull to score nothing.
    lowest_score: u32,
}

fn interest(game: &Letters) -> Interest {
    let start = game.start();
    let solutions = game.solutions(&start);
    let leads = || solutions.iter().map(|solution| solution.lead(0));
    let can_be_had = |word: &&Word| (0..2).any(|seat| game.can_make(&start, seat, word));
    Interest {
        decides: leads().any(|lead| lead > 0) && leads().any(|lead| lead <= 0),
        matters: leads().min() != leads().max(),
        out_of_reach: Reverse(game.words.iter().filter(|word| !can_be_had(word)).count()),
        words: game.words.len(),
        lowest_score: solutions.iter().flat_map(|solution| solution.scores).min().unwrap_or(0),
    }
}
