//! The grid. It is centred on the origin, and each square is 100 wide.

use plyground_engine::tictactoe::Position;
use plyground_ui::seat_class;
use plyground_ui::svg::{self, Frame, Point, all, circle, group, path, rect, text};
use plyground_words::say;
use yew::prelude::*;

use crate::scene::Scene;

/// What each seat is called.
pub const MARKS: [&str; 2] = ["X", "O"];
const FRAME: Frame = [-156, -156, 312, 312];

fn centre(square: usize) -> Point {
    (square as i32 % 3 * 100 - 100, square as i32 / 3 * 100 - 100)
}

pub fn view(position: &Position, scene: &Scene) -> Html {
    let square = |square: usize| {
        let (lang, number) = (scene.lang, (square + 1).to_string());
        let is_hinted = scene.hint == Some(&number);
        let area = rect("hit", [-46, -46, 92, 92], 12);
        let content = match position.owner(square).map(|seat| MARKS[seat]) {
            Some(mark) => svg::named(say!(lang, "Square {number}: {mark}"), area),
            None => {
                let name = scene.active.then(|| say!(lang, "Square {number}"));
                let hint = is_hinted.then(|| circle("hinted-square", (0, 0), 38));
                let label = text("square-number", (0, 0), &number);
                svg::target(number, name, all([area, all(hint), label]))
            }
        };
        group("", centre(square), content)
    };
    svg::board(FRAME, say!(scene.lang, "The grid"), all([grid(position), all((0..9).map(square))]))
}

pub fn picture(position: &Position) -> Html {
    svg::picture(FRAME, grid(position))
}

/// The lines and the marks.
pub fn grid(position: &Position) -> Html {
    let mark = |square| {
        let seat = position.owner(square)?;
        let shape = match seat {
            0 => path("grid-mark", "M-26-26 26 26M26-26-26 26"),
            _ => circle("grid-mark", (0, 0), 28),
        };
        Some(group(seat_class(seat), centre(square), shape))
    };
    let stroke = position.winning_line().map(|[first, _, last]| {
        let ((x0, y0), (x1, y1)) = (centre(first), centre(last));
        path("three-in-a-line", format!("M{x0} {y0} {x1} {y1}"))
    });
    all([
        path("grid-lines", "M-50-146V146M50-146V146M-146-50H146M-146 50H146"),
        all((0..9).filter_map(mark)),
        all(stroke),
    ])
}
