//! Chinese Checkers in the other tabs.

mod analyse;
mod edit;
mod search_info;
mod star_board;
mod terms;

use plyground_engine::checkers::Checkers;
use plyground_model::Snapshot;
use plyground_model::view::Tab;
use plyground_model::work::Kind;
use plyground_play::OpenTab;
use plyground_words::{Lang, count, say};
use yew::prelude::*;

use crate::label::Label;
use crate::search::Search;
use crate::subject::Subject;

pub use search_info::SEARCH_INFO;

pub fn tab(open: &OpenTab, subject: &Subject) -> Option<Html> {
    let (shell, session) = (open.shell.clone(), &open.play.session);
    let (record, view) = (session.record.clone().into_game()?, open.view.own.clone());
    Some(match open.tab {
        Tab::Analyse => html! { <analyse::Analyse {shell} {record} {view}/> },
        Tab::Edit => html! { <edit::Edit {shell} {record} {view} can_undo={open.can_undo_edit}/> },
        Tab::Search => {
            let (lang, last_choice) = (shell.lang, session.last_choice.clone());
            let about_node = Callback::from(move |(search, root, node)| {
                terms::card(search, &root, &node, lang).unwrap_or_default()
            });
            let (subject, view) = (subject.clone(), open.view.search.clone());
            html! { <Search {shell} {subject} {view} {last_choice} {about_node}/> }
        }
        _ => return None,
    })
}

pub fn label(_kind: Kind, snapshot: &Snapshot, lang: Lang) -> Option<Label> {
    let record = snapshot.record.as_game::<Checkers>()?;
    let (size, players) = (record.position().army(0).len() as u64, record.rules().players() as u64);
    let marbles = count!(lang, size, "{count} marble", "{count} marbles");
    Some(Label {
        name: say!(lang, "A position with {marbles} each"),
        detail: count!(lang, players, "{count} player", "{count} players"),
    })
}
