//! What the two screens of a graph share.

use std::rc::Rc;

use plyground_jobs::{SolveGraph, SolvedGraph};
use plyground_model::Action;
use plyground_play::Shell;
use plyground_ui::worker::{Run, Trouble};
use plyground_ui::{Button, cards};
use plyground_words::{Lang, say};
use yew::prelude::*;

use crate::subject::Subject;

pub fn job(subject: &Subject) -> SolveGraph {
    SolveGraph { link: subject.link().to_string(), is_drawn: true }
}

/// What stands in for a graph that has not come. One that is too large offers a smaller game.
pub fn waiting(shell: &Shell, subject: &Subject, run: &Run<(), Rc<SolvedGraph>>) -> Html {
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

/// The rules, without which nobody could tell who has won an ending, and what the marks mean.
pub fn legend(subject: &Subject, lang: Lang) -> Html {
    let (max, min) = (subject.side_name(0, lang), subject.side_name(1, lang));
    let marks = say!(
        lang,
        "▲: MAX ({max}) is to move. ▼: MIN ({min}) is. A round is in a circle for MAX, and in a square for MIN."
    );
    html! {
        <p class="legend-line not-in-lesson">
            <span><b>{subject.goal(lang)}</b>{" "}<span class="not-projected">{marks}</span></span>
        </p>
    }
}
