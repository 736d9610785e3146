//! The one stored form of a game.

use crate::link::{items, join};
use crate::random::read_seed;
use crate::{Error, Fault, Limit, Link, Outcome, Place, Rules, Seat};

/// Room for one more round of moves, and for the keys that a view adds to a link.
const SPARE_BYTES: usize = 4096;

/// Rules, seats, a seed, the moves so far and a cursor among them. Every move in it is legal.
#[derive(Clone, Debug, PartialEq)]
pub struct Record<R: Rules> {
    rules: R,
    seats: Vec<Seat>,
    seed: u32,
    moves: Vec<R::Move>,
    /// The start, then the position after each move.
    positions: Vec<R::Position>,
    cursor: usize,
}

impl<R: Rules> Record<R> {
    /// Reads a link and replays its moves.
    pub fn read(link: &Link) -> Result<Self, Error> {
        link.check_version()?;
        let rules = R::read(link)?;
        let seats = link.read("seats", |list| read_seats(&rules, list))?;
        let seats = seats.unwrap_or_else(|| rules.default_seats());
        let (seed, moves) = (read_seed(link)?, link.get("moves").unwrap_or_default());
        let replay = |rules| {
            let mut record = Self::new(rules, seats.clone(), seed);
            let outcome = record.replay(moves);
            (record, outcome)
        };
        let (mut record, mut outcome) = replay(rules);
        if outcome.is_err()
            && let Some(earlier) = record.rules.as_first_released().map(replay)
            && earlier.0.cursor > record.cursor
        {
            (record, outcome) = earlier;
        }
        outcome?;
        if let Some(cursor) = link.number("at", 0..=record.moves.len() as u32)? {
            record.go_to(cursor as usize);
        }
        Ok(record)
    }

    fn new(rules: R, seats: Vec<Seat>, seed: u32) -> Self {
        let positions = vec![rules.start()];
        Self { rules, seats, seed, moves: Vec::new(), positions, cursor: 0 }
    }

    /// Plays a link's list of moves, up to the first that is not legal.
    fn replay(&mut self, moves: &str) -> Result<(), Error> {
        for (index, entry) in items(moves).enumerate() {
            let place = || Place::Move { number: index + 1, text: entry.to_owned() };
            for text in split_reply(entry) {
                self.push(text).map_err(|fault| fault.at(place()))?;
            }
        }
        Ok(())
    }

    /// The link that [`read`](Self::read) turns back into this record.
    pub fn link(&self) -> Link {
        let mut link = Link::new(R::NAME);
        self.rules.write(&mut link);
        link.set("seats", join(self.seats.iter().map(|seat| seat.name()), ','));
        link.set("seed", self.seed);
        if !self.moves.is_empty() {
            let moves = self.moves.iter().map(|&played| self.rules.print_move(played));
            link.set("moves", join(moves, ',').replace(",:", ":"));
        }
        if self.cursor < self.moves.len() {
            link.set("at", self.cursor);
        }
        link
    }

    /// Plays a move at the cursor, in place of any that follow it. A record that would outgrow
    /// a link starts again from the current position.
    pub fn play(&mut self, text: &str) -> Result<(), Fault> {
        self.push(text)?;
        if let Some(rules) = self.rules.restarted_at(self.position())
            && self.link().to_string().len() + SPARE_BYTES > Limit::Bytes.most()
        {
            *self = Self::new(rules, self.seats.clone(), self.seed);
        }
        Ok(())
    }

    /// Plays a move at the cursor, however long that makes the link.
    pub fn push(&mut self, text: &str) -> Result<(), Fault> {
        if self.outcome().is_some() {
            return Err(Fault::GameOver);
        }
        let played = self.rules.parse_move(text)?;
        let next = self.rules.try_play(self.position(), played)?;
        self.drop_future();
        self.moves.push(played);
        self.positions.push(next);
        self.cursor += 1;
        Ok(())
    }

    /// Forgets the moves after the cursor.
    pub fn drop_future(&mut self) {
        self.moves.truncate(self.cursor);
        self.positions.truncate(self.cursor + 1);
    }

    /// Moves the cursor to just after this many moves, or to the end if there are fewer.
    pub fn go_to(&mut self, cursor: usize) {
        self.cursor = cursor.min(self.moves.len());
    }

    /// The game and its options.
    pub fn rules(&self) -> &R {
        &self.rules
    }

    /// Who plays each seat.
    pub fn seats(&self) -> &[Seat] {
        &self.seats
    }

    /// The number that fixes everything random.
    pub fn seed(&self) -> u32 {
        self.seed
    }

    /// Every move, including those after the cursor.
    pub fn moves(&self) -> &[R::Move] {
        &self.moves
    }

    /// The start, then the position after each move.
    pub fn positions(&self) -> &[R::Position] {
        &self.positions
    }

    /// How many moves come before the cursor.
    pub fn cursor(&self) -> usize {
        self.cursor
    }

    /// The position at the cursor.
    pub fn position(&self) -> &R::Position {
        &self.positions[self.cursor]
    }

    /// The move that led to the cursor, with the position that it was played in.
    pub fn last_move(&self) -> Option<(&R::Position, R::Move)> {
        let before = self.cursor.checked_sub(1)?;
        Some((&self.positions[before], self.moves[before]))
    }

    /// The seat to move at the cursor.
    pub fn turn(&self) -> usize {
        self.rules.turn(self.position())
    }

    /// How the game ended, if it has at the cursor.
    pub fn outcome(&self) -> Option<Outcome> {
        self.rules.outcome(self.position())
    }
}

fn read_seats(rules: &impl Rules, list: &str) -> Result<Vec<Seat>, Fault> {
    Fault::check_count(items(list).count(), rules.default_seats().len())?;
    items(list).enumerate().map(|(seat, name)| Seat::parse(name, &rules.strategies(seat))).collect()
}

/// `1122:1b0w` is the move `1122`, then the reply `:1b0w`.
fn split_reply(entry: &str) -> Vec<&str> {
    match entry.find(':') {
        Some(colon) if colon > 0 => vec![&entry[..colon], &entry[colon..]],
        _ => vec![entry],
    }
}
