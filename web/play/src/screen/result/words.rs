//! A result, set beside the computer's own play.

use plyground_engine::Strategy;
use plyground_jobs::review::{Grade, Graded};
use plyground_model::{Ending, Feat, Measure, PlayState, Snapshot};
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
        Some(..0) => say!(lang, "Better than par, which is “{computers}”!"),
        _ => say!(lang, "Par is “{computers}”."),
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
        choices => Some(say!(
            lang,
            "Where the choice mattered, you played the best move {best} out of {choices} times."
        )),
    }
}

/// Why a result earns less than it might.
pub fn caveat(play: &PlayState, feat: Option<Feat>, lang: Lang) -> Option<String> {
    let (contest, feat) = (&play.contest, feat?);
    match contest.daily {
        Some(_) if !contest.is_on_time => {
            Some(say!(lang, "Another day’s game adds nothing to your streak. "))
        }
        _ if !feat.was_helped || feat.ending != Ending::Won || contest.to_beat.is_some() => None,
        Some(_) => Some(say!(lang, "You had help. ")),
        None => Some(say!(lang, "You had help, so there is no star. ")),
    }
}

pub fn moment(game: &Snapshot, decisive: Option<&Graded>, lang: Lang) -> String {
    let Some(graded) = decisive else {
        return say!(lang, "Nobody slipped: see why each move was right.");
    };
    // As in the result, each side's moves are counted apart.
    let number = game.record.at(graded.plies.0).count(graded.seat) + 1;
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
            say!(lang, "Your costliest slip was your move {number}.")
        }
        None => say!(lang, "The game turned when the computer slipped, on its move {number}."),
    }
}
