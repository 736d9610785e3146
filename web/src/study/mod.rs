//! The tabs beside Play, in which a game is studied.

mod compare;
pub mod export;
pub mod figures;
pub mod moment;
pub mod pad;
pub mod player;
pub mod printing;
mod review;
pub mod search;
pub mod settings;
mod simple;
pub mod stoppable;
pub mod text_box;
pub mod timeline;
pub mod transport;

use std::rc::Rc;

use plyground_engine::checkers::Checkers;
use plyground_engine::letters::Letters;
use plyground_engine::mastermind::Mastermind;
use plyground_engine::nim::Nim;
use plyground_engine::{Record, Rules};
use yew::prelude::*;

use crate::games::tree::{Edit, Practise};
use crate::games::{checkers, letters, mastermind, nim};
use crate::state::Tab;
use crate::ui::{Button, Icon, Ui};

/// Draws a tab that the light edition lacks, or Play with its help.
pub fn view(ui: &Ui, tab: Tab) -> Html {
    let Some(table) = ui.state.session().map(|session| &*session.table) else {
        return Html::default();
    };
    let ui = ui.clone();
    match (table.info().name, tab) {
        (_, Tab::Review) => html! { <review::ReviewTab {ui}/> },
        (Mastermind::NAME, _) => mastermind::lab::view(ui, tab),
        (_, Tab::Compare) => compare::view(&ui, table),
        (Checkers::NAME, _) => checkers::lab::view(ui, tab),
        (_, Tab::Search) => html! { <search::Search {ui}/> },
        (_, Tab::Simple) => html! { <simple::Simple {ui}/> },
        (Nim::NAME, _) => nim::lab::view(ui, tab),
        (Letters::NAME, _) => letters::lab::view(ui, tab),
        (_, Tab::Edit) => html! { <Edit {ui}/> },
        (_, _) => html! { <Practise {ui}/> },
    }
}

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
    let close = Button::new(ui.pick("Hide the help", "Masquer l’aide"))
        .icon(Icon::Close)
        .class("quiet icon-only");
    html! {
        <section class="card help" ref={node} aria-label={ui.pick("Help", "Aide")}>
            {close.on_press(ui.set(&[("help", "")]))}
            <div class="scroll">{content}</div>
        </section>
    }
}

/// The game on screen, as its own type.
pub fn record<R: Rules>(ui: &Ui) -> Option<Rc<Record<R>>> {
    Record::read(&ui.state.session()?.table.link()).ok().map(Rc::new)
}

/// A second row of tabs: each part's name, then its title in English and in French.
pub fn parts(
    ui: &Ui,
    parts: &[(&'static str, &str, &str)],
    open: &str,
    onchange: Callback<String>,
) -> Html {
    let buttons = parts.iter().map(|&(part, english, french)| {
        html! {
            <button type="button" aria-current={(part == open).then_some("page")} onclick={onchange.reform(move |_| part.to_owned())}>
                {ui.pick(english, french)}
            </button>
        }
    });
    html! { <nav class="tabs parts" aria-label={ui.pick("Parts", "Parties")}>{for buttons}</nav> }
}
