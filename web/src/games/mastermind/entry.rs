//! Putting a code or an answer together, peg by peg.
//!
//! The draft has a character for each place: a colour's digit, `b` or `w`, or `_` for a gap.

use plyground_engine::Record;
use plyground_engine::mastermind::{Answer, Mastermind, Secret};

use crate::games::{Input, Intent};

pub const GAP: char = '_';
pub const BLACK: char = 'b';
pub const WHITE: char = 'w';
pub const SUBMIT: &str = "Enter";
pub const ERASE: &str = "Backspace";
pub const KEEP_IN_HEAD: &str = "keep";
const REMOVE: &str = "remove-";

/// What the person at the board is entering.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Entry {
    Secret,
    Guess,
    Answer,
}

impl Entry {
    pub fn of(record: &Record<Mastermind>) -> Self {
        match (record.rules().secret(), record.position().unanswered()) {
            (Secret::Unset, _) => Self::Secret,
            (_, Some(_)) => Self::Answer,
            (_, None) => Self::Guess,
        }
    }
}

pub fn places(record: &Record<Mastermind>, draft: &str) -> Vec<char> {
    let pegs = record.rules().shape().pegs().into();
    draft.chars().chain(std::iter::repeat(GAP)).take(pegs).collect()
}

pub fn answer(draft: &str) -> Answer {
    let count = |peg| draft.matches(peg).count() as u8;
    Answer { black: count(BLACK), white: count(WHITE) }
}

/// The name of the target that empties a place.
pub fn removal(place: usize) -> String {
    format!("{REMOVE}{place}")
}

/// Targets are named for the keys that do the same.
pub fn react(record: &Record<Mastermind>, draft: &str, input: &Input) -> Option<Intent> {
    let (Input::Press { name, .. } | Input::Key(name)) = input else { return None };
    let entry = Entry::of(record);
    let mut places = places(record, draft);
    match (name.as_str(), name.parse::<char>()) {
        (SUBMIT, _) => return Some(submit(record, entry, &draft.replace(GAP, ""))),
        (KEEP_IN_HEAD, _) => return Some(amend(record, Secret::Kept)),
        ("Escape", _) => places.clear(),
        (ERASE | "Delete", _) => *places.iter_mut().rfind(|place| **place != GAP)? = GAP,
        (_, Ok(peg @ (BLACK | WHITE))) if entry == Entry::Answer => fill(&mut places, peg),
        (_, Ok(digit @ '0'..='9')) if entry != Entry::Answer => {
            if let Err(fault) = record.rules().shape().colour_of(digit) {
                return Some(Intent::refuse(fault));
            }
            fill(&mut places, digit);
        }
        _ => *places.get_mut(name.strip_prefix(REMOVE)?.parse::<usize>().ok()?)? = GAP,
    }
    Some(Intent::draft(String::from_iter(places).trim_end_matches(GAP)))
}

fn fill(places: &mut [char], peg: char) {
    if let Some(gap) = places.iter_mut().find(|place| **place == GAP) {
        *gap = peg;
    }
}

fn submit(record: &Record<Mastermind>, entry: Entry, pegs: &str) -> Intent {
    match entry {
        Entry::Guess => Intent::play(pegs),
        Entry::Answer => Intent::play(format!(":{}", answer(pegs))),
        Entry::Secret => match record.rules().shape().parse_code(pegs) {
            Ok(code) => amend(record, Secret::Set(code)),
            Err(fault) => Intent::refuse(fault),
        },
    }
}

fn amend(record: &Record<Mastermind>, secret: Secret) -> Intent {
    let mut link = record.link();
    secret.write(&mut link);
    Intent::Amend(link)
}
