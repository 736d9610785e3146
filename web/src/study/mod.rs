//! The tabs beside Play, in which a game is studied.

mod compare;
pub mod export;
pub mod figures;
pub mod moment;
pub mod player;
pub mod printing;
pub mod search;
pub mod settings;
pub mod stoppable;
pub mod timeline;
pub mod transport;

use yew::prelude::*;

use crate::games::mastermind::{self, lab};
use crate::games::tree::{Edit, Practise};
use crate::state::{Tab, searches};
use crate::ui::Ui;

/// Draws a tab that the light edition lacks, or Play with its help.
pub fn view(ui: &Ui, tab: Tab) -> Html {
    let Some(table) = ui.state.session().map(|session| &*session.table) else {
        return Html::default();
    };
    let ui = ui.clone();
    match tab {
        _ if table.info().name == mastermind::INFO.name => lab::view(ui, tab),
        _ if searches(table).is_empty() => {
            let why = ui.pick(
                "Minimax and alpha-beta need a game of two players.",
                "Le minimax et l’alpha-bêta demandent une partie à deux joueurs.",
            );
            html! { <div class="work"><p class="card placeholder">{why}</p></div> }
        }
        Tab::Search => html! { <search::Search {ui}/> },
        Tab::Compare => html! { <compare::Compare {ui}/> },
        Tab::Edit => html! { <Edit {ui}/> },
        Tab::Practise => html! { <Practise {ui}/> },
        Tab::Play | Tab::Statistics | Tab::Puzzles => Html::default(),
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
