//! The bar that moves through the steps.

use plyground_words::say;
use yew::prelude::*;

use super::player::{Command, Player};

use crate::ui::{Button, Icon, Select, Ui, options, typed};

/// In steps for two seconds, so that the slowest is whole too.
const SPEEDS: [u32; 6] = [1, 2, 6, 20, 200, 2_000];

pub fn view(ui: &Ui, player: &Player) -> Html {
    let (at, last) = (player.at, player.steps.as_ref().map_or(0, |steps| steps.last()));
    let button = |english, french, icon, class, enabled, command| {
        let button = Button::new(ui.pick(english, french)).icon(icon).class(class).enabled(enabled);
        button.on_press(player.command.reform(move |()| command))
    };
    // Until the steps come, the bar keeps the shape that it has for a tree.
    let jumps = player.steps.as_ref().map_or(Some((0, None)), |steps| steps.jumps(at)).map(|(_, cut)| {
html! { <>
            {button("Skip subtree", "Finir la branche", Icon::Skip, "", at < last, Command::SkipSubtree)}
            {button("Next cut", "Coupure suivante", Icon::Cut, "", cut.is_some(), Command::NextCut)}
        </> } });
    let play = match player.is_playing {
        true => button("Pause", "Pause", Icon::Pause, "", true, Command::PlayOrPause),
        false => button("Run", "Lecture", Icon::Play, "", last > 0, Command::PlayOrPause),
    };
    let buttons = [
        button("To the start", "Au début", Icon::Start, "icon-only", at > 0, Command::To(0)),
        button("Back", "Reculer", Icon::Back, "", at > 0, Command::Back),
        button("Step", "Avancer", Icon::Forward, "primary", at < last, Command::Forward),
        play,
        jumps.unwrap_or_default(),
        button("To the end", "À la fin", Icon::End, "icon-only", at < last, Command::End),
    ];

    let [step, steps] = [at, last].map(|step| ui.lang.number(step as u64 + 1));
    let count = say!(ui.lang, "step {step} of {steps}", "étape {step} sur {steps}");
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
                    aria-label={ui.pick("Step", "Étape")} aria-valuetext={count.clone()}/>
                <span class="step-count">{count}</span>
                <label for="speed" class="unseen">{ui.pick("Speed", "Vitesse")}</label>
                <Select id="speed" value={player.speed.to_string()} onchange={set_speed}>
                    {options(SPEEDS.map(|speed| (speed, speed_name(speed))))}
                </Select>
            </div>
        </div>
    }
}
