//! The table of pupils by tasks, and the mistakes that they share.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::collections::hash_map::Entry;

use plyground_coding::{Halt, Host};

use crate::hand_in::HandIn;
use crate::markbook::{Markbook, Status};
use crate::marking::{Mark, Remark, answered, mark};
use crate::task::{Activity, Task};

/// What has been worked out so far, by hand-in and task: the link that was drawn, and its mark.
#[derive(Clone, Default)]
pub struct Marks(HashMap<(u32, u32), (String, Option<Mark>)>);

impl Marks {
    /// Marks what is new, or of one hand-in `only`. It runs no program.
    pub async fn update(
        &mut self,
        host: &impl Host,
        book: &Markbook,
        only: Option<u32>,
    ) -> Result<(), Halt> {
        let assignment = &book.assignment;
        for (received, status) in
            book.statuses().into_iter().filter(|(it, _)| only.is_none_or(|only| only == it.number))
        {
            let Status::Counted(hand_in) = status else { continue };
            for task in &assignment.tasks {
                let key = (received.number, assignment.key(task));
                if let Entry::Vacant(entry) = self.0.entry(key) {
                    let drawn =
                        task.drawn(host, assignment.is_personal.then_some(&hand_in.name)).await?;
                    let marked = mark(host, &drawn, answer(book, hand_in, task)).await?;
                    entry.insert((drawn, marked));
                }
            }
        }
        Ok(())
    }
}

fn answer<'a>(book: &Markbook, hand_in: &'a HandIn, task: &Task) -> &'a str {
    hand_in.answers.get(&book.assignment.key(task)).map_or("", String::as_str)
}

pub struct Table<'a> {
    pub book: &'a Markbook,
    /// In the order of their names.
    pub rows: Vec<Row<'a>>,
}

pub struct Row<'a> {
    pub number: u32,
    pub hand_in: &'a HandIn,
    /// Whether another row has the same email, or failing one the same name.
    pub has_a_twin: bool,
    pub cells: Vec<Cell<'a>>,
}

pub struct Cell<'a> {
    pub answer: &'a str,
    /// The task's link for this pupil, once it has been drawn.
    pub task: Option<&'a str>,
    pub mark: Option<&'a Mark>,
    /// With two decimals at most.
    pub points: Option<f64>,
    pub is_changed: bool,
}

/// One mistake that pupils have made first.
pub struct CommonMistake<'a> {
    /// From 0.
    pub task: usize,
    pub remark: &'a Remark,
    /// The numbers of their hand-ins.
    pub made_by: Vec<u32>,
}

impl<'a> Table<'a> {
    pub fn new(book: &'a Markbook, marks: &'a Marks) -> Self {
        let keys =
            Vec::from_iter(book.assignment.tasks.iter().map(|task| book.assignment.key(task)));
        let row = |number: u32, hand_in: &'a HandIn| {
            let cells = book.assignment.tasks.iter().zip(&keys).map(|(task, key)| {
                let found = marks.0.get(&(number, *key));
                let mark = found.and_then(|(_, mark)| {
                    mark.as_ref().or_else(|| book.programs.get(&number)?.get(key))
                });
                let changed = book.changed.get(&number).and_then(|it| it.get(key)).copied();
                let share = changed.or(mark.map(|it| it.share));
                let points = share.map(|it| (it * f64::from(task.points) * 100.0).round() / 100.0);
                let task_link = found.map(|(link, _)| link.as_str());
                Cell {
                    answer: answer(book, hand_in, task),
                    task: task_link,
                    mark,
                    points,
                    is_changed: changed.is_some(),
                }
            });
            Row { number, hand_in, has_a_twin: false, cells: cells.collect() }
        };
        let counted = book.statuses().into_iter().filter_map(|(received, status)| match status {
            Status::Counted(hand_in) => Some(row(received.number, hand_in)),
            _ => None,
        });
        let mut rows = Vec::from_iter(counted);
        rows.sort_by_cached_key(|row| row.hand_in.name.to_lowercase());
        let mut counts: HashMap<String, u32> = HashMap::new();
        for row in &rows {
            *counts.entry(row.hand_in.signature()).or_default() += 1;
        }
        for row in &mut rows {
            row.has_a_twin = counts[&row.hand_in.signature()] > 1;
        }
        Self { book, rows }
    }

    /// The commonest is first. Where each pupil has a tree or a puzzle of their own, mistakes of one
    /// kind count as one.
    pub fn common_mistakes(&self) -> Vec<CommonMistake<'a>> {
        let is_personal = self.book.assignment.is_personal;
        let is_alike = |one: &Remark, other: &Remark| match (one, other) {
            (
                Remark::Tree { blank, why, .. },
                Remark::Tree { blank: its_blank, why: its_why, .. },
            ) if is_personal => (blank, why) == (its_blank, its_why),
            (Remark::Clue(_), Remark::Clue(_)) if is_personal => true,
            (
                Remark::Program { slip: Some(slip), .. },
                Remark::Program { slip: Some(its_slip), .. },
            ) => std::mem::discriminant(slip) == std::mem::discriminant(its_slip),
            _ => one == other,
        };
        let teaches = |remark: &&Remark| {
            !matches!(
                remark,
                Remark::Right
                    | Remark::Blank
                    | Remark::Unreadable
                    | Remark::Unfinished
                    | Remark::Forged(_)
            )
        };
        let mut mistakes: Vec<CommonMistake> = Vec::new();
        for row in &self.rows {
            for (task, cell) in row.cells.iter().enumerate() {
                let Some(remark) = cell.mark.map(|it| &it.remark).filter(teaches) else { continue };
                match mistakes.iter_mut().find(|it| it.task == task && is_alike(it.remark, remark))
                {
                    Some(known) => known.made_by.push(row.number),
                    None => {
                        mistakes.push(CommonMistake { task, remark, made_by: vec![row.number] })
                    }
                }
            }
        }
        mistakes.sort_by_key(|it| (Reverse(it.made_by.len()), it.task));
        mistakes
    }
}

impl Row<'_> {
    /// Unless some task has yet to be marked.
    pub fn total(&self) -> Option<f64> {
        self.cells
            .iter()
            .map(|cell| cell.points)
            .sum::<Option<f64>>()
            .map(|total| (total * 100.0).round() / 100.0 + 0.0)
    }
}

impl Cell<'_> {
    /// The pupil's work, on the screen that shows its first mistake.
    pub fn link(&self, activity: Activity) -> Option<String> {
        Some(answered(self.task?, activity, self.answer, self.mark.map(|it| &it.remark)))
    }

    /// Whether it is a program that has not been run.
    pub fn awaits_a_run(&self) -> bool {
        self.task.is_some() && self.mark.is_none()
    }
}
