//! A job as a component sees it.

use futures::StreamExt;
use futures::channel::mpsc;
use std::cell::{Cell, RefCell};
use std::rc::Rc;

use gloo::timers::callback::Timeout;
use js_sys::Uint8Array;
use plyground_jobs::{Failure, Job, Message, Order, unpack};
use plyground_words::{Lang, say};
use serde::de::DeserializeOwned;
use yew::prelude::*;

use super::pool::{Event, submit};
use crate::identity::Identity;

/// Why a job has no answer.
#[derive(Clone, PartialEq)]
pub enum Trouble {
    Refused(Failure),
    /// The callback tries again.
    Crashed(Callback<()>),
}

/// How far a job has got.
#[derive(Clone)]
pub enum Run<Progress, Answer> {
    Idle,
    Working(Option<Progress>),
    Done(Answer),
    Failed(Trouble),
}

impl Trouble {
    pub fn words(&self, lang: Lang) -> String {
        match self {
            Self::Refused(failure) => failure.words(lang),
            Self::Crashed(_) => say!(
                lang,
                "The computer’s program stopped or could not be loaded. Your game is safe."
            ),
        }
    }
}

/// Runs a job in a worker. When the job changes or the component goes, the search stops at once.
/// Each job writes to a cell of its own, so a stale answer is never seen.
#[hook]
pub fn use_job<J>(job: Option<J>) -> Run<J::Progress, J::Answer>
where
    J: Job + Clone + PartialEq + Into<Order> + 'static,
    J::Progress: Clone + DeserializeOwned,
    J::Answer: Clone + DeserializeOwned,
{
    let attempt = use_state(|| 0_u32);
    let redraw = use_force_update();
    let run = use_memo((job.clone(), *attempt), |(job, _)| {
        RefCell::new(if job.is_some() { Run::Working(None) } else { Run::Idle })
    });
    let cell = run.clone();
    // Yew may draw twice before it runs an effect. A job that went and came back in between is the
    // same job, but has a new cell, which must be filled.
    use_effect_with(Identity(run.clone()), move |_| {
        let retry = Callback::from(move |()| attempt.set(*attempt + 1));
        let timer = Cell::new(None);
        let listener = move |event| {
            let next = read(event).unwrap_or_else(|| Run::Failed(Trouble::Crashed(retry.clone())));
            let is_over = !matches!(next, Run::Working(_));
            cell.replace(next);
            // Reading a large answer and drawing it are two tasks, so that the page breathes between.
            let redraw = redraw.clone();
            timer.set(Some(Timeout::new(0, move || redraw.force_update())));
            is_over
        };
        let handle = job.map(|job| submit(&job.into(), Rc::new(listener)));
        || drop(handle)
    });
    run.borrow().clone()
}

/// The same outside a component. Dropping the future stops the job. `None` is a worker that has crashed.
pub async fn run<J>(job: J) -> Option<Result<J::Answer, Failure>>
where
    J: Job + Into<Order>,
    J::Progress: DeserializeOwned + 'static,
    J::Answer: DeserializeOwned + 'static,
{
    let (sender, mut endings) = mpsc::unbounded();
    let listener = move |event| {
        let ending = match read::<J::Progress, J::Answer>(event) {
            Some(Run::Working(_)) => return false,
            Some(Run::Done(answer)) => Some(Ok(answer)),
            Some(Run::Failed(Trouble::Refused(failure))) => Some(Err(failure)),
            _ => None,
        };
        sender.unbounded_send(ending).ok();
        true
    };
    let _handle = submit(&job.into(), Rc::new(listener));
    endings.next().await?
}

fn read<P: DeserializeOwned, A: DeserializeOwned>(event: Event) -> Option<Run<P, A>> {
    let Event::Message(message) = event else { return None };
    Some(match unpack(&Uint8Array::new(&message).to_vec())? {
        Message::Progress(progress) => Run::Working(Some(progress)),
        Message::Answer(answer) => Run::Done(answer),
        Message::Refused(failure) => Run::Failed(Trouble::Refused(failure)),
    })
}
