//! What each game brings to the play screen: a board, its options and its words.

pub mod checkers;
pub mod letters;
pub mod mastermind;
pub mod nim;
pub mod tree;

use std::rc::Rc;

use plyground_engine::checkers::Checkers;
use plyground_engine::letters::Letters;
use plyground_engine::mastermind::Mastermind;
use plyground_engine::nim::Nim;
use plyground_engine::tree::Tree;
use plyground_engine::{Record, Rules};
use plyground_model::AnyRecord;
use plyground_ui::Identity;

use crate::listing::Listing;
use crate::presented::{Presented, Shown};

type Presenter = fn(Rc<dyn AnyRecord>) -> Option<Shown>;

/// The games, in the order of the menu.
static ALL: &[(&Listing, Presenter)] = &[
    (&mastermind::LISTING, present_as::<Mastermind>),
    (&nim::LISTING, present_as::<Nim>),
    (&checkers::LISTING, present_as::<Checkers>),
    (&letters::LISTING, present_as::<Letters>),
    (&tree::LISTING, present_as::<Tree>),
];

pub fn listings() -> impl Iterator<Item = &'static Listing> {
    ALL.iter().map(|&(listing, _)| listing)
}

/// The same record, as something that can be drawn.
pub fn present(record: &Rc<dyn AnyRecord>) -> Shown {
    let shown = ALL.iter().find_map(|(_, present)| present(record.clone()));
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
    for game in listings() {
        for preset in (game.presets)(plyground_words::Lang::En) {
            let opened = plyground_model::games::open(&preset.link(game.name));
            assert!(opened.is_ok(), "{}", preset.query);
        }
    }
}
