//! A board that is not the game's own.

use std::rc::Rc;

use yew::prelude::*;

use crate::games::{Input, Scene, Table};
use crate::play::{players, use_stage};
use crate::state::{Action, Session};
use crate::ui::{Size, Ui};

/// What is done on the board goes to `oninput`. Moves may be played if there is a `draft`.
#[hook]
pub fn use_pad<Draw: Fn(&Scene) -> Html>(
    ui: &Ui,
    table: Rc<dyn Table>,
    draft: Option<&str>,
    oninput: Callback<Input>,
    draw: Draw,
) -> Html {
    let dispatch = Callback::from(move |action| {
        if let Action::Board(input) = action {
            oninput.emit(input);
        }
    });
    let names = players::names(&*table, ui.lang);
    let mut session = Session::new(table);
    session.draft = draft.unwrap_or_default().to_owned();
    let stage =
        use_stage(&Ui { state: Rc::new(ui.state.showing(session)), dispatch, lang: ui.lang }, None);
    let scene = Scene {
        active: draft.is_some(),
        is_still: false,
        draft: draft.unwrap_or_default(),
        pointed: stage.pointed.as_deref(),
        ..Scene::still(
            ui.lang,
            stage.size.unwrap_or(Size { width: 1, height: 1 }),
            &names,
            &ui.state.view,
        )
    };
    stage.view(draw(&scene))
}
