//! A presenter's clicker, which sends Page Down and Page Up, on the play screen.

use wasm_bindgen::JsCast;
use yew::prelude::*;

use crate::state::{Action, Step};
use crate::ui::{Ui, is_within, use_events};

/// Next shows a hint and then plays it, so that two keys get through a whole game. Off a
/// projector the keys are left to scroll the page.
#[hook]
pub fn use_clicker(ui: &Ui, hint: Option<String>) {
    let ui = ui.clone();
    let on_key = move |event: Event| {
        let Some(session) = ui.state.session().filter(|_| ui.state.display.projector) else {
            return;
        };
        let action = match event.dyn_ref::<KeyboardEvent>().map(KeyboardEvent::key).as_deref() {
            _ if event.default_prevented() || is_within(&event, "dialog") => return,
            Some("PageUp") => Action::Step(Step::Undo),
            Some("PageDown") if session.table.outcome().is_some() => Action::NewGame,
            Some("PageDown") => Action::Step(match hint.clone() {
                _ if session.is_watched() => Step::OneMove,
                _ if session.is_in_the_past() => Step::Redo,
                Some(hint) => Step::Play(hint),
                None => Step::Hint,
            }),
            _ => return,
        };
        event.prevent_default();
        ui.dispatch.emit(action);
    };
    use_events(None, &["keydown"], on_key.into());
}
