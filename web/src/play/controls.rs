//! The buttons of the play screen.

use yew::prelude::*;

use crate::state::{Action, Dialog, Session, Step};
use crate::ui::{Button, Icon, Ui};

pub fn view(ui: &Ui, session: &Session) -> Html {
    let button = |english, french, icon, enabled, step| {
        let button = Button::new(ui.pick(english, french)).icon(icon).enabled(enabled);
        button.on_press(ui.send(Action::Step(step)))
    };
    let over = session.table.outcome().is_some();
    let mut buttons = vec![
        button("Undo", "Annuler", Icon::Undo, session.undo_target().is_some(), Step::Undo),
        button("Redo", "Rétablir", Icon::Redo, session.redo_target().is_some(), Step::Redo),
    ];
    if session.is_watched() {
        let running = !over && !session.is_in_the_past();
        buttons.push(match session.paused {
            true => button("Resume", "Reprendre", Icon::Play, running, Step::Pause(false)),
            false => button("Pause", "Pause", Icon::Pause, running, Step::Pause(true)),
        });
        buttons.push(button("Step", "Un coup", Icon::Step, !over, Step::OneMove));
    } else {
        buttons.push(button("Hint", "Indice", Icon::Hint, session.can_hint(), Step::Hint));
    }
    let new_game = match over {
        true => Button::new(ui.pick("Play again", "Rejouer")).class("primary new-game again"),
        false => Button::new(ui.pick("New game", "Nouvelle partie")).class("primary new-game"),
    };
    html! {
        <div class="controls">{for buttons}{new_game.on_press(ui.send(Action::NewGame))}</div>
    }
}

pub fn dialogs(ui: &Ui) -> Html {
    let button = |label, icon, dialog| {
        Button::new(label).icon(icon).class("quiet").on_press(ui.send(Action::Show(Some(dialog))))
    };
    html! {
        <div class="dialogs">
            {button(ui.pick("Rules", "Règles"), Icon::Rules, Dialog::Rules)}
            {button(ui.pick("Options", "Options"), Icon::Options, Dialog::Options)}
        </div>
    }
}
