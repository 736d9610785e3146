//! Grading each move of a game against the best one.

mod values;

use plyground_engine::computer::Computer;
use plyground_engine::search::Evaluation;
use plyground_engine::{Error, Link, Record};
use serde::{Deserialize, Serialize};

use crate::games::{Hidden, Task, open, run_on};
use crate::job::Pace;
use crate::{Job, Monitor};

pub use values::{DECISIVE, WON};

/// Of a longer game, only the last moves are graded.
const MOST_MOVES: usize = 900;

/// Grades every move of the link, whatever its cursor. Its progress is the grades so far.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Review {
    pub link: String,
}

/// From the best to the worst, after the two that leave nothing to judge.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Grade {
    /// It was the only move.
    Forced,
    /// Every move was as good as every other.
    Indifferent,
    Best,
    Good,
    Inaccuracy,
    Mistake,
    Blunder,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Graded {
    /// How many moves come before it, and how many once it has had any reply that belongs to it.
    pub plies: (usize, usize),
    pub seat: usize,
    pub best: String,
    pub grade: Grade,
    /// False where the grade rests on estimates or on a sample.
    pub exact: bool,
    /// What the best move is worth to the mover, then what this one is. In Mastermind, the codes
    /// that each leaves on average.
    pub worth: (f64, f64),
    pub luck: Option<Luck>,
}

/// What a guess really did.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Luck {
    /// The codes that were possible before it, and after. The winning guess leaves 0.
    pub codes: (u32, u32),
}

impl Job for Review {
    type Progress = Vec<Graded>;
    type Answer = Vec<Graded>;

    fn run(&self, monitor: &mut dyn Monitor<Vec<Graded>>) -> Result<Vec<Graded>, Error> {
        run_on(&self.link, Reviewer(monitor))
    }
}

struct Reviewer<'a>(&'a mut dyn Monitor<Vec<Graded>>);

impl Reviewer<'_> {
    /// `grade` is given the record with its cursor before each move.
    fn each<G: Computer>(
        self,
        mut record: Record<G>,
        grade: impl Fn(&Record<G>) -> Result<Option<Graded>, Error>,
    ) -> Result<Vec<Graded>, Error> {
        let (mut grades, mut pace) = (Vec::new(), Pace::default());
        for ply in record.moves().len().saturating_sub(MOST_MOVES)..record.moves().len() {
            record.go_to(ply);
            grades.extend(grade(&record)?);
            pace.report(self.0, &grades);
        }
        Ok(grades)
    }
}

impl Task for Reviewer<'_> {
    type Output = Vec<Graded>;

    fn on_hidden<G: Hidden>(self, link: Link) -> Result<Vec<Graded>, Error> {
        self.each(open(link)?, G::grade)
    }

    fn on_searchable<G: Computer + Evaluation>(self, link: Link) -> Result<Vec<Graded>, Error> {
        self.each(open::<G>(link)?, |record| values::grade(record).map(Some))
    }
}

/// The grade for a loss, given the most that a good move, an inaccuracy and a mistake may lose.
pub(crate) fn by_loss(loss: f64, limits: [f64; 3]) -> Grade {
    let passed = limits.iter().filter(|&&limit| loss > limit).count();
    [Grade::Good, Grade::Inaccuracy, Grade::Mistake, Grade::Blunder][passed]
}

/// The place in `grades` of the move that did most to decide the game, if any did.
pub fn turning_point(grades: &[Graded]) -> Option<usize> {
    let places = || 0..grades.len();
    let loss =
        |&place: &usize| ((grades[place].worth.0 - grades[place].worth.1).abs() * 100.0) as i64;
    let is_a_fault = |place: &usize| grades[*place].grade > Grade::Good;
    // Unless two play, a move is only measured against the best one, and there is no lead.
    let has_leads = grades.iter().any(|it| it.worth.0 != 0.0);
    let gives_it_away = |&place: &usize| {
        let (best, played) = grades[place].worth;
        has_leads && best >= 0.0 && played <= 0.0
    };
    let cut = |&place: &usize| {
        grades[place]
            .luck
            .map(|Luck { codes, .. }| 100 * u64::from(codes.0) / u64::from(codes.1.max(1)))
    };
    match grades.first()?.luck {
        Some(_) => places().rev().max_by_key(cut),
        None => places()
            .filter(is_a_fault)
            .rfind(gives_it_away)
            .or_else(|| places().filter(is_a_fault).max_by_key(loss)),
    }
}
