//! A drop-down list that always shows the value that it is given.

use std::cell::Cell;

use web_sys::HtmlSelectElement;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub id: AttrValue,
    pub value: AttrValue,
    pub onchange: Callback<String>,
    pub children: Html,
}

/// Once the reader has chosen an option, a browser ignores `selected`; so the value is set here.
#[function_component]
pub fn Select(Props { id, value, onchange, children }: &Props) -> Html {
    let node = use_node_ref();
    let (list, value) = (node.clone(), value.clone());
    use_effect(move || {
        if let Some(list) = list.cast::<HtmlSelectElement>().filter(|list| list.value() != *value) {
            list.set_value(&value);
        }
    });
    // After a choice by pointer, the next key is meant for the page, and would change the list.
    let by_pointer = use_ref(Cell::default);
    let (pointed, typed) = (by_pointer.clone(), by_pointer.clone());
    let onchange = onchange.reform(move |event: Event| {
        let list: HtmlSelectElement = event.target_unchecked_into();
        if by_pointer.take() {
            list.blur().ok();
        }
        list.value()
    });
    html! {
        <select ref={node} {id} {onchange} onpointerdown={move |_| pointed.set(true)}
            onkeydown={move |_| typed.set(false)}>
            {children.clone()}
        </select>
    }
}

/// Each value with its label.
pub fn options(choices: impl IntoIterator<Item = (impl ToString, String)>) -> Html {
    fn option(value: String, label: String) -> Html {
        html! { <option {value}>{label}</option> }
    }
    choices.into_iter().map(|(value, label)| option(value.to_string(), label)).collect()
}

/// A list with its label.
pub fn setting(
    id: &'static str,
    label: String,
    value: String,
    options: Html,
    onchange: Callback<String>,
) -> Html {
    html! {
        <div class="setting">
            <label for={id}>{label}</label>
            <Select {id} {value} {onchange}>{options}</Select>
        </div>
    }
}
