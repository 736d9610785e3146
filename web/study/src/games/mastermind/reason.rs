//! Why a breaker chose its guess.

use plyground_engine::mastermind::Mastermind;
use plyground_engine::{Record, Strategy};
use plyground_jobs::Chosen;
use plyground_jobs::mastermind::Weighed;
use plyground_play::games::mastermind::words::{codes, guesses, spaced};
use plyground_words::{Lang, say};

use super::pieces;

/// `record` stands where the guess was chosen.
pub fn reason(
    strategy: Strategy,
    chosen: &Chosen,
    Weighed { groups, rival }: &Weighed,
    record: &Record<Mastermind>,
    lang: Lang,
) -> String {
    let (split, left, rivals) =
        (pieces::summary(groups, lang), codes(groups.codes(), lang), rivals(record, lang));
    let is_forced = record.position().rows().is_empty() && record.rules().opening().is_some();
    let why = match (strategy, chosen.value.as_ref().and_then(|value| value.parse::<u32>().ok())) {
        _ if is_forced => {
            return say!(lang, "The options force this first guess.");
        }
        (Strategy::Easy, _) if !groups.is_possible => {
            return say!(
                lang,
                "It overlooked an earlier row on purpose: this code cannot be the secret."
            );
        }
        _ if groups.codes() == 1 => {
            return say!(lang, "No other code fits the rows.");
        }
        (Strategy::Easy | Strategy::Medium | Strategy::Random, _) => {
            return say!(lang, "It was drawn at random, and is one of the {left} left.");
        }
        (Strategy::First, _) => {
            return say!(lang, "It is the lowest of the {left} left.");
        }
        (Strategy::Minimax, Some(rows)) => {
            let rows = guesses(rows as usize, lang);
            say!(lang, "From here the secret takes {rows} at most, and {rivals} does better.")
        }
        (_, Some(total)) => {
            let mean = lang.fixed(f64::from(total) / f64::from(groups.codes()), 2);
            say!(
                lang,
                "From here the secret takes {mean} guesses on average, and {rivals} does better."
            )
        }
        _ if chosen.exact => {
            say!(lang, "It comes first in the ranking.")
        }
        _ => say!(lang, "It is the best of the guesses that there was time to try."),
    };
    let gamble = rival.as_ref().map(|rival| {
        let (other, its_split) = (spaced(rival.guess), pieces::summary(rival, lang));
        match rival.sizes.len() < groups.sizes.len() || rival.largest() > groups.largest() {
            true => say!(
                lang,
                " It cannot be the secret, but it tells more: {other}, the most telling code that \
                 could be, makes {its_split}."
            ),
            false => {
                say!(lang, " It cannot be the secret, but the groups that it leaves serve better.")
            }
        }
    });
    say!(lang, "It makes {split}. {why}") + &gamble.unwrap_or_default()
}

/// "No guess", of those that an exact search has tried.
pub fn rivals(record: &Record<Mastermind>, lang: Lang) -> String {
    match record.rules().guesses_only_possible_codes() {
        true => say!(lang, "no possible code"),
        false => say!(lang, "no guess"),
    }
}
