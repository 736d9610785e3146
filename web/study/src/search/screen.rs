//! The Search tab, put together.

use plyground_jobs::trace::{StepName, Timeline};
use plyground_ui::kept::use_kept_ref;
use std::rc::Rc;

use plyground_engine::search::Options;
use plyground_engine::{Fault, Strategy};
use plyground_jobs::{Chosen, Depth, MoveOrder, Watch};
use plyground_model::view::{Pane, SearchView, View};
use plyground_model::{Action, GameAction};
use plyground_play::Shell;
use plyground_ui::stepper::{Stepper, Steps, use_stepper};
use plyground_ui::worker::Run;
use plyground_ui::{Button, Icon, cards, transport};
use plyground_words::{reason, say};
use yew::prelude::*;

use super::panes::{Handling, Panes};
use super::source::{Source, use_source};
use super::why::{Why, use_why};
use super::{choice, code, phrases};
use crate::mcts::MonteCarlo;
use crate::moment::Moment;
use crate::settings;
use crate::subject::Subject;

#[derive(Clone, Properties, PartialEq)]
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
    let explains = view.explains && *is_the_game && subject.last_computer().is_some();
    if view.search.or(subject.last_computer().filter(|_| explains)) != Some(Strategy::Mcts) {
        return html! { <Traced ..props.clone()/> };
    }
    let subject = subject.at(subject.cursor() - usize::from(explains));
    html! { <MonteCarlo shell={shell.clone()} {subject} view={view.clone()}/> }
}

/// A search that walks its tree once, depth first.
#[function_component]
fn Traced(props: &Props) -> Html {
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
            let shows_both = search == Strategy::Negamax && view.pane == Some(Pane::Listings);
            (
                if shows_both { code::side_by_side(moment) } else { panes.tree() },
                panes.cards(search, props.about_node.as_ref()),
            )
        }
        (_, Some(why)) if job.is_none() => {
            (cards::waiting(&why.run, Html::default(), shell.lang), Html::default())
        }
        _ if subject.has_chance() && search != Strategy::Expectimax => {
            (needs_expectimax(shell), Html::default())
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
            {legend(shell, view, &subject, search, moment.as_ref(), *is_the_game)}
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
    let set_depth =
        shell.setter(|view, depth| (view.search.depth, view.search.step) = (Some(depth), None));
    let (lang, asks, has_an_end) = (shell.lang, view.asks, subject.search_info.plies.is_none());
    let shows_more = view.shows_more;
    let more = Button::new(say!(lang, "Conventions, table and exports")).icon(Icon::Options);
    let more = more.class("icon-only").pressed(shows_more);
    // These two have an order of their own, or need none.
    let has_an_order = !matches!(current, Strategy::Deepening | Strategy::Expectimax);
    let order =
        has_an_order.then(|| settings::order_list(shell, view.order.unwrap_or(MoveOrder::Listed)));
    let ask = Button::new(say!(lang, "Ask the class")).pressed(asks);
    html! {
        <div class="settings not-in-lesson">
            {choice::list(shell, subject, Some(current))}
            {settings::depth_list("depth", depth, has_an_end, set_depth, lang)}
            {order.unwrap_or_default()}
            <div class="presets">
                {ask.on_press(shell.change(move |view| view.search.asks = !asks))}
                {more.on_press(shell.change(move |view| view.search.shows_more = !shows_more))}
            </div>
        </div>
    }
}

fn job(view: &SearchView, subject: &Subject, why: Option<&Why>) -> Option<Watch> {
    let search_info = subject.search_info;
    let usual = if subject.has_chance() { Strategy::Expectimax } else { search_info.search };
    let (search, depth) = why.map_or(Some((usual, search_info.depth)), Why::search)?;
    let offered = subject.searches();
    let search = if offered.contains(&search) {
        search
    } else {
        *offered.iter().rfind(|it| !Strategy::BEYOND.contains(it))?
    };
    // A deepening starts from its first round.
    let depth = if view.search == Some(Strategy::Deepening) && why.is_none() {
        Depth::Plies(1)
    } else {
        depth
    };
    Some(Watch {
        link: subject.link().to_string(),
        search: view.search.unwrap_or(search),
        depth: view.depth.unwrap_or(depth),
        order: view.order.unwrap_or(MoveOrder::Listed),
        conventions: view.conventions(),
        open: Vec::new(),
    })
}

fn needs_expectimax(shell: &Shell) -> Html {
    let switch = shell.change(|view| view.search.search = Some(Strategy::Expectimax));
    let button = Button::new(say!(shell.lang, "Use expectimax")).class("primary").on_press(switch);
    cards::placeholder(
        html! { <><p role="alert">{reason(&Fault::Chance, shell.lang)}</p>{button}</> },
    )
}

fn long_search(shell: &Shell, source: &Source) -> Html {
    let Run::Working(Some(nodes)) = source.run else { return Html::default() };
    let shorten = shell.change(|View { search, .. }| {
        (search.depth, search.order, search.step) = (Some(Depth::Plies(2)), None, None)
    });
    let stop = Button::new(say!(shell.lang, "Stop, and show a few plies"));
    html! {
        <>
            <p class="big-count">{phrases::nodes(nodes, shell.lang)}</p>
            {stop.on_press(shorten)}
        </>
    }
}

/// What the values mean and, where the tree stops short of the end, the way to one that does not.
fn legend(
    shell: &Shell,
    view: &SearchView,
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
    let meaning = match search {
        Strategy::Negamax => {
            say!(lang, "Each value, α and β is for the player who moves at that node.")
        }
        Strategy::Expectimax
            if !subject.has_chance() && subject.search_info.miniature.is_some() =>
        {
            say!(
                lang,
                "The opponent is taken to play at random, so its nodes are averages. Values are for MAX."
            )
        }
        _ => (subject.search_info.meaning)(search, lang),
    };
    let listings = (search == Strategy::Negamax).then(|| {
        let (label, pane) = match view.pane {
            Some(Pane::Listings) => (say!(lang, "Back to the tree"), None),
            _ => (say!(lang, "Both listings, side by side"), Some(Pane::Listings)),
        };
        Button::new(label).class("link").on_press(shell.change(move |view| view.search.pane = pane))
    });
    let class =
        classes!("legend-line", "not-in-lesson", listings.is_none().then_some("not-projected"));
    html! { <p {class}><span class="not-projected">{meaning}</span>{listings.or(example).or(start)}</p> }
}
