//! A day of the calendar, with no time and no place.

use std::fmt;

use plyground_engine::Fault;
use time::Month;

use crate::notation::printed_as_displayed;

/// The Julian day number of 1 January 1970.
const EPOCH: i32 = 2_440_588;

/// The days since 1 January 1970.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Date(pub u32);

/// The date where the reader is.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Today {
    pub date: Date,
    /// How many minutes their clock is ahead of Greenwich.
    pub zone: i32,
}

impl Date {
    /// As in `2027-01-15`.
    pub fn parse(text: &str) -> Result<Self, Fault> {
        let read = || {
            let [year, month, day] = text.split('-').collect::<Vec<_>>()[..] else { return None };
            let month = Month::try_from(month.parse::<u8>().ok()?).ok()?;
            let date = time::Date::from_calendar_date(year.parse().ok()?, month, day.parse().ok()?);
            u32::try_from(date.ok()?.to_julian_day() - EPOCH).ok()
        };
        read()
            .map(Self)
            .ok_or_else(|| Fault::NotLike { found: text.to_owned(), example: "2027-01-15" })
    }
}

impl fmt::Display for Date {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let date = time::Date::from_julian_day(EPOCH + self.0 as i32).unwrap_or(time::Date::MAX);
        write!(out, "{}-{:02}-{:02}", date.year(), u8::from(date.month()), date.day())
    }
}

printed_as_displayed!(Date);
