//! A long job with a Stop button that keeps what has been measured.

use std::cell::RefCell;

use plyground_jobs::{Divisible, Job, Order};
use plyground_words::{Lang, say};
use serde::de::DeserializeOwned;
use yew::prelude::*;

use crate::button::Button;
use crate::worker::{Run, use_shared_job};
use crate::{cards, trouble};

pub struct Stoppable<Results> {
    /// `Idle` once it is stopped.
    run: Run<Results, Results>,
    /// The answer, or else the last progress.
    pub results: Option<Results>,
    stop: Callback<bool>,
}

/// For a job whose progress is its answer, part filled.
#[hook]
pub fn use_stoppable<J, Results>(job: Option<J>) -> Stoppable<Results>
where
    J: Job<Progress = Results, Answer = Results> + Divisible + PartialEq + Into<Order> + 'static,
    Results: Clone + DeserializeOwned + 'static,
{
    let kept = use_memo(job.clone(), |_| RefCell::new((false, None)));
    let redraw = use_force_update();
    let is_stopped = kept.borrow().0;
    let run = use_shared_job(job.filter(|_| !is_stopped));
    if let Run::Working(Some(latest)) | Run::Done(latest) = &run {
        kept.borrow_mut().1 = Some(latest.clone());
    }
    let results = kept.borrow().1.clone();
    let stop = Callback::from(move |is_stopped| {
        kept.borrow_mut().0 = is_stopped;
        redraw.force_update();
    });
    Stoppable { run, results, stop }
}

impl<Results> Stoppable<Results> {
    pub fn is_stopped(&self) -> bool {
        matches!(self.run, Run::Idle)
    }

    /// Says how far it has got, or with `done`, a heading and a line about the answer.
    pub fn headline(&self, progress: String, done: (String, String), lang: Lang) -> Html {
        let button = |label, stops| {
            Some(Button::new(label).class("primary").on_press(self.stop.reform(move |()| stops)))
        };
        match &self.run {
            Run::Idle => cards::headline(
                "",
                say!(lang, "Stopped"),
                say!(lang, "What was measured stays."),
                button(say!(lang, "Run again"), false),
            ),
            Run::Working(_) => cards::headline(
                "",
                say!(lang, "Measuring…"),
                progress,
                button(say!(lang, "Stop"), true),
            ),
            Run::Done(_) => cards::headline("", done.0, done.1, None),
            Run::Failed(why) => cards::headline(
                "refused",
                say!(lang, "Not measured"),
                why.words(lang),
                trouble::retry(why, lang),
            ),
        }
    }
}
