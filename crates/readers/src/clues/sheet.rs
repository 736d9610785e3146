//! A sheet of clues, and the puzzle that it makes.

use plyground_engine::mastermind::{Answer, Code, Mastermind, Row};
use plyground_engine::{Link, Rules};

use plyground_words::{Lang, quote, say};

use crate::{Refusal, Why};

#[derive(Clone, Debug, PartialEq)]
pub struct Clue {
    pub line: usize,
    /// Its symbols: digits, capitals or the names of colours.
    pub guess: Vec<String>,
    pub answer: Answer,
    /// Whether its whole answer is `0`, which could as well be half of one.
    pub(super) is_terse: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Sheet {
    /// There is at least one.
    pub clues: Vec<Clue>,
    /// The lines that were taken for titles.
    pub passed_over: Vec<String>,
}

impl Sheet {
    /// Those that the sheet uses. Digits go from 1 to 6 at least, and from 0 to 9 if there is a 0.
    pub fn symbols(&self) -> Vec<String> {
        let mut used = Vec::from_iter(self.clues.iter().flat_map(|clue| clue.guess.clone()));
        used.sort();
        used.dedup();
        let digits =
            used.iter().map(|symbol| symbol.parse::<u8>().ok()).collect::<Option<Vec<_>>>();
        let range = match digits.as_deref() {
            Some([0, ..]) => 0..=9,
            Some([.., highest]) => 1..=*highest.max(&6),
            _ => return used,
        };
        range.map(|digit| digit.to_string()).collect()
    }

    /// `RGBY`, `R G B Y` or `red, green, blue`.
    pub fn read_symbols(text: &str) -> Vec<String> {
        let words = Vec::from_iter(text.split([' ', ',', ';']).filter(|word| !word.is_empty()));
        let cased = |word: &str| {
            if word.chars().count() == 1 { word.to_uppercase() } else { word.to_lowercase() }
        };
        let mut symbols: Vec<String> = Vec::new();
        let all: Vec<String> = match words[..] {
            [word] => word.chars().map(|it| cased(&it.to_string())).collect(),
            _ => words.into_iter().map(cased).collect(),
        };
        all.into_iter().for_each(|symbol| {
            if !symbols.contains(&symbol) {
                symbols.push(symbol)
            }
        });
        symbols
    }

    /// It names the lines that were passed over.
    pub fn remark(&self, lang: Lang) -> Option<String> {
        let lines =
            lang.all_of(&Vec::from_iter(self.passed_over.iter().take(4).map(|it| quote(it, lang))));
        (!self.passed_over.is_empty())
            .then(|| say!(lang, "Taken as a title or a heading: {lines}."))
    }

    /// Whether some guess has a symbol twice. If none has, the code most likely has not either.
    pub fn has_repeats(&self) -> bool {
        self.clues
            .iter()
            .any(|Clue { guess, .. }| (1..guess.len()).any(|at| guess[..at].contains(&guess[at])))
    }

    /// The link of a game of its size, and its rows, with each symbol as the colour of its place in `symbols`.
    pub fn puzzle(&self, symbols: &[String], repeats: bool) -> Result<(Link, Vec<Row>), Refusal> {
        if symbols.len() > Code::MOST_COLOURS {
            return Err(Why::TooManySymbols(symbols.len()).into());
        }
        let mut link = Link::new(Mastermind::NAME);
        link.set("pegs", self.clues[0].guess.len());
        link.set("colours", symbols.len());
        link.set("repeats", if repeats || self.has_repeats() { "yes" } else { "no" });
        let digits = |clue: &Clue| {
            let digit = |symbol: &String| match symbols.iter().position(|it| it == symbol) {
                Some(colour) => Ok(Code::digit_of(colour as u8)),
                None => Err(Why::NotASymbol(symbol.clone()).on_line(clue.line)),
            };
            clue.guess.iter().map(digit).collect::<Result<String, _>>()
        };
        let guesses = self.clues.iter().map(digits).collect::<Result<Vec<_>, _>>()?;
        let shape = Mastermind::read(&link)?.shape();
        let row = |(guess, clue): (&String, &Clue)| {
            Ok(Row { guess: shape.parse_code(guess)?, answer: clue.answer })
        };
        Ok((link, guesses.iter().zip(&self.clues).map(row).collect::<Result<_, Refusal>>()?))
    }
}
