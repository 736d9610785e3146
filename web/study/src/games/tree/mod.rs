//! Trees: the board, the editor, and the exercises.

pub mod board;
mod edit;
pub mod practise;

use plyground_engine::Strategy;
use plyground_engine::search::Evaluation;
use plyground_engine::tree::Tree;
use plyground_jobs::Depth;
use plyground_model::Snapshot;
use plyground_model::games::tree::Outline;
use plyground_model::games::tree::{TreeView, exercise};
use plyground_model::view::Tab;
use plyground_model::work::Kind;
use plyground_play::OpenTab;
use plyground_play::players::strategy_name;
use plyground_words::{Lang, count, say};
use yew::prelude::*;

use crate::label::Label;
use crate::search_info::SearchInfo;
use crate::subject::Subject;

pub static SEARCH_INFO: SearchInfo = SearchInfo {
    depth: Depth::ToTheEnd,
    plus_sign: false,
    miniature: None,
    has_chance: |record| record.as_game::<Tree>().is_some_and(|it| it.rules().is_stochastic()),
    meaning: |search, lang| match search {
        Strategy::Expectimax => say!(
            lang,
            "MAX wants the highest value, and MIN the lowest. A circle takes the weighted average."
        ),
        _ => (SearchInfo::USUAL.meaning)(search, lang),
    },
    longest_game: |record| {
        let outline = Outline::of(&record.link());
        outline.items.iter().map(|item| item.ply.saturating_sub(record.cursor())).max()
    },
    ..SearchInfo::USUAL
};

pub fn tab(open: &OpenTab, subject: &Subject) -> Option<Html> {
    let (shell, start) = (open.shell.clone(), subject.start());
    Some(match open.tab {
        Tab::Play => board::play(open)?,
        Tab::Edit => {
            html! { <edit::Edit {shell} start={start.link()} can_undo={open.can_undo_edit}/> }
        }
        Tab::Practise => {
            let (view, sheets) = (open.view.own.get::<TreeView>(), open.view.sheets);
            let (watch, is_finished) = (exercise(&*start, &open.view), open.view.is_finished);
            let (is_unaided, search) = (open.play.is_unaided, open.view.search.clone());
            html! { <practise::Practise {shell} subject={start} {view} {watch} {search} {sheets}
            {is_unaided} {is_finished}/> }
        }
        _ => return None,
    })
}

pub fn label(kind: Kind, snapshot: &Snapshot, lang: Lang) -> Option<Label> {
    let outline = Outline::of(&snapshot.record.link());
    let values = Vec::from_iter(
        outline.items.iter().filter_map(|item| Some(lang.decimal(item.leaf.as_ref()?))),
    );
    let leaves = count!(lang, values.len() as u64, "{count} leaf", "{count} leaves");
    if kind == Kind::Tree {
        let detail =
            values.iter().take(8).map(String::as_str).chain((values.len() > 8).then_some("…"));
        return Some(Label {
            name: say!(lang, "A tree of {leaves}"),
            detail: Vec::from_iter(detail).join(" "),
        });
    }
    let TreeView { answers, .. } = snapshot.view.own.get();
    let search = strategy_name(exercise(&*snapshot.record, &snapshot.view).search, lang);
    Some(Label {
        name: say!(lang, "Exercise: {search}, {leaves}"),
        detail: count!(lang, answers.filled().count() as u64, "{count} answer", "{count} answers"),
    })
}
