//! The board, and the panel beside or below it.

use std::any::Any;
use std::rc::Rc;

use plyground_jobs::Chosen;
use plyground_model::{Action, PlayState};
use plyground_ui::worker::{Run, use_job};
use plyground_ui::{Identity, Size};
use yew::prelude::*;

use super::clicker::use_clicker;
use super::computer::use_computer;
use super::dragging::use_dragging;
use super::feedback::use_feedback;
use super::result::{ResultCard, has_a_result};
use super::stage::use_game_stage;
use super::{controls, journal, opponent, seats, status};
use crate::games::present;
use crate::players;
use crate::scene::{Draw, Scene};
use crate::shell::Shell;

/// Help while playing, which the `study` program brings.
#[derive(Clone)]
pub struct HelpCard {
    /// See [`Scene::help`].
    pub facts: Rc<dyn Any>,
    /// Draws the card, given the hint if one is showing.
    pub card: Callback<Option<Chosen>, Html>,
}

impl PartialEq for HelpCard {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.facts, &other.facts) && self.card == other.card
    }
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub shell: Shell,
    pub play: PlayState,
    #[prop_or_default]
    pub help: Option<HelpCard>,
    /// In place of the record's own.
    #[prop_or_default]
    pub board: Option<Identity<Draw>>,
}

#[function_component]
pub fn Play(Props { shell, play, help, board }: &Props) -> Html {
    let session = &play.session;
    let thought = use_computer(shell, play);
    let check = use_job(session.check_job());
    let hint = match &thought {
        Run::Done(chosen) if session.wants_hint => Some(chosen),
        _ => None,
    };
    let hinted = hint.and_then(|hint| hint.played.clone());
    use_clicker(shell, session, hinted.clone());
    let stage = use_game_stage(shell, session, hinted.filter(|_| session.draft.is_empty()));

    let shown = present(&session.record);
    let record = &*shown;
    let piece_at = {
        let (record, session) = (shown.clone(), session.clone());
        let may_move = session.awaits_person() || record.is_on_trust();
        move |target: String| {
            record.slots().dragging.filter(|_| may_move)?.piece_at(&target, &session.draft)
        }
    };
    let carried = use_dragging(stage.node(), piece_at.into(), shell.dispatch.reform(Action::Board));
    use_feedback(shell.settings, play);
    let active = session.awaits_person();
    let scene = Scene {
        lang: shell.lang,
        size: stage.size.unwrap_or(Size { width: 1, height: 1 }),
        active,
        is_still: false,
        is_coached: play.is_coached && active,
        draft: &session.draft,
        pointed: stage.pointed.as_deref().filter(|_| active),
        hint: hint.and_then(|hint| hint.played.as_deref()),
        candidates: &[],
        view: &play.own_view,
        help: help.as_ref().map(|help| &*help.facts),
        names: &players::names(record, shell.lang),
    };
    let board = stage
        .size
        .map(|_| board.as_ref().map_or_else(|| record.board(&scene), |draw| draw(&scene)));
    let has_result = has_a_result(play);
    html! {
        <>
            <div class="first-screen">
                <div class={classes!("table", record.listing().surface.classes())}>
                    {opponent::view(shell, play, record).unwrap_or_default()}
                    {stage.view(classes!("main-stage"), board.unwrap_or_default())}
                </div>
                {status::view(shell, play, &scene, &thought, &check)}
                if has_result {
                    <ResultCard shell={shell.clone()} play={play.clone()}/>
                }
                {controls::view(shell, play, has_result)}
            </div>
            {controls::dialogs(shell, play, record)}
            {help.as_ref().map(|help| help.card.emit(hint.cloned())).unwrap_or_default()}
            {seats::view(shell, play, record, has_result)}
            {journal::view(shell, play, &shown)}
            {carried}
        </>
    }
}
