//! The tabs beside Play, in which a game is studied.

mod cards;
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

use plyground_engine::{Record, Rules};
use yew::prelude::*;

use crate::games;
use crate::state::Tab;
use crate::ui::Ui;
pub use cards::{card, columns, headline, help_card, parts};

/// Draws a tab that the light edition lacks, or Play with its help. A game's own drawing comes first.
pub fn view(ui: &Ui, tab: Tab) -> Html {
    let Some(table) = ui.state.session().map(|session| &*session.table) else {
        return Html::default();
    };
    let own = games::LABS
        .iter()
        .filter(|(name, _)| *name == table.info().name)
        .find_map(|(_, lab)| lab(ui.clone(), tab));
    own.unwrap_or_else(|| match (tab, ui.clone()) {
        (Tab::Review, ui) => html! { <review::ReviewTab {ui}/> },
        (Tab::Compare, ui) => compare::view(&ui, table),
        (Tab::Simple, ui) => html! { <simple::Simple {ui}/> },
        (_, ui) => html! { <search::Search {ui}/> },
    })
}

/// The game on screen, as its own type.
pub fn record<R: Rules>(ui: &Ui) -> Option<Rc<Record<R>>> {
    Record::read(&ui.state.session()?.table.link()).ok().map(Rc::new)
}
