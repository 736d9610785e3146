//! A modal dialog. The browser's own element keeps the focus inside and closes on Escape.

use std::cell::Cell;

use plyground_words::say;
use web_sys::HtmlDialogElement;
use yew::prelude::*;

use super::{Button, Icon, Ui, use_events};
use crate::state::Action;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub ui: Ui,
    pub title: String,
    pub children: Html,
}

#[function_component]
pub fn Modal(Props { ui, title, children }: &Props) -> Html {
    let node = use_node_ref();
    use_effect_with(node.clone(), |node| {
        let opener = gloo::utils::document().active_element();
        let dialog = node.cast::<HtmlDialogElement>().filter(|dialog| dialog.show_modal().is_ok());
        move || {
            // Nothing outside a modal dialog can take the focus while it is open.
            dialog.iter().for_each(|dialog| dialog.close());
            opener.iter().for_each(super::focus);
        }
    });
    let close = ui.send(Action::Show(None));
    // It closes on the click, or that would go to what lies below. A drag that ends outside is no click.
    let began_outside = use_ref(Cell::default);
    let is_outside = |event: &Event| event.target() == event.current_target();
    let on_pointer = {
        let close = close.clone();
        move |event: Event| match event.type_().as_str() {
            "pointerdown" => began_outside.set(is_outside(&event)),
            _ if began_outside.get() && is_outside(&event) => close.emit(()),
            _ => {}
        }
    };
    use_events(Some(node.clone()), &["pointerdown", "click"], on_pointer.into());
    html! {
        <dialog ref={node} aria-labelledby="dialog-title" onclose={close.reform(|_| ())}>
            <div class="sheet">
                <header>
                    <h2 id="dialog-title">{title}</h2>
                    {Button::new(say!(ui.lang, "Close")).icon(Icon::Close).class("quiet icon-only").on_press(close)}
                </header>
                {children.clone()}
            </div>
        </dialog>
    }
}
