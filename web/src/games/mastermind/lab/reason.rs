//! Why a breaker chose its guess.

use plyground_engine::mastermind::Mastermind;
use plyground_engine::{Record, Strategy};
use plyground_jobs::Chosen;
use plyground_jobs::mastermind::Weighed;
use plyground_words::{Lang, say};

use super::pieces;
use crate::games::mastermind::words::{codes, guesses, spaced};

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
    let is_forced = record.position().rows().is_empty() && record.link().get("opening").is_some();
    let why = match (strategy, chosen.value.as_ref().and_then(|value| value.parse::<u32>().ok())) {
        _ if is_forced => {
            return lang.pick(
                "The options force this first guess.",
                "Les options imposent cette première proposition.",
            );
        }
        (Strategy::Easy, _) if !groups.is_possible => {
            return lang.pick(
                "It overlooked an earlier row on purpose: this code cannot be the secret.",
                "Il a négligé exprès une ligne précédente : ce code ne peut pas être le secret.",
            );
        }
        _ if groups.codes() == 1 => {
            return lang.pick("No other code fits the rows.", "Aucun autre code ne convient.");
        }
        (Strategy::Easy | Strategy::Medium | Strategy::Random, _) => {
            return say!(
                lang,
                "It was drawn at random, and is one of the {left} left.",
                "C’est l’un des {left} restants, tiré au hasard."
            );
        }
        (Strategy::First, _) => {
            return say!(
                lang,
                "It is the lowest of the {left} left.",
                "C’est le plus petit des {left} restants."
            );
        }
        (Strategy::Minimax, Some(rows)) => {
            let rows = guesses(rows as usize, lang);
            say!(
                lang,
                "From here the secret takes {rows} at most, and {rivals} does better.",
                "À partir d’ici, il faut au plus {rows}, et {rivals} ne fait mieux."
            )
        }
        (_, Some(total)) => {
            let mean = lang.fixed(f64::from(total) / f64::from(groups.codes()), 2);
            say!(
                lang,
                "From here the secret takes {mean} guesses on average, and {rivals} does better.",
                "À partir d’ici, il faut {mean} propositions en moyenne, et {rivals} ne fait \
                 mieux."
            )
        }
        _ if chosen.exact => {
            lang.pick("It comes first in the ranking.", "Elle est en tête du classement.")
        }
        _ => lang.pick(
            "It is the best of the guesses that there was time to try.",
            "C’est la meilleure de celles qu’il y a eu le temps d’essayer.",
        ),
    };
    let gamble = rival.as_ref().map(|rival| {
        let (other, its_split) = (spaced(rival.guess), pieces::summary(rival, lang));
        match rival.sizes.len() < groups.sizes.len() || rival.largest() > groups.largest() {
            true => say!(
                lang,
                " It cannot be the secret, but it tells more: {other}, the most telling code that \
                 could be, makes {its_split}.",
                " Elle ne peut pas être le secret, mais elle nous en apprend plus : {other}, le \
                 plus instructif des codes possibles, forme {its_split}."
            ),
            false => lang.pick(
                " It cannot be the secret, but the groups that it leaves serve better.",
                " Elle ne peut pas être le secret, mais les groupes qu’elle laisse sont plus \
                 favorables.",
            ),
        }
    });
    say!(lang, "It makes {split}. {why}", "Cette proposition forme {split}. {why}")
        + &gamble.unwrap_or_default()
}

/// "No guess", of those that an exact search has tried.
pub fn rivals(record: &Record<Mastermind>, lang: Lang) -> String {
    match record.link().get("pool") {
        Some(_) => lang.pick("no possible code", "aucun code possible"),
        None => lang.pick("no guess", "aucune proposition"),
    }
}
