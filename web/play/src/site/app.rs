//! The root component.

use plyground_model::view::Tab;
use plyground_model::work::Filter;
use std::rc::Rc;

use plyground_jobs::Deal;
use plyground_model::{Action, Dialog, PlayState, Screen, State};
use plyground_ui::worker::{Run, use_job};
use plyground_ui::{Modal, svg, trouble};
use plyground_words::say;
use yew::prelude::*;

use super::daily::DailyPage;
use super::share::Share;
use super::upgrade::Upgrade;
use super::{faults, header, home, keys, storage_warning, sync, tab_list, tabs};
use crate::games::present;
use crate::screen::{Options, how_to_play};
use crate::shell::Shell;
use crate::study_screens::StudyScreens;

struct Reduced(Rc<State>);

impl Reducible for Reduced {
    type Action = Action;

    fn reduce(self: Rc<Self>, action: Action) -> Rc<Self> {
        let mut state = State::clone(&self.0);
        state.apply(action);
        Rc::new(Self(Rc::new(state)))
    }
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub study: Option<StudyScreens>,
}

#[function_component]
pub fn App(Props { study }: &Props) -> Html {
    let store = use_reducer(|| Reduced(Rc::new(sync::first_state())));
    let dispatcher = store.dispatcher();
    let dispatch = use_callback((), move |action, ()| dispatcher.dispatch(action));
    let state = &store.0;
    let shell = &Shell {
        lang: state.lang(),
        display: state.display,
        settings: state.settings,
        link_lang: state.link_lang,
        dispatch,
    };
    sync::use_browser(state, &shell.dispatch);
    keys::use_question_mark(shell);

    let deal = use_job(state.dealing.as_ref().map(|link| Deal { link: link.to_string() }));
    let answer = match (&state.dealing, &deal) {
        (Some(asked), Run::Done(dealt)) => {
            Some(Action::Dealt { asked: asked.clone(), dealt: dealt.clone() })
        }
        _ => None,
    };
    // After every drawing, since the very same deal may be asked for again between two of them.
    let dispatch = shell.dispatch.clone();
    use_effect(move || answer.into_iter().for_each(|action| dispatch.emit(action)));

    let screen = match (&state.screen, &deal) {
        (_, Run::Failed(why)) => {
            html! { <main class="apology">{trouble::view(why, shell.lang)}</main> }
        }
        (Screen::Home, _) => home::view(shell, &state.progress, state.today()),
        (Screen::Daily(date), _) => {
            let (today, progress) = (state.today(), state.progress.clone());
            html! { <DailyPage shell={shell.clone()} date={date.unwrap_or(today.date)} {today} {progress}/> }
        }
        (Screen::MyWork(filter), _) if let Some(study) = study => {
            study.my_work.emit((shell.clone(), filter.clone()))
        }
        (Screen::Homework(page), _) if let Some(study) = study => {
            study.homework.emit((shell.clone(), page.clone()))
        }
        (Screen::MyWork(_) | Screen::Homework(_) | Screen::LeftOut, _) => {
            html! { <main class="apology"><Upgrade lang={shell.lang}/></main> }
        }
        (Screen::Waiting(_), _) => {
            let dealing = say!(shell.lang, "Dealing…");
            html! { <main class="apology"><p class="late" role="status">{dealing}</p></main> }
        }
        (Screen::Playing(_), _) => tabs::view(shell, state, study.as_ref()).unwrap_or_default(),
    };
    let game = state.game().map(|game| game.name);
    let is_on_my_work = matches!(state.screen, Screen::MyWork(_));
    let page = if is_on_my_work { Some(Filter::PAGE) } else { game };
    let warning = state.warns_of_storage().then(|| storage_warning::view(shell, is_on_my_work));
    let header = (!state.display.is_embedded() && state.tab() != Tab::Simple)
        .then(|| header::view(shell, page, in_play(state).as_ref(), state.theme()));
    // Each part that comes and goes has a slot of its own, or Yew would rebuild its neighbours.
    html! {
        <>
            {svg::gradients()}
            {header.unwrap_or_default()}
            {warning.unwrap_or_default()}
            {faults::view(shell, &state.faults, game.is_some()).unwrap_or_default()}
            {screen}
            {dialog(shell, state, study, page).unwrap_or_default()}
        </>
    }
}

/// A game with its dialogs, from a state that is not the page's own.
pub fn inner_game(shell: &Shell, state: &State, study: StudyScreens) -> Html {
    let study = Some(study);
    html! { <>{tabs::view(shell, state, study.as_ref())}{dialog(shell, state, &study, None)}</> }
}

/// The game, if the Play tab is open.
fn in_play(state: &State) -> Option<PlayState> {
    state.play_state().filter(|_| state.tab() == Tab::Play)
}

fn dialog(
    shell: &Shell,
    state: &State,
    study: &Option<StudyScreens>,
    page: Option<&str>,
) -> Option<Html> {
    let (lang, record) = (shell.lang, state.session().map(|session| present(&session.record)));
    let dialog = state.dialog?;
    let (title, content) = match dialog {
        Dialog::Menu => {
            (say!(lang, "Menu"), header::menu(shell, page, in_play(state).is_some(), state.theme()))
        }
        Dialog::Share => {
            let (shell, study) = (shell.clone(), study.clone());
            (say!(lang, "Share"), html! { <Share {shell} screen={state.to_share()} {study}/> })
        }
        Dialog::Tabs => (say!(lang, "How it thinks"), tab_list::view(shell, &state.play_state()?)),
        Dialog::Keys => (say!(lang, "Keys"), keys::view(lang)),
        Dialog::Rules => (say!(lang, "How to play"), how_to_play(&*record?, lang)),
        Dialog::Options => (
            say!(lang, "Options"),
            html! { <Options shell={shell.clone()} play={state.play_state()?}/> },
        ),
    };
    // A dialog that follows another is opened anew, and so takes the focus.
    let (key, onclose) = (dialog as u8, shell.send(Action::Show(None)));
    Some(html! { <Modal {key} {lang} {title} {onclose}>{content}</Modal> })
}
