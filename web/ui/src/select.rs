//! A drop-down list that always shows the value that it is given.

use std::cell::Cell;

use plyground_model::Printed;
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
pub fn options<T: Printed>(choices: &[(T, String)]) -> Html {
    choices.iter().map(|(value, label)| option(value.print(), label)).collect()
}

fn option(value: String, label: &str) -> Html {
    html! { <option {value}>{label}</option> }
}

/// A list of values, each with its label.
pub fn select<T: Printed + Clone + 'static>(
    id: impl Into<AttrValue>,
    current: T,
    choices: impl IntoIterator<Item = (T, String)>,
    onchange: Callback<T>,
) -> Html {
    let choices = Vec::from_iter(choices);
    let options = options(&choices);
    let onchange = onchange.filter_reform(move |chosen: String| {
        choices.iter().map(|(value, _)| value).find(|value| value.print() == chosen).cloned()
    });
    untyped(id.into(), current.print(), options, onchange)
}

fn untyped(id: AttrValue, value: String, options: Html, on: Callback<String, Option<()>>) -> Html {
    let onchange = move |chosen| on.emit(chosen).unwrap_or_default();
    html! { <Select {id} {value} {onchange}>{options}</Select> }
}

/// The same, under a label.
pub fn setting<T: Printed + Clone + 'static>(
    id: impl Into<AttrValue>,
    label: String,
    current: T,
    choices: impl IntoIterator<Item = (T, String)>,
    onchange: Callback<T>,
) -> Html {
    let id = id.into();
    labelled(id.clone(), label, select(id, current, choices, onchange))
}

fn labelled(id: AttrValue, label: String, list: Html) -> Html {
    html! { <div class="setting"><label for={id}>{label}</label>{list}</div> }
}
