//! Puzzles to print.

use plyground_engine::mastermind::Shape;
use plyground_engine::mastermind::puzzle::Puzzle;
use plyground_jobs::mastermind::Puzzles;
use plyground_ui::cards;
use plyground_ui::worker::{Run, use_job};
use plyground_words::{Lang, say};
use yew::prelude::*;

use super::clues::{self, level_name};
use crate::games::mastermind::pieces::{self, Symbols};
use crate::printing;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub lang: Lang,
    pub shape: Shape,
    pub symbols: Symbols,
    pub job: Puzzles,
}

#[function_component]
pub fn Sheets(Props { lang, shape, symbols, job }: &Props) -> Html {
    let (run, lang) = (use_job(Some(job.clone())), *lang);
    let Run::Done(puzzles) = &run else { return cards::waiting(&run, Html::default(), lang) };
    let pages = (1..).zip(puzzles).map(|(number, puzzle): (u32, _)| {
        let level = level_name(puzzle.difficulty, lang);
        let title = say!(lang, "Puzzle {number} ({level})");
        let [content, key] = printing::deferred_pair({
            let (puzzle, shape, symbols, title) =
                (puzzle.clone(), *shape, symbols.clone(), title.clone());
            move || blank_and_solved(&puzzle, shape, &symbols, &title, lang)
        });
        (printing::sheet(lang, &title, task(*shape, symbols, lang), content), key)
    });
    let (sheets, keys) = pages.unzip();
    printing::pages(lang, "", sheets, keys)
}

pub fn blank_and_solved(
    puzzle: &Puzzle,
    shape: Shape,
    symbols: &Symbols,
    title: &str,
    lang: Lang,
) -> [Html; 2] {
    let places = usize::from(shape.pegs());
    let blank = html! {
        <div class="puzzle printed">
            {clues::rows(&puzzle.rows, &[], &vec![None; places], symbols, lang)}
            {pieces::grid(shape, symbols, &vec![u16::MAX; places], None, lang)}
        </div>
    };
    let key = html! {
        <section class="puzzle-key">
            <h3>{title}{symbols.code(puzzle.code)}</h3>
            {clues::solution(puzzle, None, symbols, lang)}
        </section>
    };
    [blank, key]
}

pub fn task(shape: Shape, symbols: &Symbols, lang: Lang) -> String {
    let pegs = match symbols.are_pegs() {
        true => say!(
            lang,
            "Find the only code that fits. A black peg is a right colour in the right place; a white \
             one, a right colour elsewhere."
        ),
        false => say!(
            lang,
            "Find the only code that fits. A black peg is a right symbol in the right place; a white \
             one, a right symbol elsewhere."
        ),
    };
    format!("{pegs} {}", clues::repeats(shape, symbols, lang))
}
