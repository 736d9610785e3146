//! Breakers against many secrets: the Statistics tab, and `plyground stats`.

use plyground_engine::computer::{Request, Watcher};
use plyground_engine::mastermind::{BREAKER, Trial, Trials};
use plyground_engine::{Error, Strategy};
use serde::{Deserialize, Serialize};

use super::hand::{self, Hand};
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
    hand: Option<Hand>,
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

impl Stats {
    pub fn new(series: Vec<Series>, millis: Option<u32>) -> Self {
        Self { series, millis, hand: None }
    }

    /// Whether it is one series, whose games are worth dealing. An exact search spends most of its time on
    /// the opening, and against a clock two workers might not find the same one.
    fn is_dealt(&self) -> bool {
        let exact = [Strategy::Best, Strategy::Optimal, Strategy::Minimax].map(Strategy::name);
        matches!(&self.series[..], [series] if !exact.contains(&series.strategy.as_str()))
    }
}

impl Job for Stats {
    type Progress = Vec<Summary>;
    type Answer = Vec<Summary>;

    fn run(&self, monitor: &mut dyn Monitor<Vec<Summary>>) -> Result<Vec<Summary>, Error> {
        let mut clerk = Clerk {
            monitor,
            summaries: Vec::new(),
            pace: Pace::default(),
            started_at: 0,
            asked_at: 0,
        };
        for series in &self.series {
            let record = open(&series.link)?;
            let strategy = strategy(record.rules(), BREAKER, &series.strategy)?;
            let (codes, by_chance) =
                (record.rules().shape().size(), Trials::is_by_chance(strategy));
            let games = series.games.filter(|&games| by_chance || games < codes).unwrap_or(codes);
            let mut request = Request::new(&record, strategy);
            (request.millis, request.resources) = (self.millis, clerk.monitor.resources());

            let trials = Trials::new(record.rules(), request)?;
            clerk.summaries.push(Summary::new(codes, games, by_chance));
            clerk.started_at = clerk.monitor.millis();
            match self.hand {
                None => clerk.play_all(trials, games)?,
                Some(hand) => clerk.play_hand(trials, games, hand)?,
            }
        }
        Ok(clerk.summaries)
    }
}

/// The series are dealt round, or the games of a lone one. A series that has not begun has an empty summary.
impl Divisible for Stats {
    fn parts(&self, count: usize) -> Vec<Self> {
        if count > 1 && self.is_dealt() {
            let hand = |worker| Some(Hand { worker, workers: count });
            return (0..count).map(|worker| Self { hand: hand(worker), ..self.clone() }).collect();
        }
        let series = |part| self.series.iter().skip(part).step_by(count).cloned().collect();
        (0..count.min(self.series.len()).max(1))
            .map(|part| Self::new(series(part), self.millis))
            .collect()
    }

    fn join(&self, parts: Vec<Option<Vec<Summary>>>) -> Option<Vec<Summary>> {
        if parts.len() > 1 && self.is_dealt() {
            return Some(vec![hand::add_up(parts)]);
        }
        let summary =
            |place: usize| parts[place % parts.len()].as_ref()?.get(place / parts.len()).cloned();
        Some((0..self.series.len()).map(|place| summary(place).unwrap_or_default()).collect())
    }
}

struct Clerk<'a> {
    monitor: &'a mut dyn Monitor<Vec<Summary>>,
    summaries: Vec<Summary>,
    pace: Pace,
    /// When the present series began.
    started_at: u32,
    /// When the present game began.
    asked_at: u32,
}

impl Clerk<'_> {
    fn play_all(&mut self, mut trials: Trials, games: u32) -> Result<(), Error> {
        let at_a_time = if trials.has_helpers() { GAMES_SHARED } else { 1 };
        for played in (0..games).step_by(at_a_time as usize) {
            self.asked_at = self.report();
            let count = at_a_time.min(games - played) as usize;
            trials.play_several(count, self)?.iter().for_each(|trial| self.note(trial));
        }
        Ok(())
    }

    fn play_hand(&mut self, mut trials: Trials, games: u32, hand: Hand) -> Result<(), Error> {
        let mut dealt = 0;
        for end in hand::stage_ends(games) {
            for _ in std::mem::replace(&mut dealt, end)..end {
                if let Some(trial) = trials.play_if_dealt(hand.worker, hand.workers, self)? {
                    self.note(&trial);
                    self.asked_at = self.report();
                }
            }
            self.summaries.last_mut().into_iter().for_each(hand::end_stage);
        }
        Ok(())
    }

    fn note(&mut self, trial: &Trial) {
        if let Some(summary) = self.summaries.last_mut() {
            summary.add(trial, self.monitor.millis() - self.started_at);
        }
    }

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
