//! A tick box and a line of text, each with its label.

use web_sys::HtmlInputElement;
use yew::prelude::*;

pub fn checkbox(label: String, is_on: bool, onchange: Callback<bool>) -> Html {
    html! {
        <label class="check">
            <input type="checkbox" checked={is_on} onchange={onchange.reform(move |_| !is_on)}/>
            {label}
        </label>
    }
}

/// It reports its text once that is finished: on Enter, or on leaving the field.
pub fn text_field(
    id: &'static str,
    label: String,
    value: String,
    onchange: Callback<String>,
) -> Html {
    let onchange =
        onchange.reform(|event: Event| event.target_unchecked_into::<HtmlInputElement>().value());
    html! {
        <div class="setting">
            <label for={id}>{label}</label>
            // As an attribute, so that a drawing does not wipe out what is being typed.
            <input {id} key={value.clone()} ~defaultValue={value} {onchange} autocomplete="off" spellcheck="false"/>
        </div>
    }
}
