//! The board, and the panel beside or below it.

use std::any::Any;
use std::rc::Rc;

use plyground_jobs::Chosen;
use plyground_words::say;
use yew::prelude::*;

use super::clicker::use_clicker;
use super::computer::use_computer;
use super::moves::MoveList;
use super::stage::use_stage;
use super::{controls, options, players, rules, seats, status};
use crate::games::{Scene, Table};
use crate::state::{Action, Dialog, Session, searches};
use crate::ui::{Button, Size, Ui};
use crate::worker::{Run, use_job};

/// Help while playing, which the full edition brings.
#[derive(Clone)]
pub struct Help {
    /// See [`Scene::help`].
    pub facts: Rc<dyn Any>,
    /// Draws the card, given the hint if one is showing.
    pub card: Callback<Option<Chosen>, Html>,
}

impl PartialEq for Help {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.facts, &other.facts) && self.card == other.card
    }
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub ui: Ui,
    #[prop_or_default]
    pub help: Option<Help>,
}

#[function_component]
pub fn Play(Props { ui, help }: &Props) -> Html {
    let thought = use_computer(ui);
    let check = use_job(ui.state.session().and_then(Session::check_job));
    let hint = match (&thought, ui.state.session()) {
        (Run::Done(chosen), Some(session)) if session.wants_hint => Some(chosen),
        _ => None,
    };
    use_clicker(ui, hint.and_then(|hint| hint.played.clone()));
    let is_blank = ui.state.session().is_some_and(|session| session.draft.is_empty());
    let stage = use_stage(ui, hint.filter(|_| is_blank).and_then(|hint| hint.played.clone()));
    let Some(session) = ui.state.session() else { return Html::default() };
    let table = &*session.table;

    let active = session.awaits_person();
    let scene = Scene {
        lang: ui.lang,
        size: stage.size.unwrap_or(Size { width: 1, height: 1 }),
        active,
        is_still: false,
        draft: &session.draft,
        pointed: stage.pointed.as_deref().filter(|_| active),
        hint: hint.and_then(|hint| hint.played.as_deref()),
        marks: ui.state.view.get("marks").unwrap_or_default(),
        view: &ui.state.view,
        help: help.as_ref().map(|help| &*help.facts),
        names: &players::names(table, ui.lang),
    };
    let board = stage.size.map(|_| table.board(&scene));
    html! {
        <>
            {status::view(ui, session, &scene, &thought, &check)}
            {stage.view(board.unwrap_or_default())}
            {controls::view(ui, session)}
            {controls::dialogs(ui, table)}
            {help.as_ref().map(|help| help.card.emit(hint.cloned())).unwrap_or_default()}
            {seats::view(ui, table)}
            <section class="card journal">
                if table.length() == 0 {
                    {before_the_first_move(ui, table)}
                } else {
                    <MoveList ui={ui.clone()}/>
                }
                <footer>{see_why(ui, table).filter(|_| !ui.state.is_unaided())}{way_back(ui)}{no_help(ui)}</footer>
            </section>
        </>
    }
}

fn before_the_first_move(ui: &Ui, table: &dyn Table) -> Html {
    html! {
        <div class="scroll">
            <h2>{say!(ui.lang, "How to play")}</h2>
            {rules::how_to_play(ui, table)}
            <h2>{say!(ui.lang, "Other ways to play")}</h2>
            {options::presets(ui, table)}
            {Button::new(say!(ui.lang, "Choose your own rules")).class("link").on_press(ui.send(Action::Show(Some(Dialog::Options))))}
        </div>
    }
}

fn see_why(ui: &Ui, table: &dyn Table) -> Option<Html> {
    table.last_computer().filter(|_| !searches(table).is_empty())?;
    table.mover_at(table.cursor() - 1).filter(|&seat| table.explains(seat))?;
    let played = table.notation(table.cursor() - 1);
    let label = say!(ui.lang, "See why it played {played}");
    let keys = [
        ("view", "search"),
        ("why", "yes"),
        ("search", ""),
        ("order", ""),
        ("ask", ""),
        ("depth", ""),
        ("step", "leave"),
    ];
    Some(Button::new(label).class("link").on_press(ui.set(&keys)))
}

fn way_back(ui: &Ui) -> Option<Html> {
    ui.state.replaced.as_ref()?;
    let button = Button::new(say!(ui.lang, "Previous game")).class("link soft");
    Some(button.on_press(ui.send(Action::RestoreReplaced)))
}

fn no_help(ui: &Ui) -> Option<Html> {
    (ui.state.view.get("help") == Some("off")).then(|| match ui.state.is_unaided() {
        true => html! { <p class="note">{say!(ui.lang, "No hints or undo until the end")}</p> },
        false => Button::new(say!(ui.lang, "Allow hints again"))
            .class("link soft")
            .on_press(ui.set(&[("help", "")])),
    })
}
