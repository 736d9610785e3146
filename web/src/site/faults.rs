//! What was wrong with the link that was opened.

use plyground_words::explain;
use yew::prelude::*;

use crate::state::Action;
use crate::ui::{Button, Ui};

pub fn view(ui: &Ui) -> Option<Html> {
    let faults = Some(&ui.state.faults).filter(|faults| !faults.is_empty())?;
    let (heading, way_on) = match ui.state.game() {
        Some(_) => (
            ui.pick(
                "This link has a fault. Here is the game as far as it is valid.",
                "Ce lien contient une erreur. Voici ce qui en est valable.",
            ),
            ui.pick("Play from here", "Jouer à partir d’ici"),
        ),
        None => (
            ui.pick("This link cannot be opened.", "Ce lien ne peut pas être ouvert."),
            ui.pick("Choose a game", "Choisir un jeu"),
        ),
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
