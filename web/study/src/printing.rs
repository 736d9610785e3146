//! Worksheets to print, with their answer keys on a page of their own.

use std::cell::LazyCell;
use std::rc::Rc;

use plyground_model::view::View;
use plyground_play::Shell;
use plyground_ui::{Button, cards, deferred, print, setting};
use plyground_words::{Lang, say};
use yew::prelude::*;

const USUAL_SHEETS: u32 = 4;

/// The card that asks for worksheets, and prints them. `choices` show with them, and
/// `prepare` sets those when they are first asked for.
pub fn card(
    shell: &Shell,
    sheets: Option<u32>,
    note: String,
    choices: Html,
    prepare: fn(&mut View),
) -> Html {
    let (lang, set_sheets) = (shell.lang, shell.setter(|view, sheets| view.sheets = sheets));
    let controls = match sheets {
        None => Button::new(say!(lang, "Make worksheets")).on_press(shell.change(move |view| {
            view.sheets = Some(USUAL_SHEETS);
            prepare(view);
        })),
        Some(count) => {
            let counts = (1..=40).map(|count: u32| (count, count.to_string()));
            let print = Callback::from(|()| print());
            let back = Button::new(say!(lang, "Back to the exercise")).class("link snug");
            html! {
                <>
                    {choices}
                    <div class="pairs">
                        {setting("sheets", say!(lang, "How many"), count, counts, set_sheets.reform(Some))}
                        {Button::new(say!(lang, "Print")).class("primary").on_press(print)}
                    </div>
                    {back.on_press(set_sheets.reform(|()| None))}
                </>
            }
        }
    };
    cards::card(
        "not-in-task",
        say!(lang, "Worksheets"),
        html! { <>{cards::note(note)}{controls}</> },
    )
}

/// An exercise and its key, which are made together and drawn one at a time.
pub fn deferred_pair(draw: impl FnOnce() -> [Html; 2] + 'static) -> [Html; 2] {
    let both = Rc::new(LazyCell::new(draw));
    [0, 1].map(|which| {
        let both = both.clone();
        deferred(move || both[which].clone())
    })
}

pub fn pages(lang: Lang, class: &'static str, sheets: Vec<Html>, keys: Vec<Html>) -> Html {
    html! {
        <div class={classes!("card", "subject", "printout", "sheets", "paper", class)} tabindex="0" role="region"
            aria-label={say!(lang, "Worksheets")}>
            {for sheets}
            <section class="answer-keys"><h2>{say!(lang, "Answer keys")}</h2>{for keys}</section>
        </div>
    }
}

pub fn sheet(lang: Lang, title: &str, task: String, content: Html) -> Html {
    html! {
        <article class="worksheet">
            <header><h2>{title}</h2><span>{say!(lang, "Name:")}</span></header>
            <p>{task}</p>
            {content}
        </article>
    }
}

/// Several exercises under one heading.
pub fn handout(lang: Lang, title: &str, task: String, figures: Html) -> Html {
    sheet(lang, title, task, html! { <div class="exercises">{figures}</div> })
}
