//! A star that is not the game's own, with something drawn over it.

use std::rc::Rc;

use plyground_engine::Record;
use plyground_engine::checkers::Checkers;
use plyground_model::view::OwnView;
use plyground_model::{AnyDraft, Input};
use plyground_play::games::checkers::board;
use plyground_play::{Draw, Shown};
use plyground_ui::Identity;
use plyground_words::Lang;
use yew::prelude::*;

use crate::scratch_board::ScratchBoard;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub lang: Lang,
    pub record: Rc<Record<Checkers>>,
    /// Moves may be played if there is one.
    pub draft: Option<AnyDraft>,
    pub view: OwnView,
    pub oninput: Callback<Input>,
    pub children: Html,
}

#[function_component]
pub fn StarBoard(props: &Props) -> Html {
    let (record, overlay) = (props.record.clone(), props.children.clone());
    let draw: Rc<Draw> = Rc::new(move |scene| board::view(&record, scene, overlay.clone()));
    let record: Shown = Identity(props.record.clone());
    html! {
        <ScratchBoard lang={props.lang} class="subject star-board" {record} draft={props.draft.clone()}
            view={props.view.clone()} oninput={props.oninput.clone()} draw={Identity(draw)}/>
    }
}
