//! A class's hand-ins, to time their marking.

use anyhow::{Context, Result};
use futures::executor::block_on;
use plyground_coding::EngineOnly;
use plyground_engine::{Link, Strategy};
use plyground_homework::{Activity, Assignment, Markbook, Sealed, Task, Workbook};
use plyground_jobs::{Choose, Job, Playout};
use plyground_model::FakeWorld;

/// Each pupil has their own of each.
const TASKS: [&str; 6] = [
    "tree?levels=3&branching=2&view=practise&exercise=minimax",
    "tree?levels=4&branching=2&view=practise&bounds=yes",
    "tree?levels=3&branching=3&view=practise",
    "mastermind?view=puzzles&level=medium",
    "nim?heaps=22&seats=human,hard",
    "letters?size=12&seats=human,hard",
];

/// The teacher's markbook on the first line, and a hand-in on each of the others.
pub fn class(pupils: usize) -> Result<String> {
    let world = FakeWorld::default();
    let mut assignment = Assignment { is_personal: true, ..Assignment::new(1, "Bench".to_owned()) };
    for (link, seed) in TASKS.into_iter().zip(1..) {
        assignment.add(block_on(Task::new(&EngineOnly, link, seed)).ok().context(link)?);
    }
    let mut lines = vec![Markbook::new(assignment.clone()).seal()];
    for pupil in 0..pupils {
        let mut book = Workbook::new(assignment.clone(), &format!("Pupil {pupil}"), "");
        for task in &assignment.tasks {
            let drawn =
                block_on(task.drawn(&EngineOnly, book.drawn_for())).ok().context("no draw")?;
            let attempt = match task.activity() {
                Some(Activity::Game) => played_out(drawn)?,
                _ => drawn + "&answers=v1.1:3,v1:3,x2.2,v:3&attempt=1234",
            };
            book.attempts.insert(assignment.key(task), attempt);
        }
        book.hand_in(&world);
        lines.extend(book.hand_in.map(|it| it.seal()));
    }
    Ok(lines.join("\n"))
}

/// With `medium` in the pupil's place.
fn played_out(link: String) -> Result<String> {
    let mut link = Link::parse(&Playout { link }.run(&mut ())?)?;
    let Some(played) = Choose::new(&link, Strategy::Medium).run(&mut ())?.played else {
        return Ok(link.to_string());
    };
    link.set_texts("moves", [link.texts("moves"), vec![played]].concat());
    played_out(link.to_string())
}
