//! What only the full edition has of Letters: the secret, and the editor.

mod draft;
mod edit;
mod secret;

use std::rc::Rc;

use plyground_engine::Record;
use plyground_engine::letters::Letters;
use yew::prelude::*;

use crate::state::Tab;
use crate::ui::Ui;

pub use draft::Draft;

#[derive(Properties, PartialEq)]
struct Props {
    ui: Ui,
    record: Rc<Record<Letters>>,
}

pub fn view(ui: Ui, tab: Tab) -> Option<Html> {
    let record = crate::study::record(&ui)?;
    // Another link in the address bar needs a fresh editor.
    let visit = ui.state.visits;
    Some(match tab {
        Tab::Play => html! { <secret::Secret {ui} {record}/> },
        Tab::Edit => html! { <edit::Edit key={visit} {ui} {record}/> },
        _ => return None,
    })
}
