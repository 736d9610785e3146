//! The coloured pegs, and the small black and white ones.

use plyground_engine::mastermind::{Answer, Code, Row};
use plyground_model::games::mastermind::Colours;
use plyground_ui::svg::{self, Point, all, ball, circle, group, path, rect, text};
use plyground_words::Lang;
use yew::prelude::*;

use super::words;

pub const PITCH: i32 = 58;
pub const KEY_PITCH: i32 = 21;

/// Its digit tells it apart, whatever the eye makes of its colour.
pub fn peg(digit: char, at: Point) -> Html {
    group(format!("peg colour-{digit}"), at, all([ball(23), text("digit", (0, 0), digit)]))
}

/// A peg whose colour the player may have crossed out.
pub fn marked_peg(colour: u8, at: Point, crossed: &Colours) -> Html {
    let digit = Code::digit_of(colour);
    if !crossed.contains(colour) {
        return peg(digit, at);
    }
    group("crossed", at, all([peg(digit, (0, 0)), path("strike", "M-19 19 19-19")]))
}

/// A peg as a picture of its own.
pub fn alone(peg: Html) -> Html {
    svg::picture([-25, -25, 51, 52], peg)
}

pub fn code(code: Code) -> Html {
    all((0..).zip(code.colours()).map(|(place, it)| peg(Code::digit_of(it), (place * PITCH, 0))))
}

pub fn key_peg(class: &'static str, at: Point, radius: i32) -> Html {
    group(class, at, ball(radius))
}

/// The holes for an answer, in two lines that start at `left`: black pegs first, then white.
pub fn answer(answer: Option<Answer>, places: u8, left: i32) -> Html {
    let Answer { black, white } = answer.unwrap_or(Answer { black: 0, white: 0 });
    let columns = places.div_ceil(2);
    let plate = rect("wood-patch", [left - 13, -24, i32::from(columns) * KEY_PITCH + 5, 48], 9);
    let pegs = all((0..places).map(|place| {
        let x = left + i32::from(place % columns) * KEY_PITCH;
        let at = (x, if places == 1 { 0 } else { i32::from(place / columns) * 22 - 11 });
        match place {
            _ if place < black => key_peg("key black", at, 8),
            _ if place < black + white => key_peg("key white", at, 8),
            _ => circle("hole", at, 4),
        }
    }));
    all([plate, pegs])
}

/// An answer among text.
pub fn inline_answer(answer: Answer, lang: Lang) -> Html {
    let pegs = |class: &'static str, count| (0..count).map(move |_| html! { <i {class}/> });
    html! {
        <span class="inline-keys" role="img" aria-label={words::answer(answer, lang)}>
            {for pegs("black", answer.black).chain(pegs("white", answer.white))}
            if answer.black + answer.white == 0 { {"–"} }
        </span>
    }
}

pub fn picture() -> Html {
    let row = |y, guess: &str, black, white| {
        let pegs = (0..).zip(guess.chars()).map(|(place, digit)| peg(digit, (place * PITCH, 0)));
        group("", (0, y), all([all(pegs), answer(Some(Answer { black, white }), 4, 226)]))
    };
    let frame = [-40, -36, 312, 132];
    let rows = [row(0, "3245", 1, 3), row(60, "3524", 4, 0)];
    svg::picture(frame, all(rows))
}

/// Some rows, with no board round them.
pub fn rows_picture(rows: &[Row]) -> Html {
    let places = rows.first().map_or(0, |row| row.guess.colours().count()) as i32;
    let (keys_left, height) = (places * PITCH - 8, rows.len() as i32 * PITCH + 12);
    let lines = (0..).zip(rows).map(|(line, row): (i32, _)| {
        let keys = answer(Some(row.answer), places as u8, keys_left);
        group("", (0, line * PITCH), all([code(row.guess), keys]))
    });
    let frame = [-36, -35, keys_left + (places + 1) / 2 * KEY_PITCH + 36, height];
    svg::picture(frame, all(lines))
}

pub fn illustrations() -> [Html; 3] {
    let frame = [-36, -36, 72, 72];
    [peg('4', (0, 0)), key_peg("key black", (0, 0), 14), key_peg("key white", (0, 0), 14)]
        .map(|peg| svg::picture(frame, all([rect("wood-patch", frame, 9), peg])))
}
