//! The frame and the cards that the tabs are made of.

use plyground_words::say;
use yew::prelude::*;

use crate::ui::{Button, Icon, Ui};

/// Every such tab has its subject on the left and its cards on the right.
pub fn columns(work: Html, side: Html) -> Html {
    html! { <><div class="work">{work}</div><div class="side">{side}</div></> }
}

/// The card that says what is going on. Its `mood` is a class, as on the play screen.
pub fn headline(
    mood: &'static str,
    heading: String,
    line: impl Into<Html>,
    button: Option<Html>,
) -> Html {
    html! {
        <section class={classes!("card", "status", mood)}>
            <div class="words" role="status"><h2>{heading}</h2><p>{line.into()}</p></div>
            {button}
        </section>
    }
}

pub fn card(class: &'static str, title: String, content: Html) -> Html {
    html! { <section class={classes!("card", "panel", class)}><h2>{title}</h2>{content}</section> }
}

/// The card of help while playing.
pub fn help_card(ui: &Ui, node: NodeRef, content: Html) -> Html {
    let close =
        Button::new(say!(ui.lang, "Hide the help")).icon(Icon::Close).class("quiet icon-only");
    html! {
        <section class="card help" ref={node} aria-label={say!(ui.lang, "Help")}>
            {close.on_press(ui.set(&[("help", "")]))}
            <div class="scroll">{content}</div>
        </section>
    }
}

/// A second row of tabs: each part's name, with its title.
pub fn parts(
    ui: &Ui,
    parts: &[(&'static str, String)],
    open: &str,
    onchange: Callback<String>,
) -> Html {
    let buttons = parts.iter().map(|&(part, ref title)| {
        html! {
            <button type="button" aria-current={(part == open).then_some("page")} onclick={onchange.reform(move |_| part.to_owned())}>
                {title}
            </button>
        }
    });
    html! { <nav class="tabs parts" aria-label={say!(ui.lang, "Parts")}>{for buttons}</nav> }
}
