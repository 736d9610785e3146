//! What only the full edition has of Nim: the secret, and the learning machine.

mod binary;
mod machine;
mod secret;
mod strip;

use std::rc::Rc;

use plyground_engine::Record;
use plyground_engine::nim::Nim;
use yew::prelude::*;

use crate::state::Tab;
use crate::ui::Ui;

pub use machine::History;

#[derive(Clone, Properties, PartialEq)]
struct Props {
    ui: Ui,
    record: Rc<Record<Nim>>,
}

pub fn view(ui: Ui, tab: Tab) -> Option<Html> {
    let record = crate::study::record(&ui)?;
    Some(match tab {
        Tab::Play => html! { <secret::Secret {ui} {record}/> },
        Tab::Machine => html! { <machine::MachineTab {ui} {record}/> },
        _ => return None,
    })
}
