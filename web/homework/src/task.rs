//! One task: an activity of the site, and how it is drawn for a pupil.

use plyground_coding::{Halt, Host};
use plyground_engine::mastermind::puzzle::Difficulty;
use plyground_engine::mastermind::{Mastermind, Secret};
use plyground_engine::tree::Tree;
use plyground_engine::{Link, Rules, Seat, Strategy};
use plyground_jobs::mastermind::Puzzles;
use plyground_jobs::{Deal, Redraw, SolveGraph, Watch};
use plyground_model::games::mastermind::MastermindView;
use plyground_model::games::tree::{self, LARGEST_EXERCISE, Outline};
use plyground_model::view::Tab;
use plyground_model::{Printed, Snapshot};
use serde::{Deserialize, Serialize};

use crate::envelope::checksum;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Task {
    /// It opens the activity, with all that a seed would deal spelled out.
    pub link: String,
    pub points: u32,
    /// So that two tasks with one link are drawn differently.
    pub seed: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Activity {
    Tree,
    Graph,
    Puzzle,
    /// A game or a position, to win against the computer.
    Game,
    Code,
}

/// Why a screen makes no task.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Unfit {
    /// It has no right answer.
    NothingToMark,
    /// It needs just one person, with moves left to make.
    NoPlayer,
    /// The strategy may play otherwise on another machine.
    Opponent(Strategy),
    /// A code that a person chose would be in the link.
    ChosenCode,
    TooLarge,
    Halted(Halt),
}

impl From<Halt> for Unfit {
    fn from(halt: Halt) -> Self {
        Self::Halted(halt)
    }
}

impl Activity {
    pub fn of(snapshot: &Snapshot) -> Result<Self, Unfit> {
        let record = &snapshot.record;
        match snapshot.tab() {
            Tab::Practise if record.info().has_a_graph() => Ok(Self::Graph),
            Tab::Practise if Outline::of(&record.link()).items.len() > LARGEST_EXERCISE => {
                Err(Unfit::TooLarge)
            }
            Tab::Practise if record.info().name == Tree::NAME => Ok(Self::Tree),
            Tab::Puzzles => Ok(Self::Puzzle),
            Tab::Code if snapshot.view.code.exercise.is_some() => Ok(Self::Code),
            Tab::Play => is_fair(snapshot).map(|()| Self::Game),
            _ => Err(Unfit::NothingToMark),
        }
    }

    pub fn tab(self) -> Tab {
        match self {
            Self::Tree | Self::Graph => Tab::Practise,
            Self::Puzzle => Tab::Puzzles,
            Self::Game => Tab::Play,
            Self::Code => Tab::Code,
        }
    }

    /// The key of a link that holds the pupil's answer.
    pub(crate) fn answer_key(self) -> &'static str {
        match self {
            Self::Tree => "answers",
            Self::Graph => "joins",
            Self::Puzzle => "attempt",
            Self::Game => "moves",
            Self::Code => "program",
        }
    }
}

fn is_fair(game: &Snapshot) -> Result<(), Unfit> {
    let record = &game.record;
    if record
        .as_game::<Mastermind>()
        .is_some_and(|it| matches!(it.rules().secret(), Secret::Set(_) | Secret::Unset))
    {
        return Err(Unfit::ChosenCode);
    }
    game.player().filter(|_| record.mover().is_some()).ok_or(Unfit::NoPlayer)?;
    let repeats = |strategy| match strategy {
        Strategy::Best => !record.info().has_a_clock,
        _ => Strategy::LEVELS.contains(&strategy) || strategy == Strategy::Random,
    };
    record.seats().iter().try_for_each(|&seat| match seat {
        Seat::Computer(strategy) if !repeats(strategy) => Err(Unfit::Opponent(strategy)),
        _ => Ok(()),
    })
}

pub(crate) fn snapshot(link: &str) -> Option<Snapshot> {
    Snapshot::read(&Link::parse(link).ok()?)
}

impl Task {
    pub const MOST_POINTS: u32 = 100;
    const USUAL_POINTS: u32 = 5;
    const LONGEST_LINK: usize = 6_000;

    /// From any link to an activity. Whatever answers it holds are left behind.
    pub async fn new(host: &impl Host, link: &str, seed: u32) -> Result<Self, Unfit> {
        let mut link = Link::parse(link).map_err(Halt::from)?;
        if link.get("seed").is_none() {
            link.set("seed", seed);
        }
        let mut given = snapshot(&host.run(Deal { link: link.to_string() }).await?)
            .ok_or(Unfit::NothingToMark)?;
        given.record = given.record.without_future();
        let activity = Activity::of(&given)?;
        if activity == Activity::Tree {
            given.record = given.record.start();
        }
        let mut link = given.set_up(activity.tab());
        ["daily", "par"].into_iter().for_each(|key| link.remove(key));
        match activity {
            Activity::Puzzle => link = with_clues(host, &given, None).await?,
            Activity::Graph => {
                drop(host.run(SolveGraph { link: link.to_string(), is_drawn: true }).await?)
            }
            _ => {}
        }
        let task = Self { link: link.to_string(), points: Self::USUAL_POINTS, seed };
        if task.is_sound() { Ok(task) } else { Err(Unfit::TooLarge) }
    }

    pub(crate) fn is_sound(&self) -> bool {
        self.points <= Self::MOST_POINTS
            && self.link.len() <= Self::LONGEST_LINK
            && self.activity().is_some()
    }

    pub fn snapshot(&self) -> Option<Snapshot> {
        snapshot(&self.link)
    }

    pub fn activity(&self) -> Option<Activity> {
        Activity::of(&self.snapshot()?).ok()
    }

    /// The task's link for a pupil. Without a name, it is the same for all.
    pub async fn drawn(&self, host: &impl Host, name: Option<&str>) -> Result<String, Halt> {
        let (Some(name), Some(given)) = (name, self.snapshot()) else {
            return Ok(self.link.clone());
        };
        let seed = checksum(format!("{} {}", self.seed, plain_name(name)).as_bytes());
        let mut link = Link::parse(&self.link)?;
        match Activity::of(&given) {
            Ok(Activity::Tree) => {
                let watch = Watch {
                    link: self.link.clone(),
                    ..tree::exercise(&*given.record, &given.view)
                };
                return host.run(Redraw { watch, seed }).await;
            }
            // A sheet of clues is the teacher's own text.
            Ok(Activity::Puzzle) if link.get("symbols").is_none() => {
                link = with_clues(host, &given, Some(seed)).await?
            }
            // Moves that are given were made against the old seed's secret.
            Ok(Activity::Game) if given.record.length() == 0 || !given.record.has_a_secret() => {
                link.set("seed", seed)
            }
            _ => {}
        }
        Ok(link.to_string())
    }
}

/// Two spellings that differ only in capitals and spaces are one name.
pub(crate) fn plain_name(name: &str) -> String {
    Vec::from_iter(name.split_whitespace()).join(" ").to_lowercase()
}

pub fn puzzle_job(given: &Snapshot) -> Puzzles {
    let MastermindView { puzzle, .. } = given.view.own.get();
    let mut link = given.record.start().seen_by_a_program();

    link.set(
        "seed",
        puzzle.seed.map_or_else(
            || given.record.link().get("seed").unwrap_or("0").to_owned(),
            |it| it.to_string(),
        ),
    );
    link.set("moves", puzzle.clues.print());
    Puzzles {
        link: link.to_string(),
        difficulty: puzzle.difficulty.unwrap_or(Difficulty::Easy),
        count: 1,
    }
}

/// The puzzle's link with its clues, and without the seed that would deal its code. With `redrawn`,
/// it is another puzzle that takes the same kind of reasoning.
async fn with_clues(
    host: &impl Host,
    given: &Snapshot,
    redrawn: Option<u32>,
) -> Result<Link, Halt> {
    let mut job = puzzle_job(given);
    if let Some(seed) = redrawn {
        let mut link = Link::parse(&job.link)?;
        link.remove("moves");
        link.set("seed", seed);
        job.link = link.to_string();
    }
    let puzzle = host.run(job).await?.pop().ok_or(Halt::NoEngine)?;
    let mut link = given.set_up(Tab::Puzzles);
    ["puzzle", "moves", "seats", "code"].into_iter().for_each(|key| link.remove(key));
    link.set("seed", 0);
    link.set("level", puzzle.difficulty.print());
    link.set_texts("clues", puzzle.rows.iter().map(ToString::to_string));
    Ok(link)
}
