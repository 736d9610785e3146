//! The table: matches or a number track, the rounds played, and a button for each move.

use plyground_engine::Record;
use plyground_engine::nim::Nim;
use plyground_model::games::nim::{NimDraft, legal};
use plyground_ui::{Size, svg};
use yew::prelude::*;

use super::tabletop::Tabletop;
use super::{matches, rounds, track, words};
use crate::scene::Scene;

/// What the buttons and the rounds take from the matches.
const RESERVED_HEIGHT: i32 = 110;

pub fn view(record: &Record<Nim>, scene: &Scene) -> Html {
    let room = Size { height: (scene.size.height - RESERVED_HEIGHT).max(1), ..scene.size };
    let (draft, legal) = (scene.draft.get::<NimDraft>(), |name| legal(record, name));
    let preview =
        scene.pointed.and_then(legal).or(draft.legal_move(record)).or(scene.hint.and_then(legal));
    let tabletop = Tabletop { record, scene, draft, preview, secret: scene.help() };
    let (frame, drawing) = match record.rules().counts_up() {
        true => track::draw(&tabletop, room),
        false => matches::draw(&tabletop, room),
    };
    let beside_help = scene.help.map(|_| "not-in-lesson");
    let parts = classes!(scene.narrow(), beside_help);
    let is_tiny = scene.size.is_tiny();
    // On a phone, the result takes their place.
    let has_buttons = !(scene.is_still || scene.size.is_narrow() && record.outcome().is_some());
    html! {
        <>
            <div class="heaps">
                {svg::board(frame, words::table(record, scene.lang), drawing)}
                {(!is_tiny).then(|| rounds::view(record, parts.clone(), scene.lang))}
            </div>
            if has_buttons {
                <div class={classes!("takes", parts)}>{tabletop.buttons()}</div>
            }
        </>
    }
}
