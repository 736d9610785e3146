//! The way out of a failed job.

use plyground_words::{Lang, say};
use yew::{Html, html};

use crate::button::Button;
use crate::worker::Trouble;

/// The cause, then Retry.
pub fn view(trouble: &Trouble, lang: Lang) -> Html {
    html! { <><p role="alert">{trouble.words(lang)}</p>{retry(trouble, lang)}</> }
}

/// Retry, unless the job was refused and would only be refused again.
pub fn retry(trouble: &Trouble, lang: Lang) -> Option<Html> {
    let Trouble::Crashed(retry) = trouble else { return None };
    Some(Button::new(say!(lang, "Retry")).class("primary").on_press(retry.clone()))
}
