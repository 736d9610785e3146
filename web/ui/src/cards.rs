//! The frame and the cards that the tabs are made of.

use plyground_words::{Lang, say};
use yew::prelude::*;

use crate::trouble;
use crate::worker::Run;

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
        <section class={classes!("card", "status", "headline", mood)}>
            <div class="words" role="status">
                <h2 class="status-heading">{heading}</h2>
                <p class="status-line">{line.into()}</p>
            </div>
            {button}
        </section>
    }
}

pub fn card(class: &'static str, title: String, content: Html) -> Html {
    html! { <section class={classes!("card", "panel", class)}><h2>{title}</h2>{content}</section> }
}

/// A remark in a card. A projector leaves it out.
pub fn note(text: impl Into<Html>) -> Html {
    html! { <p class="note panel-note">{text.into()}</p> }
}

/// A card in the subject's place, with a few words in its middle.
pub fn placeholder(content: Html) -> Html {
    html! { <div class="card subject placeholder">{content}</div> }
}

/// A second row of tabs: each part, with its title.
pub fn parts<Part: Copy + PartialEq + 'static>(
    parts: &[(Part, String)],
    open: Part,
    onchange: Callback<Part>,
    lang: Lang,
) -> Html {
    let buttons = parts.iter().map(|&(part, ref title)| {
        let (current, onclick) = ((part == open).then_some("page"), onchange.reform(move |_| part));
        html! { <button type="button" aria-current={current} {onclick}>{title}</button> }
    });
    html! { <nav class="tabs parts not-in-lesson not-printed" aria-label={say!(lang, "Parts")}>{for buttons}</nav> }
}

/// What stands in for the answer of a job, until it comes.
pub fn waiting<P, A>(run: &Run<P, A>, progress: Html, lang: Lang) -> Html {
    let content = match run {
        Run::Failed(why) => trouble::view(why, lang),
        _ => {
            html! { <div class="late waiting"><p>{say!(lang, "Searching…")}</p>{progress}</div> }
        }
    };
    placeholder(content)
}
