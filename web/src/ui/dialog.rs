//! A modal dialog. The browser's own element keeps the focus inside and closes on Escape.

use web_sys::HtmlDialogElement;
use yew::prelude::*;

use super::{Button, Icon, Ui};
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
    let on_backdrop = {
        let (node, close) = (node.clone(), close.clone());
        move |event: PointerEvent| {
            if event.target_dyn_into::<web_sys::Node>() == node.get() {
                close.emit(());
            }
        }
    };
    html! {
        <dialog ref={node} aria-labelledby="dialog-title" onclose={close.reform(|_| ())}
            onpointerdown={on_backdrop}>
            <div class="sheet">
                <header>
                    <h2 id="dialog-title">{title}</h2>
                    {Button::new(ui.pick("Close", "Fermer")).icon(Icon::Close).class("quiet icon-only").on_press(close)}
                </header>
                {children.clone()}
            </div>
        </dialog>
    }
}
