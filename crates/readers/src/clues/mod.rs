//! Mastermind clues as newspapers, lock puzzles and textbooks print them.

mod answer;
mod guess;
mod sheet;

pub use sheet::{Clue, Sheet};

use crate::{Refusal, Why, text};
use answer::Style;

const MOST_CLUES: usize = 30;

/// The ways to cut one line into a guess and its answer.
struct Line<'a> {
    number: usize,
    text: &'a str,
    cuts: Vec<Clue>,
}

/// A line alone can be cut in several places: in `6 8 2 1 0` the guess may end at the 2 or the 1. So
/// the length of a guess is the one that suits most lines.
pub fn read(text: &str) -> Result<Sheet, Refusal> {
    let text = with_answers_beside_guesses(&text::plain(text)?);
    let style = Style::of(&text);
    let numbered = (1..).zip(text.lines().map(str::trim));
    let filled = numbered.filter(|(_, line)| {
        line.contains(|it: char| !it.is_ascii_punctuation()) && !line.starts_with("sep=")
    });
    let lines = Vec::from_iter(filled.map(|(number, text)| Line {
        number,
        text,
        cuts: cuts(number, text, style),
    }));
    let merit = |&length: &usize| {
        let cuts = || lines.iter().filter_map(move |line| line.cut(length));
        (cuts().count(), cuts().filter(|clue| !clue.is_terse).count())
    };
    let lengths = lines.iter().flat_map(|line| &line.cuts).map(|clue| clue.guess.len());
    let length = (1..=lengths.max().ok_or_else(|| no_clue(&lines))?)
        .max_by_key(merit)
        .ok_or(Why::NoClues)?;

    let is_a_clue = |line: &Line| line.cut(length).is_some();
    let (first, last) = (lines.iter().position(is_a_clue), lines.iter().rposition(is_a_clue));
    let (mut clues, mut passed_over) = (Vec::new(), Vec::new());
    for (place, line) in lines.iter().enumerate() {
        let is_outside = Some(place) < first || Some(place) > last;
        match line.cut(length) {
            Some(clue) => clues.push(clue.clone()),
            None if is_outside && !guess::starts_like_one(line.text, length) => {
                passed_over.push(line.text.to_owned())
            }
            None => return Err(Why::NotAClue(line.text.to_owned()).on_line(line.number)),
        }
    }
    if clues.len() > MOST_CLUES {
        return Err(Why::TooManyClues.into());
    }
    Ok(Sheet { clues, passed_over })
}

/// A lock puzzle often has each sentence below its guess. Every line keeps its number.
fn with_answers_beside_guesses(text: &str) -> String {
    let mut lines = Vec::from_iter(text.lines().map(String::from));
    for below in 1..lines.len() {
        let is_a_bare_guess =
            lines[below - 1].trim().chars().all(|it| it.is_ascii_digit() || it == ' ')
                && guess::starts_like_one(&lines[below - 1], 3);
        if is_a_bare_guess && lines[below].trim_start().starts_with(char::is_alphabetic) {
            let answer = std::mem::take(&mut lines[below]);
            lines[below - 1] += &format!(": {answer}");
        }
    }
    lines.join("\n")
}

fn no_clue(lines: &[Line]) -> Refusal {
    let meant =
        lines.iter().find(|line| (3..=5).any(|length| guess::starts_like_one(line.text, length)));
    meant.map_or(Why::NoClues.into(), |line| {
        Why::NotAClue(line.text.to_owned()).on_line(line.number)
    })
}

impl Line<'_> {
    fn cut(&self, length: usize) -> Option<&Clue> {
        self.cuts.iter().find(|clue| clue.guess.len() == length)
    }
}

fn cuts(line: usize, text: &str, style: Style) -> Vec<Clue> {
    let cut = |(guess, rest): (Vec<String>, &str)| {
        let answer = answer::read(rest, style)
            .filter(|it| usize::from(it.black + it.white) <= guess.len())?;
        Some(Clue {
            line,
            guess,
            answer,
            is_terse: rest.trim_matches(|it: char| !it.is_alphanumeric()) == "0",
        })
    };
    guess::starts(text).into_iter().filter_map(cut).collect()
}
