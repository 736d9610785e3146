//! What the turn line tells the person at the board.

use plyground_engine::Record;
use plyground_engine::mastermind::{Answer, Code, Mastermind};
use plyground_words::{Lang, say};

use super::draft::{Draft, Mode};
use super::entry::Entry;
use super::words::{answer, correct, earned, reveal, spaced};
use crate::games::{Prompt, Remedy, Scene};

fn prompt(heading: String, line: String) -> Prompt {
    Prompt { heading: Some(heading), ..line.into() }
}

fn pick_colours(lang: Lang) -> String {
    lang.pick("Tap a colour or type its number.", "Touchez une couleur ou tapez son numéro.")
}

fn give_pegs(record: &Record<Mastermind>, Scene { lang, size, .. }: &Scene) -> String {
    let line = match record.position().rows() {
        [] => lang.pick(
            "Black: right colour, right place. White: right colour, wrong place.",
            "Noir : bonne couleur, bien placée. Blanc : bonne couleur, mal placée.",
        ),
        _ => lang.pick(
            "To correct an earlier answer, tap its pegs.",
            "Pour corriger une réponse, touchez ses pions.",
        ),
    };
    if size.is_narrow() { line } else { line + &lang.pick(" Keys: b, w.", " Touches : n, b.") }
}

pub fn for_a_move(record: &Record<Mastermind>, scene: &Scene) -> Prompt {
    let (draft, lang) = (Draft::read(scene.draft), scene.lang);
    match Entry::of(record, draft.mode) {
        Entry::Secret => prompt(
            lang.pick("Set your secret code", "Choisissez votre code secret"),
            pick_colours(lang),
        ),
        Entry::Answer => {
            prompt(lang.pick("Give the pegs", "Donnez les pions"), give_pegs(record, scene))
        }
        Entry::Guess => for_a_guess(record, &draft, scene),
    }
}

fn for_a_guess(record: &Record<Mastermind>, draft: &Draft, scene: &Scene) -> Prompt {
    let (played, lang) = (record.position().rows(), scene.lang);
    let (row, rows) = (played.len() + 1, record.rules().rows());
    let heading = say!(lang, "Guess {row} of {rows}", "Proposition {row} sur {rows}");
    let colours = draft.colours(record.rules().shape().pegs());
    if let Some((row, against)) =
        (1..).zip(played).find(|(_, row)| scene.help.is_some() && row.rules_out(&colours))
    {
        let pegs = answer(against.answer, lang);
        let line = say!(
            lang,
            "This cannot be the secret: it would not give row {row} its {pegs}.",
            "Ce ne peut pas être le secret : la ligne {row} n’aurait pas {pegs}."
        );
        return Prompt { is_warning: true, ..prompt(heading, line) };
    }
    let line = match played.last().filter(|_| draft.pegs.is_empty()) {
        _ if !colours.contains(&None) => lang.pick(
            "Press Guess, or tap a peg to take it back.",
            "Appuyez sur Proposer, ou touchez une boule pour la retirer.",
        ),
        Some(last) => {
            let next = lang.pick(
                "Tap a colour, or a row to copy it.",
                "Touchez une couleur, ou une ligne à copier.",
            );
            format!("{} {next}", earned(last.guess, last.answer, lang))
        }
        None => pick_colours(lang),
    };
    prompt(heading, line)
}

pub fn aside(record: &Record<Mastermind>, Scene { draft, lang, .. }: &Scene) -> Option<Prompt> {
    let (draft, lang) = (Draft::read(draft), *lang);
    Some(match draft.mode {
        Mode::Usual => return None,
        Mode::Crossing => prompt(
            lang.pick("Cross out colours", "Barrez des couleurs"),
            lang.pick(
                "Tap those that you have ruled out, then the same button again.",
                "Touchez celles que vous avez exclues, puis de nouveau le même bouton.",
            ),
        ),
        Mode::Correcting(row) => {
            let was = answer(record.position().rows().get(row)?.answer, lang);
            prompt(
                correct(row, lang),
                say!(
                    lang,
                    "It had {was}. Give its pegs again.",
                    "Elle avait {was}. Redonnez ses pions."
                ),
            )
        }
        Mode::Replacing => prompt(
            lang.pick("Enter the guess played", "Entrez la proposition jouée"),
            pick_colours(lang),
        ),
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
            (
                number.to_string(),
                say!(
                    lang,
                    "{guess} earns {right}, not {given}.",
                    "{guess} donne {right}, et non {given}."
                ),
            )
        })
        .unzip();
    let rows = lang.all_of(&numbers);
    let heading = match numbers.len() {
        0 => lang.pick("Every answer is right", "Toutes les réponses sont justes"),
        1 => say!(lang, "Row {rows} was wrong", "La ligne {rows} était fausse"),
        _ => say!(lang, "Rows {rows} were wrong", "Les lignes {rows} étaient fausses"),
    };
    Prompt { is_warning: true, ..prompt(heading, lines.join(" ")) }
}

pub fn remedy(lang: Lang) -> Remedy {
    Remedy {
        heading: lang.pick("The answers disagree", "Les réponses se contredisent"),
        advice: lang.pick("Tap a row’s pegs, or", "Touchez les pions d’une ligne, ou"),
        label: lang.pick("enter the real code", "entrez le vrai code"),
        draft: Draft::empty(Mode::Revealing).to_string(),
    }
}
