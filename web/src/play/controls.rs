//! The buttons of the play screen.

use yew::prelude::*;

use crate::games::Table;
use crate::state::{Action, Dialog, Session, Step};
use crate::ui::{Button, Icon, Ui};

pub fn view(ui: &Ui, session: &Session) -> Html {
    let button = |english, french, icon, enabled, action| {
        Button::new(ui.pick(english, french)).icon(icon).enabled(enabled).on_press(ui.send(action))
    };
    let step = |english, french, icon, enabled, step| {
        button(english, french, icon, enabled, Action::Step(step))
    };
    let over = session.table.outcome().is_some();
    // Before a first move, what there is to undo is New game.
    let undo = match session.is_untouched() && !session.can_undo() && ui.state.replaced.is_some() {
        true => button("Undo", "Annuler", Icon::Undo, true, Action::RestoreReplaced),
        false => step("Undo", "Annuler", Icon::Undo, session.can_undo(), Step::Undo),
    };
    let mut buttons = vec![
        undo,
        step("Redo", "Rétablir", Icon::Redo, session.redo_target().is_some(), Step::Redo),
    ];
    if session.is_watched() {
        let running = !over && !session.is_in_the_past();
        buttons.push(match session.paused {
            true => step("Resume", "Reprendre", Icon::Play, running, Step::Pause(false)),
            false => step("Pause", "Pause", Icon::Pause, running, Step::Pause(true)),
        });
        buttons.push(step("Step", "Un coup", Icon::Step, !over, Step::OneMove));
    } else if ui.state.is_unaided() {
        buttons.clear();
    } else {
        buttons.push(step("Hint", "Indice", Icon::Hint, session.can_hint(), Step::Hint));
    }
    let new_game = match over {
        true => Button::new(ui.pick("Play again", "Rejouer")).class("primary new-game again"),
        false => Button::new(ui.pick("New game", "Nouvelle partie")).class("primary new-game"),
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
            {button(ui.pick("Rules", "Règles"), Icon::Rules, Dialog::Rules)}
            {has_options.then(|| button(ui.pick("Options", "Options"), Icon::Options, Dialog::Options))}
            {help}
        </div>
    }
}
