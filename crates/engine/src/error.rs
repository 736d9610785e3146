//! Errors carry facts, not sentences: the page and the command line word them.

use std::fmt;

/// What is wrong, and where.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    /// The part of the link or file at fault.
    pub place: Place,
    /// What is wrong with it.
    pub fault: Fault,
}

/// A part of a link or of a file.
#[derive(Clone, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "the fields are named for what they hold")]
pub enum Place {
    /// No one part.
    Whole,
    /// A key of a link.
    Key { key: &'static str, value: String },
    /// An entry of `moves`, counted from 1.
    Move { number: usize, text: String },
    /// A line of a file, counted from 1.
    Line(usize),
}

/// The reason for a refusal.
#[derive(Clone, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "the fields are named for what they hold")]
pub enum Fault {
    /// The link names no known game.
    UnknownGame(String),
    /// The link comes from a later version of the format.
    NewerFormat,
    /// This punctuation is stuck to the end of a link.
    Stuck(String),
    /// A link stops in the middle of a key.
    CutShort,
    /// A size is past its limit.
    Past(Limit),
    /// The start would make no game: no matches, no letters, no children, no pieces.
    Empty,
    /// A whole number in this range was expected.
    NotInRange { found: String, least: u32, most: u32 },
    /// One of these names was expected.
    NotOneOf { found: String, names: Vec<&'static str> },
    /// The text is not written like the example.
    NotLike { found: String, example: &'static str },
    /// A list or a file has the wrong number of items.
    WrongCount { found: usize, expected: usize },
    /// Something that must be unique is given twice.
    Twice(String),
    /// A file holds more or fewer of these than it says.
    Miscounted { items: Items, announced: usize, found: usize },
    /// A file is no plain text, such as a spreadsheet's own format.
    NotText,
    /// A bracket is opened and never closed.
    Unclosed,
    /// The game has ended.
    GameOver,
    /// The rules forbid this move, for no more particular reason.
    Illegal,
    /// The game has no tree of moves to search or count.
    NotSearchable,
    /// An observer stopped the search.
    Stopped,
    /// The tree has chance nodes, and the search cannot handle them.
    Chance,
    /// Trees: those of a chance node's branches do not make 1. The root's name may be empty.
    Probabilities { node: String, sum: String },
    /// Trees: alpha-beta has nothing to cut in a tree of this shape.
    NothingToCut,
    /// Nim: that amount may not be taken.
    AmountNotAllowed(u32),
    /// Nim: the heap holds only this many.
    HeapTooSmall(u32),
    /// Nim: a move may not empty the table when the last match loses.
    TakesLastMatch,
    /// Nim: when the last match loses, 1 must be among the amounts.
    OneNotAllowed,
    /// Nim: counting up needs one heap, of this many at most.
    NotARace { most: u32 },
    /// Letters: an entry of a list is several words.
    SeveralWords(String),
    /// Letters: the letter is not one of the first two.
    NotOnOffer(char),
    /// Chinese Checkers: the seats do not all have as many pieces.
    UnequalArmies,
    /// Chinese Checkers: the star has no hole of this name.
    NoSuchHole(String),
    /// Chinese Checkers: the mover has no piece in this hole.
    NoPieceAt(String),
    /// Chinese Checkers: no step or chain of jumps leads to this hole.
    OutOfReach(String),
    /// Chinese Checkers, with `goal=locked`: the move would take a piece out of its goal.
    LockedInGoal,
    /// Mastermind: the code has the wrong number of pegs.
    CodeLength { found: usize, pegs: u8 },
    /// Mastermind: this is not one of the colours in play.
    NotAColour { found: char, colours: u8 },
    /// Mastermind: a colour is used twice, without `repeats`.
    RepeatedColour(char),
    /// Mastermind: without `repeats`, there are more pegs than colours.
    TooFewColours { pegs: u8 },
    /// Mastermind: no code can earn these pegs.
    ImpossibleAnswer { black: u8, white: u8, pegs: u8 },
    /// Mastermind: the scrambled code cannot be read back.
    DamagedCode,
    /// Mastermind: no code can give these pegs to this guess.
    UnearnedAnswer(String),
    /// Mastermind: no code fits all the answers. Changing any one of these rows would mend that.
    NoCodeFits { doubtful_rows: Vec<usize> },
    /// Mastermind: a puzzle's rows leave more than one code.
    ManyCodesFit,
    /// Mastermind: the maker has yet to set the code or to give the pegs.
    MakerToPlay,
    /// Mastermind: pegs were given where a guess is due.
    BreakerToPlay,
}

/// What a puzzle file counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "the names say it")]
pub enum Items {
    Letters,
    Words,
    Leaves,
}

impl Items {
    pub(crate) fn check(self, announced: usize, found: usize) -> Result<(), Fault> {
        if found == announced {
            Ok(())
        } else {
            Err(Fault::Miscounted { items: self, announced, found })
        }
    }
}

/// A size that has a limit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "each is named for what it counts")]
pub enum Limit {
    Bytes,
    SearchPlies,
    Heaps,
    Letters,
    Words,
    Pieces,
    TreeLevels,
    TreeLeaves,
    Digits,
    MovesShown,
    CodesShown,
    MachineMoves,
    NameLength,
    GraphPositions,
    GraphMoves,
    PositionsDrawn,
    MovesListed,
    ProgramLength,
}

impl Limit {
    /// The largest size that is allowed.
    pub const fn most(self) -> usize {
        match self {
            Self::Bytes => 256 * 1024,
            Self::SearchPlies | Self::Words => 1_000,
            Self::Heaps | Self::Pieces => 10,
            Self::Letters => 26,
            Self::TreeLevels => 32,
            Self::TreeLeaves | Self::MovesShown | Self::MovesListed | Self::ProgramLength => 20_000,
            Self::Digits => 15,
            Self::NameLength => 60,
            Self::GraphPositions => 100_000,
            Self::GraphMoves => 1_000_000,
            Self::PositionsDrawn => 200,
            Self::CodesShown => 50_000,
            Self::MachineMoves => 4_000,
        }
    }

    /// Refuses a size that is past the limit.
    pub fn check(self, size: usize) -> Result<(), Fault> {
        if size > self.most() { Err(Fault::Past(self)) } else { Ok(()) }
    }
}

impl Fault {
    pub(crate) fn at(self, place: Place) -> Error {
        Error { place, fault: self }
    }

    pub(crate) fn not_like(found: &str, example: &'static str) -> Self {
        Self::NotLike { found: found.to_owned(), example }
    }

    pub(crate) fn check_count(found: usize, expected: usize) -> Result<(), Self> {
        if found == expected { Ok(()) } else { Err(Self::WrongCount { found, expected }) }
    }
}

impl From<Fault> for Error {
    fn from(fault: Fault) -> Self {
        fault.at(Place::Whole)
    }
}

/// The facts, for a programmer: `move 3, "9": AmountNotAllowed(9)`.
impl fmt::Display for Error {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match &self.place {
            Place::Whole => {}
            Place::Key { key, value } => write!(out, "key {key}, {value:?}: ")?,
            Place::Move { number, text } => write!(out, "move {number}, {text:?}: ")?,
            Place::Line(line) => write!(out, "line {line}: ")?,
        }
        self.fault.fmt(out)
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{self:?}")
    }
}

impl std::error::Error for Error {}

impl std::error::Error for Fault {}
