//! One step of a solution, with all that it takes to put it into words.

/// Something that may be true of the code. Places and colours count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[allow(missing_docs, reason = "the fields are named for what they hold")]
pub enum Fact {
    /// This place has this colour.
    At { place: u8, colour: u8 },
    /// The code has this colour so many times, or more.
    AtLeast { colour: u8, times: u8 },
}

/// A number that is known. Rows count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Count {
    /// A row's black pegs.
    Black(usize),
    /// A row's black and white pegs together.
    Pegs(usize),
    /// The pegs of the code that a row lacks.
    Rest(usize),
    /// The length of the code.
    Length,
    /// How often the code has a colour, at least or at most.
    Colour(u8),
}

/// The reason for a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Why {
    /// What is known already makes up the count, so nothing else may add to it.
    Spent(Count),
    /// The count needs all that can still add to it.
    Needed(Count),
    /// The other colours fall short of the count, so this one must add to it.
    Short(Count),
    /// A colour alone could add more than the count has room for.
    Capped(Count),
    /// The first count stands as far above the second as it possibly can.
    Compared(Count, Count),
    /// A case is opened. Its steps are one level deeper.
    Supposed,
    /// The case fails: this count cannot be met, or not along with the second.
    Broken(Count, Option<Count>),
    /// The case fails: no one colour fits this place.
    NoColour(u8),
    /// The case fails: this colour must be there more often than it has room for.
    NoRoom(u8),
    /// The case fails: this colour has been placed more often than it may be.
    TooMany(u8),
    /// The case has failed, so the opposite holds.
    Refuted,
}

/// A reason, and what follows from it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Step {
    /// How many cases are open.
    pub depth: u8,
    /// The reason.
    pub why: Why,
    /// What was known to add to a count that is spent or needed.
    pub given: Vec<Fact>,
    /// What is now known to be true.
    pub yes: Vec<Fact>,
    /// What is now known to be false.
    pub no: Vec<Fact>,
    /// The places that this leaves with one colour.
    pub settled: Vec<Fact>,
    /// The colours still open in each place, as bits.
    pub grid: Vec<u16>,
    /// The colours that the code is known to have, as bits.
    pub present: u16,
}
