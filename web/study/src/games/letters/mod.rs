//! Letters in the other tabs: the secret, and the editor.

mod edit;
mod lists;
mod search_info;
mod secret;

use plyground_engine::letters::Letters;
use plyground_model::view::Tab;
use plyground_model::work::Kind;
use plyground_model::{AnyRecord, Snapshot};
use plyground_play::OpenTab;
use plyground_words::{Lang, count};
use yew::prelude::*;

use crate::label::Label;
use crate::subject::Subject;

pub use search_info::SEARCH_INFO;

pub fn tab(open: &OpenTab, _subject: &Subject) -> Option<Html> {
    let (shell, play) = (open.shell.clone(), open.play.clone());
    let record = play.session.record.clone().into_game()?;
    Some(match open.tab {
        Tab::Play => html! { <secret::Secret {shell} {play} {record}/> },
        // Another link in the address bar needs a fresh editor.
        Tab::Edit => {
            html! { <edit::Edit key={open.visits} {shell} {record} is_dealing={play.is_leaving}/> }
        }
        _ => return None,
    })
}

pub fn label(_kind: Kind, snapshot: &Snapshot, lang: Lang) -> Option<Label> {
    let words = snapshot.record.as_game::<Letters>()?.rules().words();
    Some(Label {
        name: Label::first_words(words.iter().map(|word| word.text())),
        detail: count!(lang, words.len() as u64, "{count} word", "{count} words"),
    })
}

pub fn words_and_points(record: &dyn AnyRecord) -> Option<String> {
    let words = record.as_game::<Letters>()?.rules().words().iter();
    Some(
        Vec::from_iter(words.map(|word| format!("{}\u{a0}{}", word.text(), word.points())))
            .join(" · "),
    )
}
