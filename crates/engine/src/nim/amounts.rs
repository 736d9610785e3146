//! How many matches a move may take.

use std::fmt;

use super::MOST_MATCHES;
use crate::Fault;
use crate::link::{items, join, number};

const LARGEST_LISTED: u32 = 100;

/// The value of the key `take`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Amounts {
    /// `any`: up to the whole heap.
    Any,
    /// `1-3`: from the first number to the second.
    Range(u32, u32),
    /// `1,3,4`: just these, in rising order.
    List(Vec<u32>),
}

impl Amounts {
    pub(super) fn parse(text: &str) -> Result<Self, Fault> {
        if text.eq_ignore_ascii_case("any") {
            return Ok(Self::Any);
        }
        if !text.starts_with(|first: char| first.is_ascii_digit()) {
            return Err(Fault::not_like(text, "1-3"));
        }
        if let Some((least, most)) = text.split_once('-') {
            let least = number(least, 1..=MOST_MATCHES)?;
            return Ok(Self::Range(least, number(most, least..=MOST_MATCHES)?));
        }
        let listed: Vec<u32> =
            items(text).map(|item| number(item, 1..=LARGEST_LISTED)).collect::<Result<_, _>>()?;
        Ok(Self::List((1..=LARGEST_LISTED).filter(|amount| listed.contains(amount)).collect()))
    }

    /// The smallest amount above this one.
    #[inline]
    pub(super) fn after(&self, amount: u32) -> Option<u32> {
        match self {
            Self::Any => amount.checked_add(1),
            Self::Range(least, most) => (amount < *most).then(|| (amount + 1).max(*least)),
            Self::List(list) => list.iter().copied().find(|&listed| listed > amount),
        }
    }

    /// The largest amount that is no larger than `limit`.
    pub(super) fn largest(&self, limit: u32) -> Option<u32> {
        match self {
            Self::Any => (limit > 0).then_some(limit),
            &Self::Range(least, most) => (limit >= least).then_some(limit.min(most)),
            Self::List(_) => self.up_to(limit).last(),
        }
    }

    /// Whether a move may take this many.
    pub fn allows(&self, amount: u32) -> bool {
        amount > 0 && self.after(amount - 1) == Some(amount)
    }

    /// The amounts no larger than `limit`, smallest first.
    pub fn up_to(&self, limit: u32) -> impl Iterator<Item = u32> {
        let all = std::iter::successors(self.after(0), |&amount| self.after(amount));
        all.take_while(move |&amount| amount <= limit)
    }
}

impl fmt::Display for Amounts {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Any => out.write_str("any"),
            Self::Range(least, most) => write!(out, "{least}-{most}"),
            Self::List(list) => out.write_str(&join(list, ',')),
        }
    }
}
