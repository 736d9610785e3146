//! What each game adds to the tabs that games share, and the tabs that are its own.

mod checkers;
mod letters;
mod mastermind;
mod nim;
pub mod tree;

use plyground_engine::Rules;
use plyground_engine::checkers::Checkers;
use plyground_engine::letters::Letters;
use plyground_engine::mastermind::Mastermind;
use plyground_engine::nim::Nim;
use plyground_engine::tree::Tree;
use plyground_model::AnyRecord;
use plyground_play::OpenTab;
use yew::Html;

use crate::search_info::SearchInfo;
use crate::subject::Subject;

pub struct Studied {
    name: &'static str,
    pub search_info: &'static SearchInfo,
    /// Draws the open tab, if that is one of its own.
    pub own_tab: fn(&OpenTab, &Subject) -> Option<Html>,
}

static ALL: &[Studied] = &[
    Studied {
        name: Mastermind::NAME,
        search_info: &mastermind::SEARCH_INFO,
        own_tab: mastermind::tab,
    },
    Studied { name: Nim::NAME, search_info: &nim::SEARCH_INFO, own_tab: nim::tab },
    Studied { name: Checkers::NAME, search_info: &checkers::SEARCH_INFO, own_tab: checkers::tab },
    Studied { name: Letters::NAME, search_info: &letters::SEARCH_INFO, own_tab: letters::tab },
    Studied { name: Tree::NAME, search_info: &tree::SEARCH_INFO, own_tab: tree::tab },
];

/// For a game that is not listed above.
static USUAL: Studied = Studied { name: "", search_info: &SearchInfo::USUAL, own_tab: |_, _| None };

pub fn find(record: &dyn AnyRecord) -> &'static Studied {
    ALL.iter().find(|game| game.name == record.info().name).unwrap_or(&USUAL)
}
