//! The root component.

use std::rc::Rc;

use plyground_jobs::Deal;
use plyground_words::say;
use yew::prelude::*;

use super::share::Share;
use super::{faults, header, home, keys, screen, sync};
use crate::play::trouble;
use crate::state::{Action, Dialog, Screen, State, Tab};
use crate::ui::{Modal, Ui, svg};
use crate::worker::{Run, use_job};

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
    /// Draws the tabs other than Play, in the edition that has them.
    pub studies: Option<Callback<(Ui, Tab), Html>>,
}

#[function_component]
pub fn App(Props { studies }: &Props) -> Html {
    let store = use_reducer(|| Store(Rc::new(sync::first_state())));
    let dispatcher = store.dispatcher();
    let dispatch = use_callback((), move |action, ()| dispatcher.dispatch(action));
    let ui = Ui { state: store.0.clone(), lang: store.0.lang(), dispatch };
    sync::use_browser(&ui);
    keys::use_question_mark(&ui);

    let deal = use_job(ui.state.dealing.as_ref().map(|link| Deal { link: link.to_string() }));
    let answer = match (&ui.state.dealing, &deal) {
        (Some(asked), Run::Done(dealt)) => {
            Some(Action::Dealt { asked: asked.clone(), dealt: dealt.clone() })
        }
        _ => None,
    };
    // After every drawing, since the very same deal may be asked for again between two of them.
    let dispatch = ui.dispatch.clone();
    use_effect(move || answer.into_iter().for_each(|action| dispatch.emit(action)));

    let screen = match (&ui.state.screen, &deal) {
        (_, Run::Failed(why)) => html! {
            <main class="waiting">{trouble::view(&ui, why)}</main>
        },
        (Screen::Home, _) => home::view(&ui),
        (Screen::Waiting(_), _) => html! {
            <main class="waiting"><p class="late" role="status">{say!(ui.lang, "Dealing…")}</p></main>
        },
        (Screen::Playing(session), _) => screen::view(&ui, &*session.table, studies.as_ref()),
    };
    // Each part that comes and goes has a slot of its own, or Yew would rebuild its neighbours.
    html! {
        <>
            {svg::gradients()}
            {if ui.state.display.is_embedded() { Html::default() } else { header::view(&ui) }}
            {faults::view(&ui).unwrap_or_default()}
            {screen}
            {dialog(&ui).unwrap_or_default()}
        </>
    }
}

fn dialog(ui: &Ui) -> Option<Html> {
    let (title, content) = match ui.state.dialog? {
        Dialog::Menu => (say!(ui.lang, "Games"), header::games(ui)),
        Dialog::Share => (say!(ui.lang, "Share"), html! { <Share ui={ui.clone()}/> }),
        Dialog::Keys => (say!(ui.lang, "Keys"), keys::view(ui)),
        Dialog::Rules => (
            say!(ui.lang, "How to play"),
            crate::play::how_to_play(ui, &*ui.state.session()?.table),
        ),
        Dialog::Options => {
            (say!(ui.lang, "Options"), html! { <crate::play::Options ui={ui.clone()}/> })
        }
    };
    Some(html! { <Modal ui={ui.clone()} {title}>{content}</Modal> })
}
