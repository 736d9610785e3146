//! Chinese Checkers, for one to six players.
//!
//! Each player races ten pieces from one point of the star to the opposite one. A move is a step
//! to an empty neighbour, or a chain of jumps over single pieces. A player wins once their goal is
//! full and at least one piece in it is theirs, so a piece left at home blocks nobody. After 150
//! moves each the fewest rows left wins, so a wall does not pay either.

mod computer;
mod hole;
mod hole_set;
mod movement;
mod race;
mod setup;

pub use hole::{Hole, Point};
pub use hole_set::HoleSet;

use crate::{Error, Fault, Game, Link, Outcome, Rules, Seat, Strategy};

const MOST_PLAYERS: usize = 6;
const MOVES_EACH: usize = 150;
/// The rows from the tip of each hole of a point: the least that its pieces can have left.
const ROWS_IN_A_POINT: [u32; 10] = [0, 1, 1, 2, 2, 2, 3, 3, 3, 3];

/// The players, their starting holes and the rules of movement.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Checkers {
    homes: &'static [Point],
    start: [HoleSet; MOST_PLAYERS],
    corners: Corners,
    long_jumps: bool,
}

/// What a piece may do in the four points that are neither its home nor its goal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Corners {
    Closed,
    Through,
    Open,
}

/// Each seat's pieces, and how many moves have been played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    armies: [HoleSet; MOST_PLAYERS],
    plies: usize,
}

/// A move is its two ends, written `n3-m8`: other routes between them are the same move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "the fields are named for what they hold")]
pub enum Move {
    /// A step, or a chain of jumps.
    Piece { from: Hole, to: Hole },
    /// The only move of a player who has no other.
    Pass,
}

impl Position {
    /// The holes that a seat's pieces are in.
    pub fn army(&self, seat: usize) -> HoleSet {
        self.armies[seat]
    }

    fn occupied(&self) -> HoleSet {
        self.armies.into_iter().fold(HoleSet::EMPTY, |all, army| all | army)
    }
}

impl Checkers {
    /// The number of seats.
    pub fn players(&self) -> usize {
        self.homes.len()
    }

    /// The point where a seat starts.
    pub fn home(&self, seat: usize) -> Point {
        self.homes[seat]
    }

    /// The point that a seat must fill.
    pub fn goal(&self, seat: usize) -> Point {
        self.homes[seat].opposite()
    }

    /// How many rows a seat's pieces must still gain, all together.
    pub fn rows_left(&self, position: &Position, seat: usize) -> u32 {
        let army = position.armies[seat];
        let rows: u32 = army.map(|hole| hole.rows_from(self.goal(seat))).sum();
        rows - ROWS_IN_A_POINT[..army.len()].iter().sum::<u32>()
    }

    /// Whether a seat has filled its goal.
    pub fn has_arrived(&self, position: &Position, seat: usize) -> bool {
        let (army, goal) = (position.armies[seat], self.goal(seat).holes());
        if army.len() < goal.len() {
            (army - goal).is_empty()
        } else {
            !(army & goal).is_empty() && (goal - position.occupied()).is_empty()
        }
    }

    fn outcome_at_the_cap(&self, position: &Position) -> Outcome {
        let rows = |seat| self.rows_left(position, seat);
        let fewest = (0..self.players()).map(rows).min();
        let mut leaders = (0..self.players()).filter(|&seat| Some(rows(seat)) == fewest);
        match (leaders.next(), leaders.next()) {
            (Some(leader), None) if self.players() > 1 => Outcome::Win(leader),
            _ => Outcome::Draw,
        }
    }
}

impl Rules for Checkers {
    const NAME: &'static str = "checkers";
    type Position = Position;
    type Move = Move;

    fn read(link: &Link) -> Result<Self, Error> {
        setup::read(link)
    }

    fn write(&self, link: &mut Link) {
        setup::write(self, link);
    }

    fn default_seats(&self) -> Vec<Seat> {
        let mut seats = vec![Seat::Computer(Strategy::Medium); self.players()];
        seats[0] = Seat::Human;
        seats
    }

    fn strategies(&self, _seat: usize) -> Vec<Strategy> {
        match self.players() {
            2 => Strategy::for_searchable_games(&[Strategy::Greedy]),
            _ => [&Strategy::LEVELS[..], &[Strategy::Random, Strategy::Greedy]].concat(),
        }
    }

    fn start(&self) -> Position {
        Position { armies: self.start, plies: 0 }
    }

    fn turn(&self, position: &Position) -> usize {
        position.plies % self.players()
    }

    fn outcome(&self, position: &Position) -> Option<Outcome> {
        // One move can fill two goals; the player who made it is asked first.
        let players = self.players();
        let mut seats = (0..players).map(|later| (position.plies + players - 1 + later) % players);
        let winner = seats.find(|&seat| self.has_arrived(position, seat));
        let capped = position.plies >= MOVES_EACH * players;
        winner.map(Outcome::Win).or_else(|| capped.then(|| self.outcome_at_the_cap(position)))
    }

    fn parse_move(&self, text: &str) -> Result<Move, Fault> {
        if text.eq_ignore_ascii_case("pass") {
            return Ok(Move::Pass);
        }
        let (from, to) = text.split_once('-').ok_or_else(|| Fault::not_like(text, "n3-m8"))?;
        Ok(Move::Piece { from: Hole::parse(from)?, to: Hole::parse(to)? })
    }

    fn print_move(&self, played: Move) -> String {
        match played {
            Move::Piece { from, to } => format!("{from}-{to}"),
            Move::Pass => "pass".to_owned(),
        }
    }

    fn try_play(&self, position: &Position, played: Move) -> Result<Position, Fault> {
        match played {
            Move::Piece { from, .. } if !position.armies[self.turn(position)].contains(from) => {
                Err(Fault::NoPieceAt(from.to_string()))
            }
            Move::Piece { from, to } if !self.destinations(position, from).contains(to) => {
                Err(Fault::OutOfReach(to.to_string()))
            }
            Move::Pass if self.moves(position).next() != Some(Move::Pass) => Err(Fault::Illegal),
            _ => Ok(self.play(position, played)),
        }
    }
}

impl Game for Checkers {
    fn moves(&self, position: &Position) -> impl Iterator<Item = Move> {
        let playing = self.outcome(position).is_none();
        let army = if playing { position.armies[self.turn(position)] } else { HoleSet::EMPTY };
        let mut moves = army.flat_map(move |from| {
            self.destinations(position, from).map(move |to| Move::Piece { from, to })
        });
        let first = moves.next().or(playing.then_some(Move::Pass));
        first.into_iter().chain(moves)
    }

    fn play(&self, position: &Position, played: Move) -> Position {
        let mut next = Position { plies: position.plies + 1, ..*position };
        if let Move::Piece { from, to } = played {
            let army = &mut next.armies[self.turn(position)];
            *army = (*army - from.into()) | to.into();
        }
        next
    }
}
