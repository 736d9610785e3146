//! Breakers against many secrets: the Statistics tab, and `plyground stats`.

use plyground_engine::Error;
use plyground_engine::computer::{Request, Watcher};
use plyground_engine::mastermind::{BREAKER, Trials};
use serde::{Deserialize, Serialize};

use super::{Summary, open};
use crate::games::strategy;
use crate::job::Pace;
use crate::{Divisible, Job, Monitor};

/// Several threads take this many games at a time.
const GAMES_SHARED: u32 = 2_048;

/// Answers with a summary of each series. Its progress is the same, as far as it has got.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stats {
    pub series: Vec<Series>,
    /// How long the searches of one game may take.
    pub millis: Option<u32>,
}

/// Games by one strategy, under the link's rules and from its seed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Series {
    pub link: String,
    pub strategy: String,
    /// Without it, there is one game for each secret. A strategy that leaves nothing to chance
    /// plays no more than that.
    pub games: Option<u32>,
}

impl Job for Stats {
    type Progress = Vec<Summary>;
    type Answer = Vec<Summary>;

    fn run(&self, monitor: &mut dyn Monitor<Vec<Summary>>) -> Result<Vec<Summary>, Error> {
        let mut clerk =
            Clerk { monitor, summaries: Vec::new(), pace: Pace::default(), asked_at: 0 };
        for series in &self.series {
            let record = open(&series.link)?;
            let strategy = strategy(record.rules(), BREAKER, &series.strategy)?;
            let (codes, by_chance) =
                (record.rules().shape().size(), Trials::is_by_chance(strategy));
            let games = series.games.filter(|&games| by_chance || games < codes).unwrap_or(codes);
            let mut request = Request::new(&record, strategy);
            (request.millis, request.resources) = (self.millis, clerk.monitor.resources());

            let (mut trials, started) =
                (Trials::new(record.rules(), request)?, clerk.monitor.millis());
            let place = clerk.summaries.len();
            clerk.summaries.push(Summary::new(codes, games, by_chance));
            let at_a_time = if request.resources.has_helpers() { GAMES_SHARED } else { 1 };
            for played in (0..games).step_by(at_a_time as usize) {
                clerk.asked_at = clerk.report();
                let count = at_a_time.min(games - played) as usize;
                for trial in trials.play_several(count, &mut clerk)? {
                    clerk.summaries[place].add(&trial, clerk.monitor.millis() - started);
                }
            }
        }
        Ok(clerk.summaries)
    }
}

/// The series are dealt round. One that has not begun has an empty summary.
impl Divisible for Stats {
    fn parts(&self, count: usize) -> Vec<Self> {
        let series = |part| self.series.iter().skip(part).step_by(count).cloned().collect();
        (0..count.min(self.series.len()).max(1))
            .map(|part| Self { series: series(part), millis: self.millis })
            .collect()
    }

    fn join(&self, parts: Vec<Option<Vec<Summary>>>) -> Option<Vec<Summary>> {
        let summary =
            |place: usize| parts[place % parts.len()].as_ref()?.get(place / parts.len()).cloned();
        Some((0..self.series.len()).map(|place| summary(place).unwrap_or_default()).collect())
    }
}

struct Clerk<'a> {
    monitor: &'a mut dyn Monitor<Vec<Summary>>,
    summaries: Vec<Summary>,
    pace: Pace,
    /// When the present game began.
    asked_at: u32,
}

impl Clerk<'_> {
    fn report(&mut self) -> u32 {
        self.pace.report(self.monitor, &self.summaries)
    }
}

impl Watcher for Clerk<'_> {
    fn tick(&mut self, nodes: u64) -> u32 {
        if let Some(summary) = self.summaries.last_mut() {
            summary.thinking = nodes;
        }
        self.report() - self.asked_at
    }
}
