//! What each level means, and the switches for sound and vibration.

use plyground_engine::Strategy;
use plyground_model::{Action, PlayState};
use plyground_ui::Button;
use plyground_words::say;
use yew::prelude::*;

use crate::browser::feedback;
use crate::players::strategy_name;
use crate::presented::Presented;
use crate::shell::Shell;
use crate::stars::star;

pub fn view(shell: &Shell, play: &PlayState, record: &dyn Presented) -> Option<Html> {
    let (lang, words, current) =
        (shell.lang, record.listing().contest?, play.snapshot().opponent()?);
    let levels = Strategy::LEVELS.map(|level| {
        let onchange = shell.send(Action::Oppose(level)).reform(|_| ());
        html! {
            <label>
                <input type="radio" name="level" checked={level == current} {onchange}/>
                <span><b>{strategy_name(level, lang)}</b>{" "}{(words.level)(level, lang)}</span>
                {star(play.progress.has_star(record.info().name, level))}
            </label>
        }
    });
    Some(html! {
        <fieldset class="level-list" disabled={play.is_unaided}>
            <legend>{(words.opponent)(lang)}</legend>
            {for levels}
            <p class="note">{(words.star)(lang)}</p>
        </fieldset>
    })
}

pub fn feedback_switches(shell: &Shell) -> Html {
    let switch = |label, is_on: bool, set: fn(bool) -> Action| {
        Button::new(label).pressed(is_on).on_press(shell.send(set(!is_on)))
    };
    let (lang, settings) = (shell.lang, shell.settings);
    html! {
        <div class="presets">
            {switch(say!(lang, "Sound"), settings.sounds, Action::SetSound)}
            if feedback::can_vibrate() {
                {switch(say!(lang, "Vibration"), settings.vibrates, Action::SetVibration)}
            }
        </div>
    }
}
