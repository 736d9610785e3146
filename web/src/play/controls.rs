//! The buttons of the play screen.

use plyground_words::say;
use yew::prelude::*;

use crate::games::Table;
use crate::state::{Action, Dialog, Session, Step};
use crate::ui::{Button, Icon, Ui};

pub fn view(ui: &Ui, session: &Session) -> Html {
    let button = |label, icon, enabled, action| {
        Button::new(label).icon(icon).enabled(enabled).on_press(ui.send(action))
    };
    let step = |label, icon, enabled, step| button(label, icon, enabled, Action::Step(step));
    let over = session.table.outcome().is_some();
    // Before a first move, what there is to undo is New game.
    let undo = match session.is_untouched() && !session.can_undo() && ui.state.replaced.is_some() {
        true => button(say!(ui.lang, "Undo"), Icon::Undo, true, Action::RestoreReplaced),
        false => step(say!(ui.lang, "Undo"), Icon::Undo, session.can_undo(), Step::Undo),
    };
    let mut buttons = vec![
        undo,
        step(say!(ui.lang, "Redo"), Icon::Redo, session.redo_target().is_some(), Step::Redo),
    ];
    if session.is_watched() {
        let running = !over && !session.is_in_the_past();
        buttons.push(match session.paused {
            true => step(say!(ui.lang, "Resume"), Icon::Play, running, Step::Pause(false)),
            false => step(say!(ui.lang, "Pause"), Icon::Pause, running, Step::Pause(true)),
        });
        buttons.push(step(say!(ui.lang, "Step"), Icon::Step, !over, Step::OneMove));
    } else if ui.state.is_unaided() {
        buttons.clear();
    } else {
        buttons.push(step(say!(ui.lang, "Hint"), Icon::Hint, session.can_hint(), Step::Hint));
    }
    let new_game = match over {
        true => Button::new(say!(ui.lang, "Play again")).class("primary new-game again"),
        false => Button::new(say!(ui.lang, "New game")).class("primary new-game"),
    };
    html! {
        <div class="controls">{for buttons}{new_game.on_press(ui.send(Action::NewGame))}</div>
    }
}

pub fn dialogs(ui: &Ui, table: &dyn Table) -> Html {
    let help = table.info().help.filter(|_| !ui.state.is_unaided()).map(|label| {
        let is_on = ui.state.view.is_on("help");
        let button = Button::new(label(ui.lang)).icon(Icon::Help).class("quiet").pressed(is_on);
        button.on_press(ui.set(&[("help", if is_on { "" } else { "yes" })]))
    });
    let has_options = !(table.info().fields)(ui.lang).is_empty();
    let button = |label, icon, dialog| {
        Button::new(label).icon(icon).class("quiet").on_press(ui.send(Action::Show(Some(dialog))))
    };
    html! {
        <div class="dialogs">
            {button(say!(ui.lang, "Rules"), Icon::Rules, Dialog::Rules)}
            {has_options.then(|| button(say!(ui.lang, "Options"), Icon::Options, Dialog::Options))}
            {help}
        </div>
    }
}
