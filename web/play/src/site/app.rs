//! The root component.

use plyground_model::view::Tab;
use std::rc::Rc;

use plyground_jobs::Deal;
use plyground_model::{Action, Dialog, Screen, State};
use plyground_ui::worker::{Run, use_job};
use plyground_ui::{Modal, svg, trouble};
use plyground_words::say;
use yew::prelude::*;

use super::share::{Offers, Share};
use super::tabs::{self, OpenTab};
use super::{faults, header, home, keys, sync};
use crate::games::present;
use crate::screen::{Options, how_to_play};
use crate::shell::Shell;

struct Store(Rc<State>);

impl Reducible for Store {
    type Action = Action;

    fn reduce(self: Rc<Self>, action: Action) -> Rc<Self> {
        let mut state = State::clone(&self.0);
        state.apply(action);
        Rc::new(Self(Rc::new(state)))
    }
}

#[derive(Properties, PartialEq)]
pub struct Props {
    /// Draws the tabs other than Play, in the program that has them.
    pub tabs: Option<Callback<OpenTab, Html>>,
}

#[function_component]
pub fn App(Props { tabs }: &Props) -> Html {
    let store = use_reducer(|| Store(Rc::new(sync::first_state())));
    let dispatcher = store.dispatcher();
    let dispatch = use_callback((), move |action, ()| dispatcher.dispatch(action));
    let state = &store.0;
    let shell =
        &Shell { lang: state.lang(), display: state.display, link_lang: state.link_lang, dispatch };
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
        (Screen::Home, _) => home::view(shell),
        (Screen::Waiting(_), _) => {
            let dealing = say!(shell.lang, "Dealing…");
            html! { <main class="apology"><p class="late" role="status">{dealing}</p></main> }
        }
        (Screen::Playing(_), _) => tabs::view(shell, state, tabs.as_ref()).unwrap_or_default(),
    };
    let game = state.game().map(|game| game.name);
    let header = (!state.display.is_embedded() && state.tab() != Tab::Simple)
        .then(|| header::view(shell, game, state.theme()));
    // Each part that comes and goes has a slot of its own, or Yew would rebuild its neighbours.
    html! {
        <>
            {svg::gradients()}
            {header.unwrap_or_default()}
            {faults::view(shell, &state.faults, game.is_some()).unwrap_or_default()}
            {screen}
            {dialog(shell, state).unwrap_or_default()}
        </>
    }
}

fn dialog(shell: &Shell, state: &State) -> Option<Html> {
    let (lang, record) = (shell.lang, state.session().map(|session| present(&session.record)));
    let (title, content) = match state.dialog? {
        Dialog::Menu => (say!(lang, "Games"), header::games(shell, state.game().map(|it| it.name))),
        Dialog::Share => {
            (say!(lang, "Share"), html! { <Share {lang} offers={Offers::of(state)}/> })
        }
        Dialog::Keys => (say!(lang, "Keys"), keys::view(lang)),
        Dialog::Rules => (say!(lang, "How to play"), how_to_play(&*record?, lang)),
        Dialog::Options => {
            (say!(lang, "Options"), html! { <Options shell={shell.clone()} record={record?}/> })
        }
    };
    Some(html! { <Modal {lang} {title} onclose={shell.send(Action::Show(None))}>{content}</Modal> })
}
