//! What presses and keys do: they put a code or an answer together, peg by peg.

use plyground_engine::mastermind::{Answer, Mastermind, Secret};
use plyground_engine::{Fault, Record, Seat};

use super::draft::{BLACK, Draft, GAP, Mode, WHITE};
use super::links::set_rows;
use crate::games::{Input, Intent, Presented};

pub const SUBMIT: &str = "Enter";
pub const ERASE: &str = "Backspace";
pub const CANCEL: &str = "Escape";
pub const CROSS_OUT: &str = "x";
pub const KEEP_IN_HEAD: &str = "keep";
pub const OTHER_GUESS: &str = "other";
pub const REVEAL: &str = "reveal";
/// These are followed by the number of a place or a row: `remove-0`.
pub const REMOVE: &str = "remove";
pub const COPY: &str = "copy";
pub const CORRECT: &str = "correct";

/// What the person at the board is entering.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Entry {
    Secret,
    Guess,
    Answer,
}

impl Entry {
    pub fn of(record: &Record<Mastermind>, mode: Mode) -> Self {
        match (mode, record.rules().secret(), record.position().unanswered()) {
            (Mode::Correcting(_), ..) => Self::Answer,
            (Mode::Replacing, ..) => Self::Guess,
            (Mode::Revealing | Mode::Revealed, ..) | (_, Secret::Unset, _) => Self::Secret,
            (.., Some(_)) => Self::Answer,
            (.., None) => Self::Guess,
        }
    }
}

/// Whether the tray takes pegs: on a person's turn, or while they mend an earlier one.
pub fn is_open(record: &Record<Mastermind>, mode: Mode) -> bool {
    mode != Mode::Usual
        || (record.outcome().is_none() && record.seats()[record.turn()] == Seat::Human)
}

/// Targets are named for the keys that do the same.
pub fn react(record: &Record<Mastermind>, draft: Draft, input: &Input) -> Option<Intent> {
    let (Input::Press { name, .. } | Input::Key(name)) = input else { return None };
    let (mode, shape, rows) = (draft.mode, record.rules().shape(), record.position().rows());
    let (entry, mut places) = (Entry::of(record, mode), draft.places(shape.pegs()));
    let (verb, number) = name
        .split_once('-')
        .map_or((&name[..], None), |(verb, number)| (verb, number.parse::<usize>().ok()));
    let switch = |mode| Some(Intent::draft(Draft { mode, pegs: draft.pegs.clone() }));
    match (verb, name.parse::<char>()) {
        (CORRECT, _) if record.is_on_trust() => {
            let row = number.filter(|&row| row < rows.len())?;
            return Some(Intent::draft(Draft::empty(Mode::Correcting(row))));
        }
        (REVEAL, _) if record.is_on_trust() => {
            return Some(Intent::draft(Draft::empty(Mode::Revealing)));
        }
        _ if !is_open(record, mode) => return None,
        (CANCEL | CROSS_OUT, _) if mode == Mode::Crossing => return switch(Mode::Usual),
        (CROSS_OUT, _) if entry == Entry::Guess && mode == Mode::Usual => {
            return switch(Mode::Crossing);
        }
        (CANCEL, _) => return Some(Intent::draft("")),
        (SUBMIT, _) => return Some(submit(record, &draft).unwrap_or_else(Intent::refuse)),
        (KEEP_IN_HEAD, _) => return Some(hide(record, Secret::Kept)),
        (OTHER_GUESS, _) => return Some(Intent::draft(Draft::empty(Mode::Replacing))),
        (COPY, _) => places = rows.get(number?)?.guess.to_string().chars().collect(),
        (REMOVE, _) => *places.get_mut(number?)? = GAP,
        (ERASE | "Delete", _) => *places.iter_mut().rfind(|place| **place != GAP)? = GAP,
        (_, Ok(peg @ (BLACK | WHITE))) if entry == Entry::Answer => fill(&mut places, peg),
        (_, Ok(digit @ '0'..='9')) if entry != Entry::Answer => match shape.colour_of(digit) {
            Err(fault) => return Some(Intent::refuse(fault)),
            Ok(_) if mode == Mode::Crossing => return Some(Intent::Mark(digit)),
            Ok(_) => fill(&mut places, digit),
        },
        _ => return None,
    }
    let mode = if mode == Mode::Revealed { Mode::Revealing } else { mode };
    Some(Intent::draft(Draft { mode, pegs: String::from_iter(places) }))
}

fn fill(places: &mut [char], peg: char) {
    if let Some(gap) = places.iter_mut().find(|place| **place == GAP) {
        *gap = peg;
    }
}

fn submit(record: &Record<Mastermind>, draft: &Draft) -> Result<Intent, Fault> {
    let code = || record.rules().shape().parse_code(&draft.without_gaps());
    let (mut rows, mut waiting) =
        (record.position().rows().to_vec(), record.position().unanswered());
    match (draft.mode, Entry::of(record, draft.mode)) {
        (Mode::Correcting(row), _) => {
            rows.iter_mut().skip(row).take(1).for_each(|row| row.answer = draft.answer());
        }
        (Mode::Replacing, _) => waiting = Some(code()?),
        (Mode::Revealing, _) => {
            return code().map(|_| Intent::draft(Draft { mode: Mode::Revealed, ..draft.clone() }));
        }
        (Mode::Revealed, _) => {
            let code = code()?;
            rows.iter_mut().for_each(|row| row.answer = Answer::of(code, row.guess));
        }
        (_, Entry::Guess) => return Ok(Intent::play(draft.without_gaps())),
        (_, Entry::Answer) => return Ok(Intent::play(format!(":{}", draft.answer()))),
        (_, Entry::Secret) => return Ok(hide(record, Secret::Set(code()?))),
    }
    if let Some(won) = rows.iter().position(|row| record.rules().shape().wins(row.answer)) {
        rows.truncate(won + 1);
        waiting = None;
    }
    let mut link = record.link();
    set_rows(&mut link, &rows, waiting);
    Record::<Mastermind>::read(&link).map(|_| Intent::Amend(link)).map_err(|error| error.fault)
}

fn hide(record: &Record<Mastermind>, secret: Secret) -> Intent {
    let mut link = record.link();
    secret.write(&mut link);
    Intent::Amend(link)
}
