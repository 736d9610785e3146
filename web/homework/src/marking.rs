//! What an answer is worth. All of it is worked out from the task and the answer, by the engine.

use plyground_coding::{Halt, Host, Slip, check};
use plyground_engine::mastermind::Mastermind;
use plyground_engine::search::Side;
use plyground_engine::{Link, Outcome};
use plyground_jobs::trace::Timeline;
use plyground_jobs::{Replay, SolveGraph};
use plyground_model::games::mastermind::MastermindView;
use plyground_model::games::tree::{self, Blank, TreeView, Why, address};
use plyground_model::view::Tab;
use plyground_model::{Printed, Snapshot};
use serde::{Deserialize, Serialize};

use crate::partial;
use crate::task::{Activity, puzzle_job, snapshot};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Mark {
    /// Of the task's points, from 0 to 1.
    pub share: f64,
    pub remark: Remark,
}

/// The first mistake, if there is one.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Remark {
    Right,
    Blank,
    /// The answer is none that the site could have written.
    Unreadable,
    /// At the node with these branches above it.
    Tree {
        node: String,
        blank: Blank,
        why: Why,
    },
    /// In this round of the attractor.
    Graph {
        round: u32,
    },
    /// The first clue that the code does not fit, from 1.
    Clue(usize),
    Unfinished,
    Lost,
    Drawn,
    /// This move of the game, from 1, is not the one that the computer plays.
    Forged(usize),
    /// The first case that it fails, from 1.
    Program {
        case: usize,
        slip: Option<Slip>,
    },
}

impl From<Remark> for Mark {
    fn from(remark: Remark) -> Self {
        Self { share: if remark == Remark::Right { 1.0 } else { 0.0 }, remark }
    }
}

/// The link of a task with an answer in it, on the screen that shows its first mistake.
pub(crate) fn answered(
    task: &str,
    activity: Activity,
    answer: &str,
    remark: Option<&Remark>,
) -> String {
    let mut link = Link::parse(task).unwrap_or_default();
    if !answer.is_empty() && remark != Some(&Remark::Unreadable) {
        link.set(activity.answer_key(), answer);
    }
    link.set("finished", "yes");
    let has_a_review =
        snapshot(task).is_some_and(|it| it.record.info().tabs.contains(&Tab::Review));
    match remark {
        Some(Remark::Lost | Remark::Drawn) if has_a_review => link.set("view", Tab::Review.print()),
        Some(Remark::Forged(number)) => link.set("at", number),
        _ => {}
    }
    link.to_string()
}

/// `task` is its link, as it was drawn for this pupil. A program is not run, and has no mark yet.
pub async fn mark(host: &impl Host, task: &str, answer: &str) -> Result<Option<Mark>, Halt> {
    let given = snapshot(task).ok_or(Halt::NoEngine)?;
    let activity = Activity::of(&given).or(Err(Halt::NoEngine))?;
    let Some(work) = snapshot(&answered(task, activity, answer, None)) else {
        return Ok(Some(Remark::Unreadable.into()));
    };
    Ok(Some(match activity {
        _ if answer.is_empty() => Remark::Blank.into(),
        Activity::Tree => tree(host, &work).await?,
        Activity::Graph => graph(host, &work).await?,
        Activity::Puzzle => puzzle(host, &work).await?.into(),
        Activity::Game => game(host, &given, &work).await?.into(),
        Activity::Code => return Ok(None),
    }))
}

/// It runs in a sandbox, and earns its points only if it passes every case.
pub async fn mark_program(host: &impl Host, task: &str, program: &str) -> Result<Mark, Halt> {
    let exercise = snapshot(task).and_then(|it| it.view.code.exercise).ok_or(Halt::NoEngine)?;
    let missed = check(host, program, exercise, |_, _| {}).await?.err();
    Ok(missed
        .map_or(Remark::Right, |miss| Remark::Program { case: miss.passed + 1, slip: miss.slip })
        .into())
}

async fn tree(host: &impl Host, work: &Snapshot) -> Result<Mark, Halt> {
    let (watch, view) =
        (tree::exercise(&*work.record, &work.view), work.view.own.get::<TreeView>());
    let options = watch.options().ok_or(Halt::NoEngine)?;
    let timeline = Timeline::new(host.run(watch).await?, options, false);
    let (asks_bounds, takes_either) =
        (view.asks_bounds && options.prunes(), work.view.search.returns.is_none());
    let Some(mistake) = tree::first_mistake(&timeline, &view.answers, asks_bounds, takes_either)
    else {
        return Ok(Remark::Right.into());
    };
    let remark = Remark::Tree {
        node: address(&timeline.trace, mistake.node),
        blank: mistake.blank,
        why: mistake.why,
    };
    Ok(Mark {
        share: partial::of_a_tree(&timeline, &view.answers, asks_bounds, takes_either),
        remark,
    })
}

async fn graph(host: &impl Host, work: &Snapshot) -> Result<Mark, Halt> {
    let solved =
        host.run(SolveGraph { link: work.record.link().to_string(), is_drawn: true }).await?;
    let (player, marks) = (work.view.graph.player.unwrap_or(Side::Max), &work.view.graph.marks);
    let Some(vertex) = marks.first_mistake(&solved, player) else {
        return Ok(Remark::Right.into());
    };
    let round =
        [solved.round(vertex, player), marks.0.get(&vertex).copied()].into_iter().flatten().min();
    Ok(Mark {
        share: partial::of_a_graph(&solved, player, marks),
        remark: Remark::Graph { round: round.unwrap_or(0) },
    })
}

async fn puzzle(host: &impl Host, work: &Snapshot) -> Result<Remark, Halt> {
    let puzzle = host.run(puzzle_job(work)).await?.pop().ok_or(Halt::NoEngine)?;
    let shape = work.record.as_game::<Mastermind>().ok_or(Halt::NoEngine)?.rules().shape();
    let Ok(code) = shape.parse_code(&work.view.own.get::<MastermindView>().puzzle.attempt.print())
    else {
        return Ok(Remark::Unfinished);
    };
    Ok(puzzle
        .rows
        .iter()
        .position(|row| !row.fits(code))
        .map_or(Remark::Right, |row| Remark::Clue(row + 1)))
}

async fn game(host: &impl Host, given: &Snapshot, work: &Snapshot) -> Result<Remark, Halt> {
    let (start, record) = (&given.record, &work.record);
    if record.at(start.length()).without_future().link() != start.link() {
        return Ok(Remark::Unreadable);
    }
    let forged =
        host.run(Replay { link: record.link().to_string(), given: start.length() }).await?;
    Ok(match (forged, record.outcome()) {
        (Some(place), _) => Remark::Forged(place + 1),
        (None, None) => Remark::Unfinished,
        (None, Some(Outcome::Draw)) => Remark::Drawn,
        (None, Some(Outcome::Win(seat))) if given.player() == Some(seat) => Remark::Right,
        (None, Some(Outcome::Win(_))) => Remark::Lost,
    })
}
