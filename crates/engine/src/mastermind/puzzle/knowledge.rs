//! What has been worked out so far: the marks on a solver's grid.

use std::ops::{BitAnd, BitOr, Sub};

use super::{Fact, Why};
use crate::mastermind::{Code, Shape};

/// A set of facts. Each colour has a byte: of its places, and of the times that it is there.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Facts {
    places: u128,
    times: u128,
}

impl From<Fact> for Facts {
    fn from(fact: Fact) -> Self {
        match fact {
            Fact::At { place, colour } => Self { places: 1 << (8 * colour + place), times: 0 },
            Fact::AtLeast { colour, times } => {
                Self { places: 0, times: 1 << (8 * colour + times - 1) }
            }
        }
    }
}

impl Facts {
    /// Every fact about where the colours are.
    pub fn all_places(shape: Shape) -> Self {
        let byte = (1 << shape.pegs()) - 1;
        Self { places: (0..shape.colours()).map(|colour| byte << (8 * colour)).sum(), times: 0 }
    }

    /// Every fact about how often they are there.
    pub fn all_times(shape: Shape) -> Self {
        Self { places: 0, times: Self::all_places(shape).places }
    }

    /// All that is true of a code.
    pub fn of(code: Code) -> Self {
        (0..).zip(code.colours()).fold(Self::default(), |facts, (place, colour)| {
            let times = facts.about(colour).places.count_ones() as u8 + 1;
            facts | Fact::At { place, colour }.into() | Fact::AtLeast { colour, times }.into()
        })
    }

    pub fn about(self, colour: u8) -> Self {
        let byte = 0xff << (8 * colour);
        self & Self { places: byte, times: byte }
    }

    pub fn at(self, place: u8) -> Self {
        self & Self { places: (u128::MAX / 0xff) << place, times: 0 }
    }

    /// The first few of one colour's counts: once, then twice, and so on.
    pub fn lowest_times(self, count: i32) -> Self {
        let higher = (0..count).fold(self.times, |times, _| times & times.wrapping_sub(1));
        Self { places: 0, times: self.times - higher }
    }

    pub fn only_places(self) -> Self {
        Self { times: 0, ..self }
    }

    pub fn only_times(self) -> Self {
        Self { places: 0, ..self }
    }

    pub fn len(self) -> i32 {
        (self.places.count_ones() + self.times.count_ones()) as i32
    }

    pub fn is_empty(self) -> bool {
        self == Self::default()
    }

    pub fn has(self, fact: Fact) -> bool {
        !(self & fact.into()).is_empty()
    }

    /// Counts first, colour by colour; then places, from the left.
    pub fn list(self) -> Vec<Fact> {
        let (pegs, colours) = (0..Code::MOST_PEGS as u8, 0..Code::MOST_COLOURS as u8);
        let times = colours.clone().flat_map(|colour| {
            pegs.clone().map(move |less| Fact::AtLeast { colour, times: less + 1 })
        });
        let places = pegs
            .clone()
            .flat_map(|place| colours.clone().map(move |colour| Fact::At { place, colour }));
        times.chain(places).filter(|&fact| self.has(fact)).collect()
    }
}

impl BitOr for Facts {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self { places: self.places | other.places, times: self.times | other.times }
    }
}

impl BitAnd for Facts {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self { places: self.places & other.places, times: self.times & other.times }
    }
}

impl Sub for Facts {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self & Self { places: !other.places, times: !other.times }
    }
}

/// The facts known to be true, and those known to be false.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Knowledge {
    pub yes: Facts,
    pub no: Facts,
}

impl Knowledge {
    /// What the rules alone tell.
    pub fn new(shape: Shape) -> Self {
        let once = Facts { places: 0, times: u128::MAX / 0xff };
        let no = if shape.repeats() { Facts::default() } else { Facts::all_times(shape) - once };
        Self { yes: Facts::default(), no }
    }

    pub fn of(fact: Fact, holds: bool) -> Self {
        let (yes, no) = (fact.into(), Facts::default());
        if holds { Self { yes, no } } else { Self { yes: no, no: yes } }
    }

    /// Those of some facts that are still in doubt.
    pub fn open(self, facts: Facts) -> Facts {
        facts - self.yes - self.no
    }

    pub fn is_solved(self, shape: Shape) -> bool {
        self.yes.only_places().len() == i32::from(shape.pegs())
    }

    /// Adds some news, and what follows too plainly to be said. It fails if nothing can fit.
    pub fn learn(&mut self, news: Self, shape: Shape) -> Result<(), Why> {
        (self.yes, self.no) = (self.yes | news.yes, self.no | news.no);
        loop {
            let before = *self;
            (0..shape.colours()).try_for_each(|colour| self.settle_colour(colour, shape))?;
            (0..shape.pegs()).try_for_each(|place| self.settle_place(place, shape))?;
            if *self == before {
                return Ok(());
            }
        }
    }

    /// A place has one colour.
    fn settle_place(&mut self, place: u8, shape: Shape) -> Result<(), Why> {
        let colours = Facts::all_places(shape).at(place);
        let (chosen, left) = (colours & self.yes, colours - self.no);
        match (chosen.len(), left.len()) {
            (2.., _) | (_, 0) => return Err(Why::NoColour(place)),
            (1, _) => self.no = self.no | (colours - chosen),
            (_, 1) => self.yes = self.yes | left,
            _ => {}
        }
        Ok(())
    }

    /// A colour is there as often as it has been placed, and no more often than it has room for.
    fn settle_colour(&mut self, colour: u8, shape: Shape) -> Result<(), Why> {
        let places = Facts::all_places(shape).about(colour);
        let byte = |facts: Facts| (facts.times >> (8 * colour)) as u8;
        let [placed, room] =
            [places & self.yes, places - self.no].map(|places| places.len() as u32);
        let least = (8 - byte(self.yes).leading_zeros()).max(placed);
        let most = byte(self.no).trailing_zeros().min(room);
        if least > most {
            return Err(if least > room { Why::NoRoom(colour) } else { Why::TooMany(colour) });
        }
        let up_to = |times: u32| Facts { places: 0, times: ((1 << times) - 1) << (8 * colour) };
        self.yes = self.yes | up_to(least);
        self.no = self.no | (up_to(shape.pegs().into()) - up_to(most));
        if most == 0 {
            self.no = self.no | places;
        }
        Ok(())
    }
}
