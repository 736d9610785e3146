//! The reader's own work on a puzzle: a code, and notes on a grid. The link holds both.

use plyground_engine::Fault;
use plyground_engine::mastermind::puzzle::Puzzle;
use plyground_engine::mastermind::{Answer, Code, Shape};
use plyground_model::games::mastermind::{MastermindView, PuzzleView};
use plyground_play::Shell;
use plyground_play::games::mastermind::pegs::peg;
use plyground_play::games::mastermind::tray::peg_button;
use plyground_play::games::mastermind::words::{answer, colour};
use plyground_play::screen::key_name;
use plyground_ui::{Button, Icon, cards, is_within};
use plyground_words::{reason, say};
use wasm_bindgen::JsCast;
use yew::prelude::*;

use super::clues;
use crate::games::mastermind::pieces::{self, Symbols};

#[derive(Clone)]
pub struct Attempt {
    pub shell: Shell,
    pub shape: Shape,
    pub symbols: Symbols,
    pub view: PuzzleView,
    /// Whether a code is checked as soon as it is whole.
    pub is_checked: bool,
}

/// Of the colours in a link, those that a code of this shape can hold.
fn fitting(typed: &[u8], shape: Shape) -> Vec<u8> {
    typed.iter().copied().filter(|&it| it < shape.colours()).take(shape.pegs().into()).collect()
}

impl Attempt {
    fn colours(&self) -> Vec<u8> {
        fitting(&self.view.attempt.0, self.shape)
    }

    fn digits(&self) -> String {
        self.colours().into_iter().map(Code::digit_of).collect()
    }

    /// The colours crossed out in each place, as bits.
    fn notes(&self) -> Vec<u16> {
        let notes = self.view.notes.iter().copied().chain(std::iter::repeat(0));
        notes.take(self.shape.pegs().into()).collect()
    }

    fn adding(&self, colour: u8) -> Callback<()> {
        self.editing(move |colours| colours.push(colour))
    }

    fn erasing(&self) -> Callback<()> {
        self.editing(|colours| colours.truncate(colours.len().saturating_sub(1)))
    }

    /// It edits the latest code, since two presses may come before the page is drawn again.
    fn editing(&self, edit: impl Fn(&mut Vec<u8>) + 'static) -> Callback<()> {
        let shape = self.shape;
        self.shell.change_own(move |MastermindView { puzzle, .. }| {
            puzzle.attempt.0 = fitting(&puzzle.attempt.0, shape);
            edit(&mut puzzle.attempt.0);
        })
    }

    pub fn on_key(&self, event: &Event) -> Option<()> {
        let press = event.dyn_ref::<KeyboardEvent>()?;
        if press.ctrl_key()
            || press.meta_key()
            || press.alt_key()
            || is_within(event, "dialog, select, input, textarea")
        {
            return None;
        }
        match key_name(press).as_str() {
            "Backspace" => self.erasing(),
            key => self.adding(self.symbols.colour_of(key)?),
        }
        .emit(());
        Some(())
    }

    /// The first row that a whole code contradicts, with the pegs that it would have had.
    fn clash(puzzle: &Puzzle, code: Code) -> Option<(usize, Answer)> {
        let row = puzzle.rows.iter().position(|row| !row.fits(code))?;
        Some((row, Answer::of(code, puzzle.rows[row].guess)))
    }

    pub fn headline(&self, puzzle: &Puzzle) -> Html {
        let (lang, digits) = (self.shell.lang, self.digits());
        if digits.len() < self.shape.pegs().into() || !self.is_checked {
            let task = say!(lang, "Only one code fits these rows.");
            let line = format!("{task} {}", clues::repeats(self.shape, &self.symbols, lang));
            return cards::headline("", say!(lang, "Find the code"), line, None);
        }
        let line = match self.shape.parse_code(&digits).map(|code| Self::clash(puzzle, code)) {
            Ok(None) => {
                let line = say!(lang, "That code fits every row.");
                return cards::headline("over", say!(lang, "Solved!"), line, None);
            }
            Ok(Some((row, pegs))) => {
                let (given, pegs, row) =
                    (answer(puzzle.rows[row].answer, lang), answer(pegs, lang), row + 1);
                say!(lang, "With that code, row {row} would have {pegs}, not {given}.")
            }
            Err(Fault::RepeatedColour(_)) if !self.symbols.are_pegs() => {
                clues::repeats(self.shape, &self.symbols, lang)
            }
            Err(fault) => reason(&fault, lang),
        };
        cards::headline("refused", say!(lang, "Not that one"), line, None)
    }

    pub fn view(&self, puzzle: &Puzzle) -> Html {
        let (shell, lang, digits) = (&self.shell, self.shell.lang, self.digits());
        let clash = self
            .shape
            .parse_code(&digits)
            .ok()
            .filter(|_| self.is_checked)
            .and_then(|code| Self::clash(puzzle, code));
        let code = self.colours().into_iter().map(Some).chain(std::iter::repeat(None));
        let code: Vec<Option<u8>> = code.take(self.shape.pegs().into()).collect();
        let choices = (0..self.shape.colours()).map(|it| {
            let digit = Code::digit_of(it);
            let button = match self.symbols.are_pegs() {
                true => peg_button(colour(digit, false, lang), peg(digit, (0, 0))),
                false => Button::new(self.symbols.name(it)).class("symbol-button"),
            };
            button.on_press(self.adding(it))
        });
        let erase = Button::new(say!(lang, "Erase")).icon(Icon::Erase).class("icon-only");

        let advice = match self.symbols.are_pegs() {
            true => say!(lang, "Your notes: tap a colour to cross it out."),
            false => say!(lang, "Your notes: tap a symbol to cross it out."),
        };
        let open: Vec<u16> = self.notes().iter().map(|crossed| !crossed).collect();
        let pegs = self.shape.pegs().into();
        let onpick =
            shell.own_setter(move |view: &mut MastermindView, (place, colour): (usize, u8)| {
                view.puzzle.notes.resize(pegs, 0);
                view.puzzle.notes[place] ^= 1 << colour;
            });
        html! {
            <>
                <div>
                    {clues::rows(&puzzle.rows, clash.map(|(row, _)| row).as_slice(), &code, &self.symbols, lang)}
                    <div class="palette">{for choices}{erase.enabled(!digits.is_empty()).on_press(self.erasing())}</div>
                </div>
                <div class="puzzle-notes">
                    <p class="note">{advice}</p>
                    {pieces::grid(self.shape, &self.symbols, &open, Some(&onpick), lang)}
                </div>
            </>
        }
    }
}
