//! Players from outside the engine, and what they are told. docs/programs.md gives the protocol.

use plyground_engine::search::{Chooser, Evaluation, Searchable};
use plyground_engine::{Fact, Fault, Game, Limit, Link, Record, Rules};

/// A position, as a program sees it. It holds nothing that is hidden.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Turn {
    /// The one to move, from 0.
    pub seat: usize,
    pub position: Vec<(&'static str, Fact)>,
    /// `None` where a Mastermind game has too many to list.
    pub moves: Option<Vec<String>>,
}

impl Turn {
    pub(crate) fn of<G: Game>(game: &G, position: &G::Position) -> Result<Self, Fault> {
        let moves = Vec::from_iter(game.moves(position).take(Limit::MovesListed.most() + 1));
        Limit::MovesListed.check(moves.len())?;
        let moves = Some(moves.into_iter().map(|played| game.print_move(played)).collect());
        Ok(Self { seat: game.turn(position), position: game.describe(position), moves })
    }
}

/// The rules and the moves so far, with no seed. It will not do for a game with a secret.
pub fn open_link<R: Rules>(record: &Record<R>) -> Link {
    let (game, mut link) = (record.rules(), Link::new(R::NAME));
    game.write(&mut link);
    link.set_texts(
        "moves",
        record.moves()[..record.cursor()].iter().map(|&it| game.print_move(it)),
    );
    link
}

/// Whether the next move is drawn by lot, whoever has the seat.
pub fn is_left_to_chance(record: &Record<impl Evaluation>) -> bool {
    chooser(record.rules(), record.position()) == Chooser::Chance
}

/// Plays a program's answer, or says why it is no legal move.
pub type Accept<'a> = &'a mut dyn FnMut(&str) -> Result<(), Fault>;

/// Whoever runs the programs. It is also theirs to say why one has lost.
pub trait Programs {
    /// The name that a program was given, if this is it in any letter case.
    fn find(&self, name: &str) -> Option<String>;

    /// Asks for a move. Returns false if the program gave none that was accepted. Two entrants
    /// with one name are two runs of that program.
    fn ask(&mut self, name: &str, entrant: usize, link: &Link, turn: &Turn, accept: Accept)
    -> bool;

    /// Hears that a breaker has had all its guesses.
    fn ran_out_of_rows(&mut self, name: &str, link: &Link);
}

/// There are none.
impl Programs for () {
    fn find(&self, _name: &str) -> Option<String> {
        None
    }

    fn ask(&mut self, _name: &str, _entrant: usize, _: &Link, _: &Turn, _: Accept) -> bool {
        false
    }

    fn ran_out_of_rows(&mut self, _name: &str, _link: &Link) {}
}

/// Who chooses by the rules, where no player is taken to move at random.
pub(crate) fn chooser<G: Evaluation>(game: &G, position: &G::Position) -> Chooser {
    game.chooser(position, game.side(position))
}
