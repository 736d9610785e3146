//! What the turn line tells the person at the board.

use plyground_engine::Record;
use plyground_engine::mastermind::{Answer, Code, Mastermind};
use plyground_model::games::mastermind::draft::{Mode, PegDraft};
use plyground_model::games::mastermind::entry::Entry;
use plyground_words::{Lang, say};

use super::words::{answer, correct, earned, meaning, reveal, spaced};
use crate::scene::{Prompt, Scene};
use crate::slots::Remedy;

fn prompt(heading: String, line: String) -> Prompt {
    Prompt { heading: Some(heading), ..line.into() }
}

fn pick_colours(lang: Lang) -> String {
    say!(lang, "Tap a colour or type its number.")
}

fn give_pegs(record: &Record<Mastermind>, Scene { lang, size, .. }: &Scene) -> String {
    let line = match record.position().rows() {
        [] => say!(lang, "Black: right colour, right place. White: right colour, wrong place."),
        _ => say!(lang, "To correct an earlier answer, tap its pegs."),
    };
    if size.is_narrow() { line } else { line + &say!(lang, " Keys: b, w.") }
}

pub fn for_a_move(record: &Record<Mastermind>, scene: &Scene) -> Prompt {
    let (draft, lang) = (scene.draft.get::<PegDraft>(), scene.lang);
    match Entry::of(record, draft.mode) {
        Entry::Secret => prompt(say!(lang, "Set your secret code"), pick_colours(lang)),
        Entry::Answer => prompt(say!(lang, "Give the pegs"), give_pegs(record, scene)),
        Entry::Guess => for_a_guess(record, &draft, scene),
    }
}

fn for_a_guess(record: &Record<Mastermind>, draft: &PegDraft, scene: &Scene) -> Prompt {
    let (played, lang) = (record.position().rows(), scene.lang);
    let (row, rows) = (played.len() + 1, record.rules().rows());
    let heading = say!(lang, "Guess {row} of {rows}");
    let colours = draft.colours(record.rules().shape().pegs());
    if let Some((row, against)) =
        (1..).zip(played).find(|(_, row)| scene.help.is_some() && row.rules_out(&colours))
    {
        let pegs = answer(against.answer, lang);
        let line = say!(lang, "This cannot be the secret: it would not give row {row} its {pegs}.");
        return Prompt { is_warning: true, ..prompt(heading, line) };
    }
    let line = match played.last().filter(|_| draft.pegs.is_empty()) {
        _ if !colours.contains(&None) => say!(lang, "Press Guess, or tap a peg to take it back."),
        Some(last) if scene.is_coached => {
            let (earned, meaning) =
                (earned(last.guess, last.answer, lang), meaning(last.answer, lang));
            format!("{earned} {meaning}.")
        }
        None if scene.is_coached && played.is_empty() && draft.pegs.is_empty() => {
            say!(lang, "Tap colours to fill the first row, then press Guess.")
        }
        Some(last) => {
            let next = say!(lang, "Tap a colour, or a row to copy it.");
            format!("{} {next}", earned(last.guess, last.answer, lang))
        }
        None => pick_colours(lang),
    };
    prompt(heading, line)
}

pub fn aside(record: &Record<Mastermind>, Scene { draft, lang, .. }: &Scene) -> Option<Prompt> {
    let (draft, lang) = (draft.get::<PegDraft>(), *lang);
    Some(match draft.mode {
        Mode::Usual => return None,
        Mode::Crossing => prompt(
            say!(lang, "Cross out colours", context = "heading"),
            say!(lang, "Tap those that you have ruled out, then the same button again."),
        ),
        Mode::Correcting(row) => {
            let was = answer(record.position().rows().get(row)?.answer, lang);
            prompt(correct(row, lang), say!(lang, "It had {was}. Give its pegs again."))
        }
        Mode::Replacing => prompt(say!(lang, "Enter the guess played"), pick_colours(lang)),
        Mode::Revealing => prompt(reveal(lang), pick_colours(lang)),
        Mode::Revealed => {
            verdict(record, record.rules().shape().parse_code(&draft.pegs).ok()?, lang)
        }
    })
}

/// The answers that the real code shows to be wrong.
fn verdict(record: &Record<Mastermind>, code: Code, lang: Lang) -> Prompt {
    let wrong = (1..).zip(record.position().rows()).filter(|(_, row)| !row.fits(code));
    let (numbers, lines): (Vec<String>, Vec<String>) = wrong
        .map(|(number, row): (usize, _)| {
            let (guess, [right, given]) = (
                spaced(row.guess),
                [Answer::of(code, row.guess), row.answer].map(|it| answer(it, lang)),
            );
            (number.to_string(), say!(lang, "{guess} earns {right}, not {given}."))
        })
        .unzip();
    let rows = lang.all_of(&numbers);
    let heading = match numbers.len() {
        0 => say!(lang, "Every answer is right"),
        1 => say!(lang, "Row {rows} was wrong"),
        _ => say!(lang, "Rows {rows} were wrong"),
    };
    Prompt { is_warning: true, ..prompt(heading, lines.join(" ")) }
}

pub fn remedy(lang: Lang) -> Remedy {
    Remedy {
        heading: say!(lang, "The answers disagree"),
        advice: say!(lang, "Tap a row’s pegs, or"),
        label: say!(lang, "enter the real code"),
        draft: PegDraft::empty(Mode::Revealing).into(),
    }
}
