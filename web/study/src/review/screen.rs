//! The Review tab, put together.

use std::rc::Rc;

use plyground_engine::Seat;
use plyground_jobs::review::{Grade, Graded, Review, turning_point};
use plyground_model::Action;
use plyground_model::view::{OwnView, Tab};
use plyground_play::{Scene, Shell};
use plyground_ui::stepper::{Command, use_numbered_stepper};
use plyground_ui::worker::{Run, use_job};
use plyground_ui::{Button, cards, keep_in_view, seat_class, transport, use_size};
use plyground_words::{Lang, say};
use yew::prelude::*;

use super::{graph, words};
use crate::subject::Subject;

const FAULTS: [Grade; 3] = [Grade::Inaccuracy, Grade::Mistake, Grade::Blunder];

#[derive(Clone, Properties, PartialEq)]
pub struct Props {
    pub shell: Shell,
    pub subject: Subject,
    /// The move that is shown, from 1. Without one, it opens on the turning point.
    pub number: Option<u32>,
    pub own_view: OwnView,
}

#[function_component]
pub fn ReviewTab(props: &Props) -> Html {
    let (shell, subject) = (&props.shell, props.subject.at(usize::MAX));
    let run = use_job(Some(Review { link: subject.link().to_string() }));
    let play = Button::new(say!(shell.lang, "Go to the game")).class("primary");
    let placeholder = match run {
        Run::Done(grades) if !grades.is_empty() => {
            return html! { <Reviewed review={props.clone()} grades={Rc::new(grades)}/> };
        }
        Run::Done(_) => cards::placeholder(html! {
            <>
                <p>{say!(shell.lang, "Play a few moves, and each will be graded here.")}</p>
                {play.on_press(shell.send(Action::Open(Tab::Play)))}
            </>
        }),
        Run::Working(Some(ref grades)) => {
            let done = grades.last().map_or(0, |it| it.plies.1);
            let (value, max, label) =
                (done.to_string(), subject.length().to_string(), say!(shell.lang, "Progress"));
            cards::waiting(&run, html! { <progress {value} {max} aria-label={label}/> }, shell.lang)
        }
        _ => cards::waiting(&run, Html::default(), shell.lang),
    };
    cards::columns(placeholder, Html::default())
}

#[derive(Properties, PartialEq)]
struct ReviewedProps {
    review: Props,
    grades: Rc<Vec<Graded>>,
}

#[function_component]
fn Reviewed(ReviewedProps { review, grades }: &ReviewedProps) -> Html {
    let (shell, subject, turn) = (&review.shell, &review.subject, turning_point(grades));
    let number = review.number.or(turn.map(|turn| turn as u32 + 1));
    let onnumber = shell.setter(|view, number| view.reviewed = Some(number));
    let stepper = use_numbered_stepper(Some(grades.len()), number, onnumber);
    let (stage, list) = (use_node_ref(), use_node_ref());
    let size = use_size(&stage);
    use_effect_with((list.clone(), stepper.at), |(list, _)| keep_in_view(list, "[aria-current]"));
    let (lang, graded, go_to) =
        (shell.lang, &grades[stepper.at], stepper.command.reform(Command::To));

    let names = subject.names(lang);
    // Of a very long game, the first moves are not graded.
    let first = grades[0].plies.0 + 1;
    let board = size.map(|size| {
        let (subject, scene) =
            (subject.at(graded.plies.1), Scene::still(lang, size, &names, &review.own_view));
        if size.is_narrow() { subject.miniature(&scene) } else { subject.board(&scene) }
    });
    let class = classes!(
        "stage",
        "subject",
        "reviewed-board",
        "framed",
        subject.listing().surface.classes()
    );
    let work = html! {
        <>
            <div {class} ref={stage}>{board}</div>
            <graph::Graph {lang} subject={subject.clone()} grades={grades.clone()}
                at={stepper.at} {turn} onpick={go_to.clone()}/>
            {transport::view(&stepper, shell.lang)}
        </>
    };

    let (heading, line) = words::verdict(subject, graded, first + stepper.at, lang);
    let again = Button::new(say!(shell.lang, "Try again from here"))
        .on_press(shell.play_from(retry(subject, graded)));
    let turning = match turn {
        Some(turn) => {
            let number = first + turn;
            Button::new(say!(lang, "The turning point: move {number}"))
                .class("link snug")
                .on_press(go_to.reform(move |()| turn))
        }
        None => {
            html! { <p>{say!(shell.lang, "No turning point: nobody gave anything away.")}</p> }
        }
    };
    let moves = grades.iter().enumerate().map(|(place, graded)| {
        let onpress = go_to.reform(move |()| place);
        entry(subject, graded, first + place, place == stepper.at, onpress, lang)
    });
    let side = html! {
        <>
            {cards::headline(if turn == Some(stepper.at) { "hint" } else { "" }, heading, line, None)}
            <section class="card panel choices-first">
                <div class="verdicts">{turning}{again}</div>
                {tally(shell, grades, &names)}
                {cards::note(words::method(grades, names.len(), lang))}
            </section>
            <ol class="card graded" ref={list} aria-label={say!(shell.lang, "Moves")}>{for moves}</ol>
        </>
    };
    cards::columns(work, side)
}

fn entry(
    subject: &Subject,
    graded: &Graded,
    number: usize,
    is_shown: bool,
    onpress: Callback<()>,
    lang: Lang,
) -> Html {
    let class =
        classes!("move", "graded-move", seat_class(graded.seat), words::class(graded.grade));
    html! {
        <li>
            <button type="button" {class} aria-current={is_shown.then_some("step")} onclick={onpress.reform(|_| ())}>
                <span class="note">{number}</span><i class="dot"/>{subject.notation(graded.plies.0)}
                <b>{words::sign(graded.grade)}<span class="unseen">{words::grade(graded.grade, lang)}</span></b>
            </button>
        </li>
    }
}

/// The game up to this move, or if a computer played it, up to the last person's move before.
fn retry(subject: &Subject, graded: &Graded) -> plyground_engine::Link {
    let is_a_persons = |&ply: &usize| {
        subject.mover_at(ply).is_some_and(|seat| subject.seats()[seat] == Seat::Human)
    };
    let ply = (0..=graded.plies.0).rfind(is_a_persons).unwrap_or(graded.plies.0);
    subject.at(ply).without_future().link()
}

fn tally(shell: &Shell, grades: &[Graded], names: &[String]) -> Html {
    let seats =
        names.iter().enumerate().filter(|(seat, _)| grades.iter().any(|it| it.seat == *seat));
    let rows = seats.map(|(seat, name)| {
        let count = |grade| {
            let count = grades.iter().filter(|it| it.seat == seat && it.grade == grade).count();
            html! { <td>{count}</td> }
        };
        html! {
            <tr class={seat_class(seat)}>
                <th scope="row" class="tally-name"><i class="dot"/>{name}</th>
                {for FAULTS.map(count)}
            </tr>
        }
    });
    let heading = |grade| html! { <th scope="col">{words::grade(grade, shell.lang)}{" "}{words::sign(grade)}</th> };
    html! {
        <div class="figures tally">
            <table><tbody><tr><td/>{for FAULTS.map(heading)}</tr>{for rows}</tbody></table>
        </div>
    }
}
