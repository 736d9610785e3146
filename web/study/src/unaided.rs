//! An exercise or a puzzle that is done without help.

use plyground_play::Shell;
use plyground_ui::{Button, cards};
use plyground_words::{Lang, say};
use yew::prelude::*;

/// The button that brings the help back, and does whatever `then` does.
pub fn finish_button(shell: &Shell, then: Callback<()>) -> Html {
    let finish = shell.change(|view| (view.is_finished, view.sheets) = (true, None));
    let button = Button::new(say!(shell.lang, "I have finished")).class("primary not-in-task");
    button.on_press(finish.reform(move |()| then.emit(())))
}

pub fn card(lang: Lang) -> Html {
    let line = say!(lang, "The check and the solution come when you press “I have finished”.");
    cards::card("not-in-task", say!(lang, "On your own"), html! { <p>{line}</p> })
}
