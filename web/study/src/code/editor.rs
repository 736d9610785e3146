//! CodeMirror, as a component.

use std::cell::RefCell;
use std::rc::Rc;

use plyground_words::{Lang, say};
use wasm_bindgen::closure::Closure;
use web_sys::Element;
use yew::prelude::*;

use super::script::{self, CodeMirror, Listener};
use super::task::use_task;

#[derive(Clone, Properties, PartialEq)]
pub struct Props {
    pub lang: Lang,
    pub text: String,
    /// The line of an error.
    pub marked: Option<u32>,
    /// It tries to load again when this changes.
    pub is_python_ready: bool,
    pub ontyped: Callback<String>,
    pub onrun: Callback<()>,
}

struct Mounted {
    editor: CodeMirror,
    _listeners: (Listener, Closure<dyn Fn()>),
}

impl Drop for Mounted {
    fn drop(&mut self) {
        self.editor.destroy();
    }
}

/// Until its script has come, it shows the text alone.
#[function_component]
pub fn Editor(props: &Props) -> Html {
    let (node, task, mounted) = (use_node_ref(), use_task(), use_state(|| None::<Mounted>));
    let latest = use_mut_ref(|| props.clone());
    latest.replace(props.clone());
    // What the editor holds. The text in `props` follows it a moment later.
    let held = use_mut_ref(String::new);

    let (host, slot, typed) = (node.clone(), mounted.clone(), held.clone());
    use_effect_with(props.is_python_ready, move |_| {
        if slot.is_none() {
            task.start(async move { slot.set(mount(&host, latest, typed).await) });
        }
    });
    let (shown, is_there) = (mounted.clone(), mounted.is_some());
    use_effect_with((props.text.clone(), is_there), move |(text, _)| {
        if let Some(Mounted { editor, .. }) = shown.as_ref().filter(|_| *held.borrow() != *text) {
            editor.set_text(text);
            held.replace(text.clone());
        }
    });
    use_effect_with((props.marked, props.lang, is_there), move |&(marked, lang, _)| {
        if let Some(Mounted { editor, .. }) = &*mounted {
            editor.set_label(&say!(lang, "Your program. To leave it, press Escape and then Tab."));
            editor.mark_line(marked.unwrap_or(0));
        }
    });
    html! { <div class="card subject program-editor" ref={node}><pre>{(!is_there).then_some(&props.text)}</pre></div> }
}

async fn mount(
    host: &NodeRef,
    props: Rc<RefCell<Props>>,
    held: Rc<RefCell<String>>,
) -> Option<Mounted> {
    let script = script::load().await.ok()?;
    let (text, typing) = (props.borrow().text.clone(), props.clone());
    held.replace(text.clone());
    let ontyped = Listener::new(move |text: String| {
        held.replace(text.clone());
        let ontyped = typing.borrow().ontyped.clone();
        ontyped.emit(text);
    });
    let onrun = Closure::<dyn Fn()>::new(move || {
        let onrun = props.borrow().onrun.clone();
        onrun.emit(());
    });
    let editor = script.new_editor(&host.cast::<Element>()?, &text, &ontyped, &onrun);
    Some(Mounted { editor, _listeners: (ontyped, onrun) })
}
