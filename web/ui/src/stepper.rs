//! Moving through the steps: by buttons, by keys, or by itself at a speed.

use plyground_jobs::trace::Timeline;
use std::cell::Cell;
use std::rc::Rc;

use gloo::timers::callback::Timeout;
use wasm_bindgen::JsCast;
use yew::prelude::*;

use crate::dom::is_within;
use crate::kept::use_kept;
use crate::listen::use_events;

/// No frame is shorter, so a higher speed takes several steps at once.
const SHORTEST_MILLIS: u32 = 40;

/// Something to step through.
pub trait Steps {
    fn last(&self) -> usize;

    /// Whether playing stops at a step.
    fn is_question(&self, _at: usize) -> bool {
        false
    }

    /// Where the steps walk a tree: the step that ends the present subtree, and the next cut.
    fn jumps(&self, _at: usize) -> Option<(usize, Option<usize>)> {
        None
    }
}

/// So many steps, with nothing more to them.
struct Numbered(usize);

impl Steps for Numbered {
    fn last(&self) -> usize {
        self.0.saturating_sub(1)
    }
}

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

pub struct Stepper {
    pub steps: Option<Rc<dyn Steps>>,
    pub at: usize,
    pub is_playing: bool,
    /// Steps in two seconds.
    pub speed: UseStateHandle<u32>,
    pub command: Callback<Command>,
}

/// For `count` steps, if they have come, which the caller numbers from 1.
#[hook]
pub fn use_numbered_stepper(
    count: Option<usize>,
    number: Option<u32>,
    onnumber: Callback<u32>,
) -> Stepper {
    let steps = count.map(|count| Rc::new(Numbered(count)) as Rc<dyn Steps>);
    let last = steps.as_ref().map_or(0, |steps| steps.last());
    let at = number.map_or(0, |number| (number as usize - 1).min(last));
    use_stepper(steps, at, onnumber.reform(|at| at as u32 + 1))
}

/// The caller keeps the step, and hears when it should be another.
#[hook]
pub fn use_stepper(steps: Option<Rc<dyn Steps>>, at: usize, onstep: Callback<usize>) -> Stepper {
    let playing = use_state_eq(|| false);
    let speed = use_kept("speed", || 2);
    // Two presses may come before the page is drawn again.
    let latest = use_ref(Cell::default);
    latest.set(at);

    let is_playing = *playing && steps.is_some();
    let played = steps.clone();
    let command = Callback::from(move |command| {
        let Some(steps) = &played else { return };
        let to = destination(&**steps, latest.get(), command);
        playing.set(match command {
            Command::PlayOrPause => !is_playing,
            Command::Tick(_) => to < steps.last() && !steps.is_question(to),
            _ => false,
        });
        latest.set(to);
        onstep.emit(to);
    });

    let ticker = command.clone();
    use_effect_with((is_playing, at, *speed), move |&(is_playing, _, speed)| {
        let millis = (2_000 / speed).max(SHORTEST_MILLIS);
        let tick = Command::Tick((speed * millis).div_ceil(2_000) as usize);
        let timer = is_playing.then(|| Timeout::new(millis, move || ticker.emit(tick)));
        || drop(timer)
    });
    let (by_key, is_listening) = (command.clone(), steps.is_some());
    let on_key = move |event| {
        if is_listening && let Some(command) = key_command(&event) {
            by_key.emit(command);
        }
    };
    use_events(None, &["keydown"], on_key.into());
    Stepper { steps, at, is_playing, speed, command }
}

fn destination(steps: &dyn Steps, at: usize, command: Command) -> usize {
    let last = steps.last();
    match command {
        Command::Forward => (at + 1).min(last),
        Command::Back => at.saturating_sub(1),
        Command::To(step) => step.min(last),
        Command::End => last,
        Command::SkipSubtree => steps.jumps(at).map_or(at, |(end, _)| end),
        Command::NextCut => steps.jumps(at).and_then(|(_, cut)| cut).unwrap_or(at),
        Command::PlayOrPause if at == last => 0,
        Command::PlayOrPause => at,
        Command::Tick(count) => {
            let far = (at + count).min(last);
            (at + 1..far).find(|&step| steps.is_question(step)).unwrap_or(far)
        }
    }
}

/// A presenter's clicker sends Page Down and Page Up, or a pair of arrows.
fn key_command(event: &Event) -> Option<Command> {
    let press = event.dyn_ref::<KeyboardEvent>()?;
    if event.default_prevented()
        || press.ctrl_key()
        || press.meta_key()
        || press.alt_key()
        || is_within(event, "dialog")
    {
        return None;
    }
    let command = match press.key().as_str() {
        "PageDown" => Command::Forward,
        "PageUp" => Command::Back,
        _ if is_within(event, ".stage") => return None,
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

impl Steps for Timeline {
    fn last(&self) -> usize {
        self.last()
    }

    fn is_question(&self, at: usize) -> bool {
        self.steps[at].kind.is_question()
    }

    fn jumps(&self, at: usize) -> Option<(usize, Option<usize>)> {
        Some((self.after_subtree(at), self.next_cut(at)))
    }
}
