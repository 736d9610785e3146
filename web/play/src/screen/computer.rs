//! Asking the worker for a computer's move or for a hint.

use gloo::timers::callback::Timeout;
use plyground_jobs::{Choose, Chosen, Thinking};
use plyground_model::{Action, GameAction, PlayState, Session};
use plyground_ui::MILLIS_PER_HOP;
use plyground_ui::worker::{Run, use_job};
use yew::prelude::*;

use crate::games::present;
use crate::shell::Shell;

/// After the last move has been shown, the eye gets this long before the next.
const BREATH_MILLIS: u32 = 400;

pub type Thought = Run<Thinking, Chosen>;

/// Plays the computer's move once it is found and due. A hint is only returned.
#[hook]
pub fn use_computer(shell: &Shell, play: &PlayState) -> Thought {
    let session = Some(&play.session).filter(|_| !play.is_leaving);
    let turn = session.filter(|_| !play.is_held).and_then(Session::computer_job);
    let thought = use_job(
        turn.clone().map(|job| job.sampling(play.sampling)).or_else(|| session?.hint_job()),
    );

    let due = use_state(|| None::<Choose>);
    let record = present(&play.session.record);
    let animation = record.slots().pieces.map_or(MILLIS_PER_HOP, |it| it.animation_millis());
    let pace = animation + BREATH_MILLIS;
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
    let dispatch = shell.dispatch.clone();
    use_effect_with(landing, move |landing| {
        if let Some((job, chosen)) = landing.clone() {
            dispatch.emit(Action::Game(GameAction::ComputerPlays(job, chosen)));
        }
    });
    thought
}
