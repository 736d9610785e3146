//! The link to what is on screen.

use wasm_bindgen_futures::spawn_local;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::browser::{address, clipboard};
use crate::ui::{Button, UiProps};

#[function_component]
pub fn Share(UiProps { ui }: &UiProps) -> Html {
    let field = use_node_ref();
    let copied = use_state(|| None);
    // Computers may play on behind the dialog; the link stays as it was when Share was pressed.
    let link = use_memo((), |()| address::absolute(ui.state.link().as_ref()));
    let copy = {
        let (field, copied) = (field.clone(), copied.clone());
        Callback::from(move |()| {
            if let Some(field) = field.cast::<HtmlInputElement>() {
                let copied = copied.clone();
                spawn_local(async move { copied.set(Some(clipboard::copy(&field).await)) });
            }
        })
    };
    let purpose = match ui.state.session() {
        Some(_) => ui.pick(
            "This link opens this screen, just as it is now.",
            "Ce lien ouvre cet écran, tel qu’il est maintenant.",
        ),
        None => ui.pick("This link opens Plyground.", "Ce lien ouvre Plyground."),
    };
    let result = copied.map(|worked| match worked {
        true => ui.pick("Copied.", "Lien copié."),
        false => ui.pick(
            "The browser would not copy it. The link is selected: copy it yourself.",
            "Le navigateur n’a pas voulu copier. Le lien est sélectionné : copiez-le vous-même.",
        ),
    });
    html! {
        <>
            <p>{purpose}</p>
            <div class="copy">
                <input ref={field} readonly=true value={(*link).clone()} aria-label={ui.pick("Link", "Lien")}/>
                {Button::new(ui.pick("Copy", "Copier")).class("primary").on_press(copy)}
            </div>
            <p class="note" role="status">{result}</p>
        </>
    }
}
