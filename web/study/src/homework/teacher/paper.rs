//! An assignment on paper, with its keys on a page of their own.

use plyground_coding::ladder;
use plyground_engine::mastermind::Mastermind;
use plyground_engine::search::Side;
use plyground_engine::{Link, Seat, Strategy};
use plyground_homework::{Activity, Assignment, Task, puzzle_job};
use plyground_jobs::Playout;
use plyground_jobs::trace::Timeline;
use plyground_model::games::mastermind::MastermindView;
use plyground_model::games::tree::exercise;
use plyground_model::{Printed, Snapshot};
use plyground_ui::diagram::glyph::side_name;
use plyground_ui::worker::{Run, use_job};
use plyground_ui::{Button, cards, print};
use plyground_words::{Lang, say};
use yew::prelude::*;

use crate::code::{board, exercises};
use crate::games::mastermind::pieces::Symbols;
use crate::games::mastermind::puzzles::sheets as puzzle_sheets;
use crate::games::tree::practise::sheets as tree_sheets;
use crate::graph::{drawing::Drawing, shared};
use crate::homework::{page, words};
use crate::subject::Subject;
use crate::{games, printing};

pub fn view(assignment: &Assignment, lang: Lang) -> Html {
    let tasks = |is_key: bool| {
        let numbered = assignment.tasks.iter().zip(1..).filter_map(move |(task, number): (&Task, u32)| {
            let heading = format!("{number}. {} ({})", words::task(task, lang), page::points(task.points, lang));
            Some(html! { <section class="printed-task"><h3>{heading}</h3>{figure(task, is_key, lang)?}</section> })
        });
        Vec::from_iter(numbered)
    };
    let sheet = printing::handout(
        lang,
        &words::title(assignment, lang),
        assignment.instructions.clone(),
        tasks(false).into_iter().collect(),
    );
    let print = Callback::from(|()| print());
    let print = Button::new(say!(lang, "Print it, with its keys")).class("primary").on_press(print);
    let note = assignment
        .is_personal
        .then(|| cards::note(say!(lang, "On paper, every pupil gets the same tasks.")));
    html! {
        <>
            <div class="presets not-printed">{print}{note}</div>
            {printing::pages(lang, "", vec![sheet], tasks(true))}
        </>
    }
}

#[derive(Properties, PartialEq)]
struct Props {
    lang: Lang,
    given: Snapshot,
    subject: Subject,
    is_key: bool,
}

fn figure(task: &Task, is_key: bool, lang: Lang) -> Option<Html> {
    let given = task.snapshot()?;
    let (subject, exercise) = (
        Subject::new(&given.record, games::find(&*given.record).search_info),
        given.view.code.exercise,
    );
    let props = Props { lang, given, subject, is_key };
    Some(match task.activity()? {
        Activity::Tree => html! { <Tree ..props/> },
        Activity::Graph => html! { <Graph ..props/> },
        Activity::Puzzle => html! { <Puzzle ..props/> },
        Activity::Game => html! { <Game ..props/> },
        Activity::Code if is_key => {
            html! { <pre class="quoted-code">{ladder::solution(exercise?)}</pre> }
        }
        Activity::Code => {
            let statement = exercises::with_code(&exercises::statement(exercise?, lang));
            html! { <><p>{statement}</p><pre class="quoted-code">{ladder::start(exercise)}</pre></> }
        }
    })
}

fn on_paper(task: String, [blank, key]: [Html; 2], is_key: bool) -> Html {
    if is_key {
        key
    } else {
        html! { <><p>{task}</p>{blank}</> }
    }
}

#[function_component]
fn Tree(&Props { lang, ref given, ref subject, is_key }: &Props) -> Html {
    let watch = exercise(&*given.record, &given.view);
    let run = use_job(Some(watch.clone()));
    let (Run::Done(trace), Some(options)) = (&run, watch.options()) else {
        return cards::waiting(&run, Html::default(), lang);
    };
    let (timeline, course) = (Timeline::new(trace.clone(), options, false), &given.view.search);
    let task = tree_sheets::task(watch.search, &given.view.own.get(), course, lang);
    on_paper(
        task,
        tree_sheets::blank_and_solved(timeline, subject, course, say!(lang, "Tree"), lang),
        is_key,
    )
}

#[function_component]
fn Puzzle(&Props { lang, ref given, is_key, .. }: &Props) -> Html {
    let run = use_job(Some(puzzle_job(given)));
    let (Run::Done(puzzles), Some(record)) = (&run, given.record.as_game::<Mastermind>()) else {
        return cards::waiting(&run, Html::default(), lang);
    };
    let shape = record.rules().shape();
    let symbols = Symbols::new(&given.view.own.get::<MastermindView>().puzzle.symbols, shape);
    let pictures = puzzles
        .iter()
        .map(|puzzle| puzzle_sheets::blank_and_solved(puzzle, shape, &symbols, "", lang));
    pictures
        .map(|both| on_paper(puzzle_sheets::task(shape, &symbols, lang), both, is_key))
        .collect()
}

#[function_component]
fn Graph(&Props { lang, ref given, ref subject, is_key }: &Props) -> Html {
    let (run, player) =
        (use_job(Some(shared::job(subject))), given.view.graph.player.unwrap_or(Side::Max));
    let Run::Done(solved) = &run else { return cards::waiting(&run, Html::default(), lang) };
    let badges = Vec::from_iter(
        (0..solved.joins.len())
            .map(|it| Some((player, solved.round(it, player).filter(|_| is_key)?))),
    );
    let name = side_name(player);
    let task = (!is_key).then(|| {
        say!(lang, "Beside each position of {name}’s attractor, write the round in which it joins.")
    });
    html! {
        <>
            <p>{task}</p>
            <div class="printed-graph">
                <Drawing {lang} subject={subject.clone()} solved={solved.clone()} {badges} lit={Vec::new()}
                    onpick={Callback::noop()}/>
            </div>
            {shared::legend(subject, lang)}
        </>
    }
}

/// Its key is how `best` plays the pupil's side against the same opponent.
#[function_component]
fn Game(&Props { lang, ref given, ref subject, is_key }: &Props) -> Html {
    let seats = subject
        .seats()
        .iter()
        .map(|&seat| if seat == Seat::Human { Seat::Computer(Strategy::Best) } else { seat });
    let mut link = subject.link();
    link.set("seats", Vec::from_iter(seats).print());
    link.set("think", 50);
    let run = use_job(is_key.then(|| Playout { link: link.to_string() }));
    match &run {
        Run::Idle => {
            let rules = Vec::from_iter(subject.how_to_play(lang).into_iter().map(|(_, line)| line))
                .join(" ");
            let more = (games::find(&*given.record).for_paper)(&*given.record);
            html! { <><p>{rules}</p>{board::view(subject, lang)}<p>{more}</p></> }
        }
        Run::Done(played) => {
            let moves = Link::parse(played).unwrap_or_default().texts("moves");
            let moves = moves.get(given.record.length()..).unwrap_or_default().join(", ");
            html! { <p>{say!(lang, "With the computer’s best play in the pupil’s seat, the game goes: {moves}")}</p> }
        }
        _ => cards::waiting(&run, Html::default(), lang),
    }
}
