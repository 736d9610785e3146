//! The Practise tab: the student does the search, and the real one checks it.

mod answers;
mod check;
mod drawing;
mod sheets;
mod verdict;

use std::rc::Rc;

use plyground_engine::Strategy;
use plyground_engine::search::Options;
use plyground_jobs::{Depth, MoveOrder, Watch};
use plyground_words::say;
use yew::prelude::*;

use super::{Outline, words};
use crate::diagram::{Canvas, Gaze};
use crate::games::Table;
use crate::state::{Action, Step};
use crate::study::moment::Moment;
use crate::study::search::waiting;
use crate::study::timeline::Timeline;
use crate::study::{self, settings};
use crate::ui::{Button, Ui, UiProps, options, setting};
use crate::worker::{Run, use_job};
pub use answers::Answers;
use answers::Blank;
use check::Mistake;
pub use check::first_mistake;
use drawing::Exercise;

const SEARCHES: [Strategy; 2] = [Strategy::Minimax, Strategy::AlphaBeta];
const MOST_NODES: usize = 200;

#[function_component]
pub fn Practise(UiProps { ui }: &UiProps) -> Html {
    let (lang, view) = (ui.lang, &ui.state.view);
    let table = ui.state.session().map(|session| session.table.at(0).without_future());
    let link = table.as_ref().map(|table| table.link());
    let search = settings::search(view, "exercise", &SEARCHES).unwrap_or(Strategy::AlphaBeta);
    let job = link.filter(|link| Outline::of(link).items.len() <= MOST_NODES).map(|link| Watch {
        link: link.to_string(),
        search,
        depth: Depth::ToTheEnd,
        order: MoveOrder::Listed,
        open: Vec::new(),
    });
    let run = use_job(job.clone());
    let asks_bounds = view.is_on("bounds") && search == Strategy::AlphaBeta;
    let answers = Answers::read(view.get("answers").unwrap_or_default());
    // A verdict stands until anything that it was about changes.
    let attempt = (job.clone(), answers.clone(), asks_bounds);
    let checked = use_state(|| None);
    let focus = use_state_eq(|| None);
    let Some(table) = table else { return Html::default() };

    let mut headline = instructions(ui, search, asks_bounds);
    let work = match (&run, Options::of(search)) {
        (Run::Idle, _) => {
            let why = say!(
                lang,
                "An exercise has {MOST_NODES} nodes at most. Make a smaller tree under Edit."
            );
            html! { <p class="card placeholder">{why}</p> }
        }
        _ if view.get("sheets").is_some() => html! { <sheets::Sheets ui={ui.clone()}/> },
        (Run::Done(trace), Some(options)) => {
            let timeline = Rc::new(Timeline::new(trace.clone(), options, false));
            let verdict = (*checked == Some(attempt.clone()))
                .then(|| first_mistake(&timeline, &answers, asks_bounds));
            let mistake = verdict.flatten();
            let moment = Moment {
                at: mistake.map_or(timeline.last(), |it| it.at),
                timeline,
                table: table.clone(),
                lang,
            };
            if verdict.is_some() {
                headline = judgement(ui, &moment, mistake, search);
            }
            let onchange = ui.setter("answers", &[]).reform(|answers: Answers| answers.write());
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
            let describe = super::Outline::of(&table.link()).describer(lang);
            let check = Callback::from(move |()| checked.set(Some(attempt.clone())));
            html! {
                <>
                    <Canvas {lang} name={words::board(lang)} {layout} {draw} {describe} focus={focused.unwrap_or(0)} gaze={if focused.is_some() { Gaze::Close } else { Gaze::Whole }} {onpick}/>
                    {buttons(ui, &*table, check)}
                </>
            }
        }
        _ => waiting(ui, &run, Html::default()),
    };
    study::columns(work, html! { <>{headline}{choices(ui, search)}{printing(ui)}</> })
}

fn instructions(ui: &Ui, search: Strategy, asks_bounds: bool) -> Html {
    let line = match search {
        Strategy::Minimax => {
            say!(ui.lang, "Write the value of each node: ▲ takes the highest, ▼ the lowest.")
        }
        _ if asks_bounds => say!(
            ui.lang,
            "From left to right, write each node’s value and its last α and β (inf for ∞). Press \
             a dot to cut its branch."
        ),
        _ => say!(
            ui.lang,
            "From left to right, write the value of each node that is visited. Press a dot to cut \
             its branch."
        ),
    };
    study::headline("", say!(ui.lang, "Do the search yourself"), line, None)
}

fn judgement(ui: &Ui, moment: &Moment, mistake: Option<Mistake>, search: Strategy) -> Html {
    let Some(mistake) = mistake else {
        let value = moment.value(moment.node(0).value);
        let line = say!(ui.lang, "That is just what the search does. The root is worth {value}.");
        return study::headline("over", say!(ui.lang, "All correct!"), line, None);
    };
    let (heading, line) = verdict::explain(moment, mistake);
    let step = moment.timeline.name(mistake.at);
    let keys = [
        ("view", "search"),
        ("search", search.name()),
        ("depth", ""),
        ("order", ""),
        ("step", &step),
    ];
    let to_the_root = ui.send(Action::Step(Step::GoTo(0)));
    let show = Button::new(say!(ui.lang, "Show me"))
        .on_press(ui.set(&keys).reform(move |()| to_the_root.emit(())));
    study::headline("refused", heading, line, Some(show))
}

fn buttons(ui: &Ui, table: &dyn Table, check: Callback<()>) -> Html {
    let mut another = table.link();
    another.set("leaves", "random");
    another.remove("seed");
    html! {
        <div class="toolbar">
            {Button::new(say!(ui.lang, "Check")).class("primary").on_press(check)}
            {Button::new(say!(ui.lang, "Clear")).on_press(ui.set(&[("answers", "")]))}
            {Button::new(say!(ui.lang, "New leaves")).on_press(ui.send(Action::Edit(another)))}
        </div>
    }
}

fn choices(ui: &Ui, search: Strategy) -> Html {
    let asked = options([("no", say!(ui.lang, "no")), ("yes", say!(ui.lang, "yes"))]);
    let current = ui.state.view.get("bounds").unwrap_or("no").to_owned();
    let bounds = setting(
        "bounds",
        say!(ui.lang, "Ask for α and β"),
        current,
        asked,
        ui.setter("bounds", &[]),
    );
    let note = say!(
        ui.lang,
        "Where a node is cut short, its value may be written 2 or <=2. Share sends this exercise, \
         with what is filled in."
    );
    let lists = html! { <div class="pairs">{settings::search_list(ui, "exercise", &SEARCHES, search)}{(search == Strategy::AlphaBeta).then_some(bounds)}</div> };
    study::card("", say!(ui.lang, "The exercise"), html! { <>{lists}<p class="note">{note}</p></> })
}

fn printing(ui: &Ui) -> Html {
    let note = say!(
        ui.lang,
        "Alpha-beta exercises. Each has this tree’s shape, other leaves and at least one cut. The \
         answer keys start on a new page."
    );
    study::printing::card(ui, note)
}
