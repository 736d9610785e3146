//! What each game adds to the tabs that games share, and the tabs that are its own.

mod checkers;
mod letters;
pub mod mastermind;
mod nim;
mod tictactoe;
pub mod tree;

use plyground_engine::Rules;
use plyground_engine::checkers::Checkers;
use plyground_engine::letters::Letters;
use plyground_engine::mastermind::Mastermind;
use plyground_engine::nim::Nim;
use plyground_engine::tictactoe::TicTacToe;
use plyground_engine::tree::Tree;
use plyground_model::work::Kind;
use plyground_model::{AnyRecord, Snapshot};
use plyground_play::{Draw, OpenTab};
use plyground_words::Lang;
use std::rc::Rc;
use yew::Html;

use crate::label::Label;
use crate::search_info::SearchInfo;
use crate::subject::Subject;

type OwnBoard = fn(&Rc<dyn AnyRecord>) -> Option<Rc<Draw>>;

pub struct Studied {
    name: &'static str,
    pub search_info: &'static SearchInfo,
    /// Draws the open tab, if that is one of its own.
    pub own_tab: fn(&OpenTab, &Subject) -> Option<Html>,
    /// A small picture of a tab of its own, if the board would not do.
    picture: fn(&Snapshot, Lang) -> Option<Html>,
    /// Draws its board for playing on, if the record's own is only a picture.
    pub board: Option<OwnBoard>,
    /// Names work of a kind that is its own.
    pub label: fn(Kind, &Snapshot, Lang) -> Option<Label>,
    /// What a player on paper needs that the small board leaves out.
    pub for_paper: fn(&dyn AnyRecord) -> Option<String>,
}

/// For a game that is not listed below.
const USUAL: Studied = Studied {
    name: "",
    search_info: &SearchInfo::USUAL,
    own_tab: |_, _| None,
    picture: |_, _| None,
    board: None,
    label: |_, _, _| None,
    for_paper: |_| None,
};

static ALL: &[Studied] = &[
    Studied {
        name: Mastermind::NAME,
        search_info: &mastermind::SEARCH_INFO,
        own_tab: mastermind::tab,
        picture: mastermind::work::picture,
        label: mastermind::work::label,
        ..USUAL
    },
    Studied {
        name: Nim::NAME,
        search_info: &nim::SEARCH_INFO,
        own_tab: nim::tab,
        picture: nim::work::picture,
        label: nim::work::label,
        ..USUAL
    },
    Studied {
        name: Checkers::NAME,
        search_info: &checkers::SEARCH_INFO,
        own_tab: checkers::tab,
        label: checkers::label,
        ..USUAL
    },
    Studied {
        name: Letters::NAME,
        search_info: &letters::SEARCH_INFO,
        own_tab: letters::tab,
        label: letters::label,
        for_paper: letters::words_and_points,
        ..USUAL
    },
    Studied {
        name: Tree::NAME,
        search_info: &tree::SEARCH_INFO,
        own_tab: tree::tab,
        label: tree::label,
        board: Some(tree::board::drawer),
        ..USUAL
    },
    Studied { name: TicTacToe::NAME, search_info: &tictactoe::SEARCH_INFO, ..USUAL },
];

pub fn picture(snapshot: &Snapshot, lang: Lang) -> Option<Html> {
    (find(&*snapshot.record).picture)(snapshot, lang)
}

pub fn find(record: &dyn AnyRecord) -> &'static Studied {
    ALL.iter().find(|game| game.name == record.info().name).unwrap_or(&USUAL)
}
