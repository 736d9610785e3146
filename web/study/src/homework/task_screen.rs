//! A task on screen, under a bar that takes the place of the site's header.

use std::rc::Rc;

use plyground_homework::{Activity, Attempt};
use plyground_model::{Action, Dialog};
use plyground_play::{Shell, StudyScreens, inner_game};
use plyground_ui::{Button, Icon};
use plyground_words::say;
use yew::prelude::*;

#[derive(Clone, Properties, PartialEq)]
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

enum Change {
    Apply(Box<Action>),
    Reopen(Box<Option<Attempt>>),
}

impl Reducible for Reduced {
    type Action = Change;

    fn reduce(self: Rc<Self>, change: Change) -> Rc<Self> {
        Rc::new(Self(match change {
            Change::Apply(action) => self.0.clone().map(|mut attempt| {
                attempt.apply(*action);
                attempt
            }),
            Change::Reopen(attempt) => *attempt,
        }))
    }
}

/// The attempt, kept in step with the work that is stored.
#[hook]
fn use_attempt(props: &Props) -> UseReducerHandle<Reduced> {
    let Props { task, so_far, is_test, onworked, .. } = props.clone();
    let lang = props.shell.lang;
    let open = move |so_far: &str| Attempt::new(&task, so_far, is_test, lang);
    let store = use_reducer(|| Reduced(open(&so_far)));
    let last_known = use_mut_ref(|| so_far.clone());
    let has_opened = use_mut_ref(|| false);

    let (known, dispatcher) = (last_known.clone(), store.dispatcher());
    use_effect_with(so_far, move |so_far| {
        let is_from_another_tab = known.replace(so_far.clone()) != *so_far;
        if is_from_another_tab {
            dispatcher.dispatch(Change::Reopen(open(so_far).into()));
        }
    });
    use_effect_with(store.0.as_ref().and_then(Attempt::link), move |link| {
        // Only looking at a task does not begin it.
        if has_opened.replace(true)
            && let Some(link) = link
        {
            last_known.replace(link.clone());
            onworked.emit(link.clone());
        }
    });
    store
}

#[function_component]
pub fn TaskScreen(props: &Props) -> Html {
    let Props { shell, screens, is_test, back: (href, back), title, children, .. } = props;
    let (lang, store) = (shell.lang, use_attempt(props));
    let dispatcher = store.dispatcher();
    let inner = Shell {
        dispatch: use_callback((), move |action, ()| {
            dispatcher.dispatch(Change::Apply(Box::new(action)))
        }),
        ..shell.clone()
    };
    let is_away = store.0.as_ref().is_some_and(|it| !it.is_at_the_task());
    let button = store.0.as_ref().and_then(|attempt| match attempt.activity {
        activity if is_away => Some(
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
                <p data-away={is_away.then_some("")}>{title}</p>
                {children.clone()}
                {button}
            </header>
            {store.0.as_ref().map(|attempt| inner_game(&inner, &attempt.state, screens.clone()))}
        </>
    }
}
