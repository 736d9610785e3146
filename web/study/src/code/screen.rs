//! The Code tab, put together.

use plyground_coding::{Invocation, ladder};
use plyground_model::view::{CodeView, Part};
use plyground_play::Shell;
use plyground_ui::cards;
use plyground_words::say;
use yew::prelude::*;

use super::calls::Calls;
use super::game::Game;
use super::python::use_readiness;
use super::tournament::TournamentPart;
use super::write::Write;
use crate::subject::Subject;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub shell: Shell,
    pub subject: Subject,
    pub view: CodeView,
    pub part: Option<Part>,
    pub is_unaided: bool,
}

/// No program runs until the reader presses something, since it may have come in a stranger's link.
#[function_component]
pub fn Code(Props { shell, subject, view, part, is_unaided }: &Props) -> Html {
    let (lang, readiness) = (shell.lang, use_readiness());
    let open = part.filter(|part| Part::OF_CODE.contains(part) && !is_unaided);
    let source = view
        .program
        .as_ref()
        .map_or_else(|| ladder::start(view.exercise), |it| it.text().to_owned());
    // The case of a failed check, whose search the reader has asked to see, and the program that failed it.
    let case = use_state_eq(|| None::<(Invocation, String)>);
    let (show, go) =
        (case.setter(), shell.setter(|view, part| (view.part, view.code.step) = (part, None)));
    let checked = source.clone();
    let onfollow = go.reform(move |invocation| {
        show.set(Some((invocation, checked.clone())));
        Some(Part::Calls)
    });
    let forget = case.setter();
    let onpart = go.reform(move |part| {
        forget.set(None);
        part
    });

    // A game that is over leaves a program nothing to do.
    let subject = if subject.mover().is_some() {
        subject.with(subject.without_future())
    } else {
        subject.start()
    };
    let (shell, view, is_unaided) = (shell.clone(), view.clone(), *is_unaided);
    let case = (*case).clone().filter(|(_, checked)| *checked == source).map(|(case, _)| case);
    let content = match open {
        Some(Part::Game) => html! { <Game {shell} {subject} {view} {source} {readiness}/> },
        Some(Part::Calls) => {
            html! { <Calls {shell} {subject} {view} {source} {readiness} {case}/> }
        }
        Some(_) => html! { <TournamentPart {shell} {subject} {readiness} own={view.program}/> },
        None => {
            // Another exercise has other hints, and its own history of changes.
            let key = format!("{:?}", view.exercise);
            html! { <><Write {key} {shell} {subject} {view} {source} {readiness} {is_unaided} {onfollow}/></> }
        }
    };
    let parts = [
        (None, say!(lang, "Write")),
        (Some(Part::Game), say!(lang, "Its game")),
        (Some(Part::Calls), say!(lang, "Its search")),
        (Some(Part::Tournament), say!(lang, "Tournament")),
    ];
    html! { <>{(!is_unaided).then(|| cards::parts(&parts, open, onpart, lang))}{content}</> }
}
