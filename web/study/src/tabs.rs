//! From the open tab to its component.

use plyground_model::view::Tab;
use plyground_play::OpenTab;
use plyground_play::screen::Play;
use yew::prelude::*;

use crate::code::Code;
use crate::review::ReviewTab;
use crate::search::Search;
use crate::subject::Subject;
use crate::{compare, games, graph};

/// Draws a tab that the `play` program lacks, or Play with its help. A game's own drawing comes first.
pub fn view(open: OpenTab) -> Html {
    let game = games::find(&*open.play.session.record);
    let subject = Subject::new(&open.play.session.record, game.search_info);
    (game.own_tab)(&open, &subject).unwrap_or_else(|| shared(open, subject))
}

fn shared(OpenTab { shell, tab, play, view, .. }: OpenTab, subject: Subject) -> Html {
    match tab {
        Tab::Play => html! { <Play {shell} {play}/> },

        Tab::Review => {
            html! { <ReviewTab {shell} {subject} number={view.reviewed} own_view={view.own}/> }
        }
        Tab::Graph => html! { <graph::Attractors {shell} {subject} stage={view.graph.stage}/> },
        Tab::Practise => {
            let (is_unaided, is_finished) = (play.is_unaided, view.is_finished);
            html! { <graph::Practise {shell} {subject} view={view.graph} {is_unaided} {is_finished}/> }
        }
        Tab::Code => {
            html! { <Code {shell} {subject} view={view.code} part={view.part} is_unaided={play.is_unaided}/> }
        }
        Tab::Compare => compare::view(shell, subject, view),
        _ => {
            let last_choice = play.session.last_choice;
            html! { <Search {shell} {subject} view={view.search} {last_choice}/> }
        }
    }
}
