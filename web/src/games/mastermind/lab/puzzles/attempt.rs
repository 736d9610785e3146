//! The reader's own work on a puzzle: a code, and notes on a grid. The link holds both.

use plyground_engine::mastermind::puzzle::Puzzle;
use plyground_engine::mastermind::{Answer, Code, Shape};
use plyground_words::{reason, say};
use wasm_bindgen::JsCast;
use yew::prelude::*;

use super::{clues, repeats};
use crate::games::mastermind::lab::pieces;
use crate::games::mastermind::pegs::peg;
use crate::games::mastermind::tray::peg_button;
use crate::games::mastermind::words::{answer, colour};
use crate::play::key_name;
use crate::study;
use crate::ui::{Button, Icon, Ui, is_within};

#[derive(Clone)]
pub struct Attempt {
    pub ui: Ui,
    pub shape: Shape,
}

impl Attempt {
    fn digits(&self) -> String {
        let typed = self.ui.state.view.get("attempt").unwrap_or_default().chars();
        typed
            .filter(|&digit| self.shape.colour_of(digit).is_ok())
            .take(self.shape.pegs().into())
            .collect()
    }

    /// The colours crossed out in each place, as bits.
    fn notes(&self) -> Vec<u16> {
        let notes = self.ui.state.view.get("notes").unwrap_or_default().split(',');
        let notes = notes.map(|bits| bits.parse().unwrap_or(0)).chain(std::iter::repeat(0));
        notes.take(self.shape.pegs().into()).collect()
    }

    fn adding(&self, digit: char) -> Callback<()> {
        self.ui.set(&[("attempt", &format!("{}{digit}", self.digits()))])
    }

    fn erasing(&self) -> Callback<()> {
        let mut digits = self.digits();
        digits.pop();
        self.ui.set(&[("attempt", &digits)])
    }

    pub fn on_key(&self, event: &Event) -> Option<()> {
        let press = event.dyn_ref::<KeyboardEvent>()?;
        if press.ctrl_key()
            || press.meta_key()
            || press.alt_key()
            || is_within(event, "dialog, select")
        {
            return None;
        }
        match key_name(press).as_str() {
            "Backspace" => self.erasing(),
            key => self.adding(key.parse().ok().filter(char::is_ascii_digit)?),
        }
        .emit(());
        Some(())
    }

    /// The first row that a whole code contradicts, with the pegs that it would have had.
    fn clash(puzzle: &Puzzle, code: Code) -> Option<(usize, Answer)> {
        let row = puzzle.rows.iter().position(|row| !row.fits(code))?;
        Some((row, Answer::of(code, puzzle.rows[row].guess)))
    }

    /// A code is checked as soon as it is whole.
    pub fn headline(&self, puzzle: &Puzzle) -> Html {
        let (lang, digits) = (self.ui.lang, self.digits());
        if digits.len() < self.shape.pegs().into() {
            let task = say!(lang, "Only one code fits these rows.");
            let line = format!("{task} {}", repeats(self.shape, lang));
            return study::headline("", say!(lang, "Find the code"), line, None);
        }
        let line = match self.shape.parse_code(&digits).map(|code| Self::clash(puzzle, code)) {
            Ok(None) => {
                let line = say!(lang, "That code fits every row.");
                return study::headline("over", say!(lang, "Solved!"), line, None);
            }
            Ok(Some((row, pegs))) => {
                let (given, pegs, row) =
                    (answer(puzzle.rows[row].answer, lang), answer(pegs, lang), row + 1);
                say!(lang, "With that code, row {row} would have {pegs}, not {given}.")
            }
            Err(fault) => reason(&fault, lang),
        };
        study::headline("refused", say!(lang, "Not that one"), line, None)
    }

    pub fn view(&self, puzzle: &Puzzle) -> Html {
        let (ui, lang, digits) = (&self.ui, self.ui.lang, self.digits());
        let clash = self.shape.parse_code(&digits).ok().and_then(|code| Self::clash(puzzle, code));
        let code = digits.chars().map(Code::colour_of).chain(std::iter::repeat(None));
        let code: Vec<Option<u8>> = code.take(self.shape.pegs().into()).collect();
        let choices = (0..self.shape.colours()).map(Code::digit_of).map(|digit| {
            peg_button(colour(digit, false, lang), peg(digit, (0, 0))).on_press(self.adding(digit))
        });
        let erase = Button::new(say!(lang, "Erase")).icon(Icon::Erase).class("icon-only");

        let notes = self.notes();
        let open: Vec<u16> = notes.iter().map(|crossed| !crossed).collect();
        let onpick = ui.setter("notes", &[]).reform(move |(place, colour): (usize, u8)| {
            let toggled =
                notes.iter().enumerate().map(|(at, bits)| bits ^ u16::from(at == place) << colour);
            toggled.map(|bits| bits.to_string()).collect::<Vec<_>>().join(",")
        });
        html! {
            <>
                <div>
                    {clues::rows(&puzzle.rows, clash.map(|(row, _)| row).as_slice(), &code, lang)}
                    <div class="palette">{for choices}{erase.enabled(!digits.is_empty()).on_press(self.erasing())}</div>
                </div>
                <div>
                    <p class="note">{say!(lang, "Your notes: tap a colour to cross it out.")}</p>
                    {pieces::grid(self.shape, &open, Some(&onpick), lang)}
                </div>
            </>
        }
    }
}
