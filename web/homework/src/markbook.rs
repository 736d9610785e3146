//! A teacher's assignment, with all that has come back.

use std::collections::{BTreeMap, BTreeSet};

use plyground_model::Date;
use plyground_model::work::Kind;
use serde::{Deserialize, Serialize};

use crate::assignment::Assignment;
use crate::collect::{Received, Unread};
use crate::envelope::Sealed;
use crate::hand_in::HandIn;
use crate::marking::Mark;
use crate::stored::Book;
use crate::task::plain_name;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Markbook {
    pub assignment: Assignment,
    pub received: Vec<Received>,
    /// These hold hand-ins' numbers. The first has those that have come more than once.
    pub repeated: BTreeSet<u32>,
    pub rulings: BTreeMap<u32, Ruling>,
    /// The share of its points that the teacher has given in place of the engine's, by hand-in and then by task.
    pub changed: BTreeMap<u32, BTreeMap<u32, f64>>,
    /// The same for the marks of programs, which are slow to work out.
    pub programs: BTreeMap<u32, BTreeMap<u32, Mark>>,
}

/// What the teacher has decided about a hand-in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ruling {
    LeftOut,
    /// It counts whatever its version, until the pupil hands in again.
    Accepted,
    /// It counts beside the pupil's later one.
    Kept,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Status<'a> {
    Counted(&'a HandIn),
    /// The same pupil has handed in again since.
    Replaced(&'a HandIn),
    /// The assignment's tasks have changed.
    OtherVersion(&'a HandIn),
    OtherAssignment(&'a HandIn),
    LeftOut(&'a HandIn),
    Unread(&'a Unread),
}

impl Sealed for Markbook {
    const KIND: char = 'm';
    const MOST_BYTES: u64 = 100_000_000;
}

impl Book for Markbook {
    const ITEM: Kind = Kind::Assignment;
}

impl Markbook {
    pub const MOST_RECEIVED: usize = 1_000;
    /// Of all that is received. It leaves room for the marks.
    pub const MOST_MEGABYTES: usize = 50;

    pub fn new(assignment: Assignment) -> Self {
        let (received, repeated, rulings, changed, programs) = Default::default();
        Self { assignment, received, repeated, rulings, changed, programs }
    }

    /// Returns how many hand-ins were new, unless they are too many or too large to take. A whole copy takes the
    /// place of a damaged one.
    pub fn receive(&mut self, more: Vec<Received>) -> Option<usize> {
        let (mut book, mut new) = (self.clone(), 0);
        for it in more {
            let is_a_hand_in = it.is_a_hand_in();
            match book.received.iter_mut().find(|known| known.number == it.number) {
                Some(known) if known.content.is_err() && it.content.is_ok() => *known = it,
                Some(_) => {
                    book.repeated.insert(it.number);
                    continue;
                }
                None => book.received.push(it),
            }
            new += usize::from(is_a_hand_in);
            if book.received.len() > Self::MOST_RECEIVED {
                return None;
            }
        }
        if serde_json::to_vec(&book.received).ok()?.len() > Self::MOST_MEGABYTES * 1_000_000 {
            return None;
        }
        *self = book;
        Some(new)
    }

    pub fn is_late(&self, hand_in: &HandIn) -> bool {
        self.assignment
            .due()
            .is_some_and(|due| Date::parse(&hand_in.day).is_ok_and(|day| day > due))
    }

    /// One for each that was received, in order.
    pub fn statuses(&self) -> Vec<(&Received, Status<'_>)> {
        let keys =
            BTreeSet::from_iter(self.assignment.tasks.iter().map(|task| self.assignment.key(task)));

        let mut statuses = Vec::from_iter(self.received.iter().map(|received| {
            let status = match (&received.content, self.rulings.get(&received.number)) {
                (Err(why), _) => Status::Unread(why),
                (Ok(it), _) if it.assignment != self.assignment.id => Status::OtherAssignment(it),
                (Ok(it), Some(Ruling::LeftOut)) => Status::LeftOut(it),
                (Ok(it), None) if !it.answers.keys().eq(&keys) => Status::OtherVersion(it),
                (Ok(it), _) => Status::Counted(it),
            };
            (received, status)
        }));

        let pupil = |it: &HandIn| (plain_name(&it.name), plain_name(&it.identifier));
        let mut latest = BTreeMap::new();
        for (received, status) in &statuses {
            if let Status::Counted(it) = status {
                let last = latest.entry(pupil(it)).or_insert((it.time, received.number));
                *last = (it.time, received.number).max(*last);
            }
        }
        for (received, status) in &mut statuses {
            if let Status::Counted(it) = *status
                && latest[&pupil(it)].1 != received.number
                && self.rulings.get(&received.number) != Some(&Ruling::Kept)
            {
                *status = Status::Replaced(it);
            }
        }
        statuses
    }
}
