//! The keys, which `?` lists.

use plyground_model::{Action, Dialog};
use plyground_ui::{is_within, use_events};
use plyground_words::{Lang, say};
use wasm_bindgen::JsCast;
use yew::prelude::*;

use crate::shell::Shell;

#[hook]
pub fn use_question_mark(shell: &Shell) {
    let show = shell.send(Action::Show(Some(Dialog::Keys)));
    let on_key = move |event: Event| {
        let is_asked = event.dyn_ref::<KeyboardEvent>().is_some_and(|press| press.key() == "?");
        if is_asked && !is_within(&event, "dialog, input, textarea") {
            show.emit(());
        }
    };
    use_events(None, &["keydown"], on_key.into());
}

pub fn view(lang: Lang) -> Html {
    // Each line is the keys, a bar, and what they do.
    let keys = say!(
        lang,
        "Tab, Enter|Reach any button, and press it\n\
         ← ↑ → ↓|Move about the board; in a search, step\n\
         1 2 3, A B C|Type an amount, a colour or a letter\n\
         Page Down|The clicker’s Next: a step; or a hint, then its move\n\
         Page Up|The clicker’s Back: a step back, or undo\n\
         P, S, C|In a search: run, skip the subtree, next cut\n\
         Home, End|The first step, the last step\n\
         Esc|Drop half a move, close this, or leave full screen"
    );
    let rows = keys.split('\n').filter_map(|line| line.split_once('|'));
    html! { <dl class="keys">{for rows.map(|(keys, effect)| html! { <><dt>{keys}</dt><dd>{effect}</dd></> })}</dl> }
}
