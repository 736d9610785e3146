//! Breaker against maker: the shared tree, beside what the full search finds.

use plyground_engine::Strategy;
use plyground_jobs::{Choose, Chosen};
use plyground_model::games::record_of;
use plyground_model::view::SearchView;
use plyground_play::games::mastermind::words::spaced;
use plyground_ui::trouble;
use plyground_ui::worker::{Run, Trouble, use_job};
use plyground_words::say;
use yew::prelude::*;

use super::aim::Aim;
use crate::games::mastermind::reason::rivals;
use crate::games::mastermind::search_info::SEARCH_INFO;
use crate::search::Search;
use crate::subject::Subject;

/// The card is an aside, and must not keep a worker busy for long.
const MOST_MILLIS: u32 = 5_000;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub aim: Aim,
    pub view: SearchView,
}

#[function_component]
pub fn DuelPart(Props { aim, view }: &Props) -> Html {
    let (shell, lang) = (&aim.shell, aim.shell.lang);
    let mut link = aim.link();
    link.remove("opening");
    let run = use_job(Some(Choose {
        millis: Some(MOST_MILLIS),
        ..Choose::new(&link, Strategy::Minimax)
    }));
    let line = match &run {
        Run::Done(Chosen { played: Some(guess), value: Some(rows), .. }) => {
            let rivals = rivals(&aim.record, lang);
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
        Some(html! { <section class="card panel">{trouble::view(why, shell.lang)}</section> })
    } else {
        None
    };
    let Some(root) = record_of(&aim.link()) else { return Html::default() };
    let (shell, subject) = (shell.clone(), Subject::new(&root, &SEARCH_INFO));
    html! {
        <Search {shell} {subject} view={view.clone()} is_the_game=false>
            {aim.settings(&[], aim.strategy, line)}
            {failure}
        </Search>
    }
}
