//! The Puzzles tab: a few rows that leave one code, to solve or to see solved.

mod attempt;
mod clues;
mod facts;
mod sentence;
mod sheets;

use std::rc::Rc;

use plyground_engine::mastermind::Shape;
use plyground_engine::mastermind::puzzle::{Difficulty, Puzzle};
use plyground_jobs::mastermind::Puzzles as Job;
use plyground_words::{Lang, say};
use yew::prelude::*;

use super::{Props, pieces};
use crate::games::mastermind::links;
use crate::games::mastermind::words::spaced;
use crate::state::Action;
use crate::study::player::{Numbered, Player, Steps, use_player};
use crate::study::search::waiting;
use crate::study::{self, printing, transport};
use crate::ui::{Button, Ui, keep_in_view, options, setting, use_events};
use crate::worker::{Run, use_job};
use attempt::Attempt;
use clues::{LEVELS, level_name};

/// These go when another puzzle comes.
const OF_THE_PUZZLE: &[&str] = &["clues", "attempt", "notes", "worked"];

#[function_component]
pub(super) fn Puzzles(Props { ui, record }: &Props) -> Html {
    let (view, lang, shape) = (&ui.state.view, ui.lang, record.rules().shape());
    let (level, difficulty) =
        LEVELS.into_iter().find(|(name, _)| view.get("level") == Some(name)).unwrap_or(LEVELS[0]);
    let seed = view.number("puzzle").unwrap_or(record.seed());
    let mut link = links::after(record, &[]);
    link.set("seed", seed);
    link.set("moves", view.get("clues").unwrap_or_default());
    let job = Job { link: link.to_string(), difficulty, count: 1 };
    let (run, puzzle) = use_puzzle(ui, shape, &job);

    let is_worked = view.get("worked").is_some();
    let steps = puzzle
        .as_ref()
        .filter(|_| is_worked)
        .map(|it| Numbered { key: "worked", count: it.steps.len() });
    let player = use_player(ui, steps.map(|steps| Rc::new(steps) as Rc<dyn Steps>));
    let attempt = Attempt { ui: ui.clone(), shape };
    let typist = Some(attempt.clone()).filter(|_| !is_worked);
    let on_key = move |event| typist.as_ref().and_then(|it| it.on_key(&event)).unwrap_or(());
    use_events(None, &["keydown"], on_key.into());
    let solution = use_node_ref();
    use_effect_with((solution.clone(), player.at), |(list, _)| {
        keep_in_view(list, "[aria-current]")
    });

    let another =
        ui.setter("puzzle", OF_THE_PUZZLE).reform(move |()| seed.wrapping_add(1).to_string());
    let another = Button::new(say!(ui.lang, "New puzzle")).on_press(another);
    let (work, headline, steps) = match (&puzzle, view.number("sheets")) {
        (_, Some(count)) => (
            html! { <sheets::Sheets ui={ui.clone()} {shape} job={Job { count, ..job }}/> },
            None,
            None,
        ),
        (Some(puzzle), _) if is_worked => {
            let steps = html! { <div class="card scroll worked" ref={solution}>{clues::solution(puzzle, Some(player.at), lang)}</div> };
            (
                worked(ui, puzzle, shape, &player),
                Some(step_headline(ui, puzzle, player.at)),
                Some(steps),
            )
        }
        (Some(puzzle), _) => {
            let show = Button::new(say!(ui.lang, "Solve it step by step"));
            let work = html! {
                <>
                    <div class="card field-of-view puzzle">{attempt.view(puzzle)}</div>
                    <div class="toolbar">{show.on_press(ui.set(&[("worked", "1")]))}{another}</div>
                </>
            };
            (work, Some(attempt.headline(puzzle)), None)
        }
        (None, _) => (
            html! { <>{waiting(ui, &run, Html::default())}<div class="toolbar">{another}</div></> },
            None,
            None,
        ),
    };
    let note = say!(
        ui.lang,
        "This puzzle and the next ones. The answer keys, with their reasoning, start on a new \
         page."
    );
    let actual = puzzle.map(|puzzle| puzzle.difficulty);
    let side = [
        headline,
        steps,
        Some(levels(ui, level, difficulty, actual)),
        Some(printing::card(ui, note)),
    ];
    study::columns(work, side.into_iter().map(Option::unwrap_or_default).collect())
}

/// The puzzle that the link holds. One that a seed makes is spelled out in the link when it comes.
#[hook]
fn use_puzzle(ui: &Ui, shape: Shape, job: &Job) -> (Run<(), Vec<Puzzle>>, Option<Puzzle>) {
    let clues = ui.state.view.get("clues");
    let kept = use_mut_ref(|| None::<(Shape, Puzzle)>);
    kept.borrow_mut()
        .take_if(|(of, puzzle)| *of != shape || clues != Some(&links::written(&puzzle.rows, None)));
    let run = use_job(kept.borrow().is_none().then(|| job.clone()));
    if let Run::Done(puzzles) = &run {
        kept.replace(puzzles.first().map(|puzzle| (shape, puzzle.clone())));
    }
    let puzzle = kept.borrow().as_ref().map(|(_, puzzle)| puzzle.clone());
    let dealt = puzzle
        .as_ref()
        .filter(|_| clues.is_none())
        .map(|puzzle| links::written(&puzzle.rows, None));
    let dispatch = ui.dispatch.clone();
    use_effect_with(dealt, move |dealt| {
        dealt.iter().for_each(|clues| dispatch.emit(Action::Set(vec![("clues", clues.clone())])));
    });
    (run, puzzle)
}

fn worked(ui: &Ui, puzzle: &Puzzle, shape: Shape, player: &Player) -> Html {
    let (step, lang) = (&puzzle.steps[player.at], ui.lang);
    let only = |&colours: &u16| colours.is_power_of_two().then_some(colours.trailing_zeros() as u8);
    let code: Vec<Option<u8>> = step.grid.iter().map(only).collect();
    let present =
        (0..shape.colours()).filter(|colour| step.present & 1 << colour != 0).map(pieces::chip);
    let label = match step.depth {
        0 => say!(lang, "Known to be in the code:"),
        _ => say!(lang, "In the code, in this case:"),
    };
    html! {
        <>
            <div class={classes!("card", "field-of-view", "puzzle", "solving", (step.depth > 0).then_some("supposing"))}>
                {clues::rows(&puzzle.rows, &sentence::rows_of(step), &code, lang)}
                <div>
                    {pieces::grid(shape, &step.grid, None, lang)}
                    <p class="note present">{label}<span class="code-chips">{for present}</span></p>
                </div>
            </div>
            {transport::view(ui, player)}
        </>
    }
}

fn step_headline(ui: &Ui, puzzle: &Puzzle, at: usize) -> Html {
    let (lang, number, code) = (ui.lang, at + 1, spaced(puzzle.code));
    let heading = match puzzle.steps[at].depth {
        _ if number == puzzle.steps.len() => say!(lang, "The code is {code}"),
        0 => say!(lang, "Step {number}"),
        _ => say!(lang, "Step {number}, supposing"),
    };
    let back = Button::new(say!(lang, "Hide")).on_press(ui.set(&[("worked", "")]));
    study::headline("", heading, sentence::view(&puzzle.steps[at], &puzzle.rows, lang), Some(back))
}

fn levels(ui: &Ui, level: &str, asked: Difficulty, actual: Option<Difficulty>) -> Html {
    let lang = ui.lang;
    let choices = options(LEVELS.map(|(name, difficulty)| (name, level_name(difficulty, lang))));
    let list = setting(
        "level",
        say!(ui.lang, "Difficulty"),
        level.to_owned(),
        choices,
        ui.setter("level", OF_THE_PUZZLE),
    );
    let needs = match actual.unwrap_or(asked) {
        Difficulty::Easy => {
            say!(lang, "Each step looks at one row.")
        }
        Difficulty::Medium => {
            say!(lang, "Some step compares two rows.")
        }
        Difficulty::Hard => say!(lang, "Something must be supposed, and shown to fail."),
    };
    let other = actual.filter(|&actual| actual != asked).map(|actual| {
        let name = level_name(actual, lang);
        say!(lang, "This one is {name}. ")
    });
    let size = say!(ui.lang, " The size is the game’s: see Options, under Play.");
    html! { <section class="card panel">{list}<p class="note">{other}{needs}{size}</p></section> }
}

fn repeats(shape: Shape, lang: Lang) -> String {
    match shape.repeats() {
        true => say!(lang, "A colour may repeat."),
        false => say!(lang, "No colour repeats."),
    }
}
