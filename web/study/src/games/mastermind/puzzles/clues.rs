//! A puzzle's rows and its worked solution, on screen and on paper.

use plyground_engine::mastermind::puzzle::{Difficulty, Puzzle};
use plyground_engine::mastermind::{Row, Shape};
use plyground_play::games::mastermind::pegs::inline_answer;
use plyground_words::{Lang, say};
use yew::prelude::*;

use super::sentence;
use crate::games::mastermind::pieces::{self, Symbols};

pub fn level_name(difficulty: Difficulty, lang: Lang) -> String {
    match difficulty {
        Difficulty::Easy => say!(lang, "easy"),
        Difficulty::Medium => say!(lang, "medium"),
        Difficulty::Hard => say!(lang, "hard"),
    }
}

/// The rows, of which some are `lit`, and then a row for the code, with `?` in its gaps.
pub fn rows(
    rows: &[Row],
    lit: &[usize],
    code: &[Option<u8>],
    symbols: &Symbols,
    lang: Lang,
) -> Html {
    let lines = rows.iter().enumerate().map(|(index, row)| {
        html! {
            <li aria-current={lit.contains(&index).then_some("true")}>
                <span class="note">{index + 1}</span>{symbols.code(row.guess)}{inline_answer(row.answer, lang)}
            </li>
        }
    });
    let places = code.iter().map(|place| place.map_or_else(pieces::gap, |it| symbols.chip(it)));
    html! {
        <ol class="clues">
            {for lines}
            <li class="sought"><span class="note"/><span class="code-chips">{for places}</span></li>
        </ol>
    }
}

/// The steps so far, up to `current`, or else all of them.
pub fn solution(puzzle: &Puzzle, current: Option<usize>, symbols: &Symbols, lang: Lang) -> Html {
    let steps = puzzle.steps.iter().enumerate().take(current.map_or(usize::MAX, |at| at + 1));
    let lines = steps.map(|(index, step)| {
        html! {
            <li class={(step.depth > 0).then_some("supposing")}
                aria-current={(current == Some(index)).then_some("step")}>
                {sentence::view(step, &puzzle.rows, symbols, lang)}
            </li>
        }
    });
    html! { <ol class="solution">{for lines}</ol> }
}

pub fn repeats(shape: Shape, symbols: &Symbols, lang: Lang) -> String {
    match (shape.repeats(), symbols.are_pegs()) {
        (true, true) => say!(lang, "A colour may repeat."),
        (false, true) => say!(lang, "No colour repeats."),
        (true, false) => say!(lang, "A symbol may repeat."),
        (false, false) => say!(lang, "No symbol repeats."),
    }
}
