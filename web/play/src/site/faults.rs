//! What was wrong with the link that was opened.

use plyground_engine::Error;
use plyground_model::Action;
use plyground_ui::Button;
use plyground_words::{explain, say};
use yew::prelude::*;

use crate::shell::Shell;

pub fn view(shell: &Shell, faults: &[Error], has_a_game: bool) -> Option<Html> {
    let faults = Some(faults).filter(|faults| !faults.is_empty())?;
    let (heading, way_on) = match has_a_game {
        true => (
            say!(shell.lang, "This link has a fault. Here is the game as far as it is valid."),
            say!(shell.lang, "Play from here"),
        ),
        false => {
            (say!(shell.lang, "This link cannot be opened."), say!(shell.lang, "Choose a game"))
        }
    };
    Some(html! {
        <div class="faults" role="alert">
            <div>
                <strong>{heading}</strong>
                {for faults.iter().map(|error| html! { <p>{explain(error, shell.lang)}</p> })}
            </div>
            {Button::new(way_on).class("primary").on_press(shell.send(Action::DismissFaults))}
        </div>
    })
}
