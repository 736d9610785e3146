//! Breaker against maker: the shared tree, beside what the full search finds.

use plyground_engine::Strategy;
use plyground_jobs::{Choose, Chosen};
use plyground_words::say;
use yew::prelude::*;

use super::Aim;
use crate::games::mastermind::lab::reason::rivals;
use crate::games::mastermind::words::spaced;
use crate::play::trouble;
use crate::study::search::Search;
use crate::worker::{Run, Trouble, use_job};

/// The card is an aside, and must not keep a worker busy for long.
const MOST_MILLIS: u32 = 5_000;

#[function_component]
pub(super) fn DuelPart(aim: &Aim) -> Html {
    let (ui, lang) = (&aim.lab.ui, aim.lab.ui.lang);
    let mut link = aim.link();
    link.remove("opening");
    let run = use_job(Some(Choose {
        millis: Some(MOST_MILLIS),
        ..Choose::new(&link, Strategy::Minimax)
    }));
    let line = match &run {
        Run::Done(Chosen { played: Some(guess), value: Some(rows), .. }) => {
            let rivals = rivals(&aim.lab.record, lang);
            let (guess, row) = (spaced(guess), aim.after + rows.parse().unwrap_or(0));
            say!(
                lang,
                "The full search: {guess} finds the code by row {row}, and {rivals} is sure to be quicker."
            )
        }
        Run::Done(_) => say!(lang, "Trying every guess to the end would take too long here."),
        _ => String::new(),
    };
    // What this search refuses, the tree refuses too, and says why.
    let failure = if let Run::Failed(why @ Trouble::Crashed(_)) = &run {
        Some(html! { <section class="card panel">{trouble::view(ui, why)}</section> })
    } else {
        None
    };
    html! { <Search ui={ui.clone()} root={aim.link()}>{aim.settings(&[], aim.strategy, line)}{failure}</Search> }
}
