//! The Practise tab, put together.

use plyground_jobs::trace::Timeline;
use plyground_model::Printed;
use plyground_ui::kept::use_kept;
use std::rc::Rc;

use plyground_engine::Strategy;

use plyground_jobs::{MoveOrder, Watch, Worksheets};
use plyground_model::games::tree::Outline;
use plyground_model::games::tree::{
    Answers, Blank, EXERCISES, LARGEST_EXERCISE, Mistake, TreeView, first_mistake,
};
use plyground_model::view::{SearchView, Tab};
use plyground_model::{Action, GameAction};
use plyground_play::Shell;
use plyground_play::games::tree::outline::describer;
use plyground_play::games::tree::words;
use plyground_ui::diagram::{Canvas, Framing};
use plyground_ui::worker::{Run, use_job};
use plyground_ui::{Button, cards, checkbox, setting};
use plyground_words::say;
use yew::prelude::*;

use super::drawing::{self, Exercise};
use super::{sheets, verdict};
use crate::conventions;
use crate::moment::Moment;
use crate::settings;
use crate::subject::Subject;
use crate::unaided;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub shell: Shell,
    /// The tree, with no moves.
    pub subject: Subject,
    pub view: TreeView,
    /// The search to practise.
    pub watch: Watch,
    /// It holds the conventions.
    pub search: SearchView,
    pub sheets: Option<u32>,
    pub is_unaided: bool,
    /// Whether the answers are checked as soon as they are shown.
    pub is_finished: bool,
}

#[function_component]
pub fn Practise(
    Props { shell, subject, view, watch, search: course, sheets, is_unaided, is_finished }: &Props,
) -> Html {
    let (lang, link, search, watch) = (shell.lang, subject.link(), watch.search, watch.clone());
    let job = (Outline::of(&link).items.len() <= LARGEST_EXERCISE).then(|| watch.clone());
    let run = use_job(job.clone());
    let asks_bounds = view.asks_bounds && search == Strategy::AlphaBeta;
    let answers = view.answers.clone();
    // A verdict stands until anything that it was about changes.
    let attempt = (job.clone(), answers.print(), asks_bounds, course.returns);
    let checked = use_kept("checked", || is_finished.then(|| attempt.clone()));
    let focus = use_state_eq(|| None);

    let mut headline = instructions(shell, search, asks_bounds, course);
    let work = match (&run, watch.options()) {
        (Run::Idle, _) => {
            let why = say!(
                lang,
                "An exercise has {LARGEST_EXERCISE} nodes at most. Make a smaller tree under Edit."
            );
            cards::placeholder(html! { <p>{why}</p> })
        }
        _ if let Some(count) = sheets.filter(|_| !is_unaided) => {
            // Each sheet has its own instructions.
            headline = Html::default();
            let job = Worksheets { watch, count, starts_with_it: view.prints_own };
            let (subject, view, course) = (subject.clone(), view.clone(), course.clone());
            html! { <sheets::Sheets {lang} {subject} {job} {view} {course}/> }
        }
        (Run::Done(trace), Some(options)) => {
            let timeline = Rc::new(Timeline::new(trace.clone(), options, false));
            let verdict = (*checked == Some(attempt.clone()) && !is_unaided)
                .then(|| first_mistake(&timeline, &answers, asks_bounds, course.returns.is_none()));
            let mistake = verdict.flatten();
            let moment = Moment {
                at: mistake.map_or(timeline.last(), |it| it.at),
                timeline,
                subject: subject.clone(),
                lang,
            };
            if verdict.is_some() {
                headline = judgement(shell, &moment, mistake, search);
            }
            let onchange = shell.own_setter(|view: &mut TreeView, answers| view.answers = answers);
            let marked = answers.clone();
            let onpick = onchange.reform(move |path: String| {
                marked.with(
                    Blank::Cut,
                    &path,
                    if marked.get(Blank::Cut, &path).is_some() { "" } else { "yes" },
                )
            });
            let (layout, focused) =
                (drawing::layout(trace, asks_bounds), mistake.map(|it| it.node).or(*focus));
            let onfocus = Callback::from(move |node| focus.set(Some(node)));
            let exercise = Exercise { moment, answers, asks_bounds, mistake, onchange, onfocus };
            let draw = Callback::from(move |lens| exercise.draw(&lens));
            let describe = describer(&Outline::of(&link), lang);
            let framing = if focused.is_some() { Framing::Close } else { Framing::Whole };
            let check = Callback::from(move |()| checked.set(Some(attempt.clone())));
            html! {
                <>
                    <Canvas {lang} name={words::board(lang)} {layout} {draw} {describe} {onpick}
                        focus={focused.unwrap_or(0)} {framing}/>
                    {buttons(shell, subject, check, *is_unaided)}
                </>
            }
        }
        _ => cards::waiting(&run, Html::default(), shell.lang),
    };
    let cards = match is_unaided {
        true => unaided::card(lang),
        false => {
            let choices =
                (!subject.has_chance()).then(|| choices(shell, search, view.asks_bounds, course));
            html! { <>{choices}{sheets::card(shell, *sheets, view)}</> }
        }
    };
    cards::columns(work, html! { <>{headline}{cards}</> })
}

fn instructions(shell: &Shell, search: Strategy, asks_bounds: bool, course: &SearchView) -> Html {
    let (lang, direction) = (shell.lang, sheets::direction(course, shell.lang));
    let line = match search {
        Strategy::Minimax => {
            say!(lang, "Write the value of each node: ▲ takes the highest, ▼ the lowest.")
        }
        Strategy::Expectimax => say!(
            lang,
            "Write each node’s value. A circle takes the weighted average: give a fraction, or two decimals."
        ),
        _ if asks_bounds => say!(
            lang,
            "Going {direction}, write each node’s value and its last α and β (inf for ∞). Press a dot to cut \
             its branch."
        ),
        _ => say!(
            lang,
            "Going {direction}, write the value of each node that is visited. Press a dot to cut its branch."
        ),
    };
    let signs = (course.search == Some(Strategy::Negamax))
        .then(|| say!(lang, " Unlike in negamax, every value is for MAX."));
    let line = line + &signs.unwrap_or_default();
    let conventions = (search == Strategy::AlphaBeta).then(|| conventions::sentences(course, lang));
    cards::headline(
        "",
        say!(lang, "Do the search yourself"),
        line + &conventions.unwrap_or_default(),
        None,
    )
}

fn judgement(shell: &Shell, moment: &Moment, mistake: Option<Mistake>, search: Strategy) -> Html {
    let Some(mistake) = mistake else {
        let value = moment.value(moment.node(0).value);
        let line =
            say!(shell.lang, "That is just what the search does. The root is worth {value}.");
        return cards::headline("over", say!(shell.lang, "All correct!"), line, None);
    };
    let (heading, line) = verdict::explain(moment, mistake);
    let step = moment.timeline.name(mistake.at);
    let open_the_search = Action::ChangeView(Rc::new(move |view| {
        view.tab = Some(Tab::Search);
        let SearchView { order, cut, returns, asks, shows_history, .. } = view.search;
        let (search, step, order) =
            (Some(search), Some(step.clone()), order.filter(|&it| it == MoveOrder::Reversed));
        view.search = SearchView {
            search,
            step,
            order,
            cut,
            returns,
            asks,
            shows_history,
            ..SearchView::default()
        };
    }));
    let actions = vec![Action::Game(GameAction::GoTo(0)), open_the_search];
    let show = Button::new(say!(shell.lang, "Show me")).on_press(shell.send(Action::All(actions)));
    cards::headline("refused", heading, line, Some(show))
}

fn buttons(shell: &Shell, subject: &Subject, check: Callback<()>, is_unaided: bool) -> Html {
    let mut another = subject.link();
    another.set("leaves", "random");
    another.remove("seed");
    let clear = shell.change_own(|view: &mut TreeView| view.answers = Answers::default());
    let clear = Button::new(say!(shell.lang, "Clear")).on_press(clear);
    let redraw = Button::new(say!(shell.lang, "New leaves")).class("not-in-task");
    if is_unaided {
        return html! { <div class="toolbar">{unaided::finish_button(shell, check)}{clear}</div> };
    }
    html! {
        <div class="toolbar">
            {Button::new(say!(shell.lang, "Check")).class("primary").on_press(check)}
            {clear}
            {redraw.on_press(shell.send(Action::Start(another)))}
        </div>
    }
}

fn choices(shell: &Shell, search: Strategy, asks_bounds: bool, course: &SearchView) -> Html {
    let set_search = shell.setter(|view, search| {
        view.own.change(|own: &mut TreeView| own.exercise = Some(search));
        (view.search.step, view.search.depth) = (None, None);
    });
    let searches = settings::search_list("exercise", search, &EXERCISES, set_search, shell.lang);
    let asked = [(false, say!(shell.lang, "no")), (true, say!(shell.lang, "yes"))];
    let set_bounds = shell.own_setter(|view: &mut TreeView, asks| view.asks_bounds = asks);
    let bounds =
        setting("bounds", say!(shell.lang, "Ask for α and β"), asks_bounds, asked, set_bounds);
    let note = say!(shell.lang, "Where a node is cut short, its value may be written 2 or <=2.");
    let lists = html! { <div class="pairs">{searches}{(search == Strategy::AlphaBeta).then_some(bounds)}</div> };
    let note = course.returns.is_none().then(|| cards::note(note));
    let conventions = (search == Strategy::AlphaBeta).then(|| course_choices(shell, course));
    cards::card(
        "not-in-task",
        say!(shell.lang, "The exercise"),
        html! { <>{lists}{note}{conventions}</> },
    )
}

fn course_choices(shell: &Shell, course: &SearchView) -> Html {
    let lang = shell.lang;
    let set_order =
        shell.setter(|view, is_on: bool| view.search.order = is_on.then_some(MoveOrder::Reversed));
    html! {
        <details class="conventions">
            <summary>{say!(lang, "The course’s conventions")}</summary>
            {conventions::lists(shell, course, Some(say!(lang, "either")))}
            {checkbox(say!(lang, "From right to left"), course.is_reversed(), set_order)}
        </details>
    }
}
