//! The decoding board, and the tray of pegs beside it.

use plyground_engine::mastermind::{BREAKER, Code, MAKER, Mastermind};
use plyground_engine::{Record, Seat};
use yew::prelude::*;

use super::entry::{self, BLACK, ERASE, Entry, GAP, KEEP_IN_HEAD, SUBMIT, WHITE};
use super::pegs::{self, KEY_PITCH, PITCH, key_peg, peg};
use super::words;
use crate::games::Scene;
use crate::ui::svg::{self, all, circle, group, rect, text};
use crate::ui::{Button, Icon};

const ROW_HEIGHT: i32 = 56;
/// A board with more rows shows this many, and grows as they fill.
const USUAL_ROWS: usize = 10;
const LEFT: i32 = -62;

pub fn view(record: &Record<Mastermind>, scene: &Scene) -> Html {
    let pegs = i32::from(record.rules().shape().pegs());
    let rows = record.rules().rows().min(USUAL_ROWS.max(record.position().rows().len() + 1));
    let keys_left = pegs * PITCH - 8;
    let width = keys_left + (pegs + 1) / 2 * KEY_PITCH + 12 - LEFT;
    let board = Board { record, scene, entry: Entry::of(record), keys_left, width };

    let top = -(rows as i32) * ROW_HEIGHT - 8;
    let drawing = all([
        rect("wood", [LEFT, top - 40, width, 80 - top], 22),
        group("", (0, top), board.secret()),
        all((0..rows).map(|row| group("", (0, -(row as i32) * ROW_HEIGHT), board.row(row)))),
    ]);
    let frame = [LEFT - 4, top - 44, width + 10, 90 - top];
    html! { <>{svg::board(frame, words::board(scene.lang), drawing)}{board.tray()}</> }
}

struct Board<'a> {
    record: &'a Record<Mastermind>,
    scene: &'a Scene<'a>,
    entry: Entry,
    keys_left: i32,
    width: i32,
}

impl Board<'_> {
    fn places(&self) -> u8 {
        self.record.rules().shape().pegs()
    }

    fn in_each_place(&self, draw: impl Fn(svg::Point) -> Html) -> Html {
        all((0..self.places()).map(|place| draw((i32::from(place) * PITCH, 0))))
    }

    /// The code shows once the game is over, or all along if no person is guessing it.
    fn secret(&self) -> Html {
        let record = self.record;
        let in_view = record.outcome().is_some() || record.seats()[BREAKER] != Seat::Human;
        let found = record.position().rows().last().filter(|row| row.answer.black == self.places());
        let known = record.rules().secret().code().or(found.map(|row| row.guess));
        let pegs = match known.filter(|_| in_view) {
            _ if self.entry == Entry::Secret => self.draft(),
            Some(code) => svg::named(words::secret(code, self.scene.lang), code_pegs(code)),
            None => self.in_each_place(|at| text("unknown", at, '?')),
        };
        let class = if self.entry == Entry::Secret { "current-row" } else { "lid" };
        all([rect(class, [-32, -28, i32::from(self.places()) * PITCH + 6, 56], 12), pegs])
    }

    fn row(&self, row: usize) -> Html {
        let (position, lang) = (self.record.position(), self.scene.lang);
        let is_open = row == position.rows().len() && self.record.outcome().is_none();
        let is_current = is_open && self.entry != Entry::Secret;
        let (guess, answer) = match (position.rows().get(row), position.unanswered()) {
            (Some(played), _) => (Some(played.guess), Some(played.answer)),
            (None, Some(guess)) if is_current => {
                (Some(guess), Some(entry::answer(self.scene.draft)))
            }
            _ => (None, None),
        };
        let keys = pegs::answer(answer, self.places(), self.keys_left);
        let content = match guess {
            Some(guess) => {
                svg::named(words::row(row, guess, answer, lang), all([code_pegs(guess), keys]))
            }
            None if is_current => all([self.draft(), keys]),
            None => all([self.in_each_place(|at| circle("hole", at, 9)), keys]),
        };
        all([
            all(is_current.then(|| rect("current-row", [-31, -28, self.width - 41, 56], 13))),
            text("row-number", (-45, 0), row + 1),
            content,
        ])
    }

    /// The pegs placed so far. A hint shows faintly in the gaps.
    fn draft(&self) -> Html {
        let places = entry::places(self.record, self.scene.draft);
        all(places.into_iter().enumerate().map(|(place, digit)| {
            let at = (place as i32 * PITCH, 0);
            match (digit, self.scene.hint.and_then(|hint| hint.chars().nth(place))) {
                (GAP, Some(hinted)) => group("faint", (0, 0), peg(hinted, at)),
                (GAP, None) => circle("hole", at, 9),
                _ => {
                    let name = words::remove(place, digit, self.scene.lang);
                    svg::target(
                        entry::removal(place),
                        Some(name),
                        all([circle("hit", at, 27), peg(digit, at)]),
                    )
                }
            }
        }))
    }

    /// What a person plays with. It stays in place between their turns, so that the board does.
    fn tray(&self) -> Option<Html> {
        let (Scene { lang, active, draft, .. }, record) = (*self.scene, self.record);
        let gives_pegs =
            record.seats()[MAKER] == Seat::Human && record.rules().secret().code().is_none();
        let entry = match record.seats()[BREAKER] {
            _ if active => self.entry,
            Seat::Human => Entry::Guess,
            Seat::Computer(_) => gives_pegs.then_some(Entry::Answer)?,
        };
        let choice = |pick: char, name: String, drawing| {
            let button = Button::new(name).picture(svg::picture([-25, -25, 51, 52], drawing));
            button.class("peg-button icon-only").enabled(active).picking(&pick.to_string())
        };
        let choices = match entry {
            Entry::Answer => all([
                choice(
                    BLACK,
                    lang.pick("Black peg", "Pion noir"),
                    key_peg("key black", (0, 0), 17),
                ),
                choice(
                    WHITE,
                    lang.pick("White peg", "Pion blanc"),
                    key_peg("key white", (0, 0), 17),
                ),
            ]),
            _ => all((0..record.rules().shape().colours())
                .map(Code::digit_of)
                .map(|digit| choice(digit, words::colour(digit, lang), peg(digit, (0, 0))))),
        };
        let erase =
            Button::new(lang.pick("Erase", "Effacer")).icon(Icon::Erase).class("icon-only erase");
        let submit = Button::new(words::submit(entry, lang)).class("primary submit");
        let keep = Button::new(lang.pick("Keep it in my head", "Le garder en tête")).class("keep");
        Some(html! {
            <div class="tray">
                <div class="choices">{choices}</div>
                {erase.enabled(active && !draft.is_empty()).picking(ERASE)}
                {submit.enabled(active).picking(SUBMIT)}
                {(entry == Entry::Secret).then(|| keep.picking(KEEP_IN_HEAD))}
            </div>
        })
    }
}

fn code_pegs(code: Code) -> Html {
    all((0..)
        .zip(code.colours())
        .map(|(place, colour)| peg(Code::digit_of(colour), (place * PITCH, 0))))
}
