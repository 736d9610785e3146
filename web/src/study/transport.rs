//! The bar that moves through the steps.

use plyground_words::say;
use yew::prelude::*;

use super::player::{Command, Player};

use crate::ui::{Button, Icon, Select, Ui, options, typed};

/// In steps for two seconds, so that the slowest is whole too.
const SPEEDS: [u32; 6] = [1, 2, 6, 20, 200, 2_000];

pub fn view(ui: &Ui, player: &Player) -> Html {
    let (at, last) = (player.at, player.steps.as_ref().map_or(0, |steps| steps.last()));
    let button = |label, icon, class, enabled, command| {
        let button = Button::new(label).icon(icon).class(class).enabled(enabled);
        button.on_press(player.command.reform(move |()| command))
    };
    // Until the steps come, the bar keeps the shape that it has for a tree.
    let jumps = player.steps.as_ref().map_or(Some((0, None)), |steps| steps.jumps(at)).map(|(_, cut)| {
html! { <>
            {button(say!(ui.lang, "Skip subtree"), Icon::Skip, "", at < last, Command::SkipSubtree)}
            {button(say!(ui.lang, "Next cut"), Icon::Cut, "", cut.is_some(), Command::NextCut)}
        </> } });
    let play = match player.is_playing {
        true => button(say!(ui.lang, "Pause"), Icon::Pause, "", true, Command::PlayOrPause),
        false => button(say!(ui.lang, "Run"), Icon::Play, "", last > 0, Command::PlayOrPause),
    };
    let buttons = [
        button(say!(ui.lang, "To the start"), Icon::Start, "icon-only", at > 0, Command::To(0)),
        button(say!(ui.lang, "Back"), Icon::Back, "", at > 0, Command::Back),
        button(say!(ui.lang, "Step"), Icon::Forward, "primary", at < last, Command::Forward),
        play,
        jumps.unwrap_or_default(),
        button(say!(ui.lang, "To the end"), Icon::End, "icon-only", at < last, Command::End),
    ];

    let [step, steps] = [at, last].map(|step| ui.lang.number(step as u64 + 1));
    let count = say!(ui.lang, "step {step} of {steps}");
    let scrub = player.command.reform(|event| Command::To(typed(event).parse().unwrap_or(0)));
    let speed_name =
        |speed: u32| if speed == 1 { "×½".to_owned() } else { format!("×{}", speed / 2) };
    let speed = player.speed.clone();
    let set_speed = move |chosen: String| speed.set(chosen.parse().unwrap_or(2));
    html! {
        <div class="transport">
            <div class="buttons">{for buttons}</div>
            <div class="scrubber">
                <input type="range" min="0" max={last.to_string()} value={at.to_string()} oninput={scrub}
                    aria-label={say!(ui.lang, "Step", context = "noun")} aria-valuetext={count.clone()}/>
                <span class="step-count">{count}</span>
                <label for="speed" class="unseen">{say!(ui.lang, "Speed")}</label>
                <Select id="speed" value={player.speed.to_string()} onchange={set_speed}>
                    {options(SPEEDS.map(|speed| (speed, speed_name(speed))))}
                </Select>
            </div>
        </div>
    }
}
