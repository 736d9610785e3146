//! The Search tab, put together.

use plyground_jobs::trace::{StepName, Timeline};
use plyground_ui::kept::use_kept_ref;
use std::rc::Rc;

use plyground_engine::Strategy;
use plyground_engine::search::Options;
use plyground_jobs::{Chosen, Depth, MoveOrder, Watch};
use plyground_model::view::{SearchView, View};
use plyground_model::{Action, GameAction};
use plyground_play::Shell;
use plyground_ui::stepper::{Stepper, Steps, use_stepper};
use plyground_ui::worker::Run;
use plyground_ui::{Button, Icon, cards, transport};
use plyground_words::say;
use yew::prelude::*;

use super::panes::{Handling, Panes};
use super::sentence;
use super::source::{Source, use_source};
use super::why::{Why, use_why};
use crate::moment::Moment;
use crate::settings;
use crate::subject::Subject;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub shell: Shell,
    pub subject: Subject,
    pub view: SearchView,
    /// How the game's last move was chosen, if that is at hand.
    #[prop_or_default]
    pub last_choice: Option<Rc<Chosen>>,
    /// False if the subject is some other position than the game's own.
    #[prop_or(true)]
    pub is_the_game: bool,
    /// Draws a card about a node, from the search, the root and the node.
    #[prop_or_default]
    pub about_node: Option<Callback<(Strategy, Subject, Subject), Html>>,
    /// More cards.
    #[prop_or_default]
    pub children: Html,
}

#[function_component]
pub fn Search(props: &Props) -> Html {
    let Props { shell, subject, view, is_the_game, .. } = props;
    let explained = (view.explains && *is_the_game).then_some(subject);
    let why = use_why(explained, props.last_choice.clone());
    let subject = why.as_ref().map_or(subject, |why| &why.before).clone();
    let job = job(view, &subject, why.as_ref());
    let source = use_source(view, job.clone());
    let stepper = use_timeline(shell, source.timeline.clone(), view.step.as_ref());
    let handling = use_kept_ref::<Handling>("handling");
    source.job.iter().for_each(|job| handling.borrow_mut().follow(job));
    let redraw = use_force_update();

    let moment = source.timeline.clone().map(|timeline| Moment {
        timeline,
        at: stepper.at,
        subject: subject.clone(),
        lang: shell.lang,
    });
    let search = job.as_ref().map_or(subject.search_info.search, |job| job.search);
    let is_the_real_one = job.as_ref().is_some_and(|job| {
        job.order == MoveOrder::Listed
            && job.conventions == Default::default()
            && why.as_ref().and_then(Why::search) == Some((job.search, job.depth))
    });
    let reasons =
        why.as_ref().map(|why| why.view(shell, moment.as_ref().filter(|_| is_the_real_one)));
    let (tree, cards) = match (&moment, &why) {
        (Some(moment), _) => {
            let redraw = Callback::from(move |()| redraw.force_update());
            let panes = Panes {
                shell,
                view,
                moment,
                source: &source,
                handling,
                redraw,
                command: &stepper.command,
            };
            (panes.tree(), panes.cards(search, props.about_node.as_ref()))
        }
        (_, Some(why)) if job.is_none() => {
            (cards::waiting(&why.run, Html::default(), shell.lang), Html::default())
        }
        _ => {
            (cards::waiting(&source.run, long_search(shell, &source), shell.lang), Html::default())
        }
    };
    let depth = match job.as_ref().map(|job| job.depth) {
        Some(Depth::Plies(plies)) if source.timeline.is_none() => Some(plies),
        _ => source.timeline.as_ref().and_then(|timeline| timeline.trace.depth),
    };
    let work = html! {
        <>
            {choices(shell, view, &subject, search, depth)}
            {tree}
            {legend(shell, &subject, search, moment.as_ref(), *is_the_game)}
            {transport::view(&stepper, shell.lang)}
        </>
    };
    cards::columns(
        work,
        html! { <>{reasons.unwrap_or_default()}{cards}{props.children.clone()}</> },
    )
}

/// The link holds the step, and with it the depth, which may have been left to the worker.
#[hook]
fn use_timeline(shell: &Shell, timeline: Option<Rc<Timeline>>, step: Option<&StepName>) -> Stepper {
    let at = timeline.as_ref().map_or(0, |it| it.find(step.unwrap_or(&StepName::FIRST)));
    let stepped = timeline.clone();
    let onstep = shell.setter(move |view, at| {
        view.search.depth = stepped.as_ref().map(|timeline| timeline.trace.depth.into());
        view.search.step = stepped.as_ref().map(|timeline| timeline.name(at));
    });
    use_stepper(timeline.map(|it| it as Rc<dyn Steps>), at, onstep)
}

fn choices(
    shell: &Shell,
    view: &SearchView,
    subject: &Subject,
    current: Strategy,
    depth: Option<u32>,
) -> Html {
    let set_search = shell.setter(move |view, search| {
        (view.search.search, view.search.step) = (Some(search), None);
        // The textbook searches keep their depth, to be compared. Each of the others has its own.
        if Options::of(search).and(Options::of(current)).is_none() {
            view.search.depth = None;
        }
    });
    let set_depth =
        shell.setter(|view, depth| (view.search.depth, view.search.step) = (Some(depth), None));
    let (lang, asks, has_an_end) = (shell.lang, view.asks, subject.search_info.plies.is_none());
    let shows_more = view.shows_more;
    let more = Button::new(say!(lang, "Conventions, table and exports")).icon(Icon::Options);
    let more = more.class("icon-only").pressed(shows_more);
    let ask = Button::new(say!(lang, "Ask the class")).pressed(asks);
    html! {
        <div class="settings not-in-lesson">
            {settings::search_list("search", current, &subject.searches(), set_search, lang)}
            {settings::depth_list("depth", depth, has_an_end, set_depth, lang)}
            {settings::order_list(shell, view.order.unwrap_or(MoveOrder::Listed))}
            <div class="presets">
                {ask.on_press(shell.change(move |view| view.search.asks = !asks))}
                {more.on_press(shell.change(move |view| view.search.shows_more = !shows_more))}
            </div>
        </div>
    }
}

fn job(view: &SearchView, subject: &Subject, why: Option<&Why>) -> Option<Watch> {
    let search_info = subject.search_info;
    let (search, depth) = why.map_or(Some((search_info.search, search_info.depth)), Why::search)?;
    let offered = subject.searches();
    let search = if offered.contains(&search) { search } else { *offered.last()? };
    Some(Watch {
        link: subject.link().to_string(),
        search: view.search.unwrap_or(search),
        depth: view.depth.unwrap_or(depth),
        order: view.order.unwrap_or(MoveOrder::Listed),
        conventions: view.conventions(),
        open: Vec::new(),
    })
}

fn long_search(shell: &Shell, source: &Source) -> Html {
    let Run::Working(Some(nodes)) = source.run else { return Html::default() };
    let shorten = shell.change(|View { search, .. }| {
        (search.depth, search.order, search.step) = (Some(Depth::Plies(2)), None, None)
    });
    let stop = Button::new(say!(shell.lang, "Stop, and show a few plies"));
    html! {
        <>
            <p class="big-count">{sentence::nodes(nodes, shell.lang)}</p>
            {stop.on_press(shorten)}
        </>
    }
}

/// What the values mean and, where the tree stops short of the end, the way to one that does not.
fn legend(
    shell: &Shell,
    subject: &Subject,
    search: Strategy,
    moment: Option<&Moment>,
    is_the_game: bool,
) -> Html {
    let (game, lang) = (subject.info(), shell.lang);
    let trace = moment.map(|moment| &moment.timeline.trace);
    let is_large = Options::of(search).is_some()
        && trace.is_some_and(|trace| trace.depth.is_some() || trace.whole.is_none());
    let example = subject.search_info.example.filter(|_| is_large).map(|example| {
        let preset = example(lang);
        let start = shell.send(Action::Start(preset.link(game.name)));
        Button::new(preset.label).class("link").on_press(start)
    });
    let start = (subject.cursor() > 0 && !is_large && is_the_game).then(|| {
        let label = say!(shell.lang, "Search from the start");
        Button::new(label).class("link").on_press(shell.send(Action::Game(GameAction::GoTo(0))))
    });
    let meaning = (subject.search_info.meaning)(search, lang);
    html! { <p class="legend-line not-in-lesson not-projected"><span>{meaning}</span>{example}{start}</p> }
}
