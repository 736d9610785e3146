//! Keeps the browser and the state in step: the address, storage, the title and the theme.

use std::rc::Rc;

use gloo::events::EventListener;
use gloo::utils::{document, document_element, window};
use yew::prelude::*;

use super::edition::TAKING_OVER;
use crate::browser::address;
use crate::browser::handover::{self, Handover};
use crate::browser::storage::{self, Shelf};
use crate::browser::{self, Browser};
use crate::state::{Action, Settings, State, Step, Tab};
use crate::ui::{Ui, focus, is_within};

pub fn first_state() -> State {
    let mut state = State::new(Rc::new(Browser), browser::lang(), stored_settings());
    state.apply(Action::SystemTheme(browser::theme()));
    let shown = address::take_up();
    match Handover::take() {
        Some(Handover { address, draft, paused, wants_hint, last_choice }) => {
            state.apply(Action::Visit(address));
            if wants_hint {
                state.apply(Action::Step(Step::Hint));
            }
            state.apply(Action::Step(Step::Draft(draft)));
            state.apply(Action::Step(Step::Pause(paused)));
            state.apply(Action::Step(Step::Recall(last_choice)));
        }
        None => state.apply(Action::Visit(shown)),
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
        let leaving = |how: fn(Handover)| {
            let latest = latest.clone();
            move |_: &Event| handover_of(&latest.borrow()).map_or((), how)
        };
        if handover::is_between_editions()
            && let Ok(Some(tab)) = document().query_selector(".tabs [aria-current]")
        {
            focus(&tab);
        }
        let listeners = [
            EventListener::new(&window(), "hashchange", move |_| {
                address::flush();
                dispatch.emit(Action::Visit(address::take_up()));
            }),
            EventListener::new(&window(), "pagehide", leaving(Handover::leave_for_a_reload)),
            EventListener::new(
                &document(),
                TAKING_OVER,
                leaving(Handover::leave_for_the_next_edition),
            ),
            EventListener::new(&document(), "click", flush_before_a_link),
        ];
        || drop((listeners, theme_listener))
    });

    let link = ui.state.link().filter(|_| !ui.state.is_held());
    let saved = ui.state.saved_link();
    use_effect_with((link, ui.state.visits), |(link, _)| {
        link.clone().map_or((), |link| address::follow(link, saved))
    });

    use_effect_with(
        ui.state.replaced.clone().filter(|_| !ui.state.display.is_embedded()),
        |replaced| {
            if let Some(link) = replaced {
                storage::save(Shelf::Previous(link.game()), &link.to_string());
            }
        },
    );
    // Each is saved alone, since another tab may have changed the other.
    use_effect_with(ui.state.settings.lang, |&lang| {
        save_settings(lang.map(|_| Settings { lang, ..stored_settings() }))
    });
    use_effect_with(ui.state.settings.theme, |&theme| {
        save_settings(theme.map(|_| Settings { theme, ..stored_settings() }))
    });
    use_effect_with(ui.state.theme(), |theme| {
        document_element().set_attribute("data-theme", theme.name()).ok();
    });

    use_effect_with(ui.state.display, |display| {
        let classes: String =
            display.keys().map(|(key, value)| format!("{key} {key}-{value} ")).collect();
        document_element().set_class_name(&classes);
    });
    use_effect_with((title(ui), ui.lang), |(title, lang)| {
        document().set_title(title);
        document_element().set_attribute("lang", lang.tag()).ok();
    });
}

fn stored_settings() -> Settings {
    Settings::read(&storage::load(Shelf::Settings).unwrap_or_default())
}

fn save_settings(settings: Option<Settings>) {
    settings.iter().for_each(|settings| storage::save(Shelf::Settings, &settings.write()));
}

fn title(ui: &Ui) -> String {
    let tab = ui
        .state
        .session()
        .map(|session| ui.state.view.tab(&*session.table))
        .filter(|&tab| tab != Tab::Play);
    let parts =
        [tab.map(|tab| tab.title(ui.lang)), ui.state.game().map(|game| (game.title)(ui.lang))];
    parts.into_iter().flatten().map(|part| part + " · ").collect::<String>() + "Plyground"
}

/// So that Back returns to the game as it was left.
fn flush_before_a_link(click: &Event) {
    if is_within(click, "a") {
        address::flush();
    }
}

fn handover_of(state: &State) -> Option<Handover> {
    let session = state.session().filter(|_| !state.is_held())?;
    Some(Handover {
        address: state.link()?.to_string(),
        draft: session.draft.clone(),
        paused: session.paused,
        wants_hint: session.wants_hint,
        last_choice: session.last_choice.as_deref().cloned(),
    })
}
