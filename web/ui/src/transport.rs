//! The bar that moves through the steps.

use plyground_words::{Lang, say};
use yew::prelude::*;

use crate::button::Button;
use crate::dom::typed;
use crate::icon::Icon;
use crate::select::select;
use crate::stepper::{Command, Stepper};

/// In steps for two seconds, so that the slowest is whole too.
const SPEEDS: [u32; 6] = [1, 2, 6, 20, 200, 2_000];

pub fn view(stepper: &Stepper, lang: Lang) -> Html {
    let (at, last) = (stepper.at, stepper.steps.as_ref().map_or(0, |steps| steps.last()));
    let button = |label, icon, class, enabled, command| {
        let button = Button::new(label).icon(icon).class(class).enabled(enabled);
        button.on_press(stepper.command.reform(move |()| command))
    };
    // Until the steps come, the bar keeps the shape that it has for a tree.
    let jumps = stepper.steps.as_ref().map_or(Some((0, None)), |steps| steps.jumps(at));
    let jumps = jumps.map(|(_, cut)| {
        html! {
            <>
                {button(say!(lang, "Skip subtree"), Icon::Skip, "", at < last, Command::SkipSubtree)}
                {button(say!(lang, "Next cut"), Icon::Cut, "", cut.is_some(), Command::NextCut)}
            </>
        }
    });
    let play = match stepper.is_playing {
        true => button(say!(lang, "Pause"), Icon::Pause, "", true, Command::PlayOrPause),
        false => button(say!(lang, "Run"), Icon::Play, "", last > 0, Command::PlayOrPause),
    };
    let buttons = [
        button(
            say!(lang, "To the start"),
            Icon::Start,
            "icon-only to-an-end",
            at > 0,
            Command::To(0),
        ),
        button(say!(lang, "Back"), Icon::Back, "", at > 0, Command::Back),
        button(say!(lang, "Step"), Icon::Forward, "primary forward", at < last, Command::Forward),
        play,
        jumps.unwrap_or_default(),
        button(say!(lang, "To the end"), Icon::End, "icon-only to-an-end", at < last, Command::End),
    ];

    let [step, steps] = [at, last].map(|step| lang.number(step as u64 + 1));
    let count = say!(lang, "step {step} of {steps}");
    let scrub = stepper.command.reform(|event| Command::To(typed(event).parse().unwrap_or(0)));
    let speed_name =
        |speed: u32| if speed == 1 { "×½".to_owned() } else { format!("×{}", speed / 2) };
    let set_speed = stepper.speed.setter();
    let speeds = SPEEDS.map(|speed| (speed, speed_name(speed)));
    let speeds = select("speed", *stepper.speed, speeds, (move |it| set_speed.set(it)).into());
    html! {
        <div class="transport">
            <div class="toolbar">{for buttons}</div>
            <div class="scrubber not-by-a-wide-subject">
                <input type="range" min="0" max={last.to_string()} value={at.to_string()} oninput={scrub}
                    aria-label={say!(lang, "Step", context = "noun")} aria-valuetext={count.clone()}/>
                <span class="step-count">{count}</span>
                <label for="speed" class="unseen">{say!(lang, "Speed")}</label>
                {speeds}
            </div>
        </div>
    }
}
