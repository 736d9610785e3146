//! The race: a track of numbers, counted up to the goal.

use plyground_engine::nim::Move;
use plyground_ui::Size;
use plyground_ui::svg::{Frame, all, circle, group, rect, text};
use yew::prelude::*;

use super::tabletop::{Tabletop, seat_look};

const PITCH: i32 = 100;

pub fn draw(tabletop: &Tabletop, room: Size) -> (Frame, Html) {
    let goal = tabletop.record.rules().heaps()[0];
    let frame = |columns: i32| {
        [-66, -66, columns * PITCH + 32, (goal as i32 + columns - 1) / columns * PITCH + 32]
    };
    let scale = |&columns: &i32| {
        (room.width * 1000 / frame(columns)[2]).min(room.height * 1000 / frame(columns)[3])
    };
    let columns = [5, 7, 10, 20].into_iter().max_by_key(scale).unwrap_or(5);
    let numbers = (0..goal as i32).map(|place| {
        group(
            "",
            (place % columns * PITCH, place / columns * PITCH),
            number(tabletop, goal, place as u32 + 1),
        )
    });
    (frame(columns), all(numbers))
}

fn number(tabletop: &Tabletop, goal: u32, number: u32) -> Html {
    let (record, left) = (tabletop.record, goal - number);
    let amount = record.position().total().saturating_sub(left);
    let state = if amount == 0 {
        let (ply, seat) = tabletop.taker(0, left);
        let is_said = record.positions()[ply].total() == left;
        classes!(if is_said { "said" } else { "passed" }, seat_look(seat))
    } else {
        let is_previewed = tabletop.preview.is_some_and(|played| played.amount >= amount);
        classes!(is_previewed.then_some("reached"))
    };
    let is_a_key = tabletop.secret.is_some_and(|secret| !secret.are_won(&[left]));
    let drawing = all([
        rect("hit", [-PITCH / 2, -PITCH / 2, PITCH, PITCH], 10),
        all(is_a_key.then(|| circle("milestone", (0, 0), 46))),
        rect("spot", [-38, -38, 76, 76], if left == 0 { 12 } else { 38 }),
        text("", (0, 0), number),
    ]);
    tabletop.target(
        Move { heap: 0, amount },
        group(classes!("stop", state), (0, 0), drawing),
        (30, -30),
    )
}
