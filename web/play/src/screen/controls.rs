//! The buttons of the play screen.

use plyground_model::view::Help;
use plyground_model::{Action, Dialog, GameAction, PlayState};
use plyground_ui::{Button, Icon};
use plyground_words::say;
use yew::prelude::*;

use crate::presented::Presented;
use crate::shell::Shell;

pub fn view(shell: &Shell, play: &PlayState, has_result: bool) -> Html {
    let session = &play.session;
    let button = |label, icon, enabled, action| {
        Button::new(label).icon(icon).enabled(enabled).on_press(shell.send(action))
    };
    let step = |label, icon, enabled, step| button(label, icon, enabled, Action::Game(step));
    let over = session.record.outcome().is_some();
    // Before a first move, what there is to undo is New game.
    let can_go_back = session.is_untouched() && !session.can_undo() && play.has_previous_game;
    let undo = match can_go_back {
        true => button(say!(shell.lang, "Undo"), Icon::Undo, true, Action::RestoreReplaced),
        false => step(say!(shell.lang, "Undo"), Icon::Undo, session.can_undo(), GameAction::Undo),
    };
    let mut buttons = vec![undo, {
        let (redo, can_redo) =
            (Button::new(say!(shell.lang, "Redo")), session.redo_target().is_some());
        redo.icon(Icon::Redo)
            .class("redo")
            .enabled(can_redo)
            .on_press(shell.send(Action::Game(GameAction::Redo)))
    }];
    if session.is_watched() {
        let running = !over && !session.is_in_the_past();
        buttons.push(match session.paused {
            true => step(say!(shell.lang, "Resume"), Icon::Play, running, GameAction::Pause(false)),
            false => step(say!(shell.lang, "Pause"), Icon::Pause, running, GameAction::Pause(true)),
        });
        buttons.push(step(say!(shell.lang, "Step"), Icon::Step, !over, GameAction::OneMove));
    } else if play.is_unaided {
        buttons.truncate(can_go_back.into());
    } else {
        buttons.push(step(
            say!(shell.lang, "Hint"),
            Icon::Hint,
            session.can_hint(),
            GameAction::Hint,
        ));
    }
    // The loud button is the one that moves the game on, which this one does only at the end.
    let new_game = match over {
        _ if play.contest.daily.is_some() => Button::new(say!(shell.lang, "Start again")),
        true if !has_result => Button::new(say!(shell.lang, "Play again")).class("primary"),
        true => Button::new(say!(shell.lang, "Play again")),
        false => Button::new(say!(shell.lang, "New game")),
    };
    let tabs = Button::new(say!(shell.lang, "How it thinks"))
        .icon(Icon::Tree)
        .class("to-the-tabs not-in-lesson not-in-task");
    html! {
        <div class={classes!("controls", "not-in-test", play.shows_help().then_some("not-in-lesson"))}>
            {for buttons}
            {new_game.icon(Icon::Turn).on_press(shell.send(Action::NewGame))}
            {(!play.is_unaided).then(|| tabs.on_press(shell.send(Action::Show(Some(Dialog::Tabs)))))}
        </div>
    }
}

pub fn dialogs(shell: &Shell, play: &PlayState, record: &dyn Presented) -> Html {
    let help = record.info().help.filter(|_| !play.is_unaided).map(|label| {
        let is_on = play.help == Some(Help::Shown);
        let button = Button::new(label(shell.lang)).icon(Icon::Help).class("quiet").pressed(is_on);
        button.on_press(shell.change(move |view| view.help = (!is_on).then_some(Help::Shown)))
    });
    let has_options = !(record.listing().fields)(shell.lang).is_empty();
    let button = |label, icon, dialog| {
        Button::new(label)
            .icon(icon)
            .class("quiet")
            .on_press(shell.send(Action::Show(Some(dialog))))
    };
    html! {
        <div class="dialogs not-in-lesson not-in-task">
            {button(say!(shell.lang, "Rules"), Icon::Rules, Dialog::Rules)}
            {has_options.then(|| button(say!(shell.lang, "Options"), Icon::Options, Dialog::Options))}
            {help}
        </div>
    }
}
