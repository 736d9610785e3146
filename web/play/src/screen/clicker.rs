//! A presenter's clicker, which sends Page Down and Page Up, on the play screen.

use plyground_model::{Action, GameAction, Session};
use plyground_ui::{is_within, use_events};
use wasm_bindgen::JsCast;
use yew::prelude::*;

use crate::shell::Shell;

/// Next shows a hint and then plays it, so that two keys get through a whole game. Off a
/// projector the keys are left to scroll the page.
#[hook]
pub fn use_clicker(shell: &Shell, session: &Session, hint: Option<String>) {
    let (shell, session) = (shell.clone(), session.clone());
    let on_key = move |event: Event| {
        let action = match event.dyn_ref::<KeyboardEvent>().map(KeyboardEvent::key).as_deref() {
            _ if !shell.display.projector => return,
            _ if event.default_prevented() || is_within(&event, "dialog") => return,
            Some("PageUp") => Action::Game(GameAction::Undo),
            Some("PageDown") if session.record.outcome().is_some() => Action::NewGame,
            Some("PageDown") => Action::Game(match hint.clone() {
                _ if session.is_watched() => GameAction::OneMove,
                _ if session.is_in_the_past() => GameAction::Redo,
                Some(hint) => GameAction::Play(hint),
                None => GameAction::Hint,
            }),
            _ => return,
        };
        event.prevent_default();
        shell.dispatch.emit(action);
    };
    use_events(None, &["keydown"], on_key.into());
}
