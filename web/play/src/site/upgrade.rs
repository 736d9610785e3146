//! Asking boot.js for the `study` program, which then takes the place of `play`.

use gloo::utils::document;
use plyground_ui::{Button, cards, use_events};
use plyground_words::{Lang, say};
use yew::prelude::*;

/// Events on the document. boot.js knows the first three.
const STUDY_WANTED: &str = "plyground-study-wanted";
const STUDY_FAILED: &str = "plyground-study-failed";
const STUDY_RETRIED: &str = "plyground-study-retried";
pub const TAKING_OVER: &str = "plyground-taking-over";

/// Marks the root of a program that has taken the place of another.
pub const REPLACES: &str = "data-replaces";

pub fn announce(kind: &str) {
    Event::new(kind).and_then(|event| document().dispatch_event(&event)).ok();
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub lang: Lang,
}

/// What the `play` program shows in a tab that it lacks.
#[function_component]
pub fn Upgrade(Props { lang }: &Props) -> Html {
    let has_failed = use_state(|| false);
    let fail = has_failed.setter();
    use_events(None, &[STUDY_FAILED], (move |_| fail.set(true)).into());
    use_effect_with((), |()| announce(STUDY_WANTED));
    let retry = Button::new(say!(lang, "Retry")).class("primary");
    let content = html! {
        if *has_failed {
            <p role="alert">{say!(lang, "This tab could not be loaded. Your game is safe.")}</p>
            {retry.on_press((|()| announce(STUDY_RETRIED)).into())}
        } else {
            <p class="late" role="status">{say!(lang, "Loading…")}</p>
        }
    };
    html! { <div class="work">{cards::placeholder(content)}</div> }
}
