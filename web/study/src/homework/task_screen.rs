//! A task on screen, under a bar that takes the place of the site's header.

use std::rc::Rc;

use plyground_homework::{Activity, Attempt};
use plyground_model::{Action, Dialog};
use plyground_play::{Shell, StudyScreens, inner_game};
use plyground_ui::{Button, Icon};
use plyground_words::say;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub shell: Shell,
    pub screens: StudyScreens,
    /// The task's link as it was drawn, and then with the work on it.
    pub task: String,
    pub so_far: String,
    pub is_test: bool,
    /// The address of the page that it was opened from, and that page's name.
    pub back: (String, String),
    pub title: String,
    /// Hears the link, whenever the work changes.
    #[prop_or_default]
    pub onworked: Callback<String>,
    /// More for the bar.
    #[prop_or_default]
    pub children: Html,
}

struct Reduced(Option<Attempt>);

impl Reducible for Reduced {
    type Action = Action;

    fn reduce(self: Rc<Self>, action: Action) -> Rc<Self> {
        let mut attempt = self.0.clone();
        attempt.iter_mut().for_each(|attempt| attempt.apply(action.clone()));
        Rc::new(Self(attempt))
    }
}

#[function_component]
pub fn TaskScreen(props: &Props) -> Html {
    let Props {
        shell,
        screens,
        task,
        so_far,
        is_test,
        back: (href, back),
        title,
        onworked,
        children,
    } = props;
    let (lang, store) =
        (shell.lang, use_reducer(|| Reduced(Attempt::new(task, so_far, *is_test, shell.lang))));
    let dispatcher = store.dispatcher();
    let inner = Shell {
        dispatch: use_callback((), move |action, ()| dispatcher.dispatch(action)),
        ..shell.clone()
    };
    let (onworked, has_opened) = (onworked.clone(), use_mut_ref(|| false));
    // Only looking at it must not write over what another tab has done.
    use_effect_with(store.0.as_ref().and_then(Attempt::link), move |link| {
        link.clone()
            .filter(|_| has_opened.replace(true))
            .into_iter()
            .for_each(|link| onworked.emit(link))
    });

    let button = store.0.as_ref().and_then(|attempt| match attempt.activity {
        activity if !attempt.is_at_the_task() => Some(
            Button::new(say!(lang, "Back to the task"))
                .on_press(inner.send(Action::Open(activity.tab()))),
        ),
        Activity::Game => {
            let rules = Button::new(say!(lang, "Rules")).icon(Icon::Rules).class("quiet icon-only");
            Some(rules.on_press(inner.send(Action::Show(Some(Dialog::Rules)))))
        }
        _ => None,
    });
    html! {
        <>
            <header class="task-bar" data-test={is_test.then_some("")}>
                <a class="button" href={href.clone()}>{Icon::Back.draw()}{back}</a>
                <p>{title}</p>
                {children.clone()}
                {button}
            </header>
            {store.0.as_ref().map(|attempt| inner_game(&inner, &attempt.state, screens.clone()))}
        </>
    }
}
