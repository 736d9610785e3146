//! Each game's tabs, its half-made move, and what its presses and keys do.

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
use plyground_engine::{Error, Fault, Link, Record, Rules};

use crate::notation::Printed;
use crate::playable::{GameInfo, Playable};
use crate::record::AnyRecord;

const GAMES: &[Entry] =
    &[entry::<Mastermind>(), entry::<Nim>(), entry::<Checkers>(), entry::<Letters>()];

/// Lists the names apart from the entries, so that `play` can know of a board without holding it.
macro_rules! teaching_boards {
    ($($board:ty),*) => {
        const TEACHING_BOARDS: &[Entry] = &[$(entry::<$board>()),*];
        const TEACHING_NAMES: &[&str] = &[$(<$board>::NAME),*];
    };
}
teaching_boards!(Tree, TicTacToe);

static ADDED: OnceLock<&[Entry]> = OnceLock::new();

/// The `study` program calls it as it starts. A player's first visit does without them.
pub fn add_teaching_boards() {
    ADDED.get_or_init(|| TEACHING_BOARDS);
}

/// Whether this is a teaching board that has not been added.
pub(crate) fn is_left_out(name: &str) -> bool {
    ADDED.get().is_none() && TEACHING_NAMES.contains(&name)
}

fn all() -> impl Iterator<Item = &'static Entry> {
    GAMES.iter().chain(ADDED.get().copied().unwrap_or_default())
}

struct Entry {
    info: &'static GameInfo,
    open: fn(&Link) -> Result<Opened, Error>,
}

pub enum Opened {
    Record(Rc<dyn AnyRecord>),
    /// The worker must first work out the start that the seed gives.
    NeedsDeal,
}

const fn entry<R: Playable>() -> Entry {
    Entry {
        info: R::INFO,
        open: |link| match R::needs_deal(link)? {
            true => Ok(Opened::NeedsDeal),
            false => Ok(Opened::Record(Rc::new(Record::<R>::read(link)?))),
        },
    }
}

pub fn names() -> impl Iterator<Item = &'static str> {
    all().map(|game| game.info.name)
}

pub fn find(name: &str) -> Option<&'static GameInfo> {
    all().map(|game| game.info).find(|info| info.name == name)
}

pub fn open(link: &Link) -> Result<Opened, Error> {
    let game = all().find(|game| game.info.name == link.game());
    (game.ok_or_else(|| Fault::UnknownGame(link.game().to_owned()))?.open)(link)
}

/// The game of a link that has no fault and needs no deal.
pub fn record_of(link: &Link) -> Option<Rc<dyn AnyRecord>> {
    match open(link) {
        Ok(Opened::Record(record)) => Some(record),
        _ => None,
    }
}

/// A new game with the players of another, unless its link names its own or they do not fit it.
pub fn with_players_of(record: &dyn AnyRecord, link: Link) -> Link {
    if link.get("seats").is_some() {
        return link;
    }
    let mut seated = link.clone();
    seated.set("seats", record.seats().to_vec().print());
    record.prepare_rematch(&mut seated);
    if open(&seated).is_ok() { seated } else { link }
}
