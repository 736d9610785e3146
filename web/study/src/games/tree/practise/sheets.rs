//! Worksheets for minimax and alpha-beta.

use std::rc::Rc;

use plyground_engine::Strategy;
use plyground_engine::search::Options;
use plyground_jobs::Worksheets;
use plyground_jobs::trace::Timeline;
use plyground_model::games::tree::TreeView;
use plyground_model::view::SearchView;
use plyground_play::Shell;
use plyground_ui::diagram::Lens;
use plyground_ui::worker::{Run, use_job};
use plyground_ui::{cards, checkbox, text_field};
use plyground_words::{Lang, say};
use yew::prelude::*;

use super::drawing::layout;
use crate::moment::Moment;
use crate::search::blank;
use crate::search::drawing::Drawing;
use crate::subject::Subject;
use crate::{conventions, printing};

/// A tree wider than the first has a line to itself among the keys. One wider than the second
/// turns the page on its side.
const HALF_A_PAGE: i32 = 600;
const A_PAGE: i32 = 1_500;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub lang: Lang,
    pub subject: Subject,
    pub job: Worksheets,
    pub view: TreeView,
    pub course: SearchView,
}

#[function_component]
pub fn Sheets(props: &Props) -> Html {
    let Props { subject, job, view, course, .. } = props;
    let (lang, run) = (props.lang, use_job(Some(job.clone())));
    let Run::Done(traces) = &run else { return cards::waiting(&run, Html::default(), lang) };
    let options = job.watch.options().unwrap_or(Options::ALPHA_BETA);
    let title = |number: u32| match view.title.as_str() {
        _ if view.is_handout => say!(lang, "Exercise {number}"),
        "" => say!(lang, "Worksheet {number}"),
        title if job.count == 1 => title.to_owned(),
        title => format!("{title} · {number}"),
    };
    let pictures = (1..).zip(traces).map(|(number, trace)| {
        let (trace, subject, course, name) =
            (trace.clone(), subject.clone(), course.clone(), title(number));
        let both = printing::deferred_pair(move || {
            blank_and_solved(Timeline::new(trace, options, false), &subject, &course, name, lang)
        });
        (title(number), both)
    });
    let (pictures, task) = (Vec::from_iter(pictures), task(job.watch.search, view, course, lang));
    let figures = |which: usize| {
        pictures.iter().map(move |(title, both)| {
            html! { <figure><figcaption>{title}</figcaption>{both[which].clone()}</figure> }
        })
    };
    let sheets = match view.is_handout {
        true => {
            let title = Some(view.title.clone())
                .filter(|it| !it.is_empty())
                .unwrap_or(say!(lang, "Game trees"));
            vec![printing::handout(lang, &title, task, figures(0).collect())]
        }
        false => pictures
            .iter()
            .map(|(title, [blank, _])| printing::sheet(lang, title, task.clone(), blank.clone()))
            .collect(),
    };
    let size = match traces.first().map_or(0, |trace| layout(trace, options.prunes()).width) {
        width if width > A_PAGE => "sideways",
        width if width > HALF_A_PAGE => "large",
        _ => "small",
    };
    printing::pages(lang, size, sheets, figures(1).collect())
}

pub fn blank_and_solved(
    timeline: Timeline,
    subject: &Subject,
    course: &SearchView,
    name: String,
    lang: Lang,
) -> [Html; 2] {
    let lens = Lens::whole(layout(&timeline.trace, timeline.options.prunes()));
    let moment =
        Moment { at: timeline.last(), timeline: Rc::new(timeline), subject: subject.clone(), lang };
    let solved = Drawing {
        moment: &moment,
        lens: &lens,
        selected: None,
        shows_history: course.shows_history,
    }
    .draw();
    [blank::draw_bare(&moment, &lens), solved].map(|it| lens.picture(name.clone(), it))
}

pub fn direction(course: &SearchView, lang: Lang) -> String {
    if course.is_reversed() {
        say!(lang, "from right to left")
    } else {
        say!(lang, "from left to right")
    }
}

pub fn task(search: Strategy, view: &TreeView, course: &SearchView, lang: Lang) -> String {
    let shapes = say!(lang, " ▲ is MAX and ▼ is MIN.");
    if search == Strategy::Expectimax {
        return say!(lang, "Run expectimax. Write each node’s value, and mark the best move.")
            + &shapes
            + &say!(lang, " A circle is a chance node.");
    }
    if search == Strategy::Minimax {
        return say!(lang, "Run minimax. Write each node’s value, and mark the best line.")
            + &shapes;
    }
    let direction = direction(course, lang);
    let task = match view.asks_bounds {
        true => say!(
            lang,
            "Run alpha-beta {direction}. Write each node’s value with its last α and β, and cross out the \
             branches that are cut."
        ),
        false => say!(
            lang,
            "Run alpha-beta {direction}. Write each node’s value, and cross out the branches that are cut."
        ),
    };
    task + &conventions::sentences(course, lang) + &shapes
}

pub fn card(shell: &Shell, sheets: Option<u32>, view: &TreeView) -> Html {
    let lang = shell.lang;
    let note = say!(
        lang,
        "This exercise on paper, with other leaves for each sheet. The answer keys start on a new page."
    );
    let title = shell.own_setter(|view: &mut TreeView, title| view.title = title);
    let own = shell.own_setter(|view: &mut TreeView, is_on| view.prints_own = is_on);
    let handout = shell.own_setter(|view: &mut TreeView, is_on| view.is_handout = is_on);
    let choices = html! {
        <>
            {text_field("title", say!(lang, "Title"), view.title.clone(), title)}
            {checkbox(say!(lang, "Start with this very tree"), view.prints_own, own)}
            {checkbox(say!(lang, "One handout, with several to a page"), view.is_handout, handout)}
        </>
    };
    printing::card(shell, sheets, note, choices, |view| {
        view.own.change(|own: &mut TreeView| own.prints_own = true)
    })
}
