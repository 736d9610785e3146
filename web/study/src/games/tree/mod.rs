//! Trees in the other tabs: the editor, and the exercises.

mod edit;
pub mod practise;

use plyground_jobs::Depth;
use plyground_model::games::tree::Outline;
use plyground_model::games::tree::TreeView;
use plyground_model::view::Tab;
use plyground_play::OpenTab;
use yew::prelude::*;

use crate::search_info::SearchInfo;
use crate::subject::Subject;

pub static SEARCH_INFO: SearchInfo = SearchInfo {
    depth: Depth::ToTheEnd,
    plus_sign: false,
    longest_game: |record| {
        let outline = Outline::of(&record.link());
        outline.items.iter().map(|item| item.ply.saturating_sub(record.cursor())).max()
    },
    ..SearchInfo::USUAL
};

pub fn tab(open: &OpenTab, subject: &Subject) -> Option<Html> {
    let (shell, start) = (open.shell.clone(), subject.start());
    Some(match open.tab {
        Tab::Edit => {
            html! { <edit::Edit {shell} start={start.link()} can_undo={open.can_undo_edit}/> }
        }
        Tab::Practise => {
            let (view, sheets) = (open.view.own.get::<TreeView>(), open.view.sheets);
            html! { <practise::Practise {shell} subject={start} {view} {sheets}/> }
        }
        _ => return None,
    })
}
