//! Moving through the steps: by buttons, by keys, or by itself at a speed.

use std::cell::Cell;
use std::rc::Rc;

use gloo::timers::callback::Timeout;
use wasm_bindgen::JsCast;
use yew::prelude::*;

use crate::state::Action;
use crate::study::settings::depth_name;
use crate::study::timeline::Timeline;
use crate::ui::{Ui, is_within, use_events};

/// No frame is shorter, so a higher speed takes several steps at once.
const SHORTEST_MILLIS: u32 = 40;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Command {
    Forward,
    Back,
    To(usize),
    End,
    SkipSubtree,
    NextCut,
    PlayOrPause,
    /// Playing has moved on by this many steps.
    Tick(usize),
}

pub struct Player {
    pub at: usize,
    pub is_playing: bool,
    /// Steps in two seconds.
    pub speed: UseStateHandle<u32>,
    pub command: Callback<Command>,
}

#[hook]
pub fn use_player(ui: &Ui, timeline: Option<Rc<Timeline>>) -> Player {
    let step = ui.state.view.get("step").unwrap_or_default();
    let at = timeline.as_ref().map_or(0, |timeline| timeline.find(step));
    let playing = use_state_eq(|| false);
    let speed = use_state(|| 2);
    // Two presses may come before the page is drawn again.
    let latest = use_ref(Cell::default);
    latest.set(at);

    let is_playing = *playing && timeline.is_some();
    let dispatch = ui.dispatch.clone();
    let command = Callback::from(move |command| {
        let Some(timeline) = &timeline else { return };
        let to = destination(timeline, latest.get(), command);
        playing.set(match command {
            Command::PlayOrPause => !is_playing,
            Command::Tick(_) => to < timeline.last() && !timeline.steps[to].beat.is_question(),
            _ => false,
        });
        latest.set(to);
        dispatch.emit(Action::Set(vec![
            ("depth", depth_name(timeline.trace.depth)),
            ("step", timeline.name(to)),
        ]));
    });

    let ticker = command.clone();
    use_effect_with((is_playing, at, *speed), move |&(is_playing, _, speed)| {
        let millis = (2_000 / speed).max(SHORTEST_MILLIS);
        let tick = Command::Tick((speed * millis).div_ceil(2_000) as usize);
        let timer = is_playing.then(|| Timeout::new(millis, move || ticker.emit(tick)));
        || drop(timer)
    });
    let by_key = command.clone();
    let on_key = move |event| key_command(&event).into_iter().for_each(|it| by_key.emit(it));
    use_events(None, &["keydown"], on_key.into());
    Player { at, is_playing, speed, command }
}

fn destination(timeline: &Timeline, at: usize, command: Command) -> usize {
    let last = timeline.last();
    match command {
        Command::Forward => (at + 1).min(last),
        Command::Back => at.saturating_sub(1),
        Command::To(step) => step.min(last),
        Command::End => last,
        Command::SkipSubtree => timeline.after_subtree(at),
        Command::NextCut => timeline.next_cut(at).unwrap_or(at),
        Command::PlayOrPause if at == last => 0,
        Command::PlayOrPause => at,
        Command::Tick(steps) => {
            let far = (at + steps).min(last);
            (at + 1..far).find(|&step| timeline.steps[step].beat.is_question()).unwrap_or(far)
        }
    }
}

/// A presenter's clicker sends Page Down and Page Up, or a pair of arrows.
fn key_command(event: &Event) -> Option<Command> {
    let press = event.dyn_ref::<KeyboardEvent>()?;
    if press.ctrl_key() || press.meta_key() || press.alt_key() || is_within(event, "dialog") {
        return None;
    }
    let command = match press.key().as_str() {
        "PageDown" => Command::Forward,
        "PageUp" => Command::Back,
        "ArrowRight" => Command::Forward,
        "ArrowLeft" => Command::Back,
        _ if is_within(event, "select") => return None,
        "ArrowDown" => Command::Forward,
        "ArrowUp" => Command::Back,
        "Home" => Command::To(0),
        "End" => Command::End,
        "s" | "S" => Command::SkipSubtree,
        "c" | "C" => Command::NextCut,
        "p" | "P" => Command::PlayOrPause,
        " " if !is_within(event, "a, button") => Command::PlayOrPause,
        _ => return None,
    };
    event.prevent_default();
    Some(command)
}
