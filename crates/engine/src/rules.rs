//! The two traits that make a game.

use std::fmt::Debug;
use std::hash::Hash;

use crate::{Error, Fact, Fault, Link, Seat, Strategy};

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// This seat won. Seats count from 0.
    Win(usize),
    /// Nobody won.
    Draw,
}

/// A game with its options chosen: all that is needed to read, check and print a record of it.
pub trait Rules: Clone + Debug + PartialEq + 'static {
    /// The game's name in a link.
    const NAME: &'static str;

    /// All that changes during play, including whose turn it is.
    type Position: Clone + Debug + Eq + Hash;
    /// What a seat does on its turn.
    type Move: Copy + Debug + Eq;

    /// Reads the game's own keys.
    fn read(link: &Link) -> Result<Self, Error>;

    /// Writes the keys that [`read`](Self::read) needs to find the same rules again.
    fn write(&self, link: &mut Link);

    /// Whether the link leaves the start to be generated from its seed, by
    /// [`Computer::deal`](crate::computer::Computer::deal), before it can be read. It checks the
    /// keys that the deal would use.
    fn needs_deal(_link: &Link) -> Result<bool, Error> {
        Ok(false)
    }

    /// The same game before a rule was corrected, if that made some of its records illegal. A link
    /// whose moves are legal only that way is read that way.
    fn as_first_released(&self) -> Option<Self> {
        None
    }

    /// Who plays where the link does not say: one entry for each seat.
    fn default_seats(&self) -> Vec<Seat> {
        vec![Seat::Human, Seat::Computer(Strategy::Medium)]
    }

    /// The strategies that can play this seat.
    fn strategies(&self, _seat: usize) -> Vec<Strategy> {
        Strategy::for_searchable_games(&[])
    }

    /// The position before the first move.
    fn start(&self) -> Self::Position;

    /// The same game, started from a later position. Only a game whose record can outgrow a
    /// link needs this.
    fn restarted_at(&self, _position: &Self::Position) -> Option<Self> {
        None
    }

    /// Whether a game that has gone through these positions is getting nowhere. Only a game whose
    /// moves can be undone needs this.
    fn is_stalled(&self, _positions: &[Self::Position]) -> bool {
        false
    }

    /// The seat to move, from 0.
    fn turn(&self, position: &Self::Position) -> usize;

    /// How the game ended, if it has.
    fn outcome(&self, position: &Self::Position) -> Option<Outcome>;

    /// All that the player to move may see of a position, by name. docs/programs.md lists each game's.
    fn describe(&self, _position: &Self::Position) -> Vec<(&'static str, Fact)> {
        Vec::new()
    }

    /// Reads a move, in any letter case.
    fn parse_move(&self, text: &str) -> Result<Self::Move, Fault>;

    /// Prints a move. One that starts with `:` is a reply: a link writes it straight after the
    /// move that it answers.
    fn print_move(&self, played: Self::Move) -> String;

    /// Plays a move in an unfinished game, or says why it is not legal.
    fn try_play(
        &self,
        position: &Self::Position,
        played: Self::Move,
    ) -> Result<Self::Position, Fault>;
}

/// A game whose moves can be listed, and so searched.
pub trait Game: Rules {
    /// The legal moves, in the game's stated order. There are none just when the game is over.
    fn moves(&self, position: &Self::Position) -> impl Iterator<Item = Self::Move>;

    /// Plays one of [`moves`](Self::moves), unchecked.
    fn play(&self, position: &Self::Position, played: Self::Move) -> Self::Position;
}
