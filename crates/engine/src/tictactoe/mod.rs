//! Tic-tac-toe: X and O mark empty squares in turn, and three in a line win. X is the first seat.
//!
//! It is also the template for a new game: see docs/adding-a-game.md.

use crate::computer::{Choice, Computer, Level, Request, Watcher, choose_by_search};
use crate::link::number;
use crate::search::{Evaluation, Value};
use crate::{Error, Fact, Fault, Game, Link, Outcome, Rules};

/// The squares count from 0, row by row.
const LINES: [[usize; 3]; 8] =
    [[0, 1, 2], [3, 4, 5], [6, 7, 8], [0, 3, 6], [1, 4, 7], [2, 5, 8], [0, 4, 8], [2, 4, 6]];

const LEVELS: [Level; 3] = [
    Level { depth: 1, nodes: 1_000, slips: 0 },
    Level { depth: 2, nodes: 1_000, slips: 0 },
    Level { depth: 4, nodes: 10_000, slips: 0 },
];

/// The game has no options.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TicTacToe;

/// The grid. Whose turn it is follows from its marks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Position([Option<u8>; 9]);

impl Position {
    /// The seat that has marked a square.
    pub fn owner(&self, square: usize) -> Option<usize> {
        self.0[square].map(usize::from)
    }

    /// Three squares in a line that one seat has marked.
    pub fn winning_line(&self) -> Option<[usize; 3]> {
        let is_won = |&[a, b, c]: &[usize; 3]| {
            self.0[a].is_some() && self.0[a] == self.0[b] && self.0[a] == self.0[c]
        };
        LINES.into_iter().find(is_won)
    }

    fn marks(&self) -> usize {
        self.0.iter().flatten().count()
    }
}

impl Rules for TicTacToe {
    const NAME: &'static str = "tictactoe";
    type Position = Position;
    /// A square, from 0. It is written from 1.
    type Move = usize;

    fn read(_link: &Link) -> Result<Self, Error> {
        Ok(Self)
    }

    fn write(&self, _link: &mut Link) {}

    fn start(&self) -> Position {
        Position::default()
    }

    fn turn(&self, position: &Position) -> usize {
        position.marks() % 2
    }

    fn outcome(&self, position: &Position) -> Option<Outcome> {
        match position.winning_line() {
            Some([square, ..]) => position.owner(square).map(Outcome::Win),
            None => (position.marks() == 9).then_some(Outcome::Draw),
        }
    }

    fn describe(&self, position: &Position) -> Vec<(&'static str, Fact)> {
        let mark = |square| position.owner(square).map_or('.', |seat| ['X', 'O'][seat]);
        vec![("squares", Fact::text(String::from_iter((0..9).map(mark))))]
    }

    fn parse_move(&self, text: &str) -> Result<usize, Fault> {
        Ok(number(text, 1..=9)? as usize - 1)
    }

    fn print_move(&self, square: usize) -> String {
        (square + 1).to_string()
    }

    fn try_play(&self, position: &Position, square: usize) -> Result<Position, Fault> {
        let is_empty = position.0.get(square) == Some(&None);
        is_empty.then(|| self.play(position, square)).ok_or(Fault::Illegal)
    }
}

impl Game for TicTacToe {
    fn moves(&self, position: &Position) -> impl Iterator<Item = usize> {
        let goes_on = position.winning_line().is_none();
        (0..9).filter(move |&square| goes_on && position.0[square].is_none())
    }

    fn play(&self, position: &Position, square: usize) -> Position {
        let mut next = *position;
        next.0[square] = Some(self.turn(position) as u8);
        next
    }
}

impl Evaluation for TicTacToe {
    /// +1 if X has won, −1 if O has, and otherwise 0.
    fn evaluate(&self, position: &Position) -> Value {
        match self.outcome(position) {
            Some(Outcome::Win(0)) => 1,
            Some(Outcome::Win(_)) => -1,
            _ => 0,
        }
    }
}

impl Computer for TicTacToe {
    fn choose(
        &self,
        position: &Position,
        request: &Request,
        watcher: &mut dyn Watcher,
    ) -> Result<Choice<usize>, Fault> {
        choose_by_search(self, position, LEVELS, request, watcher)
    }
}
