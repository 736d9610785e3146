//! The board, and the panel beside or below it.

use yew::prelude::*;

use super::computer::use_computer;
use super::moves::MoveList;
use super::stage::use_stage;
use super::{controls, options, players, rules, seats, status};
use crate::games::Scene;
use crate::state::Action;
use crate::ui::{Button, Size, Ui, UiProps};
use crate::worker::Run;

#[function_component]
pub fn Play(UiProps { ui }: &UiProps) -> Html {
    let thought = use_computer(ui);
    let stage = use_stage(ui);
    let Some(session) = ui.state.session() else { return Html::default() };
    let table = &*session.table;

    let active = session.awaits_person();
    let scene = Scene {
        lang: ui.lang,
        size: stage.size.unwrap_or(Size { width: 1, height: 1 }),
        active,
        draft: &session.draft,
        pointed: stage.pointed.as_deref().filter(|_| active),
        hint: match &thought {
            Run::Done(chosen) if session.wants_hint => chosen.played.as_deref(),
            _ => None,
        },
        names: &players::names(table, ui.lang),
    };
    let board = stage.size.map(|_| table.board(&scene));
    html! {
        <main class={classes!("play", table.info().name)}>
            <h1 class="unseen">{(table.info().title)(ui.lang)}</h1>
            {status::view(ui, session, &scene, &thought)}
            {stage.view(board.unwrap_or_default())}
            {controls::view(ui, session)}
            {seats::view(ui, table)}
            <section class="card journal">
                if table.length() == 0 {
                    {before_the_first_move(ui, session)}
                } else {
                    <MoveList ui={ui.clone()}/>
                }
            </section>
            {controls::dialogs(ui)}
        </main>
    }
}

fn before_the_first_move(ui: &Ui, session: &crate::state::Session) -> Html {
    let way_back = ui.state.can_restore_replaced().then(|| {
        Button::new(ui.pick("Back to the previous game", "Revenir à la partie précédente"))
            .class("link")
            .on_press(ui.send(Action::RestoreReplaced))
    });
    html! {
        <div class="scroll">
            {way_back}
            <h2>{ui.pick("How to play", "Règles du jeu")}</h2>
            {rules::how_to_play(ui, &*session.table)}
            <h2>{ui.pick("Other ways to play", "Autres façons de jouer")}</h2>
            {options::presets(ui, &*session.table)}
        </div>
    }
}
