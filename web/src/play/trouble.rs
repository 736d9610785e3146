//! The way out of a failed job.

use yew::Html;

use crate::ui::{Button, Ui};
use crate::worker::Trouble;

/// Retry, unless the job was refused and would only be refused again.
pub fn retry(ui: &Ui, trouble: &Trouble) -> Option<Html> {
    let Trouble::Crashed(retry) = trouble else { return None };
    Some(Button::new(ui.pick("Retry", "Réessayer")).class("primary").on_press(retry.clone()))
}
