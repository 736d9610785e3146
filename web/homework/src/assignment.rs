//! What a teacher sets. It holds no answers.

use plyground_model::Date;
use serde::{Deserialize, Serialize};

use crate::envelope::{Damage, Sealed, checksum};
use crate::task::Task;

/// The version of all that draws a pupil's tasks, plays against them and marks them. A release that
/// changes any of these must raise it, and keep the old way for old assignments. The golden tests
/// fail if it does not.
const RULES: u32 = 1;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Assignment {
    /// It stays the same through every change.
    pub id: u32,
    pub rules: u32,
    pub title: String,
    pub instructions: String,
    /// The last day on which it is on time, as in `2027-01-15`.
    pub due: Option<String>,
    /// A test has no checks, hints or undo.
    pub is_test: bool,
    /// Whether each pupil's tasks are drawn from their name.
    pub is_personal: bool,
    /// Whether pupils give an email or a number too, as Moodle needs for its grades.
    pub asks_identifier: bool,
    pub tasks: Vec<Task>,
}

impl Assignment {
    pub const MOST_TASKS: usize = 30;
    /// In characters.
    pub const LONGEST_TITLE: usize = 100;
    pub const LONGEST_INSTRUCTIONS: usize = 2_000;

    pub fn new(id: u32, title: String) -> Self {
        let (instructions, due, is_test, is_personal, asks_identifier, tasks) = Default::default();
        Self {
            id,
            rules: RULES,
            title,
            instructions,
            due,
            is_test,
            is_personal,
            asks_identifier,
            tasks,
        }
    }

    pub fn due(&self) -> Option<Date> {
        Date::parse(self.due.as_ref()?).ok()
    }

    /// Does nothing, if there is no room or it is there already.
    pub fn add(&mut self, task: Task) {
        if self.tasks.len() < Self::MOST_TASKS && !self.tasks.contains(&task) {
            self.tasks.push(task);
        }
    }

    pub fn points(&self) -> u32 {
        self.tasks.iter().map(|task| task.points).sum()
    }

    /// It changes with whatever would change the task for a pupil, and so not with its points.
    pub fn key(&self, task: &Task) -> u32 {
        checksum(
            format!("{} {} {} {}", task.link, task.seed, self.is_test, self.is_personal).as_bytes(),
        )
    }
}

impl Sealed for Assignment {
    const KIND: char = 'a';
    const MOST_BYTES: u64 = 200_000;

    fn check(&self) -> Result<(), Damage> {
        let is_sound = self.title.chars().count() <= Self::LONGEST_TITLE
            && self.instructions.chars().count() <= Self::LONGEST_INSTRUCTIONS
            && self.due.is_some() == self.due().is_some()
            && self.tasks.len() <= Self::MOST_TASKS;
        match self.rules {
            RULES if is_sound && self.tasks.iter().all(Task::is_sound) => Ok(()),
            0..=RULES => Err(Damage::Changed),
            _ => Err(Damage::Newer),
        }
    }
}
