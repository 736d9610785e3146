//! The Review tab: who stood better, and each move beside the best one.

mod graph;
mod words;

use std::rc::Rc;

use plyground_engine::Seat;
use plyground_jobs::review::{Grade, Graded, Review, turning_point};
use plyground_words::say;
use yew::prelude::*;

use super::player::{Command, Numbered, Steps, use_player};
use super::search::waiting;
use super::transport;
use crate::games::{Scene, Table, seat_class};
use crate::play::players;
use crate::state::{Action, Tab};
use crate::ui::{Button, Ui, UiProps, keep_in_view, use_size};
use crate::worker::{Run, use_job};

const FAULTS: [Grade; 3] = [Grade::Inaccuracy, Grade::Mistake, Grade::Blunder];

#[function_component]
pub fn ReviewTab(UiProps { ui }: &UiProps) -> Html {
    let table = ui.state.session().map(|session| session.table.at(usize::MAX));
    let run = use_job(table.as_ref().map(|table| Review { link: table.link().to_string() }));
    let Some(table) = table else { return Html::default() };
    let placeholder = match run {
        Run::Done(grades) if !grades.is_empty() => {
            return html! { <Reviewed ui={ui.clone()} grades={Rc::new(grades)}/> };
        }
        Run::Done(_) => html! {
            <div class="card placeholder">
                <p>{say!(ui.lang, "Play a few moves, and each will be graded here.")}</p>
                {Button::new(say!(ui.lang, "Go to the game")).class("primary").on_press(ui.send(Action::Open(Tab::Play)))}
            </div>
        },
        Run::Working(Some(ref grades)) => {
            let done = grades.last().map_or(0, |it| it.plies.1);
            waiting(
                ui,
                &run,
                html! { <progress value={done.to_string()} max={table.length().to_string()} aria-label={say!(ui.lang, "Progress")}/> },
            )
        }
        _ => waiting(ui, &run, Html::default()),
    };
    super::columns(placeholder, Html::default())
}

#[derive(Properties, PartialEq)]
struct Props {
    ui: Ui,
    grades: Rc<Vec<Graded>>,
}

/// It opens on the turning point.
struct Moves {
    numbered: Numbered,
    opening: usize,
}

impl Steps for Moves {
    fn last(&self) -> usize {
        self.numbered.last()
    }

    fn find_in(&self, view: &crate::state::View) -> usize {
        view.get(self.numbered.key).map_or(self.opening, |_| self.numbered.find_in(view))
    }

    fn keys(&self, at: usize) -> Vec<(&'static str, String)> {
        self.numbered.keys(at)
    }
}

#[function_component]
fn Reviewed(Props { ui, grades }: &Props) -> Html {
    let turn = turning_point(grades);
    let steps = Moves {
        numbered: Numbered { key: "move", count: grades.len() },
        opening: turn.unwrap_or(0),
    };
    let player = use_player(ui, Some(Rc::new(steps) as Rc<dyn Steps>));
    let (stage, list) = (use_node_ref(), use_node_ref());
    let size = use_size(&stage);
    use_effect_with((list.clone(), player.at), |(list, _)| keep_in_view(list, "[aria-current]"));
    let Some(table) = ui.state.session().map(|session| &*session.table) else {
        return Html::default();
    };
    let (lang, graded, go_to) = (ui.lang, &grades[player.at], player.command.reform(Command::To));

    let names = players::names(table, lang);
    // Of a very long game, the first moves are not graded.
    let first = grades[0].plies.0 + 1;
    let board = size.and_then(|size| {
        let (table, scene) =
            (table.at(graded.plies.1), Scene::still(lang, size, &names, &ui.state.view));
        if size.is_narrow() { table.miniature(&scene) } else { Some(table.board(&scene)) }
    });
    let narrow = size.is_some_and(|size| size.is_narrow()).then_some("narrow");
    let work = html! {
        <>
            <div class={classes!("stage", "still", narrow)} ref={stage}>{board}</div>
            <graph::Graph ui={ui.clone()} grades={grades.clone()} at={player.at} {turn} onpick={go_to.clone()}/>
            {transport::view(ui, &player)}
        </>
    };

    let (heading, line) = words::verdict(table, graded, first + player.at, lang);
    let again = Button::new(say!(ui.lang, "Try again from here"))
        .on_press(ui.send(Action::Start(retry(table, graded))));
    let turning = match turn {
        Some(turn) => {
            let number = first + turn;
            Button::new(say!(lang, "The turning point: move {number}"))
                .class("link")
                .on_press(go_to.reform(move |()| turn))
        }
        None => {
            html! { <p>{say!(ui.lang, "No turning point: nobody gave anything away.")}</p> }
        }
    };
    let moves = grades.iter().enumerate().map(|(place, it)| {
        html! {
            <li>
                <button type="button" class={classes!("move", seat_class(it.seat), words::class(it.grade))}
                    aria-current={(place == player.at).then_some("step")} onclick={go_to.reform(move |_| place)}>
                    <span class="note">{first + place}</span><i class="dot"/>{table.notation(it.plies.0)}
                    <b>{words::sign(it.grade)}<span class="unseen">{words::grade(it.grade, lang)}</span></b>
                </button>
            </li>
        }
    });
    let side = html! {
        <>
            {super::headline(if turn == Some(player.at) { "hint" } else { "" }, heading, line, None)}
            <section class="card panel summary choices-first">
                <div class="verdicts">{turning}{again}</div>
                {tally(ui, grades, &names)}
                <p class="note">{words::method(grades, names.len(), lang)}</p>
            </section>
            <ol class="card graded" ref={list} aria-label={say!(ui.lang, "Moves")}>{for moves}</ol>
        </>
    };
    super::columns(work, side)
}

/// The game up to this move, or if a computer played it, up to the last person's move before.
fn retry(table: &dyn Table, graded: &Graded) -> plyground_engine::Link {
    let is_a_persons =
        |&ply: &usize| table.mover_at(ply).is_some_and(|seat| table.seats()[seat] == Seat::Human);
    let ply = (0..=graded.plies.0).rfind(is_a_persons).unwrap_or(graded.plies.0);
    let mut link = table.at(ply).without_future().link();
    link.set("view", "");
    link
}

fn tally(ui: &Ui, grades: &[Graded], names: &[String]) -> Html {
    let seats =
        names.iter().enumerate().filter(|(seat, _)| grades.iter().any(|it| it.seat == *seat));
    let rows = seats.map(|(seat, name)| {
        let count = |grade| html! { <td>{grades.iter().filter(|it| it.seat == seat && it.grade == grade).count()}</td> };
        html! { <tr class={seat_class(seat)}><th scope="row"><i class="dot"/>{name}</th>{for FAULTS.map(count)}</tr> }
    });
    let heading = |grade| html! { <th scope="col">{words::grade(grade, ui.lang)}{" "}{words::sign(grade)}</th> };
    html! { <div class="figures"><table><tbody><tr><td/>{for FAULTS.map(heading)}</tr>{for rows}</tbody></table></div> }
}
