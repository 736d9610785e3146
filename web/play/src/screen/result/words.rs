//! A result, set beside the computer's own play.

use plyground_engine::Strategy;
use plyground_jobs::review::{Grade, Graded};
use plyground_model::{Ending, Feat, Measure, Snapshot};
use plyground_words::{Lang, count, say};

use crate::listing::ContestWords;
use crate::players::strategy_name;

pub fn against_par(
    feat: Feat,
    par: u32,
    measure: Measure,
    words: &ContestWords,
    lang: Lang,
) -> String {
    let computers = (words.feat)(Feat { ending: Ending::Won, count: par, was_helped: false }, lang);
    match feat.over_par(par, measure) {
        Some(0) => say!(lang, "Par! That is as good as the computer."),
        Some(..0) => say!(lang, "Under par! The computer: {computers}."),
        _ => say!(lang, "The computer: {computers}."),
    }
}

pub fn against_rival(feat: Feat, needed: u32, level: Strategy, lang: Lang) -> String {
    let level = strategy_name(level, lang);
    let guesses = count!(lang, needed.into(), "{count} guess", "{count} guesses");
    match feat.over_par(needed, Measure::Moves) {
        Some(0) => say!(lang, "The computer, on “{level}”, needs {guesses} too."),
        Some(..0) => say!(lang, "You beat the computer: on “{level}”, it needs {guesses}."),
        _ => say!(lang, "The computer, on “{level}”, needs {guesses}."),
    }
}

/// Of the moves in which the choice mattered.
pub fn accuracy(grades: &[Graded], seat: usize, lang: Lang) -> Option<String> {
    let choices = || grades.iter().filter(|it| it.seat == seat && it.grade >= Grade::Best);
    let best = choices().filter(|it| it.grade == Grade::Best).count();
    match choices().count() as u64 {
        _ if grades.is_empty() => None,
        0 => Some(say!(lang, "The computer could have done no better in your place.")),
        choices => Some(count!(
            lang,
            choices,
            "You found the computer’s best move in {best} of {count} real choice.",
            "You found the computer’s best move in {best} of {count} real choices."
        )),
    }
}

pub fn moment(game: &Snapshot, number: usize, graded: &Graded, lang: Lang) -> String {
    match graded.luck.map(|luck| luck.codes) {
        Some((before, 0)) => {
            let codes = count!(lang, before.into(), "{count} code", "{count} codes");
            say!(lang, "Guess {number} picked the right one of {codes}.")
        }
        Some((before, after)) => {
            let [before, after] = [before, after].map(|codes| lang.number(codes.into()));
            say!(lang, "Guess {number} cut the codes from {before} to {after}.")
        }
        None if Some(graded.seat) == game.player() => {
            say!(lang, "Your costliest slip was move {number}.")
        }
        None => say!(lang, "The game turned on the computer’s slip at move {number}."),
    }
}
