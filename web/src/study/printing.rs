//! Worksheets to print, with their answer keys on a page of their own.

use plyground_words::say;
use yew::prelude::*;

use crate::ui::{Button, Ui, options, setting};

const USUAL_SHEETS: &str = "4";

/// The card that asks for worksheets, and prints them.
pub fn card(ui: &Ui, note: String) -> Html {
    let controls = match ui.state.view.get("sheets") {
        None => Button::new(say!(ui.lang, "Make worksheets"))
            .on_press(ui.set(&[("sheets", USUAL_SHEETS)])),
        Some(count) => {
            let counts = options((1..=40).map(|count: u32| (count, count.to_string())));
            let print = Callback::from(|()| drop(gloo::utils::window().print()));
            html! {
                <>
                    <div class="pairs">
                        {setting("sheets", say!(ui.lang, "How many"), count.to_owned(), counts, ui.setter("sheets", &[]))}
                        {Button::new(say!(ui.lang, "Print")).class("primary").on_press(print)}
                    </div>
                    {Button::new(say!(ui.lang, "Back to the exercise")).class("link").on_press(ui.set(&[("sheets", "")]))}
                </>
            }
        }
    };
    super::card(
        "",
        say!(ui.lang, "Worksheets"),
        html! { <><p class="note">{note}</p>{controls}</> },
    )
}

pub fn pages(ui: &Ui, class: &'static str, sheets: Vec<Html>, keys: Vec<Html>) -> Html {
    html! {
        <div class={classes!("card", "sheets", "paper", class)} tabindex="0" role="region" aria-label={say!(ui.lang, "Worksheets")}>
            {for sheets}
            <section class="answer-keys"><h2>{say!(ui.lang, "Answer keys")}</h2>{for keys}</section>
        </div>
    }
}

pub fn sheet(ui: &Ui, title: &str, task: String, content: Html) -> Html {
    html! {
        <article class="worksheet">
            <header><h2>{title}</h2><span>{say!(ui.lang, "Name:")}</span></header>
            <p>{task}</p>
            {content}
        </article>
    }
}
