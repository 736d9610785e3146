//! The board, and the panel beside or below it.

use std::any::Any;
use std::rc::Rc;

use plyground_jobs::Chosen;
use plyground_model::view::{Help, SearchView, StepName, Tab};
use plyground_model::{Action, Dialog, PlayState};
use plyground_ui::worker::{Run, use_job};
use plyground_ui::{Button, Size};
use plyground_words::say;
use yew::prelude::*;

use super::clicker::use_clicker;
use super::computer::use_computer;
use super::moves::MoveList;
use super::stage::use_game_stage;
use super::{controls, options, rules, seats, status};
use crate::games::present;
use crate::players;
use crate::presented::Presented;
use crate::scene::Scene;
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
}

#[function_component]
pub fn Play(Props { shell, play, help }: &Props) -> Html {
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
    let active = session.awaits_person();
    let scene = Scene {
        lang: shell.lang,
        size: stage.size.unwrap_or(Size { width: 1, height: 1 }),
        active,
        is_still: false,
        draft: &session.draft,
        pointed: stage.pointed.as_deref().filter(|_| active),
        hint: hint.and_then(|hint| hint.played.as_deref()),
        candidates: &[],
        view: &play.own_view,
        help: help.as_ref().map(|help| &*help.facts),
        names: &players::names(record, shell.lang),
    };
    let board = stage.size.map(|_| record.board(&scene));
    html! {
        <>
            {status::view(shell, play, &scene, &thought, &check)}
            {stage.view(board.unwrap_or_default())}
            {controls::view(shell, play)}
            {controls::dialogs(shell, play, record)}
            {help.as_ref().map(|help| help.card.emit(hint.cloned())).unwrap_or_default()}
            {seats::view(shell, play, record)}
            <section class="card journal">
                if record.length() == 0 {
                    {before_the_first_move(shell, record)}
                } else {
                    <MoveList shell={shell.clone()} record={shown.clone()} is_locked={play.is_unaided}/>
                }
                <footer>
                    {see_why(shell, record).filter(|_| !play.is_unaided)}
                    {play.has_previous_game.then(|| way_back(shell))}
                    {(play.help == Some(Help::Forbidden)).then(|| no_help(shell, play.is_unaided))}
                </footer>
            </section>
        </>
    }
}

fn before_the_first_move(shell: &Shell, record: &dyn Presented) -> Html {
    let own_rules = Button::new(say!(shell.lang, "Choose your own rules")).class("link");
    html! {
        <div class="scroll">
            <h2>{say!(shell.lang, "How to play")}</h2>
            {rules::how_to_play(record, shell.lang)}
            <h2>{say!(shell.lang, "Other ways to play")}</h2>
            {options::presets(shell, record)}
            {own_rules.on_press(shell.send(Action::Show(Some(Dialog::Options))))}
        </div>
    }
}

fn see_why(shell: &Shell, record: &dyn Presented) -> Option<Html> {
    record.last_computer().filter(|_| !record.searches().is_empty())?;
    let last = record.cursor() - 1;
    if record.slots().replies.is_some_and(|it| it.is_reply(last)) {
        return None;
    }
    let played = record.notation(last);
    let explain = shell.change(|view| {
        view.tab = Some(Tab::Search);
        view.search =
            SearchView { explains: true, step: Some(StepName::LAST), ..SearchView::default() };
    });
    Some(
        Button::new(say!(shell.lang, "See why it played {played}")).class("link").on_press(explain),
    )
}

fn way_back(shell: &Shell) -> Html {
    let button = Button::new(say!(shell.lang, "Previous game")).class("link soft");
    button.on_press(shell.send(Action::RestoreReplaced))
}

fn no_help(shell: &Shell, is_in_force: bool) -> Html {
    match is_in_force {
        true => html! { <p class="note">{say!(shell.lang, "No hints or undo until the end")}</p> },
        false => Button::new(say!(shell.lang, "Allow hints again"))
            .class("link soft")
            .on_press(shell.change(|view| view.help = None)),
    }
}
