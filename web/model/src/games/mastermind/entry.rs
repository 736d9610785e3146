//! What presses and keys do: they put a code or an answer together, peg by peg.

use std::rc::Rc;

use plyground_engine::mastermind::{Answer, MAKER, Mastermind, Secret};
use plyground_engine::{Fault, Record, Seat};
use plyground_words::{Lang, say};

use super::draft::{BLACK, GAP, Mode, PegDraft, WHITE};
use super::links::set_rows;
use super::view::MastermindView;
use crate::input::{Input, Intent};
use crate::view::View;

pub const SUBMIT: &str = "Enter";
pub const ERASE: &str = "Backspace";
pub const CANCEL: &str = "Escape";
pub const CROSS_OUT: &str = "x";
pub const KEEP_IN_HEAD: &str = "keep";
pub const OTHER_GUESS: &str = "other";
pub const REVEAL: &str = "reveal";
/// These are followed by the number of a place or a row: `remove-0`.
pub const REMOVE: &str = "remove";
/// An empty place, on which a peg can be dropped.
pub const PLACE: &str = "place";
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

/// Whether a person keeps the code in their head, and gives the pegs.
pub fn is_on_trust(record: &Record<Mastermind>) -> bool {
    record.rules().secret() == Secret::Kept && record.seats()[MAKER] == Seat::Human
}

/// Targets are named for the keys that do the same in English. The keys for the two kinds of peg
/// are their initials in the reader's language.
fn target_name(input: &Input, lang: Lang) -> Option<String> {
    let black = say!(lang, "b", context = "the key for a black peg");
    let white = say!(lang, "w", context = "the key for a white peg");
    match input {
        Input::Key(key) if *key == black => Some(BLACK.into()),
        Input::Key(key) if *key == white => Some(WHITE.into()),
        Input::Press { name, .. } | Input::Key(name) => Some(name.clone()),
        Input::Typed(_) | Input::Lift(_) | Input::Drop { .. } => None,
    }
}

pub(super) fn react(
    record: &Record<Mastermind>,
    draft: PegDraft,
    input: &Input,
    lang: Lang,
) -> Option<Intent> {
    if let Input::Drop { from, over, onto } = input {
        return dropped(record, &draft, from, over, onto.as_deref());
    }
    let name = target_name(input, lang)?;
    let (mode, shape, rows) = (draft.mode, record.rules().shape(), record.position().rows());
    let (entry, mut places) = (Entry::of(record, mode), draft.places(shape.pegs()));
    let (verb, number) = name
        .split_once('-')
        .map_or((&name[..], None), |(verb, number)| (verb, number.parse::<usize>().ok()));
    let switch = |mode| Some(Intent::draft(PegDraft { mode, pegs: draft.pegs.clone() }));
    match (verb, name.parse::<char>()) {
        (CORRECT, _) if is_on_trust(record) => {
            let row = number.filter(|&row| row < rows.len())?;
            return Some(Intent::draft(PegDraft::empty(Mode::Correcting(row))));
        }
        (REVEAL, _) if is_on_trust(record) => {
            return Some(Intent::draft(PegDraft::empty(Mode::Revealing)));
        }
        _ if !is_open(record, mode) => return None,
        (CANCEL | CROSS_OUT, _) if mode == Mode::Crossing => return switch(Mode::Usual),
        (CROSS_OUT, _) if entry == Entry::Guess && mode == Mode::Usual => {
            return switch(Mode::Crossing);
        }
        (CANCEL, _) => return Some(Intent::draft(PegDraft::default())),
        (SUBMIT, _) => return Some(submit(record, &draft).unwrap_or_else(Intent::Refuse)),
        (KEEP_IN_HEAD, _) => return Some(hide(record, Secret::Kept)),
        (OTHER_GUESS, _) => return Some(Intent::draft(PegDraft::empty(Mode::Replacing))),
        (COPY, _) => places = rows.get(number?)?.guess.to_string().chars().collect(),
        (REMOVE, _) => *places.get_mut(number?)? = GAP,
        (ERASE | "Delete", _) => *places.iter_mut().rfind(|place| **place != GAP)? = GAP,
        (_, Ok(peg @ (BLACK | WHITE))) if entry == Entry::Answer => fill(&mut places, peg),
        (_, Ok(digit @ '0'..='9')) if entry != Entry::Answer => match shape.colour_of(digit) {
            Err(fault) => return Some(Intent::Refuse(fault)),
            Ok(colour) if mode == Mode::Crossing => return Some(cross_out(colour)),
            Ok(_) => fill(&mut places, digit),
        },
        _ => return None,
    }
    Some(with_pegs(mode, places))
}

/// The peg that a target holds, if it can be dragged: a colour of the tray, or a peg of the row.
pub fn peg_at(record: &Record<Mastermind>, draft: &PegDraft, target: &str) -> Option<char> {
    let takes_colours =
        Entry::of(record, draft.mode) != Entry::Answer && draft.mode != Mode::Crossing;
    let peg = match place_of(target) {
        Some(place) => draft.pegs.chars().nth(place)?,
        None => target.parse().ok()?,
    };
    (takes_colours && is_open(record, draft.mode) && peg.is_ascii_digit()).then_some(peg)
}

fn place_of(target: &str) -> Option<usize> {
    let (verb, place) = target.split_once('-')?;
    place.parse().ok().filter(|_| verb == PLACE || verb == REMOVE)
}

/// A colour goes where it is dropped, or into every empty place if it is drawn along the row. A peg
/// of the row changes places with another, or goes if it is dropped elsewhere.
fn dropped(
    record: &Record<Mastermind>,
    draft: &PegDraft,
    from: &str,
    over: &[String],
    onto: Option<&str>,
) -> Option<Intent> {
    let (peg, mut places) =
        (peg_at(record, draft, from)?, draft.places(record.rules().shape().pegs()));
    let in_row = |target: &str| place_of(target).filter(|&place| place < places.len());
    let (source, goal) = (in_row(from), onto.and_then(in_row));
    let gaps_crossed =
        Vec::from_iter((0..places.len()).filter(|&place| {
            places[place] == GAP && over.iter().any(|it| in_row(it) == Some(place))
        }));
    match (source, goal) {
        (Some(source), Some(goal)) => places.swap(source, goal),
        (Some(source), None) => places[source] = GAP,
        // On its way to one place, a peg may well brush past the next.
        _ if gaps_crossed.len() > 2 => {
            gaps_crossed.into_iter().for_each(|place| places[place] = peg)
        }
        (None, Some(goal)) => places[goal] = peg,
        // A tap that slid a little is still a tap.
        (None, None) if onto == Some(from) => fill(&mut places, peg),
        (None, None) => return None,
    }
    Some(with_pegs(draft.mode, places))
}

fn with_pegs(mode: Mode, places: Vec<char>) -> Intent {
    let mode = if mode == Mode::Revealed { Mode::Revealing } else { mode };
    Intent::draft(PegDraft {
        mode,
        pegs: String::from_iter(places).trim_end_matches(GAP).to_owned(),
    })
}

fn cross_out(colour: u8) -> Intent {
    Intent::ChangeView(Rc::new(move |view: &mut View| {
        view.own.change(|own: &mut MastermindView| own.crossed.toggle(colour));
    }))
}

fn fill(places: &mut [char], peg: char) {
    if let Some(gap) = places.iter_mut().find(|place| **place == GAP) {
        *gap = peg;
    }
}

fn submit(record: &Record<Mastermind>, draft: &PegDraft) -> Result<Intent, Fault> {
    let code = || record.rules().shape().parse_code(&draft.without_gaps());
    let (mut rows, mut waiting) =
        (record.position().rows().to_vec(), record.position().unanswered());
    match (draft.mode, Entry::of(record, draft.mode)) {
        (Mode::Correcting(row), _) => {
            rows.iter_mut().skip(row).take(1).for_each(|row| row.answer = draft.answer());
        }
        (Mode::Replacing, _) => waiting = Some(code()?),
        (Mode::Revealing, _) => {
            return code()
                .map(|_| Intent::draft(PegDraft { mode: Mode::Revealed, ..draft.clone() }));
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
