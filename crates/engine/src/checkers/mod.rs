//! Chinese Checkers, for one to six players.
//!
//! Each player races ten pieces from one point of the star to the opposite one. A move is a step
//! to an empty neighbour, or a chain of jumps over single pieces. A player wins once their goal is
//! full and most of the pieces in it are theirs. From their 30th move one piece is enough, so
//! pieces left at home block nobody. After 150 moves each the fewest rows left wins, so a wall does
//! not pay either.

mod best;
mod computer;
mod hole;
mod hole_set;
mod maxn;
mod movement;
mod race;
mod search_tree;
mod setup;
mod standing;

#[cfg(feature = "tuner")]
#[doc(hidden)]
pub use best::tuner;
pub use hole::{Hole, Point};
pub use hole_set::HoleSet;
pub use maxn::Visited;
#[allow(deprecated, reason = "the first release had this name")]
pub use search_tree::Outlook;
pub use search_tree::{SearchTree, Spot, Term};
pub use standing::Phase;

use crate::{Error, Fact, Fault, Game, Link, Outcome, Rules, Seat, Strategy};

const MOST_PLAYERS: usize = 6;
const MOVES_EACH: usize = 150;
/// A game has stalled when nobody has gained a row in this many rounds.
const STALLED_ROUNDS: usize = 3;

/// The players, their starting holes and the rules of movement.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Checkers {
    homes: &'static [Point],
    start: [HoleSet; MOST_PLAYERS],
    corners: Corners,
    long_jumps: bool,
    /// Whether a piece in its goal must end its moves there.
    locked_goal: bool,
    /// For each seat, the four points that are neither its home nor its goal.
    side_points: [HoleSet; MOST_PLAYERS],
    /// The seat that moves first.
    first: usize,
    /// Whether the others play on once a seat has won.
    for_places: bool,
    /// Whether an early win needs most of the goal. The first release did not ask for that.
    needs_majority: bool,
    /// Whether `rear-three` has a taste for the centre or the sides.
    minds_the_centre: bool,
    /// How long `best` thinks.
    think_millis: u32,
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
    /// A seat that has finished is counted as passing.
    plies: usize,
    /// Where they play on: the place of each seat that has finished, from 1, or else 0.
    places: [u8; MOST_PLAYERS],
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

    /// Where they play on for places: a seat's place, from 1, once it has finished.
    pub fn place(&self, seat: usize) -> Option<usize> {
        Some(self.places[seat].into()).filter(|&place| place > 0)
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

    /// Whether a piece may jump over one that is far away, as well as over a neighbour.
    pub fn has_long_jumps(&self) -> bool {
        self.long_jumps
    }

    /// Whether a piece in its goal must end its moves there.
    pub fn has_locked_goal(&self) -> bool {
        self.locked_goal
    }

    /// Whether a move may end in a point that is neither the mover's home nor their goal.
    pub fn has_open_corners(&self) -> bool {
        self.corners == Corners::Open
    }

    /// How many milliseconds `best` thinks.
    pub fn think_millis(&self) -> u32 {
        self.think_millis
    }

    /// The point where a seat starts.
    pub fn home(&self, seat: usize) -> Point {
        self.homes[seat]
    }

    /// The point that a seat must fill.
    pub fn goal(&self, seat: usize) -> Point {
        self.homes[seat].opposite()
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

    /// Only where they play on for places does the earlier rule change whose turn it is.
    fn as_first_released(&self) -> Option<Self> {
        (self.for_places && self.needs_majority)
            .then(|| Self { needs_majority: false, ..self.clone() })
    }

    fn default_seats(&self) -> Vec<Seat> {
        let mut seats = vec![Seat::Computer(Strategy::Medium); self.players()];
        seats[0] = Seat::Human;
        seats
    }

    fn strategies(&self, _seat: usize) -> Vec<Strategy> {
        match self.players() {
            1 => [&Strategy::LEVELS[..], &[Strategy::Random, Strategy::Greedy]].concat(),
            2 => Strategy::for_searchable_games(&[
                Strategy::Greedy,
                Strategy::RearThree,
                Strategy::LongRun,
            ]),
            _ => [
                &Strategy::LEVELS[..],
                &[
                    Strategy::Random,
                    Strategy::Greedy,
                    Strategy::Maxn,
                    Strategy::Paranoid,
                    Strategy::BestReply,
                ],
            ]
            .concat(),
        }
    }

    fn start(&self) -> Position {
        let mut start = Position { armies: self.start, plies: 0, places: [0; MOST_PLAYERS] };
        if self.for_places {
            self.award_places(&mut start);
        }
        start
    }

    fn is_stalled(&self, positions: &[Position]) -> bool {
        let Some(start) = positions.len().checked_sub(1 + STALLED_ROUNDS * self.players()) else {
            return false;
        };
        let (before, now) = (&positions[start], &positions[positions.len() - 1]);
        (0..self.players()).all(|seat| self.rows_left(now, seat) >= self.rows_left(before, seat))
    }

    fn turn(&self, position: &Position) -> usize {
        (self.first + position.plies) % self.players()
    }

    fn outcome(&self, position: &Position) -> Option<Outcome> {
        let is_capped = position.plies >= MOVES_EACH * self.players();
        let winner = match self.for_places {
            true => {
                let mut racing = (0..self.players()).filter(|&seat| position.place(seat).is_none());
                let is_over = racing.clone().count() <= 1
                    || is_capped
                    || racing.all(|seat| self.is_walled_in(position, seat));
                position.places.iter().position(|&place| is_over && place == 1)
            }
            false => self.arrivals(position).next(),
        };
        winner.map(Outcome::Win).or_else(|| is_capped.then(|| self.outcome_at_the_cap(position)))
    }

    fn describe(&self, position: &Position) -> Vec<(&'static str, Fact)> {
        let each = |fact: &dyn Fn(usize, Hole) -> Fact| {
            let army =
                |seat| Fact::list(position.army(seat).into_iter().map(|hole| fact(seat, hole)));
            Fact::list((0..self.players()).map(army))
        };
        vec![
            ("armies", each(&|_, hole| Fact::text(hole))),
            ("rows", each(&|seat, hole| Fact::Number(hole.rows_from(self.goal(seat))))),
        ]
    }

    fn parse_move(&self, text: &str) -> Result<Move, Fault> {
        if text.eq_ignore_ascii_case("pass") {
            return Ok(Move::Pass);
        }
        let ends = text.split_once('-').filter(|(from, to)| !from.is_empty() && !to.is_empty());
        let (from, to) = ends.ok_or_else(|| Fault::not_like(text, "n3-m8"))?;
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
            Move::Piece { from, to }
                if self.is_locked(self.turn(position), from)
                    && !self.is_locked(self.turn(position), to) =>
            {
                Err(Fault::LockedInGoal)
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
            *army = army.moved(from, to);
        }
        if self.for_places {
            self.award_places(&mut next);
        }
        next
    }
}
