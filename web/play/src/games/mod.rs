//! What each game brings to the play screen: a board, its options and its words.

pub mod checkers;
pub mod letters;
pub mod mastermind;
pub mod nim;
pub mod tictactoe;
pub mod tree;

use std::rc::Rc;
use std::sync::OnceLock;

use plyground_engine::checkers::Checkers;
use plyground_engine::letters::Letters;
use plyground_engine::mastermind::Mastermind;
use plyground_engine::nim::Nim;
use plyground_engine::tictactoe::TicTacToe;
use plyground_engine::tree::Tree;
use plyground_engine::{Record, Rules};
use plyground_model::AnyRecord;
use plyground_ui::Identity;

use crate::listing::Listing;
use crate::presented::{Presented, Shown};

type Entry = (&'static Listing, fn(Rc<dyn AnyRecord>) -> Option<Shown>);

/// In the order of the menu.
static GAMES: &[Entry] = &[
    (&mastermind::LISTING, present_as::<Mastermind>),
    (&nim::LISTING, present_as::<Nim>),
    (&checkers::LISTING, present_as::<Checkers>),
    (&letters::LISTING, present_as::<Letters>),
];

/// The lessons lead to these.
static TEACHING_BOARDS: &[Entry] =
    &[(&tree::LISTING, present_as::<Tree>), (&tictactoe::LISTING, present_as::<TicTacToe>)];

static ADDED: OnceLock<&[Entry]> = OnceLock::new();

/// The `study` program calls it as it starts.
pub fn add_teaching_boards() {
    plyground_model::games::add_teaching_boards();
    ADDED.get_or_init(|| TEACHING_BOARDS);
}

fn all() -> impl Iterator<Item = &'static Entry> {
    GAMES.iter().chain(ADDED.get().copied().unwrap_or_default())
}

pub fn listings() -> impl Iterator<Item = &'static Listing> {
    all().map(|&(listing, _)| listing)
}

/// The same record, as something that can be drawn.
pub fn present(record: &Rc<dyn AnyRecord>) -> Shown {
    let shown = all().find_map(|(_, present)| present(record.clone()));
    shown.expect("each game of the model is listed here")
}

fn present_as<R: Rules>(record: Rc<dyn AnyRecord>) -> Option<Shown>
where
    Record<R>: Presented,
{
    Some(Identity(record.into_game::<R>()?))
}

#[test]
fn every_preset_opens() {
    add_teaching_boards();
    for game in listings() {
        for preset in (game.presets)(plyground_words::Lang::En) {
            let opened = plyground_model::games::open(&preset.link(game.name));
            assert!(opened.is_ok(), "{}", preset.query);
        }
    }
}
