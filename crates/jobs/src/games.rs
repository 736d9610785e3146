//! The one place where a game's name becomes its type again.

use plyground_engine::checkers::Checkers;
use plyground_engine::computer::Computer;
use plyground_engine::letters::Letters;
use plyground_engine::mastermind::Mastermind;
use plyground_engine::nim::Nim;
use plyground_engine::search::Evaluation;
use plyground_engine::tictactoe::TicTacToe;
use plyground_engine::tree::Tree;
use plyground_engine::{Error, Fault, Link, Place, Record, Rules, Strategy};

use crate::review::Graded;
use crate::trace::Packed;
use crate::{Monitor, Watch};

/// A game with something hidden, which cannot be searched as it is.
pub(crate) trait Hidden: Computer {
    /// Its form with nothing hidden.
    type Open: Evaluation;

    /// Grades the move at the cursor, if it is one that skill comes into.
    fn grade(record: &Record<Self>) -> Result<Option<Graded>, Error>;
}

pub(crate) trait OwnSearches: Computer + Evaluation {
    /// The trace of the job's search, unless that is a textbook one.
    fn watch(
        record: &Record<Self>,
        job: &Watch,
        monitor: &mut dyn Monitor<u64>,
    ) -> Result<Option<Packed>, Error>;
}

/// Work that is written once for all games.
pub(crate) trait Task: Sized {
    type Output;

    /// The work on any game. A task that needs a tree of moves leaves this as it is.
    fn on_any<G: Computer>(self, _link: Link) -> Result<Self::Output, Error> {
        Err(Fault::NotSearchable.into())
    }

    /// The work on a game with something hidden.
    fn on_hidden<G: Hidden>(self, link: Link) -> Result<Self::Output, Error> {
        self.on_any::<G>(link)
    }

    /// The work on a game that has searches of its own, besides the textbook ones.
    fn on_own_searches<G: OwnSearches>(self, link: Link) -> Result<Self::Output, Error> {
        self.on_searchable::<G>(link)
    }

    /// The work on a game that can be searched.
    fn on_searchable<G: Computer + Evaluation>(self, link: Link) -> Result<Self::Output, Error> {
        self.on_any::<G>(link)
    }
}

pub(crate) fn run_on<T: Task>(address: &str, task: T) -> Result<T::Output, Error> {
    let link = Link::parse(address)?;
    match link.game() {
        Mastermind::NAME => task.on_hidden::<Mastermind>(link),
        Nim::NAME => task.on_searchable::<Nim>(link),
        Checkers::NAME => task.on_own_searches::<Checkers>(link),
        Letters::NAME => task.on_searchable::<Letters>(link),
        Tree::NAME => task.on_searchable::<Tree>(link),
        TicTacToe::NAME => task.on_searchable::<TicTacToe>(link),
        other => Err(Fault::UnknownGame(other.to_owned()).into()),
    }
}

/// The link, with whatever its seed generates spelled out.
pub(crate) fn dealt<G: Computer>(mut link: Link) -> Result<Link, Error> {
    if G::needs_deal(&link)? {
        G::deal(&mut link)?;
    }
    Ok(link)
}

pub(crate) fn open<G: Computer>(link: Link) -> Result<Record<G>, Error> {
    Record::read(&dealt::<G>(link)?)
}

/// The strategy of this name, if it can play the seat.
pub(crate) fn strategy(rules: &impl Rules, seat: usize, name: &str) -> Result<Strategy, Error> {
    let place = Place::Key { key: "strategy", value: name.to_owned() };
    Strategy::parse(name, &rules.strategies(seat)).map_err(|fault| Error { place, fault })
}
