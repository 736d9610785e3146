//! The buttons of the play screen.

use plyground_model::view::Help;
use plyground_model::{Action, Dialog, GameAction, PlayState};
use plyground_ui::{Button, Icon};
use plyground_words::say;
use yew::prelude::*;

use crate::presented::Presented;
use crate::shell::Shell;

pub fn view(shell: &Shell, play: &PlayState) -> Html {
    let session = &play.session;
    let button = |label, icon, enabled, action| {
        Button::new(label).icon(icon).enabled(enabled).on_press(shell.send(action))
    };
    let step = |label, icon, enabled, step| button(label, icon, enabled, Action::Game(step));
    let over = session.record.outcome().is_some();
    // Before a first move, what there is to undo is New game.
    let undo = match session.is_untouched() && !session.can_undo() && play.has_previous_game {
        true => button(say!(shell.lang, "Undo"), Icon::Undo, true, Action::RestoreReplaced),
        false => step(say!(shell.lang, "Undo"), Icon::Undo, session.can_undo(), GameAction::Undo),
    };
    let mut buttons = vec![
        undo,
        step(
            say!(shell.lang, "Redo"),
            Icon::Redo,
            session.redo_target().is_some(),
            GameAction::Redo,
        ),
    ];
    if session.is_watched() {
        let running = !over && !session.is_in_the_past();
        buttons.push(match session.paused {
            true => step(say!(shell.lang, "Resume"), Icon::Play, running, GameAction::Pause(false)),
            false => step(say!(shell.lang, "Pause"), Icon::Pause, running, GameAction::Pause(true)),
        });
        buttons.push(step(say!(shell.lang, "Step"), Icon::Step, !over, GameAction::OneMove));
    } else if play.is_unaided {
        buttons.clear();
    } else {
        buttons.push(step(
            say!(shell.lang, "Hint"),
            Icon::Hint,
            session.can_hint(),
            GameAction::Hint,
        ));
    }
    let new_game = match over {
        true => Button::new(say!(shell.lang, "Play again")).class("primary new-game again"),
        false => Button::new(say!(shell.lang, "New game")).class("primary new-game"),
    };
    html! {
        <div class={classes!("controls", play.shows_help().then_some("not-in-lesson"))}>
            {for buttons}
            {new_game.on_press(shell.send(Action::NewGame))}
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
        <div class="dialogs not-in-lesson">
            {button(say!(shell.lang, "Rules"), Icon::Rules, Dialog::Rules)}
            {has_options.then(|| button(say!(shell.lang, "Options"), Icon::Options, Dialog::Options))}
            {help}
        </div>
    }
}
