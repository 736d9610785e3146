//! What only the full edition has of Mastermind: help while playing, and the other tabs.

mod help;
mod pieces;
mod puzzles;
mod reason;
mod search;
mod statistics;

use std::rc::Rc;

use plyground_engine::Record;
use plyground_engine::mastermind::Mastermind;

use yew::prelude::*;

use super::words;
use crate::state::{Action, Tab};
use crate::ui::{Ui, options, setting};

#[derive(Clone, Properties, PartialEq)]
struct Props {
    ui: Ui,
    record: Rc<Record<Mastermind>>,
}

pub fn view(ui: Ui, tab: Tab) -> Option<Html> {
    let record = crate::study::record(&ui)?;
    Some(match tab {
        Tab::Play => html! { <help::Helped {ui} {record}/> },
        Tab::Search => html! { <search::Search {ui} {record}/> },
        Tab::Statistics => html! { <statistics::Statistics {ui} {record}/> },
        Tab::Puzzles => html! { <puzzles::Puzzles {ui} {record}/> },
        _ => return None,
    })
}

/// The choice of `pool`, which changes how the computer plays and not the game.
fn pool_list(Props { ui, record }: &Props) -> Html {
    let link = record.link();
    let current = link.get("pool").unwrap_or("all").to_owned();
    let onchange = ui.dispatch.reform(move |pool: String| {
        let mut link = link.clone();
        link.set("pool", pool);
        Action::Amend(link)
    });
    setting("pool", words::pool(ui.lang), current, options(words::pools(ui.lang)), onchange)
}
