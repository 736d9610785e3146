//! A board that is not the game's own.

use plyground_model::view::OwnView;
use plyground_model::{AnyDraft, Input};
use plyground_play::screen::use_stage;
use plyground_play::{Scene, Shown, players};
use plyground_ui::{Identity, Size};
use plyground_words::Lang;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub lang: Lang,
    pub record: Shown,
    /// Moves may be played if there is one.
    pub draft: Option<AnyDraft>,
    pub view: OwnView,
    pub oninput: Callback<Input>,
    /// Draws it with more on it than the play screen shows.
    #[prop_or_default]
    pub draw: Option<Identity<Draw>>,
}

pub type Draw = dyn Fn(&Scene) -> Html;

#[function_component]
pub fn ScratchBoard(Props { lang, record, draft, view, oninput, draw }: &Props) -> Html {
    let (lang, is_active, draft) = (*lang, draft.is_some(), draft.clone().unwrap_or_default());
    let takes = {
        let (record, draft) = (record.clone(), draft.clone());
        move |input| is_active && record.react(&draft, &input, lang).is_some()
    };
    let stage = use_stage(record.cursor(), oninput.clone(), takes.into());
    let names = players::names(&**record, lang);
    let scene = Scene {
        active: is_active,
        is_still: false,
        draft: &draft,
        pointed: stage.pointed.as_deref(),
        ..Scene::still(lang, stage.size.unwrap_or(Size { width: 1, height: 1 }), &names, view)
    };
    stage.view(draw.as_ref().map_or_else(|| record.board(&scene), |draw| draw(&scene)))
}
