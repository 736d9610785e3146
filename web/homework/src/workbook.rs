//! One pupil's work on one assignment.

use std::collections::BTreeMap;

use plyground_engine::Link;
use plyground_engine::mastermind::Mastermind;
use plyground_model::World;
use plyground_model::games::mastermind::MastermindView;
use plyground_model::games::tree::{Blank, TreeView};
use plyground_model::work::Kind;
use serde::{Deserialize, Serialize};

use crate::assignment::Assignment;
use crate::envelope::Sealed;
use crate::hand_in::HandIn;
use crate::stored::Book;
use crate::task::{Activity, Task, plain_name, snapshot};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Workbook {
    pub assignment: Assignment,
    pub name: String,
    pub identifier: String,
    /// The link of each attempt, by [`Assignment::key`]. Those on tasks that the teacher has changed stay too.
    pub attempts: BTreeMap<u32, String>,
    /// The last one that was made.
    pub hand_in: Option<HandIn>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress {
    Untouched,
    Begun,
    /// Rightly or not.
    Answered,
}

impl Sealed for Workbook {
    const KIND: char = 'w';
    const MOST_BYTES: u64 = 8_000_000;
}

impl Book for Workbook {
    const ITEM: Kind = Kind::Homework;
}

impl Workbook {
    pub fn new(assignment: Assignment, name: &str, identifier: &str) -> Self {
        let tidy = |text: &str| {
            Vec::from_iter(text.split_whitespace())
                .join(" ")
                .chars()
                .take(HandIn::LONGEST_NAME)
                .collect()
        };
        Self {
            assignment,
            name: tidy(name),
            identifier: tidy(identifier),
            attempts: BTreeMap::new(),
            hand_in: None,
        }
    }

    pub fn is_the_same_pupils(&self, other: &Self) -> bool {
        self.assignment.id == other.assignment.id
            && plain_name(&self.name) == plain_name(&other.name)
    }

    /// The name that its tasks are drawn from, if they are.
    pub fn drawn_for(&self) -> Option<&str> {
        self.assignment.is_personal.then_some(&self.name)
    }

    pub fn attempt(&self, task: &Task) -> Option<&String> {
        self.attempts.get(&self.assignment.key(task))
    }

    /// A game's moves count as an answer only once the pupil has added to those that were given.
    pub fn answer(&self, task: &Task) -> String {
        let read = |link: &str| {
            Some(Link::parse(link).ok()?.get(task.activity()?.answer_key())?.to_owned())
        };
        self.attempt(task)
            .and_then(|link| read(link))
            .filter(|it| Some(it) != read(&task.link).as_ref())
            .unwrap_or_default()
    }

    pub fn progress(&self, task: &Task) -> Progress {
        let attempt = self
            .attempt(task)
            .and_then(|link| snapshot(link))
            .filter(|_| !self.answer(task).is_empty());
        let Some((attempt, activity)) = attempt.zip(task.activity()) else {
            return Progress::Untouched;
        };
        let is_answered = match activity {
            Activity::Tree => {
                attempt.view.own.get::<TreeView>().answers.get(Blank::Value, "").is_some()
            }
            Activity::Puzzle => {
                let pegs = attempt
                    .record
                    .as_game::<Mastermind>()
                    .map(|it| usize::from(it.rules().shape().pegs()));
                Some(attempt.view.own.get::<MastermindView>().puzzle.attempt.0.len()) >= pegs
            }
            Activity::Game => attempt.record.has_ended(),
            Activity::Graph | Activity::Code => true,
        };
        if is_answered { Progress::Answered } else { Progress::Begun }
    }

    /// The last hand-in, unless an answer has changed since.
    pub fn current_hand_in(&self) -> Option<&HandIn> {
        self.hand_in
            .as_ref()
            .filter(|it| it.answers == self.answers() && it.identifier == self.identifier)
    }

    /// Asking again for the same answers gives the same hand-in, with its first date.
    pub fn hand_in(&mut self, world: &dyn World) {
        self.hand_in = self.current_hand_in().cloned().or(Some(HandIn {
            name: self.name.clone(),
            identifier: self.identifier.clone(),
            assignment: self.assignment.id,
            title: self.assignment.title.clone(),
            time: (world.now() / 1_000) as u32,
            day: world.today().date.to_string(),
            answers: self.answers(),
        }));
    }

    fn answers(&self) -> BTreeMap<u32, String> {
        self.assignment
            .tasks
            .iter()
            .map(|task| (self.assignment.key(task), self.answer(task)))
            .collect()
    }
}
