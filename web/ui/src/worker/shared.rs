//! One job, spread over several workers.

use plyground_jobs::{Divisible, Job, Order};
use serde::de::DeserializeOwned;
use yew::prelude::*;

use super::hook::{Run, use_job};

/// Like [`use_job`], on a worker for each core, up to three: the pool keeps one for a move or a deal.
#[hook]
pub fn use_shared_job<J, Results>(job: Option<J>) -> Run<Results, Results>
where
    J: Job<Progress = Results, Answer = Results> + Divisible + PartialEq + Into<Order> + 'static,
    Results: Clone + DeserializeOwned + 'static,
{
    let cores = gloo::utils::window().navigator().hardware_concurrency() as usize;
    let parts = job.as_ref().map(|job| job.parts(cores.clamp(1, 3))).unwrap_or_default();
    let part = |place: usize| parts.get(place).cloned();
    let mut runs = Vec::from([use_job(part(0)), use_job(part(1)), use_job(part(2))]);
    runs.truncate(parts.len());

    let Some(job) = job else { return Run::Idle };
    if let Some(failed) = runs.iter().find(|run| matches!(run, Run::Failed(_))) {
        return failed.clone();
    }
    let is_done = runs.iter().all(|run| matches!(run, Run::Done(_)));
    let found = runs.into_iter().map(|run| match run {
        Run::Working(so_far) => so_far,
        Run::Done(all) => Some(all),
        Run::Idle | Run::Failed(_) => None,
    });
    match job.join(found.collect()) {
        Some(results) if is_done => Run::Done(results),
        so_far => Run::Working(so_far),
    }
}
