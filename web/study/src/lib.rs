//! The tabs beside Play, in which a game is studied. docs/architecture.md is the map.

mod code;
mod compare;
mod conventions;
mod games;
mod graph;
mod help;
mod homework;
mod label;
mod listing;
mod mcts;
mod moment;
mod my_work;
mod printing;
pub mod probe;
mod review;
mod scratch_board;
mod search;
mod search_info;
mod settings;
mod subject;
mod tabs;
mod tile;
mod typing;
mod unaided;

use plyground_play::StudyScreens;
use yew::html;

/// Starts the page with every screen.
pub fn start() {
    plyground_play::games::add_teaching_boards();
    plyground_model::work::migrate_texts(&plyground_play::browser::Browser);
    plyground_play::start(Some(screens()));
}

fn screens() -> StudyScreens {
    StudyScreens {
        tab: tabs::view.into(),
        my_work: (|(shell, filter)| html! { <my_work::MyWork {shell} {filter}/> }).into(),
        homework: (|(shell, page)| homework::view(shell, page, screens())).into(),
        picture: (|(snapshot, lang)| games::picture(&snapshot, lang)).into(),
    }
}
