//! How the values of a link's keys are written and read.

use plyground_engine::search::{Cut, Returns, Side};
use std::ops::RangeInclusive;

use plyground_engine::{Fault, Limit, Seat, Strategy};
use plyground_jobs::{Depth, MoveOrder};

/// A value as a link writes it. One that prints as nothing is left out of the link.
pub trait Printed {
    fn print(&self) -> String;
}

/// A value that is one of a few, each with a name.
pub trait Named: Copy {
    fn name(self) -> &'static str;
}

/// Declares an enum whose variants have names in a link.
macro_rules! named {
    (
        $(#[$about:meta])*
        pub enum $kind:ident { $($(#[$note:meta])* $variant:ident = $name:literal,)* }
    ) => {
        $(#[$about])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum $kind { $($(#[$note])* $variant,)* }

        impl $kind {
            pub const ALL: &[Self] = &[$(Self::$variant,)*];
        }

        impl $crate::notation::Named for $kind {
            fn name(self) -> &'static str {
                match self { $(Self::$variant => $name,)* }
            }
        }
    };
}
pub(crate) use named;

impl<T: Named> Printed for T {
    fn print(&self) -> String {
        self.name().to_owned()
    }
}

impl<T: Printed> Printed for Option<T> {
    fn print(&self) -> String {
        self.as_ref().map(T::print).unwrap_or_default()
    }
}

impl<T: Printed> Printed for Vec<T> {
    fn print(&self) -> String {
        self.iter().map(T::print).collect::<Vec<_>>().join(",")
    }
}

macro_rules! printed_as_displayed {
    ($($kind:ty),*) => {
        $(impl $crate::notation::Printed for $kind {
            fn print(&self) -> String {
                self.to_string()
            }
        })*
    };
}
pub(crate) use printed_as_displayed;

printed_as_displayed!(String, u16, u32, usize);

impl Printed for Depth {
    fn print(&self) -> String {
        match self {
            Self::Fitting => String::new(),
            Self::Plies(plies) => plies.print(),
            Self::ToTheEnd => "end".to_owned(),
        }
    }
}

/// A switch that is off has no name, and so is left out of the link.
impl Named for bool {
    fn name(self) -> &'static str {
        if self { "yes" } else { "" }
    }
}

impl Named for &'static str {
    fn name(self) -> &'static str {
        self
    }
}

impl Named for Strategy {
    fn name(self) -> &'static str {
        Strategy::name(self)
    }
}

impl Named for Seat {
    fn name(self) -> &'static str {
        Seat::name(self)
    }
}

impl Named for Side {
    fn name(self) -> &'static str {
        if self == Self::Max { "max" } else { "min" }
    }
}

impl Named for Cut {
    fn name(self) -> &'static str {
        self.name()
    }
}

impl Named for Returns {
    fn name(self) -> &'static str {
        self.name()
    }
}

impl Named for MoveOrder {
    fn name(self) -> &'static str {
        match self {
            Self::Listed => "listed",
            Self::Reversed => "reversed",
            Self::BestFirst => "best",
            Self::WorstFirst => "worst",
        }
    }
}

pub fn one_of<T: Named>(text: &str, allowed: &[T]) -> Result<T, Fault> {
    allowed.iter().copied().find(|it| it.name() == text).ok_or_else(|| Fault::NotOneOf {
        found: text.to_owned(),
        names: allowed.iter().map(|it| it.name()).collect(),
    })
}

pub fn yes_or_no(text: &str) -> Result<bool, Fault> {
    Ok(one_of(text, &["yes", "no"])? == "yes")
}

pub fn number(text: &str, range: RangeInclusive<u32>) -> Result<u32, Fault> {
    text.trim().parse().ok().filter(|number| range.contains(number)).ok_or_else(|| {
        Fault::NotInRange { found: text.to_owned(), least: *range.start(), most: *range.end() }
    })
}

pub fn plies(text: &str) -> Result<u32, Fault> {
    number(text, 1..=Limit::SearchPlies.most() as u32)
}

pub fn depth(text: &str) -> Result<Depth, Fault> {
    if text == "end" { Ok(Depth::ToTheEnd) } else { plies(text).map(Depth::Plies) }
}

/// Up to so many items, with commas.
pub fn list<T>(
    text: &str,
    most: usize,
    item: impl Fn(&str) -> Result<T, Fault>,
) -> Result<Vec<T>, Fault> {
    match text.split(',').count() {
        found if found > most => Err(Fault::WrongCount { found, expected: most }),
        _ => text.split(',').map(item).collect(),
    }
}

/// Moves in their notation, with commas. Whoever plays them stops at the first that is not legal.
pub fn moves(text: &str) -> Vec<String> {
    text.split(',').map(str::trim).filter(|it| !it.is_empty()).map(String::from).collect()
}
