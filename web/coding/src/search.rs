//! A program's own search, set beside what the engine finds at the same positions.

use plyground_jobs::{Appraisal, Appraise};

use crate::diagnosis::{Finding, Judge, Signs, Slip};
use crate::host::{Halt, Host};
use crate::protocol::{Call, Cause, Failure, Origin, Recording, Returned};
use crate::runner::{Invocation, Runner};

/// Recording makes a program several times slower.
const MILLIS: u32 = 10_000;

#[derive(PartialEq)]
pub struct Search {
    pub invocation: Invocation,
    pub result: Result<Returned, Failure>,
    /// It has no calls if the function never started.
    pub recording: Recording,
    /// One for each call, unless the calls make no tree of the game.
    pub appraisals: Vec<Appraisal>,
    /// Where the search stops short of the end of the game.
    pub depth: Option<u32>,
    /// Whose point of view its values take.
    pub signs: Signs,
    pub verdict: Verdict,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Verdict {
    /// No recursive function was called on a position.
    NoSearch,
    /// It skips plies or comes back to a move, so its nodes cannot be matched with the engine's.
    Unusual,
    Agrees,
    Differs(Finding),
}

/// Runs a function and records its search. If it `must_cut`, each cut that it misses is a slip,
/// whatever its parameters are called.
pub async fn follow<H: Host>(
    host: &H,
    runner: &mut Runner<'_, H>,
    invocation: &Invocation,
    must_cut: bool,
) -> Result<Search, Halt> {
    let (result, recording) = runner.invoke(invocation, MILLIS, true).await?;
    let mut search = Search {
        invocation: invocation.clone(),
        result,
        recording: recording.unwrap_or(Recording { calls: Vec::new(), steps: Vec::new() }),
        appraisals: Vec::new(),
        depth: None,
        signs: Signs::Max,
        verdict: Verdict::NoSearch,
    };
    let calls = &search.recording.calls;
    if !calls.iter().any(|call| call.is_recursive) {
        return Ok(search);
    }
    if calls.iter().all(|call| call.origin == Origin::Child) {
        let nodes =
            Vec::from_iter(calls.iter().skip(1).map(|call| (call.parent, call.played.clone())));
        let job =
            Appraise { link: invocation.link.clone().unwrap_or_default(), nodes, depth: Some(0) };
        search.depth = horizon(calls, &host.run(job.clone()).await?);
        search.appraisals = host.run(Appraise { depth: search.depth, ..job }).await?;
    }
    (search.signs, search.verdict) = match misused_position(calls, search.result.as_ref().err()) {
        Some(finding) => (Signs::Max, Verdict::Differs(finding)),
        None if search.appraisals.is_empty() || repeats_a_move(calls) => {
            (Signs::Max, Verdict::Unusual)
        }
        None => {
            let chosen = search.result.as_ref().ok().filter(|_| invocation.function == "choose");
            let judge = Judge::new(
                calls,
                &search.appraisals,
                search.depth,
                chosen.map(|it| it.played.as_str()),
            );
            let chooses_well = chosen
                .is_some_and(|it| search.appraisals[0].best_moves().any(|best| best == it.played));
            match judge.judge(must_cut) {
                // It may shrink values with their depth, or count points along the way.
                (signs, Some(Finding { slip: Slip::Other(_), .. })) if chooses_well => {
                    (signs, Verdict::Unusual)
                }
                (signs, Some(Finding { slip: Slip::Averages, .. })) => (signs, Verdict::Unusual),
                (signs, Some(Finding { call, .. })) if calls[call].is_rebound => {
                    (signs, Verdict::Differs(Finding { call, slip: Slip::ChangedInPlace }))
                }
                (signs, finding) => (signs, finding.map_or(Verdict::Agrees, Verdict::Differs)),
            }
        }
    };
    Ok(search)
}

impl Search {
    /// The moves from the root to a call.
    pub fn path(&self, call: usize) -> Vec<&str> {
        let calls = &self.recording.calls;
        let upwards = std::iter::successors(Some(call), |&call| Some(calls[call].parent))
            .take_while(|&call| call > 0);
        let mut path = Vec::from_iter(upwards.map(|call| calls[call].played.as_str()));
        path.reverse();
        path
    }
}

pub(crate) fn plies(calls: &[Call]) -> Vec<u32> {
    let mut plies = vec![0; calls.len()];
    for (index, call) in calls.iter().enumerate().skip(1) {
        plies[index] = plies[call.parent] + 1;
    }
    plies
}

/// The deepest ply, if the search gave up there on an unfinished game that it had not met before.
fn horizon(calls: &[Call], appraisals: &[Appraisal]) -> Option<u32> {
    let plies = plies(calls);
    let deepest = plies.iter().copied().max()?;
    let gives_up = |call: usize| {
        let is_new =
            appraisals[..call].iter().all(|earlier| earlier.board != appraisals[call].board);
        plies[call] == deepest && calls[call].left.is_some() && !appraisals[call].is_over && is_new
    };
    (0..calls.len()).any(gives_up).then_some(deepest)
}

/// Such a search usually ends in an error, before any value can be judged.
fn misused_position(calls: &[Call], failure: Option<&Failure>) -> Option<Finding> {
    let is_illegal = failure.is_some_and(|it| matches!(it.cause, Cause::Illegal { .. }));
    calls.iter().enumerate().find_map(|(index, call)| {
        let (call, slip) = match call.left {
            _ if call.origin == Origin::Sibling => (call.parent, Slip::ChangedInPlace),
            None if call.is_rebound && is_illegal => (index, Slip::ChangedInPlace),
            None if call.is_stuck => (index, Slip::SamePosition),
            _ => return None,
        };
        Some(Finding { call, slip })
    })
}

fn repeats_a_move(calls: &[Call]) -> bool {
    let mut seen = std::collections::HashSet::new();
    !calls.iter().skip(1).all(|call| seen.insert((call.parent, &call.played)))
}
