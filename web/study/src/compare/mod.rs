//! The Compare tab: the searches side by side, and the strategies against each other.

mod arena;
mod plan;
mod screen;
mod tables;

use plyground_jobs::MoveOrder;
use plyground_model::view::{Part, View};
use plyground_play::Shell;
use plyground_ui::cards;
use plyground_words::say;
use yew::prelude::*;

use crate::subject::Subject;

pub fn view(shell: Shell, subject: Subject, view: View) -> Html {
    let (lang, sampling) = (shell.lang, view.search.sampling());
    let arena = html! { <arena::Arena shell={shell.clone()} subject={subject.clone()} view={view.arena} {sampling}/> };
    if plan::textbook_searches(&subject).is_empty() {
        return arena;
    }
    let open = view.part.filter(|&part| part == Part::Arena);
    let titles = [(None, say!(lang, "Searches")), (Some(Part::Arena), say!(lang, "Arena"))];
    let parts = cards::parts(&titles, open, shell.setter(|view, part| view.part = part), lang);
    let order = view.search.order.unwrap_or(MoveOrder::Listed);
    let conventions = view.search.conventions();
    let searches = html! { <screen::Compare {shell} {subject} view={view.compare} {order} {conventions} {sampling}/> };
    html! { <>{parts}{if open.is_some() { arena } else { searches }}</> }
}
