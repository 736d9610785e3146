//! The decoding board.

use plyground_engine::mastermind::{BREAKER, Code, Mastermind, Row};
use plyground_engine::{Record, Seat};
use plyground_model::games::mastermind::MastermindView;
use plyground_model::games::mastermind::draft::{GAP, Mode, PegDraft};
use plyground_model::games::mastermind::entry::{
    self, COPY, CORRECT, Entry, PLACE, REMOVE, REVEAL, is_on_trust,
};
use plyground_ui::svg::{self, all, circle, group, rect, text};
use yew::prelude::*;

use super::pegs::{self, KEY_PITCH, PITCH, marked_peg, peg};
use super::words;
use crate::scene::Scene;

const ROW_HEIGHT: i32 = 56;
const SMALLEST_ROW: i32 = 17;
const SECRET_GAP: i32 = 6;
const LESSON_HEIGHT: i32 = 24;
/// The first rows fit in this, so the pegs keep their size.
const USUAL_HEIGHT: i32 = 380;
/// A board with more rows shows this many, and grows as they fill.
const USUAL_ROWS: usize = 10;
/// In pixels. On a lower stage, rows still to be played would shrink the pegs too far.
pub const LOWEST_WITH_SPARE_ROWS: i32 = 320;
const LEFT: i32 = -62;
/// The room on the right for the codes left.
const MARGIN: i32 = 108;

/// What help shows beside each row, as far as it is known: a count, and its noun.
pub type Counts = Vec<(String, String)>;

/// With `spare_rows`, it shows the rows still to be played, and otherwise only the next.
pub fn view(
    record: &Record<Mastermind>,
    scene: &Scene,
    draft: &PegDraft,
    spare_rows: bool,
) -> Html {
    let pegs = i32::from(record.rules().shape().pegs());
    let least = if spare_rows { USUAL_ROWS } else { 1 };
    let rows = record.rules().rows().min(least.max(record.position().rows().len() + 1));
    let keys_left = pegs * PITCH - 4;
    let width = keys_left + (pegs + 1) / 2 * KEY_PITCH + 12 - LEFT;
    let board =
        Board { record, scene, draft, entry: Entry::of(record, draft.mode), keys_left, width };

    // The rows still to come give their room to those that are played.
    let played = record.position().rows().len();
    let rows = if record.outcome().is_some() { played } else { rows };
    let (full, lesson) = (rows.min(played + 1), board.lesson());
    let lesson_height = if lesson.is_some() { LESSON_HEIGHT } else { 0 };
    let spare = (USUAL_HEIGHT - (full as i32 + 1) * ROW_HEIGHT - lesson_height)
        / (rows - full).max(1) as i32;
    let small = spare.clamp(SMALLEST_ROW, ROW_HEIGHT);
    let top_of = |row: usize| {
        let before =
            (row.min(full) as i32 + 1) * ROW_HEIGHT + row.saturating_sub(full) as i32 * small;
        before + SECRET_GAP + if row >= played { lesson_height } else { 0 }
    };
    let row = |row: usize| match row < full {
        true => group("", (0, top_of(row) + ROW_HEIGHT / 2), board.row(row)),
        false => group("", (0, top_of(row) + small / 2), board.row_to_come(row)),
    };
    let drawing = all([
        group("", (0, ROW_HEIGHT / 2), board.secret()),
        all((0..rows).map(row)),
        all(lesson.map(|it| {
            text("peg-lesson", (LEFT + width - 8, top_of(played) - LESSON_HEIGHT / 2 - 2), it)
        })),
    ]);
    let digits = scene
        .help::<Counts>()
        .and_then(|counts| counts.first())
        .map_or(3, |(count, _)| count.chars().count() as i32);
    let margin =
        scene.help.map_or(0, |_| if scene.size.is_narrow() { 13 * digits + 8 } else { MARGIN });
    let left_margin = if scene.size.is_narrow() { 0 } else { margin };
    let keeps_its_size = spare_rows && !(scene.size.is_narrow() && record.outcome().is_some());
    let height = top_of(rows).max(if keeps_its_size { USUAL_HEIGHT } else { 3 * ROW_HEIGHT }) + 4;
    let frame = [LEFT - left_margin, -2, left_margin + width + margin, height];
    svg::board(frame, words::board(scene.lang), drawing)
}

struct Board<'a> {
    record: &'a Record<Mastermind>,
    scene: &'a Scene<'a>,
    draft: &'a PegDraft,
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

    fn code(&self, code: Code) -> Html {
        let (places, view) = ((0..).zip(code.colours()), self.scene.view.get::<MastermindView>());
        all(places.map(|(place, it)| marked_peg(it, (place * PITCH, 0), &view.crossed)))
    }

    fn target(&self, pick: String, name: String, shape: Html) -> Html {
        all((!self.scene.is_still).then(|| svg::target(pick, Some(name), shape)))
    }

    /// The frame round a row's pegs.
    fn code_frame(&self, class: &'static str) -> Html {
        rect(class, [-32, -28, i32::from(self.places()) * PITCH + 6, 56], 12)
    }

    /// The code shows once the game is over, or all along if no person is guessing it.
    fn secret(&self) -> Html {
        let record = self.record;
        let in_view = record.outcome().is_some() || record.seats()[BREAKER] != Seat::Human;
        let found =
            record.position().rows().last().filter(|row| record.rules().shape().wins(row.answer));
        let known = record.rules().secret().code().or(found.map(|row| row.guess));
        let pegs = match known.filter(|_| in_view) {
            _ if self.entry == Entry::Secret => self.draft(),
            Some(code) => svg::named(words::secret(code, self.scene.lang), pegs::code(code)),
            None => self.in_each_place(|at| text("unknown", at, '?')),
        };
        let may_reveal = is_on_trust(record)
            && self.entry != Entry::Secret
            && !record.position().rows().is_empty();
        let reveal = may_reveal.then(|| {
            self.target(REVEAL.into(), words::reveal(self.scene.lang), self.code_frame("hit"))
        });
        all([
            self.code_frame(if self.entry == Entry::Secret { "current-row" } else { "lid" }),
            pegs,
            all(reveal),
        ])
    }

    fn row(&self, row: usize) -> Html {
        let (position, lang) = (self.record.position(), self.scene.lang);
        let is_open = row == position.rows().len() && self.record.outcome().is_none();
        let is_current = match self.draft.mode {
            Mode::Correcting(corrected) => row == corrected,
            _ => is_open && self.entry != Entry::Secret,
        };
        let answer = (is_current && self.entry == Entry::Answer && !self.draft.pegs.is_empty())
            .then(|| self.draft.answer());
        let keys = pegs::answer(answer, self.places(), self.keys_left);
        let played = position.rows().get(row);
        let content =
            match (played, played.map(|it| it.guess).or(position.unanswered().filter(|_| is_open)))
            {
                (Some(&played), _) if !is_current => self.played(row, played),
                _ if is_current && self.entry == Entry::Guess => all([self.draft(), keys]),
                (_, Some(guess)) => {
                    svg::named(words::row(row, guess, answer, lang), all([self.code(guess), keys]))
                }
                _ => all([self.in_each_place(|at| circle("socket", at, 9)), keys]),
            };
        let frame = |class| rect(class, [-31, -28, self.width - 36, 56], 13);
        all([
            all(is_current.then(|| frame("current-row"))),
            all(played.filter(|&&played| self.is_at_odds(played)).map(|_| frame("odd-row"))),
            text("row-number", (-45, 0), row + 1),
            content,
            all(self.codes_left(row)),
        ])
    }

    fn row_to_come(&self, row: usize) -> Html {
        all([
            text("row-number small", (-45, 0), row + 1),
            self.in_each_place(|at| circle("socket", at, 5)),
        ])
    }

    /// What the last row's pegs mean, for a new player.
    fn lesson(&self) -> Option<String> {
        let last = self
            .record
            .position()
            .rows()
            .last()
            .filter(|_| self.scene.is_coached && self.entry == Entry::Guess)?;
        Some(words::meaning(last.answer, self.scene.lang))
    }

    /// Whether the real code, or with help the guess being built, contradicts a row.
    fn is_at_odds(&self, row: Row) -> bool {
        let is_watched = self.draft.mode == Mode::Revealed
            || (self.scene.help.is_some() && self.entry == Entry::Guess);
        is_watched && row.rules_out(&self.draft.colours(self.places()))
    }

    /// Its guess can be copied, and an answer that a person gave can be corrected.
    fn played(&self, row: usize, Row { guess, answer }: Row) -> Html {
        let (lang, keys) =
            (self.scene.lang, pegs::answer(Some(answer), self.places(), self.keys_left));
        let may_copy = self.entry == Entry::Guess && entry::is_open(self.record, self.draft.mode);
        let keys_frame = [self.keys_left - 14, -24, self.width + LEFT - self.keys_left + 4, 48];
        let target = |verb, name, shape| self.target(format!("{verb}-{row}"), name, shape);
        all([
            svg::named(words::row(row, guess, Some(answer), lang), all([self.code(guess), keys])),
            all(may_copy.then(|| target(COPY, words::copy(row, lang), self.code_frame("hit")))),
            all(is_on_trust(self.record).then(|| {
                target(CORRECT, words::correct(row, lang), rect("hit dashed", keys_frame, 9))
            })),
        ])
    }

    fn codes_left(&self, row: usize) -> Option<Html> {
        let (count, noun) = self.scene.help::<Counts>()?.get(row)?;
        let left = LEFT + self.width + 10;
        Some(match self.scene.size.is_narrow() {
            true => svg::named(format!("{count} {noun}"), text("left-count", (left, 0), count)),
            false => {
                all([text("left-count", (left, -9), count), text("left-noun", (left, 13), noun)])
            }
        })
    }

    /// The pegs placed so far. A hint shows faintly in an empty row: beside pegs, it would read as
    /// another code.
    fn draft(&self) -> Html {
        let hint = self.scene.hint.filter(|_| self.draft.pegs.is_empty());
        all(self.draft.places(self.places()).into_iter().enumerate().map(|(place, digit)| {
            let at = (place as i32 * PITCH, 0);
            match (digit, hint.and_then(|hint| hint.chars().nth(place))) {
                (GAP, Some(hinted)) => group("faint", (0, 0), peg(hinted, at)),
                (GAP, None) => svg::target(
                    format!("{PLACE}-{place}"),
                    None,
                    all([circle("hit", at, 27), circle("socket", at, 9)]),
                ),
                _ => {
                    let name = words::remove(place, digit, self.scene.lang);
                    let shape = all([circle("hit", at, 27), peg(digit, at)]);
                    svg::target(format!("{REMOVE}-{place}"), Some(name), shape)
                }
            }
        }))
    }
}
