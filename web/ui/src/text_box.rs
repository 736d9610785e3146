//! A box whose text is typed, pasted, opened from a file or dropped on it.

use plyground_engine::{Error, Place};
use plyground_words::{Lang, explain, say};
use wasm_bindgen_futures::spawn_local;
use web_sys::{File, HtmlInputElement};
use yew::prelude::*;

use crate::button::Button;
use crate::dom::typed;
use crate::files::{file_button, read_text, use_dropped_file};
use crate::kept::use_kept;

/// What is wrong with a text, and on which line.
#[derive(Clone, PartialEq)]
pub struct Complaint {
    pub words: String,
    pub line: Option<usize>,
}

impl Complaint {
    pub fn of(error: &Error, lang: Lang) -> Self {
        Self {
            words: explain(error, lang),
            line: if let Place::Line(line) = error.place { Some(line) } else { None },
        }
    }
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub lang: Lang,
    pub label: String,
    pub placeholder: &'static str,
    pub text: String,
    /// What is wrong with the text.
    pub error: Option<Complaint>,
    pub ontyped: Callback<String>,
    pub onopened: Callback<String>,
    /// Whether it fills its card.
    #[prop_or_default]
    pub is_tall: bool,
    /// More buttons.
    #[prop_or_default]
    pub children: Html,
}

#[function_component]
pub fn TextBox(props: &Props) -> Html {
    let (lang, field) = (props.lang, use_node_ref());
    let unreadable = use_state(|| None::<Error>);
    // The text that a file replaced, or that was cleared.
    let earlier = use_kept("earlier text", || None::<String>);
    let (fail, keep) = (unreadable.setter(), earlier.setter());
    let (onopened, text) = (props.onopened.clone(), props.text.clone());
    let open = Callback::from(move |file: File| {
        let (fail, keep, onopened, text) =
            (fail.clone(), keep.clone(), onopened.clone(), text.clone());
        spawn_local(async move {
            let opened = read_text(&file).await.map(|opened| {
                keep.set(Some(text).filter(|text| !text.is_empty()));
                onopened.emit(opened);
            });
            fail.set(opened.err());
        });
    });

    use_dropped_file(open.clone());
    let (fail, forget) = (unreadable.setter(), earlier.setter());
    let oninput = props.ontyped.reform(move |event| {
        fail.set(None);
        typed(event)
    });
    let put_back = (*earlier).clone().map(|text| {
        let restore = props.onopened.reform(move |()| {
            forget.set(None);
            text.clone()
        });
        Button::new(say!(lang, "Put the earlier text back")).on_press(restore)
    });

    let (keep, text) = (earlier.setter(), props.text.clone());
    let clear = props.ontyped.reform(move |()| {
        keep.set(Some(text.clone()));
        String::new()
    });

    let error = unreadable.as_ref().map(|it| Complaint::of(it, lang)).or(props.error.clone()).map(
        |error| {
            let show = error.line.map(|line| {
                let (field, button) = (field.clone(), Button::new(say!(lang, "Go to line {line}")));
                button.class("link snug").on_press((move |()| _ = select_line(&field, line)).into())
            });
            html! { <><p class="error">{error.words}</p>{show}</> }
        },
    );
    html! {
        <div class={classes!("text-box", props.is_tall.then_some("tall"))}>
            <textarea ref={field} rows="3" value={props.text.clone()} placeholder={props.placeholder} {oninput}
                aria-label={props.label.clone()} aria-invalid={props.error.is_some().then_some("true")}
                aria-describedby="text-error" spellcheck="false" autocapitalize="off"/>
            <div id="text-error" role="alert">{error}</div>
            <div class={classes!("presets", (!props.is_tall).then_some("filled"))}>
                {props.children.clone()}
                {file_button(say!(lang, "Open a file"), open)}
                {Button::new(say!(lang, "Clear")).enabled(!props.text.is_empty()).on_press(clear)}
                {put_back}
            </div>
        </div>
    }
}

fn select_line(field: &NodeRef, line: usize) -> Option<()> {
    // A text area has the same methods.
    let field: HtmlInputElement = field.cast()?;
    let text = field.value();
    let mut lengths = text.split('\n').map(|line| line.encode_utf16().count() as u32);
    let start: u32 = lengths.by_ref().take(line - 1).map(|length| length + 1).sum();
    field.set_selection_range(start, start + lengths.next()?).ok()?;
    field.focus().ok()?;
    let height = field.scroll_height() / text.split('\n').count() as i32;
    field.set_scroll_top(height * line as i32 - field.client_height() / 2);
    Some(())
}
