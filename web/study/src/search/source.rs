//! Getting the trace from the worker.

use plyground_jobs::trace::{Packed, Timeline};
use plyground_ui::kept::use_kept;
use std::rc::Rc;

use plyground_jobs::Watch;
use plyground_model::view::SearchView;
use plyground_ui::worker::{Run, use_job};
use yew::prelude::*;

pub struct Source {
    pub timeline: Option<Rc<Timeline>>,
    /// The job that gives just this timeline.
    pub job: Option<Watch>,
    pub run: Run<u64, Packed>,
    /// Asks for what lies below the sealed node at the end of these moves.
    pub open: Callback<Vec<String>>,
}

/// The trace of `job`, opened as far as the view's step. While a part is being opened, the trace
/// without it stays.
#[hook]
pub fn use_source(view: &SearchView, job: Option<Watch>) -> Source {
    let kept = use_mut_ref(|| None::<(Watch, Packed)>);
    let opened = use_kept("opened", Vec::new);
    // A depth that was left to the worker goes into the link once the reader steps.
    let fits = |(done, trace): &(Watch, Packed)| {
        let done = Watch { open: Vec::new(), ..done.clone() };
        job == Some(Watch { depth: trace.depth.into(), ..done.clone() }) || job == Some(done)
    };
    kept.borrow_mut().take_if(|kept| !fits(kept));

    let has_it = kept.borrow().as_ref().is_some_and(|(done, _)| done.open == *opened);
    let wanted =
        job.clone().filter(|_| !has_it).map(|job| Watch { open: (*opened).clone(), ..job });
    let run = use_job(wanted.clone());
    if let (Some(wanted), Run::Done(trace)) = (wanted, &run) {
        kept.replace(Some((wanted, trace.clone())));
    }
    let trace = kept.borrow().as_ref().map(|(_, trace)| trace.clone());

    let path = Vec::from_iter(view.step.iter().flat_map(|step| &step.path).map(String::as_str));
    let is_missing = trace.as_ref().is_some_and(|trace| {
        let reached = trace.follow(&path);
        trace.is_sealed(reached) && trace.nodes[reached].ply < path.len()
    });
    let missing = is_missing.then(|| path.into_iter().map(String::from).collect::<Vec<_>>());
    let open = Callback::from(move |path| opened.set(path));
    let opener = open.clone();
    use_effect_with(missing, move |missing| {
        missing.iter().for_each(|path| opener.emit(path.clone()))
    });

    let options = job.and_then(|job| job.options());
    let timeline = use_memo((trace.zip(options), view.asks), |(found, asks)| {
        found.clone().map(|(trace, options)| Rc::new(Timeline::new(trace, options, *asks)))
    });
    let job = kept
        .borrow()
        .as_ref()
        .map(|(done, trace)| Watch { depth: trace.depth.into(), ..done.clone() });
    Source { timeline: (*timeline).clone(), job, run, open }
}
