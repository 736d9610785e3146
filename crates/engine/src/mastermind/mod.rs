//! Mastermind.
//!
//! The maker hides a code, and the breaker guesses at it. Each guess earns a black peg for each
//! right colour in the right place, and a white one for each right colour elsewhere. When the
//! rows run out, the maker wins.
//!
//! To see how the computer breaks a code, read `breaker.rs` first.

pub mod puzzle;

mod answer;
mod breaker;
mod code;
mod computer;
mod criterion;
mod duel;
mod exact;
mod rating;
mod row;
mod secret;
mod shape;
mod sliced;
mod split;
mod suspects;
mod symmetry;
mod trials;

pub use answer::Answer;
pub use code::Code;
pub use duel::{Duel, Standoff};
pub use rating::Rated;
pub use row::Row;
pub use secret::Secret;
pub use shape::Shape;
pub use suspects::Suspects;
pub use trials::{Trial, Trials};

use crate::link::Names;
use crate::{Error, Fact, Fault, Link, Outcome, Rules, Seat, Strategy};

/// The seat that hides the code.
pub const MAKER: usize = 0;
/// The seat that guesses.
pub const BREAKER: usize = 1;

const MAKERS: [Strategy; 3] = [Strategy::Random, Strategy::Evil, Strategy::Minimax];
const NAMED_BREAKERS: [Strategy; 9] = [
    Strategy::Random,
    Strategy::First,
    Strategy::WorstCase,
    Strategy::ExpectedSize,
    Strategy::Entropy,
    Strategy::MostParts,
    Strategy::MonteCarlo,
    Strategy::Minimax,
    Strategy::Optimal,
];
const USUAL_SAMPLES: u32 = 100;
const MOST_SAMPLES: u32 = 10_000;
const ONLY_POSSIBLE: &Names<bool> = &[("all", false), ("possible", true)];

/// The shape of the codes, the number of rows, the secret, and the breakers' options.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mastermind {
    shape: Shape,
    rows: usize,
    secret: Secret,
    only_possible_guesses: bool,
    opening: Option<Code>,
    /// The pairs of codes that `monte-carlo` draws.
    samples: u32,
}

/// The rows played. It holds no secret, so it is all that a breaker may see.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Position {
    rows: Vec<Row>,
    unanswered: Option<Code>,
}

/// A guess, or where no secret is fixed, the maker's reply to one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    /// Written `1122`.
    Guess(Code),
    /// Written `:1b0w`.
    Reply(Answer),
}

impl Position {
    /// The guesses that have their pegs, first to last.
    pub fn rows(&self) -> &[Row] {
        &self.rows
    }

    /// The guess that is waiting for its pegs.
    pub fn unanswered(&self) -> Option<Code> {
        self.unanswered
    }
}

impl Mastermind {
    /// The limit on `rows`.
    pub const MOST_ROWS: u32 = 30;

    /// Which codes there are.
    pub fn shape(&self) -> Shape {
        self.shape
    }

    /// How many guesses the breaker has.
    pub fn rows(&self) -> usize {
        self.rows
    }

    /// What the maker hides.
    pub fn secret(&self) -> Secret {
        self.secret
    }

    /// The first guess that a computer is made to play, if there is one.
    pub fn opening(&self) -> Option<Code> {
        self.opening
    }

    /// Whether a computer guesses only codes that could be the secret.
    pub fn guesses_only_possible_codes(&self) -> bool {
        self.only_possible_guesses
    }
}

impl Rules for Mastermind {
    const NAME: &'static str = "mastermind";
    type Position = Position;
    type Move = Move;

    fn read(link: &Link) -> Result<Self, Error> {
        let shape = Shape::read(link)?;
        let opening = |text: &str| (!text.is_empty()).then(|| shape.parse_code(text)).transpose();
        Ok(Self {
            shape,
            rows: link.number("rows", 1..=Self::MOST_ROWS)?.unwrap_or(10) as usize,
            secret: Secret::read(link, shape)?,
            only_possible_guesses: link.choice("pool", ONLY_POSSIBLE)?.unwrap_or(false),
            opening: link.read("opening", opening)?.flatten(),
            samples: link.number("samples", 1..=MOST_SAMPLES)?.unwrap_or(USUAL_SAMPLES),
        })
    }

    fn write(&self, link: &mut Link) {
        self.shape.write(link);
        link.set("rows", self.rows);
        self.secret.write(link);
        if self.only_possible_guesses {
            link.set_choice("pool", ONLY_POSSIBLE, true);
        }
        if let Some(opening) = self.opening {
            link.set("opening", opening);
        }
        if self.samples != USUAL_SAMPLES {
            link.set("samples", self.samples);
        }
    }

    fn default_seats(&self) -> Vec<Seat> {
        match self.secret {
            Secret::Drawn(_) => vec![Seat::Computer(Strategy::Random), Seat::Human],
            _ => vec![Seat::Human, Seat::Human],
        }
    }

    fn strategies(&self, seat: usize) -> Vec<Strategy> {
        match seat {
            MAKER => MAKERS.to_vec(),
            _ => [&Strategy::LEVELS[..], &NAMED_BREAKERS].concat(),
        }
    }

    fn start(&self) -> Position {
        Position::default()
    }

    fn turn(&self, position: &Position) -> usize {
        let makers_turn = self.secret == Secret::Unset || position.unanswered.is_some();
        if makers_turn { MAKER } else { BREAKER }
    }

    fn outcome(&self, position: &Position) -> Option<Outcome> {
        if self.shape.wins(position.rows.last()?.answer) {
            Some(Outcome::Win(BREAKER))
        } else {
            (position.rows.len() == self.rows).then_some(Outcome::Win(MAKER))
        }
    }

    fn describe(&self, position: &Position) -> Vec<(&'static str, Fact)> {
        let row = |&Row { guess, answer: Answer { black, white } }: &Row| {
            let [black, white] = [black, white].map(|pegs| Fact::Number(pegs.into()));
            Fact::Fields(vec![("guess", Fact::text(guess)), ("black", black), ("white", white)])
        };
        vec![
            ("pegs", Fact::Number(self.shape.pegs().into())),
            ("colours", Fact::Number(self.shape.colours().into())),
            ("repeats", Fact::Flag(self.shape.repeats())),
            ("rows", Fact::list(position.rows.iter().map(row))),
        ]
    }

    fn parse_move(&self, text: &str) -> Result<Move, Fault> {
        match text.strip_prefix(':') {
            Some(pegs) => Answer::parse(pegs).map(Move::Reply),
            None => self.shape.parse_code(text).map(Move::Guess),
        }
    }

    fn print_move(&self, played: Move) -> String {
        match played {
            Move::Guess(guess) => guess.to_string(),
            Move::Reply(answer) => format!(":{answer}"),
        }
    }

    fn try_play(&self, position: &Position, played: Move) -> Result<Position, Fault> {
        let (guess, answer) = match (played, position.unanswered) {
            (Move::Guess(_), _) if self.turn(position) == MAKER => return Err(Fault::MakerToPlay),
            (Move::Guess(guess), _) => {
                (self.shape.check(guess)?, self.secret.code().map(|code| Answer::of(code, guess)))
            }
            (Move::Reply(_), None) => return Err(Fault::BreakerToPlay),
            (Move::Reply(answer), Some(guess)) => {
                (guess, Some(Row { guess, answer }.check(self.shape)?.answer))
            }
        };
        let mut rows = position.rows.clone();
        rows.extend(answer.map(|answer| Row { guess, answer }));
        Ok(Position { rows, unanswered: answer.is_none().then_some(guess) })
    }
}
