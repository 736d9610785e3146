//! Keeps the browser and the state in step: the address, storage, the title and the theme.

use plyground_words::say;
use std::rc::Rc;

use gloo::events::EventListener;
use gloo::utils::{document, document_element, window};
use plyground_model::view::Tab;
use plyground_model::{Action, Screen, Settings, State, Stored, work};
use plyground_ui::{focus, is_within, kept, media};
use yew::prelude::*;

use super::upgrade::{REPLACES, TAKING_OVER};

use crate::browser::{self, Browser, address, reload};
use crate::games;

pub fn first_state() -> State {
    work::migrate_games(&Browser);
    let mut state = State::new(Rc::new(Browser), browser::lang(), stored_settings());
    state.apply(Action::SystemTheme(browser::theme()));
    let shown = address::take_up();
    match reload::take() {
        Some(mut before) => {
            kept::restore(std::mem::take(&mut before.passing.components));
            state.resume(before);
        }
        None => state.apply(Action::Visit(shown)),
    }
    state
}

#[hook]
pub fn use_browser(state: &Rc<State>, dispatch: &Callback<Action>) {
    let latest = use_mut_ref(|| state.clone());
    latest.replace(state.clone());
    use_effect_with(dispatch.clone(), move |dispatch| {
        let (dispatch, on_theme) = (dispatch.clone(), dispatch.reform(Action::SystemTheme));
        let theme_listener = media(browser::DARK).map(|query| {
            EventListener::new(&query, "change", move |_| on_theme.emit(browser::theme()))
        });
        // A phone shows a page again days later. By then it may be another day, with other results.
        let refresh = dispatch.reform(|()| Action::ReloadProgress);
        let leaving = move |_: &Event| reload::keep(&latest.borrow());
        // The tab that was pressed has gone, with the program that drew it.
        if let Ok(Some(tab)) =
            document().query_selector(&format!("[{REPLACES}] .tabs [aria-current]"))
        {
            focus(&tab);
        }
        let listeners = [
            EventListener::new(&window(), "hashchange", move |_| {
                address::flush();
                dispatch.emit(Action::Visit(address::take_up()));
            }),
            EventListener::new(&document(), "visibilitychange", move |_| refresh.emit(())),
            EventListener::new(&window(), "pagehide", leaving.clone()),
            EventListener::new(&document(), TAKING_OVER, leaving),
            EventListener::new(&document(), "click", flush_before_a_link),
        ];
        || drop((listeners, theme_listener))
    });

    let link = state.link().filter(|_| !state.is_held());
    use_effect_with((link, state.visits), |(link, _)| link.clone().map_or((), address::follow));
    use_saved_games(state);
    // A button far down must not open the next screen, or a new game, scrolled. A reload keeps its place.
    let has_shown_one = use_mut_ref(|| false);
    use_effect_with((state.tab(), state.visits, state.starts), move |_| {
        if has_shown_one.replace(true) {
            window().scroll_to_with_x_and_y(0.0, 0.0)
        }
    });
    // Each is saved alone, since another tab may have changed the other.
    use_effect_with(state.settings.lang, |&lang| {
        save_settings(lang.map(|_| Settings { lang, ..stored_settings() }))
    });
    use_effect_with(state.settings.theme, |&theme| {
        save_settings(theme.map(|_| Settings { theme, ..stored_settings() }))
    });
    let is_loaded = use_mut_ref(|| false);
    use_effect_with(
        (state.settings.sounds, state.settings.vibrates),
        move |&(sounds, vibrates)| {
            save_settings(is_loaded.replace(true).then(|| Settings {
                sounds,
                vibrates,
                ..stored_settings()
            }))
        },
    );
    use_effect_with(state.theme(), |theme| {
        document_element().set_attribute("data-theme", theme.name()).ok();
    });

    use_effect_with(state.display, |display| {
        let classes: String =
            display.keys().map(|(key, value)| format!("{key} {key}-{value} ")).collect();
        document_element().set_class_name(&classes);
    });
    use_effect_with((title(state), state.lang()), |(title, lang)| {
        document().set_title(title);
        document_element().set_attribute("lang", lang.tag()).ok();
    });
}

/// Keeps the games that a link with no keys, and Previous game, lead to.
#[hook]
fn use_saved_games(state: &State) {
    use_effect_with((state.saved_link(), state.is_looking), |(link, is_looking)| {
        if let Some(link) = link {
            let entry = if *is_looking { Stored::SeenGame } else { Stored::LastGame };
            entry(link.game()).save(&Browser, &link.to_string());
        }
    });
    let is_own = !state.is_looking && !state.display.is_embedded();
    use_effect_with(state.replaced.clone().filter(|_| is_own), |replaced| {
        if let Some(link) = replaced {
            Stored::PreviousGame(link.game()).save(&Browser, &link.to_string());
        }
    });
    // Firefox passes the question on to the reader, so it is put once, and only if there is work.
    use_effect_with(state.has_saved_work(), |&has_work| {
        if has_work && Stored::AskedToPersist.load(&Browser).is_none() {
            Stored::AskedToPersist.save(&Browser, "1");
            browser::ask_to_persist();
        }
    });
}

fn stored_settings() -> Settings {
    Settings::read(&Stored::Settings.load(&Browser).unwrap_or_default())
}

fn save_settings(settings: Option<Settings>) {
    if let Some(settings) = settings {
        Stored::Settings.save(&Browser, &settings.write());
    }
}

fn title(state: &State) -> String {
    let (lang, name) = (state.lang(), state.game().map(|game| game.name));
    let tab = Some(state.tab()).filter(|&tab| tab != Tab::Play);
    let game = games::listings().find(|game| Some(game.name) == name);
    let page = match state.screen {
        Screen::MyWork(_) => Some(say!(lang, "My work")),
        Screen::Homework(_) => Some(say!(lang, "Homework")),
        Screen::Daily(_) => Some(say!(lang, "The day’s four")),
        _ => None,
    };
    let parts = [page, tab.map(|tab| tab.title(lang)), game.map(|game| (game.title)(lang))];
    parts.into_iter().flatten().map(|part| part + " · ").collect::<String>() + "Plyground"
}

/// So that Back returns to the game as it was left.
fn flush_before_a_link(click: &Event) {
    if is_within(click, "a") {
        address::flush();
    }
}
