//! What only the full edition has of Chinese Checkers.

mod analyse;
mod edit;
mod terms;

use std::rc::Rc;

use plyground_engine::Record;
use plyground_engine::checkers::Checkers;
use yew::prelude::*;

use super::board;
use crate::games::Input;
use crate::state::Tab;
use crate::study::pad::use_pad;
use crate::study::search::Search;
use crate::ui::Ui;

#[derive(Properties, PartialEq)]
struct Props {
    ui: Ui,
    record: Rc<Record<Checkers>>,
}

pub fn view(ui: Ui, tab: Tab) -> Option<Html> {
    let (record, lang) = (crate::study::record(&ui)?, ui.lang);
    Some(match tab {
        Tab::Analyse => html! { <analyse::Analyse {ui} {record}/> },
        Tab::Edit => html! { <edit::Edit {ui} {record}/> },
        Tab::Search => {
            let about_node = Callback::from(move |(search, root, node)| {
                terms::card(search, &root, &node, lang).unwrap_or_default()
            });
            html! { <Search {ui} {about_node}/> }
        }
        _ => return None,
    })
}

#[derive(Properties, PartialEq)]
struct PadProps {
    ui: Ui,
    record: Rc<Record<Checkers>>,
    /// The marble that is picked up, if moves may be played.
    draft: Option<String>,
    oninput: Callback<Input>,
    children: Html,
}

/// A star that is not the game's own: what is done on it goes to `oninput`.
#[function_component]
fn Pad(PadProps { ui, record, draft, oninput, children }: &PadProps) -> Html {
    use_pad(ui, record.clone(), draft.as_deref(), oninput.clone(), |scene| {
        board::view(record, scene, children.clone())
    })
}
