//! What a pupil gives back: answers, and never a mark.

use std::collections::BTreeMap;

use plyground_model::Date;
use serde::{Deserialize, Serialize};

use crate::assignment::Assignment;
use crate::envelope::{Damage, Sealed};
use crate::task::plain_name;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct HandIn {
    /// It comes first, so that it can be read even from a hand-in that is cut short.
    pub name: String,
    pub identifier: String,
    /// The assignment's id, and its title as it then was.
    pub assignment: u32,
    pub title: String,
    /// By the pupil's own clock: the seconds since 1970, and the date where they were.
    pub time: u32,
    pub day: String,
    /// By [`Assignment::key`]. A task that was not begun has an empty one.
    pub answers: BTreeMap<u32, String>,
}

impl HandIn {
    /// In characters. It goes for an identifier too.
    pub const LONGEST_NAME: usize = 80;

    /// What a gradebook would know the pupil by.
    pub(crate) fn signature(&self) -> String {
        plain_name(if self.identifier.is_empty() { &self.name } else { &self.identifier })
    }
}

impl Sealed for HandIn {
    const KIND: char = 'h';
    const MOST_BYTES: u64 = 1_000_000;

    fn check(&self) -> Result<(), Damage> {
        let is_short = |text: &str| text.chars().count() <= Self::LONGEST_NAME;
        let is_sound = is_short(&self.name)
            && is_short(&self.identifier)
            && !self.name.trim().is_empty()
            && self.title.chars().count() <= Assignment::LONGEST_TITLE
            && Date::parse(&self.day).is_ok()
            && self.answers.len() <= Assignment::MOST_TASKS;
        if is_sound { Ok(()) } else { Err(Damage::Changed) }
    }
}
