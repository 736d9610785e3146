//! Keeping what is typed in an editor: for this tab, and in My work while it makes no game.

use plyground_model::Action;
use plyground_model::work::Typed;
use plyground_play::Shell;
use plyground_play::browser::Browser;
use yew::prelude::*;

#[hook]
pub fn use_kept_typing(shell: &Shell, game: &'static str, typed: Typed) {
    let last = use_mut_ref(|| typed.clone());
    let dispatch = shell.dispatch.clone();
    use_effect_with(typed, move |after| {
        after.save(&Browser, game);
        let before = last.replace(after.clone());
        if before != *after {
            dispatch.emit(Action::Type { before, after: after.clone() });
        }
    });
}
