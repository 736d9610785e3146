//! The graph of a small game's positions: its attractors round by round, and an exercise on them.

mod drawing;
mod layout;
mod practise;
mod reason;
mod screen;

pub use practise::{Practise, label};
pub use screen::Attractors;

use std::rc::Rc;

use plyground_jobs::{SolveGraph, SolvedGraph};
use plyground_model::Action;
use plyground_play::Shell;
use plyground_ui::worker::{Run, Trouble};
use plyground_ui::{Button, cards};
use plyground_words::say;
use yew::prelude::*;

use crate::subject::Subject;

fn job(subject: &Subject) -> SolveGraph {
    SolveGraph { link: subject.link().to_string(), is_drawn: true }
}

/// What stands in for a graph that has not come. One that is too large offers a smaller game.
fn waiting(shell: &Shell, subject: &Subject, run: &Run<(), Rc<SolvedGraph>>) -> Html {
    let Run::Failed(why @ Trouble::Refused(_)) = run else {
        return cards::waiting(run, Html::default(), shell.lang);
    };
    let example = subject.search_info.example.map(|example| {
        let preset = example(shell.lang);
        let start = shell.send(Action::Start(preset.link(subject.info().name)));
        Button::new(preset.label).class("primary").on_press(start)
    });
    let advice = say!(shell.lang, "Play a few moves first, or take a smaller game.");
    cards::placeholder(
        html! { <><p role="alert">{why.words(shell.lang)}{" "}{advice}</p>{example}</> },
    )
}
