//! A board that is not the game's own.

use std::rc::Rc;

use plyground_engine::Fault;
use plyground_model::view::OwnView;
use plyground_model::{AnyDraft, AnyRecord, Input, Intent};
use plyground_play::screen::use_stage;
use plyground_play::{Draw, Scene, Shown, players};
use plyground_ui::kept::use_kept;
use plyground_ui::{Identity, Size};
use plyground_words::Lang;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub lang: Lang,
    pub class: &'static str,
    pub record: Shown,
    /// Moves may be played if there is one.
    pub draft: Option<AnyDraft>,
    pub view: OwnView,
    pub oninput: Callback<Input>,
    /// Who sits in each seat, where the record does not know.
    #[prop_or_default]
    pub names: Option<Vec<String>>,
    /// Draws it with more on it than the play screen shows.
    #[prop_or_default]
    pub draw: Option<Identity<Draw>>,
}

/// The move that is being made on such a board.
pub struct Moving {
    pub draft: AnyDraft,
    /// Why the last thing tried was not allowed.
    pub refusal: Option<Fault>,
    pub oninput: Callback<Input>,
}

/// `onplay` hears each legal move. A draft and a refusal last as long as their position.
#[hook]
pub fn use_moving(record: Rc<dyn AnyRecord>, lang: Lang, onplay: Callback<String>) -> Moving {
    let position = record.link().to_string();
    let begun = use_kept("scratch draft", <(String, String)>::default);
    let refused = use_state(|| None::<(String, Fault)>);
    let draft = if begun.0 == position { record.read_draft(&begun.1) } else { AnyDraft::EMPTY };
    let refusal = (*refused).clone().filter(|(at, _)| *at == position).map(|(_, fault)| fault);
    let so_far = draft.clone();
    let oninput = Callback::from(move |input| {
        let outcome = match record.react(&so_far, &input, lang) {
            Some(Intent::Draft(draft)) => Ok(draft),
            Some(Intent::Play(played)) => record.after(&played).map(|_| {
                onplay.emit(played);
                AnyDraft::EMPTY
            }),
            Some(Intent::Refuse(fault)) => Err(fault),
            _ => return,
        };
        let outcome = outcome.map(|draft| begun.set((position.clone(), draft.to_string())));
        refused.set(outcome.err().map(|fault| (position.clone(), fault)));
    });
    Moving { draft, refusal, oninput }
}

#[function_component]
pub fn ScratchBoard(
    Props { lang, class, record, draft, view, oninput, names, draw }: &Props,
) -> Html {
    let (lang, is_active, draft) = (*lang, draft.is_some(), draft.clone().unwrap_or_default());
    let takes = {
        let (record, draft) = (record.clone(), draft.clone());
        move |input| is_active && record.react(&draft, &input, lang).is_some()
    };
    let stage = use_stage(record.cursor(), oninput.clone(), takes.into());
    let names = names.clone().unwrap_or_else(|| players::names(&**record, lang));
    let scene = Scene {
        active: is_active,
        is_still: false,
        draft: &draft,
        pointed: stage.pointed.as_deref(),
        ..Scene::still(lang, stage.size.unwrap_or(Size { width: 1, height: 1 }), &names, view)
    };
    stage.view(
        classes!(*class, "framed", record.listing().surface.classes()),
        draw.as_ref().map_or_else(|| record.board(&scene), |draw| draw(&scene)),
    )
}
