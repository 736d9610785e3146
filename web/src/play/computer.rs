//! Asking the worker for a computer's move or for a hint.

use gloo::timers::callback::Timeout;
use plyground_jobs::{Choose, Chosen, Thinking};
use yew::prelude::*;

use crate::state::{Action, Session, Step};
use crate::ui::Ui;
use crate::worker::{Run, use_job};

/// After the last move has been shown, the eye gets this long before the next.
const BREATH_MILLIS: u32 = 400;

pub type Thought = Run<Thinking, Chosen>;

/// Plays the computer's move once it is found and due. A hint is only returned.
#[hook]
pub fn use_computer(ui: &Ui) -> Thought {
    let session = ui.state.session().filter(|_| ui.state.dealing.is_none());
    let turn = session.filter(|_| !ui.state.is_held()).and_then(Session::computer_job);
    let thought = use_job(turn.clone().or_else(|| session?.hint_job()));

    let due = use_state(|| None::<Choose>);
    let pace = session.map_or(0, |session| session.table.animation_millis()) + BREATH_MILLIS;
    let set_due = due.setter();
    use_effect_with(turn.clone(), move |turn| {
        set_due.set(None);
        let timer = turn.clone().map(|job| Timeout::new(pace, move || set_due.set(Some(job))));
        || drop(timer)
    });

    let landing = match &thought {
        Run::Done(chosen) if *due == turn => turn.map(|job| (job, chosen.clone())),
        _ => None,
    };
    let dispatch = ui.dispatch.clone();
    use_effect_with(landing, move |landing| {
        if let Some((job, chosen)) = landing.clone() {
            dispatch.emit(Action::Step(Step::ComputerPlays(job, chosen)));
        }
    });
    thought
}
