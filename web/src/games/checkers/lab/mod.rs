//! What only the full edition has of Chinese Checkers.

mod analyse;
mod edit;
mod terms;

use std::rc::Rc;

use plyground_engine::Record;
use plyground_engine::checkers::Checkers;
use yew::prelude::*;

use super::board;
use crate::games::{Input, Scene};
use crate::play::{players, use_stage};
use crate::state::{Action, Session, Tab};
use crate::study::search::Search;
use crate::ui::{Size, Ui};

#[derive(Properties, PartialEq)]
struct Props {
    ui: Ui,
    record: Rc<Record<Checkers>>,
}

pub fn view(ui: Ui, tab: Tab) -> Html {
    let record = ui.state.session().and_then(|session| Record::read(&session.table.link()).ok());
    let (Some(record), lang) = (record.map(Rc::new), ui.lang) else { return Html::default() };
    match tab {
        Tab::Analyse => html! { <analyse::Analyse {ui} {record}/> },
        Tab::Edit => html! { <edit::Edit {ui} {record}/> },
        _ => {
            let about_node = Callback::from(move |(search, root, node)| {
                terms::card(search, &root, &node, lang).unwrap_or_default()
            });
            html! { <Search {ui} {about_node}/> }
        }
    }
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

/// A board that is not the game's own: what is done on it goes to `oninput`.
#[function_component]
fn Pad(PadProps { ui, record, draft, oninput, children }: &PadProps) -> Html {
    let oninput = oninput.clone();
    let dispatch = Callback::from(move |action| {
        if let Action::Board(input) | Action::SecondClick(input) = action {
            oninput.emit(input);
        }
    });
    let state = Rc::new(ui.state.showing(Session::new(record.clone())));
    let stage = use_stage(&Ui { state, dispatch, lang: ui.lang }, None);
    let (names, size) =
        (players::names(&**record, ui.lang), stage.size.unwrap_or(Size { width: 1, height: 1 }));
    let scene = Scene {
        active: draft.is_some(),
        draft: draft.as_deref().unwrap_or_default(),
        pointed: stage.pointed.as_deref(),
        ..Scene::still(ui.lang, size, &names, &ui.state.view)
    };
    stage.view(board::view(record, &scene, children.clone()))
}
