//! A modal dialog. The browser's own element keeps the focus inside and closes on Escape.

use std::cell::Cell;

use plyground_words::{Lang, say};
use web_sys::HtmlDialogElement;
use yew::prelude::*;

use crate::button::Button;
use crate::dom::focus;
use crate::icon::Icon;
use crate::listen::use_events;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub lang: Lang,
    pub title: String,
    pub onclose: Callback<()>,
    pub children: Html,
}

#[function_component]
pub fn Modal(Props { lang, title, onclose, children }: &Props) -> Html {
    let node = use_node_ref();
    use_effect_with(node.clone(), |node| {
        let opener = gloo::utils::document().active_element();
        let dialog = node.cast::<HtmlDialogElement>().filter(|dialog| dialog.show_modal().is_ok());
        move || {
            // Nothing outside a modal dialog can take the focus while it is open.
            dialog.iter().for_each(|dialog| dialog.close());
            opener.iter().for_each(focus);
        }
    });

    // It closes on the click, or that would go to what lies below. A drag that ends outside is no click.
    let began_outside = use_ref(Cell::default);
    let is_outside = |event: &Event| event.target() == event.current_target();
    let on_pointer = {
        let close = onclose.clone();
        move |event: Event| match event.type_().as_str() {
            "pointerdown" => began_outside.set(is_outside(&event)),
            _ if began_outside.get() && is_outside(&event) => close.emit(()),
            _ => {}
        }
    };
    use_events(Some(node.clone()), &["pointerdown", "click"], on_pointer.into());
    let close = Button::new(say!(lang, "Close")).icon(Icon::Close).class("quiet icon-only");
    html! {
        <dialog ref={node} aria-labelledby="dialog-title" onclose={onclose.reform(|_| ())}>
            <div class="sheet">
                <header>
                    <h2 id="dialog-title">{title}</h2>
                    {close.on_press(onclose.clone())}
                </header>
                {children.clone()}
            </div>
        </dialog>
    }
}
