//! The heaps of matches.

use plyground_engine::Rules;
use plyground_engine::nim::{Move, Nim};
use plyground_ui::Size;
use plyground_ui::svg::{self, Frame, all, circle, group, path, rect, text};
use yew::prelude::*;

use super::layout::{BUNDLE_CELLS, CELL, Layout, cells, in_bundle, is_bundled};
use super::tabletop::{Tabletop, seat_look};
use super::words;

pub fn draw(tabletop: &Tabletop, room: Size) -> (Frame, Html) {
    let starts = tabletop.record.rules().heaps();
    let pattern = pattern(tabletop);
    let groups: Vec<Vec<u32>> =
        starts.iter().map(|&start| pattern.clone().unwrap_or(vec![cells(start)])).collect();
    let layout = Layout::new(&groups, room);
    let trays = pattern.iter().flat_map(|_| layout.trays()).map(|frame| rect("bunch", frame, 14));
    let heaps = (0..starts.len()).map(|heap| one_heap(tabletop, &layout, heap));
    (layout.frame, all([all(trays), all(heaps)]))
}

/// With the secret, a single heap is cut into groups at each lost size.
fn pattern(tabletop: &Tabletop) -> Option<Vec<u32>> {
    let (secret, &[start]) = (tabletop.secret?, tabletop.record.rules().heaps()) else {
        return None;
    };
    if is_bundled(start) {
        return None;
    }
    let mut groups = vec![0];
    for size in 1..=start {
        *groups.last_mut()? += 1;
        groups.extend((size < start && !secret.are_won(&[size])).then_some(0));
    }
    Some(groups)
}

fn one_heap(tabletop: &Tabletop, layout: &Layout, heap: usize) -> Html {
    let nim = tabletop.record.rules();
    let (start, left) = (nim.heaps()[heap], tabletop.record.position().heap(heap));
    let bundled = in_bundle(start, left);
    let (first_cell, end) = if is_bundled(start) { (BUNDLE_CELLS, left) } else { (0, start) };
    let matches = (bundled..end).map(|index| {
        group("", layout.cell(heap, first_cell + index - bundled), one_match(tabletop, heap, index))
    });
    let letter = Nim::heap_letter(heap).to_ascii_uppercase();
    all([
        all((nim.heaps().len() > 1).then(|| text("heap-name", layout.label(heap), letter))),
        all((bundled > 0).then(|| group("", layout.cell(heap, 1), bundle(tabletop, heap, bundled)))),
        all(matches),
    ])
}

/// Matches go from the end of a heap, so pressing one takes it and all after it.
fn one_match(tabletop: &Tabletop, heap: usize, index: u32) -> Html {
    let (record, left) = (tabletop.record, tabletop.record.position().heap(heap));
    let is_the_losers = record.rules().last_loses() && record.outcome().is_some();
    let is_previewed =
        tabletop.preview.is_some_and(|it| it.heap == heap && index + it.amount >= left);
    let state = if index >= left {
        let (ply, seat) = tabletop.taker(heap, index);
        classes!("taken", seat_look(seat), (ply == record.cursor()).then_some("latest"))
    } else if is_the_losers || is_previewed {
        classes!("lifted", seat_look(record.turn()))
    } else {
        classes!()
    };
    let drawing = all([
        rect("hit", [-CELL.0 / 2, -CELL.1 / 2, CELL.0, CELL.1], 10),
        html! { <g class={classes!("match", state)}>{match_shape()}{circle("taker", (0, 64), 6)}</g> },
    ]);
    let taking = Move { heap, amount: left.saturating_sub(index) };
    // For a new player, each match that can be pressed says how many it takes.
    let is_legal = || record.rules().try_play(record.position(), taking).is_ok();
    let is_labelled = tabletop.scene.is_coached && tabletop.secret.is_none() && is_legal();
    let label = is_labelled.then(|| {
        group(
            "takes-label",
            (0, 14),
            all([circle("", (0, 0), 18), text("", (0, 0), taking.amount)]),
        )
    });
    tabletop.target(taking, all([drawing, all(label)]), (0, 14))
}

fn bundle(tabletop: &Tabletop, heap: usize, count: u32) -> Html {
    let sticks =
        (-4..=4).map(|place: i32| group("", (place * 13, place.abs() % 2 * 5), match_shape()));
    let label = text("bundle-count", (0, 14), tabletop.scene.lang.number(count.into()));
    let drawing = all([
        rect("hit", [-69, -CELL.1 / 2, 138, CELL.1], 10),
        all(sticks),
        rect("band", [-64, -4, 128, 36], 6),
        label,
    ]);
    let name = tabletop.scene.active.then(|| words::bundle(heap, tabletop.scene.lang));
    svg::target(Nim::heap_letter(heap).to_string(), name, drawing)
}

fn match_shape() -> Html {
    all([
        rect("shadow", [-3, -48, 12, 104], 2),
        rect("stick", [-6, -50, 12, 104], 2),
        rect("stick-side", [2, -50, 4, 104], 2),
        path("match-head", "M0-64c8 0 10 9 10 15 0 8-4 13-10 13s-10-5-10-13c0-6 2-15 10-15z"),
        path("glint", "M-5-50q0-6 3-9"),
    ])
}

/// The last few are lifted.
fn row_of_matches(count: i32, lifted: i32) -> Html {
    all((0..count).map(|index| {
        let class = if index >= count - lifted { "match lifted seat-0" } else { "match" };
        group("", ((2 * index + 1 - count) * 20, 14), html! { <g {class}>{match_shape()}</g> })
    }))
}

pub fn picture() -> Html {
    svg::picture([-140, -80, 280, 170], row_of_matches(6, 2))
}

pub fn illustrations() -> [Html; 2] {
    let frame = [-95, -95, 190, 190];
    [(4, 2), (1, 1)].map(|(count, lifted)| {
        svg::picture(frame, all([rect("felt-patch", frame, 22), row_of_matches(count, lifted)]))
    })
}
