//! A record with its game's type erased, so that the play screen exists once.

use std::any::Any;
use std::rc::Rc;

use plyground_engine::search::Options;
use plyground_engine::{Fault, Link, Outcome, Record, Rules, Seat, Strategy};
use plyground_words::Lang;

use crate::any_playable::AnyPlayable;
use crate::playable::{Duty, GameInfo, Playable};
use crate::view::Allowed;

/// Any game's [`Record`]. It never changes: a move or an undo gives another. No game implements
/// this: it follows from [`Playable`].
pub trait AnyRecord: AnyPlayable + Any {
    fn link(&self) -> Link;
    fn seats(&self) -> &[Seat];
    fn strategies(&self, seat: usize) -> Vec<Strategy>;
    fn cursor(&self) -> usize;
    /// The number of moves, including those after the cursor.
    fn length(&self) -> usize;
    fn notation(&self, index: usize) -> String;
    /// The seat to move after this many moves, unless the game is over there.
    fn mover_at(&self, cursor: usize) -> Option<usize>;
    fn outcome(&self) -> Option<Outcome>;
    fn has_rules_of(&self, link: &Link) -> bool;
    fn after(&self, played: &str) -> Result<Rc<dyn AnyRecord>, Fault>;
    fn at(&self, cursor: usize) -> Rc<dyn AnyRecord>;
    fn without_future(&self) -> Rc<dyn AnyRecord>;
    /// The record after these moves from the cursor, as far as they are legal.
    fn along(&self, path: &[&str]) -> Rc<dyn AnyRecord>;

    fn mover(&self) -> Option<usize> {
        self.mover_at(self.cursor())
    }

    /// Whether its last move ends the game, wherever the cursor is.
    fn has_ended(&self) -> bool {
        self.mover_at(self.length()).is_none()
    }

    /// The same game with no moves.
    fn start(&self) -> Rc<dyn AnyRecord> {
        self.at(0).without_future()
    }

    /// The strategy that played the last move, unless a person did.
    fn last_computer(&self) -> Option<Strategy> {
        match self.seats()[self.mover_at(self.cursor().checked_sub(1)?)?] {
            Seat::Computer(strategy) => Some(strategy),
            Seat::Human => None,
        }
    }

    /// Whether some seat [reports](Duty::Reports).
    fn is_on_trust(&self) -> bool {
        (0..self.seats().len()).any(|seat| self.duty(seat) == Duty::Reports)
    }

    /// The searches that can be watched.
    fn searches(&self) -> Vec<Strategy> {
        let mut strategies = self.info().searches.map_or(self.strategies(0), Vec::from);
        strategies.retain(|&it| Options::behind(it).is_some() || it == Strategy::Mcts);
        strategies
    }

    /// The link of a new game with the same rules and seats, for a reader who may have changed
    /// language.
    fn rematch(&self, new_lang: Option<Lang>) -> Link {
        let mut link = self.link();
        if let Some(lang) = new_lang {
            link.set("lang", lang.tag());
        }
        for key in ["moves", "at", "seed"] {
            link.remove(key);
        }
        self.prepare_rematch(&mut link);
        link
    }
}

/// Since a record never changes, one at the same address is the same.
impl PartialEq for dyn AnyRecord {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::addr_eq(self, other)
    }
}

impl dyn AnyRecord {
    /// The record as its own type, if it is of this game.
    pub fn into_game<R: Rules>(self: Rc<Self>) -> Option<Rc<Record<R>>> {
        (self as Rc<dyn Any>).downcast().ok()
    }

    /// The same, by reference.
    pub fn as_game<R: Rules>(&self) -> Option<&Record<R>> {
        (self as &dyn Any).downcast_ref()
    }

    pub(crate) fn allowed(&self) -> Allowed {
        let &GameInfo { tabs, parts, growths, .. } = self.info();
        let strategies = self.strategies(self.seats().len() - 1);
        Allowed { tabs, parts, growths, searches: self.searches(), strategies }
    }
}

impl<R: Playable> AnyRecord for Record<R> {
    fn link(&self) -> Link {
        self.link()
    }

    fn seats(&self) -> &[Seat] {
        self.seats()
    }

    fn strategies(&self, seat: usize) -> Vec<Strategy> {
        self.rules().strategies(seat)
    }

    fn cursor(&self) -> usize {
        self.cursor()
    }

    fn length(&self) -> usize {
        self.moves().len()
    }

    fn notation(&self, index: usize) -> String {
        self.rules().print_move(self.moves()[index])
    }

    fn mover_at(&self, cursor: usize) -> Option<usize> {
        let position = &self.positions()[cursor];
        self.rules().outcome(position).is_none().then(|| self.rules().turn(position))
    }

    fn outcome(&self) -> Option<Outcome> {
        self.outcome()
    }

    fn has_rules_of(&self, link: &Link) -> bool {
        R::read(link).as_ref() == Ok(self.rules())
    }

    fn after(&self, played: &str) -> Result<Rc<dyn AnyRecord>, Fault> {
        let mut record = self.clone();
        record.play(played)?;
        Ok(Rc::new(record))
    }

    fn along(&self, path: &[&str]) -> Rc<dyn AnyRecord> {
        let mut record = self.clone();
        record.drop_future();
        path.iter().try_for_each(|played| record.push(played)).ok();
        Rc::new(record)
    }

    fn at(&self, cursor: usize) -> Rc<dyn AnyRecord> {
        let mut record = self.clone();
        record.go_to(cursor);
        Rc::new(record)
    }

    fn without_future(&self) -> Rc<dyn AnyRecord> {
        let mut record = self.clone();
        record.drop_future();
        Rc::new(record)
    }
}

/// The position after these moves from the cursor, if they are legal.
pub fn position_after<R: Rules>(record: &Record<R>, path: &[&str]) -> Option<R::Position> {
    let rules = record.rules();
    path.iter().try_fold(record.position().clone(), |position, played| {
        rules.try_play(&position, rules.parse_move(played).ok()?).ok()
    })
}
