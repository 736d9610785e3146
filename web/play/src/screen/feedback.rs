//! A sound and a buzz for each move, for a player who has asked for them.

use std::cell::Cell;

use plyground_model::{Action, Ending, PlayState, Settings};
use plyground_ui::Button;
use plyground_words::say;
use yew::prelude::*;

use crate::browser::feedback::{can_vibrate, sound, vibrate};
use crate::shell::Shell;

/// In hertz.
const MOVE: &[f32] = &[330.0];
const WIN: &[f32] = &[523.0, 659.0, 784.0, 1047.0];
const OTHER_END: &[f32] = &[392.0, 311.0];

#[hook]
pub fn use_feedback(settings: Settings, play: &PlayState) {
    let record = &play.session.record;
    let last_heard = use_ref(|| Cell::new(record.length()));
    let notes = match record.outcome().map(|_| play.snapshot().feat()) {
        None => MOVE,
        Some(Some(feat)) if feat.ending != Ending::Won => OTHER_END,
        Some(_) => WIN,
    };
    use_effect_with(record.length(), move |&length| {
        if length != last_heard.replace(length) + 1 {
            return;
        }
        if settings.sounds {
            sound(notes);
        }
        if settings.vibrates {
            vibrate(15 * notes.len() as u32);
        }
    });
}

pub fn feedback_switches(shell: &Shell) -> Html {
    let switch = |label, is_on: bool, set: fn(bool) -> Action| {
        Button::new(label).pressed(is_on).on_press(shell.send(set(!is_on)))
    };
    let (lang, settings) = (shell.lang, shell.settings);
    html! {
        <div class="presets">
            {switch(say!(lang, "Sound"), settings.sounds, Action::SetSound)}
            if can_vibrate() {
                {switch(say!(lang, "Vibration"), settings.vibrates, Action::SetVibration)}
            }
        </div>
    }
}
