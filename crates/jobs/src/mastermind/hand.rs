//! One series of games, dealt among workers that cannot talk to each other.
//!
//! The first so many games of a series are a fair sample, but one worker's hand of them is not. So each
//! worker notes its summary at the same few points, and the hands are added up at the last that all have passed.

use serde::{Deserialize, Serialize};

use super::Summary;

/// Late in a series, its stages are this part of it.
const LONGEST_STAGE: u32 = 50;
/// Early on, each stage adds this part to the games before it.
const GROWTH: u32 = 4;

/// The games that fall to one worker.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Hand {
    pub worker: usize,
    pub workers: usize,
}

/// The number of games dealt at the end of each stage.
pub(super) fn stage_ends(games: u32) -> impl Iterator<Item = u32> {
    let after = move |&dealt: &u32| {
        let length = (dealt / GROWTH).min(games / LONGEST_STAGE).max(1);
        (dealt < games).then(|| dealt.saturating_add(length).min(games))
    };
    std::iter::successors(after(&0), after)
}

pub(super) fn end_stage(summary: &mut Summary) {
    let mut stages = std::mem::take(&mut summary.stages);
    summary.thinking = 0;
    stages.push(summary.clone());
    summary.stages = stages;
}

/// Empty until every worker has begun.
pub(super) fn add_up(hands: Vec<Option<Vec<Summary>>>) -> Summary {
    let hands: Option<Vec<Summary>> = hands.into_iter().map(|hand| hand?.pop()).collect();
    let hands = hands.unwrap_or_default();
    let Some(slowest) = hands.iter().min_by_key(|hand| hand.stages.len()) else {
        return Summary::default();
    };
    let mut all = Summary::new(slowest.codes, slowest.planned, slowest.by_chance);
    all.thinking = slowest.thinking;
    if let Some(stage) = slowest.stages.len().checked_sub(1) {
        hands.iter().for_each(|hand| all.merge(&hand.stages[stage]));
    }
    all
}
