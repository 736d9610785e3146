//! A drop-down list that always shows the value that it is given.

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
    let onchange =
        onchange.reform(|event: Event| event.target_unchecked_into::<HtmlSelectElement>().value());
    html! { <select ref={node} {id} {onchange}>{children.clone()}</select> }
}
