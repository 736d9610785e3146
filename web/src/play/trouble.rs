//! The way out of a failed job.

use plyground_words::say;
use yew::{Html, html};

use crate::ui::{Button, Ui};
use crate::worker::Trouble;

/// The cause, then Retry.
pub fn view(ui: &Ui, trouble: &Trouble) -> Html {
    html! { <><p role="alert">{trouble.words(ui.lang)}</p>{retry(ui, trouble)}</> }
}

/// Retry, unless the job was refused and would only be refused again.
pub fn retry(ui: &Ui, trouble: &Trouble) -> Option<Html> {
    let Trouble::Crashed(retry) = trouble else { return None };
    Some(Button::new(say!(ui.lang, "Retry")).class("primary").on_press(retry.clone()))
}
