//! Keeps the browser and the state in step: the address, storage, the title and the theme.

use std::rc::Rc;

use gloo::events::EventListener;
use gloo::utils::{document, document_element, window};
use yew::prelude::*;

use crate::browser::address::{self, Handover};
use crate::browser::storage::{self, Shelf};
use crate::browser::{self, Browser};
use crate::state::{Action, Settings, State, Step};
use crate::ui::{Ui, is_within};

pub fn first_state() -> State {
    let settings = Settings::read(&storage::load(Shelf::Settings).unwrap_or_default());
    let mut state = State::new(Rc::new(Browser), browser::lang(), settings);
    state.apply(Action::SystemTheme(browser::theme()));
    match address::take_over() {
        Some(Handover { address, draft, paused }) => {
            state.apply(Action::Visit(address));
            state.apply(Action::Step(Step::Draft(draft)));
            state.apply(Action::Step(Step::Pause(paused)));
        }
        None => state.apply(Action::Visit(address::current())),
    }
    state
}

#[hook]
pub fn use_browser(ui: &Ui) {
    let latest = use_mut_ref(|| ui.state.clone());
    latest.replace(ui.state.clone());
    use_effect_with(ui.dispatch.clone(), move |dispatch| {
        let (dispatch, on_theme) = (dispatch.clone(), dispatch.reform(Action::SystemTheme));
        let theme_listener = browser::media(browser::DARK).map(|query| {
            EventListener::new(&query, "change", move |_| on_theme.emit(browser::theme()))
        });
        let listeners = [
            EventListener::new(&window(), "hashchange", move |_| {
                address::flush();
                dispatch.emit(Action::Visit(address::current()));
            }),
            EventListener::new(&window(), "pagehide", move |_| hand_over(&latest.borrow())),
            EventListener::new(&document(), "click", flush_before_a_link),
        ];
        || drop((listeners, theme_listener))
    });

    let link = ui.state.link().filter(|_| !ui.state.is_held());
    use_effect_with((link, ui.state.visits), |(link, _)| link.clone().map_or((), address::follow));

    use_effect_with(ui.state.replaced.clone(), |replaced| {
        if let Some(link) = replaced {
            storage::save(Shelf::Previous(link.game()), &link.to_string());
        }
    });
    use_effect_with(ui.state.settings, |settings| {
        if *settings != Settings::default() {
            storage::save(Shelf::Settings, &settings.write());
        }
    });
    use_effect_with(ui.state.theme(), |theme| {
        document_element().set_attribute("data-theme", theme.name()).ok();
    });

    let title = ui.state.game().map(|game| format!("{} · ", (game.title)(ui.lang)));
    use_effect_with((title, ui.lang), |(title, lang)| {
        document().set_title(&format!("{}Plyground", title.as_deref().unwrap_or_default()));
        document_element().set_attribute("lang", lang.tag()).ok();
    });
}

/// So that Back returns to the game as it was left.
fn flush_before_a_link(click: &Event) {
    if is_within(click, "a") {
        address::flush();
    }
}

fn hand_over(state: &State) {
    if let (Some(link), Some(session), false) = (state.link(), state.session(), state.is_held()) {
        let (draft, paused) = (session.draft.clone(), session.paused);
        address::hand_over(Handover { address: link.to_string(), draft, paused });
    }
}
