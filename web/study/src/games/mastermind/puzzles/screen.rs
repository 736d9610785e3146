//! The Puzzles tab, put together.

use std::rc::Rc;

use plyground_engine::Record;
use plyground_engine::mastermind::puzzle::{Difficulty, Puzzle};
use plyground_engine::mastermind::{Mastermind, Shape};
use plyground_jobs::mastermind::Puzzles as Job;
use plyground_model::Printed;
use plyground_model::games::mastermind::{DIFFICULTIES, MastermindView, PuzzleView, links};
use plyground_play::Shell;

use plyground_ui::stepper::{Stepper, use_numbered_stepper};
use plyground_ui::worker::{Run, use_job};
use plyground_ui::{Button, cards, keep_in_view, setting, transport, use_events};
use plyground_words::say;
use yew::prelude::*;

use super::attempt::Attempt;
use super::clues::{self, level_name};
use super::own_sheet::OwnSheet;
use super::{sentence, sheets};
use crate::games::mastermind::pieces::{self, Symbols};
use crate::{printing, unaided};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub shell: Shell,
    pub record: Rc<Record<Mastermind>>,
    pub view: PuzzleView,
    pub sheets: Option<u32>,
    pub is_unaided: bool,
}

#[function_component]
pub fn Puzzles(Props { shell, record, view, sheets, is_unaided }: &Props) -> Html {
    let (lang, shape) = (shell.lang, record.rules().shape());
    let (difficulty, seed) =
        (view.difficulty.unwrap_or(Difficulty::Easy), view.seed.unwrap_or(record.seed()));
    let mut link = links::after(record, &[]);
    link.set("seed", seed);
    link.set("moves", view.clues.print());
    let job = Job { link: link.to_string(), difficulty, count: 1 };
    let (run, puzzle) = use_puzzle(shell, &view.clues, shape, &job);

    let symbols = &Symbols::new(&view.symbols, shape);
    let is_worked = view.solution_step.is_some() && !is_unaided;
    let count = puzzle.as_ref().filter(|_| is_worked).map(|it| it.steps.len());
    let set_step =
        shell.own_setter(|view: &mut MastermindView, step| view.puzzle.solution_step = step);
    let stepper = use_numbered_stepper(count, view.solution_step, set_step.reform(Some));
    let attempt = Attempt {
        shell: shell.clone(),
        shape,
        symbols: symbols.clone(),
        view: view.clone(),
        is_checked: !is_unaided,
    };
    let typist = Some(attempt.clone()).filter(|_| !is_worked);
    let on_key = move |event| typist.as_ref().and_then(|it| it.on_key(&event)).unwrap_or(());
    use_events(None, &["keydown"], on_key.into());
    let solution = use_node_ref();
    use_effect_with((solution.clone(), stepper.at), |(list, _)| {
        keep_in_view(list, "[aria-current]")
    });

    let another = shell.change_own(move |MastermindView { puzzle, .. }| {
        puzzle.clear();
        puzzle.seed = Some(seed.wrapping_add(1));
    });
    let another =
        Button::new(say!(shell.lang, "New puzzle")).class("not-in-task").on_press(another);
    let (work, headline, steps) = match (&puzzle, sheets.filter(|_| !is_unaided)) {
        (_, Some(count)) => (
            html! { <sheets::Sheets {lang} {shape} symbols={symbols.clone()} job={Job { count, ..job }}/> },
            None,
            None,
        ),
        (Some(puzzle), _) if is_worked => {
            let steps = html! {
                <div class="card scroll worked" ref={solution} tabindex="0">
                    {clues::solution(puzzle, Some(stepper.at), symbols, lang)}
                </div>
            };
            (
                worked(shell, puzzle, shape, symbols, &stepper),
                Some(step_headline(shell, puzzle, symbols, stepper.at)),
                Some(steps),
            )
        }
        (Some(puzzle), _) => {
            let show = Button::new(say!(shell.lang, "Solve it step by step"));
            let buttons = match is_unaided {
                true => unaided::finish_button(shell, set_step.reform(|()| None)),
                false => html! { <>{show.on_press(set_step.reform(|()| Some(1)))}{another}</> },
            };
            let work = html! {
                <>
                    <div class="card field-of-view puzzle">{attempt.view(puzzle)}</div>
                    <div class="toolbar">{buttons}</div>
                </>
            };
            (work, Some(attempt.headline(puzzle)), None)
        }
        (None, _) => (
            html! { <>{cards::waiting(&run, Html::default(), shell.lang)}<div class="toolbar">{another}</div></> },
            None,
            None,
        ),
    };
    let note = say!(
        shell.lang,
        "This puzzle and the next ones. The answer keys, with their reasoning, start on a new \
         page."
    );
    let actual = puzzle.map(|puzzle| puzzle.difficulty);
    let cards = match is_unaided {
        true => unaided::card(lang),
        false => {
            html! {
                <>
                    {levels(shell, difficulty, actual)}
                    <OwnSheet shell={shell.clone()}/>
                    {printing::card(shell, *sheets, note, Html::default(), |_| ())}
                </>
            }
        }
    };
    let side = [headline, steps, Some(cards)];
    cards::columns(work, side.into_iter().map(Option::unwrap_or_default).collect())
}

/// The puzzle that the link holds. One that a seed makes is spelled out in the link when it comes.
#[hook]
fn use_puzzle(
    shell: &Shell,
    clues: &[String],
    shape: Shape,
    job: &Job,
) -> (Run<(), Vec<Puzzle>>, Option<Puzzle>) {
    let written = |puzzle: &Puzzle| Vec::from_iter(puzzle.rows.iter().map(ToString::to_string));
    let kept = use_mut_ref(|| None::<(Shape, Puzzle)>);
    kept.borrow_mut().take_if(|(of, puzzle)| *of != shape || clues != written(puzzle));
    let run = use_job(kept.borrow().is_none().then(|| job.clone()));
    if let Run::Done(puzzles) = &run {
        kept.replace(puzzles.first().map(|puzzle| (shape, puzzle.clone())));
    }
    let puzzle = kept.borrow().as_ref().map(|(_, puzzle)| puzzle.clone());
    let dealt = puzzle.as_ref().filter(|_| clues.is_empty()).map(written);
    let set_clues = shell.own_setter(|view: &mut MastermindView, clues| view.puzzle.clues = clues);
    use_effect_with(dealt, move |dealt| {
        dealt.iter().for_each(|clues| set_clues.emit(clues.clone()))
    });
    (run, puzzle)
}

fn worked(
    shell: &Shell,
    puzzle: &Puzzle,
    shape: Shape,
    symbols: &Symbols,
    stepper: &Stepper,
) -> Html {
    let (step, lang) = (&puzzle.steps[stepper.at], shell.lang);
    let only = |&colours: &u16| colours.is_power_of_two().then_some(colours.trailing_zeros() as u8);
    let code: Vec<Option<u8>> = step.grid.iter().map(only).collect();
    let present = (0..shape.colours())
        .filter(|colour| step.present & 1 << colour != 0)
        .map(|it| symbols.chip(it));
    let supposing = (step.depth > 0).then_some("supposing");
    let label = match step.depth {
        0 => say!(lang, "Known to be in the code:"),
        _ => say!(lang, "In the code, in this case:"),
    };
    html! {
        <>
            <div class={classes!("card", "field-of-view", "puzzle", "solving", supposing)}>
                {clues::rows(&puzzle.rows, &sentence::rows_of(step), &code, symbols, lang)}
                <div class="puzzle-notes">
                    {pieces::grid(shape, symbols, &step.grid, None, lang)}
                    <p class="note present">{label}<span class="code-chips">{for present}</span></p>
                </div>
            </div>
            {transport::view(stepper, shell.lang)}
        </>
    }
}

fn step_headline(shell: &Shell, puzzle: &Puzzle, symbols: &Symbols, at: usize) -> Html {
    let (lang, number, code) = (shell.lang, at + 1, symbols.spaced(puzzle.code));
    let heading = match puzzle.steps[at].depth {
        _ if number == puzzle.steps.len() => say!(lang, "The code is {code}"),
        0 => say!(lang, "Step {number}"),
        _ => say!(lang, "Step {number}, supposing"),
    };
    let back = Button::new(say!(lang, "Hide"))
        .on_press(shell.change_own(|view: &mut MastermindView| view.puzzle.solution_step = None));
    cards::headline(
        "",
        heading,
        sentence::view(&puzzle.steps[at], &puzzle.rows, symbols, lang),
        Some(back),
    )
}

fn levels(shell: &Shell, asked: Difficulty, actual: Option<Difficulty>) -> Html {
    let lang = shell.lang;
    let choices = DIFFICULTIES.map(|difficulty| (difficulty, level_name(difficulty, lang)));
    let onchange = shell.own_setter(|MastermindView { puzzle, .. }, difficulty| {
        puzzle.clear();
        puzzle.difficulty = Some(difficulty);
    });
    let list = setting("level", say!(lang, "Difficulty"), asked, choices, onchange);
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
    let size = say!(shell.lang, " The size is the game’s: see Options, under Play.");
    let note = html! { <p class="note panel-note">{other}{needs}{size}</p> };
    html! { <section class="card panel not-in-task">{list}{note}</section> }
}
