//! What an exam asks of a search: its conventions, its steps as a table, and its tree as a file.

mod dot;
mod exports;
mod figure;
mod latex;
mod steps;

use plyground_model::view::SearchView;
use plyground_play::Shell;
use plyground_ui::stepper::Command;
use plyground_ui::{cards, checkbox};
use plyground_words::say;
use yew::prelude::*;

use super::folding::Folding;
use crate::conventions;
use crate::moment::Moment;

/// In nodes. The table is drawn again at each step.
const LARGEST: usize = 400;

pub fn cards(
    shell: &Shell,
    view: &SearchView,
    moment: &Moment,
    folding: &Folding,
    command: &Callback<Command>,
) -> Html {
    let (lang, prunes) = (shell.lang, moment.timeline.options.prunes());
    let set_history = shell.setter(|view, is_on| view.search.shows_history = is_on);
    let history =
        checkbox(say!(lang, "Show the old α and β, struck out"), view.shows_history, set_history);
    let choices = html! { <>{conventions::lists(shell, view, None)}{history}</> };
    let choices = prunes
        .then(|| cards::card("choices-first", say!(lang, "The course’s conventions"), choices));
    let answers = match moment.timeline.trace.nodes.len() {
        ..=LARGEST => all([
            steps::card(moment, command),
            exports::card(moment, folding, view.shows_history && prunes),
        ]),
        _ => {
            let limit =
                say!(lang, "The table and the exports are for trees of up to {LARGEST} nodes.");
            cards::card("", say!(lang, "The steps"), html! { <p>{limit}</p> })
        }
    };
    html! { <>{choices.unwrap_or_default()}{answers}</> }
}

fn all(cards: [Html; 2]) -> Html {
    cards.into_iter().collect()
}
