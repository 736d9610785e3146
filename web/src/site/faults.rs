//! What was wrong with the link that was opened.

use plyground_words::{explain, say};
use yew::prelude::*;

use crate::state::Action;
use crate::ui::{Button, Ui};

pub fn view(ui: &Ui) -> Option<Html> {
    let faults = Some(&ui.state.faults).filter(|faults| !faults.is_empty())?;
    let (heading, way_on) = match ui.state.game() {
        Some(_) => (
            say!(ui.lang, "This link has a fault. Here is the game as far as it is valid."),
            say!(ui.lang, "Play from here"),
        ),
        None => (say!(ui.lang, "This link cannot be opened."), say!(ui.lang, "Choose a game")),
    };
    Some(html! {
        <div class="faults" role="alert">
            <div>
                <strong>{heading}</strong>
                {for faults.iter().map(|error| html! { <p>{explain(error, ui.lang)}</p> })}
            </div>
            {Button::new(way_on).class("primary").on_press(ui.send(Action::DismissFaults))}
        </div>
    })
}
