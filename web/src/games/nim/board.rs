//! Matches on a table.

use plyground_engine::nim::{Move, Nim};
use plyground_engine::{Game, Record, Rules};
use yew::prelude::*;

use super::layout::{BUNDLE_CELLS, CELL, Layout, in_bundle, is_bundled};
use super::{legal, words};
use crate::games::{Scene, seat_class};
use crate::ui::Button;
use crate::ui::svg::{self, all, circle, group, path, rect, text};

const MOST_BUTTONS: usize = 4;
const BUTTONS_HEIGHT: i32 = 56;

pub fn view(record: &Record<Nim>, scene: &Scene) -> Html {
    let starts = record.rules().heaps();
    let room = crate::ui::Size { height: scene.size.height - BUTTONS_HEIGHT, ..scene.size };
    let layout = Layout::new(starts, room);
    let previews = [scene.pointed, Some(scene.draft), scene.hint];
    let preview = previews.into_iter().flatten().find_map(|text| legal(record, text));
    let table = Table { record, scene, layout: &layout, preview };
    let heaps = all((0..starts.len()).map(|heap| table.heap(heap)));
    html! {
        <>
            <div class="felt">{svg::board(layout.frame, words::table(record, scene.lang), heaps)}</div>
            <div class="takes">{table.buttons()}</div>
        </>
    }
}

struct Table<'a> {
    record: &'a Record<Nim>,
    scene: &'a Scene<'a>,
    layout: &'a Layout,
    preview: Option<Move>,
}

impl Table<'_> {
    fn heap(&self, heap: usize) -> Html {
        let nim = self.record.rules();
        let (start, left) = (nim.heaps()[heap], self.record.position().heap(heap));
        let bundled = in_bundle(start, left);
        let (first_cell, end) = if is_bundled(start) { (BUNDLE_CELLS, left) } else { (0, start) };
        let matches = (bundled..end).map(|index| {
            let at = self.layout.cell(heap, first_cell + index - bundled);
            group("", at, self.one_match(heap, index))
        });
        let letter = Nim::heap_letter(heap).to_ascii_uppercase();
        all([
            all((nim.heaps().len() > 1).then(|| text("heap-name", self.layout.label(heap), letter))),
            all((bundled > 0)
                .then(|| group("", self.layout.cell(heap, 1), self.bundle(heap, bundled)))),
            all(matches),
        ])
    }

    /// Matches go from the end of a heap, so pressing one takes it and all after it.
    fn one_match(&self, heap: usize, index: u32) -> Html {
        let (record, nim) = (self.record, self.record.rules());
        let left = record.position().heap(heap);
        let is_the_losers = nim.last_loses() && record.outcome().is_some();
        let state = match self.preview {
            _ if index >= left => self.taken_class(heap, index),
            _ if is_the_losers => classes!("lifted", seat_class(record.turn())),
            Some(Move { heap: from, amount }) if from == heap && index + amount >= left => {
                classes!("lifted", seat_class(record.turn()))
            }
            _ => classes!(),
        };
        let drawing = html! { <g class={classes!("match", state)}>{match_shape()}{circle("taker", (0, 64), 6)}</g> };
        let played = Move { heap, amount: left.saturating_sub(index) };
        let pick = nim.print_move(played);
        let offered = self.scene.active && legal(record, &pick).is_some();
        let name = offered.then(|| words::take(nim, played, self.scene.lang));
        let pick = if index < left { pick } else { String::new() };
        svg::target(
            pick,
            name,
            all([rect("hit", [-CELL.0 / 2, -CELL.1 / 2, CELL.0, CELL.1], 10), drawing]),
        )
    }

    fn taken_class(&self, heap: usize, index: u32) -> Classes {
        let positions = &self.record.positions()[..=self.record.cursor()];
        let after = positions.partition_point(|position| position.heap(heap) > index);
        let taker = self.record.rules().turn(&positions[after - 1]);
        classes!("taken", seat_class(taker), (after == self.record.cursor()).then_some("latest"))
    }

    fn bundle(&self, heap: usize, count: u32) -> Html {
        let sticks =
            (-4..=4).map(|place: i32| group("", (place * 13, place.abs() % 2 * 5), match_shape()));
        let label = text("bundle-count", (0, 14), self.scene.lang.number(count.into()));
        let drawing = all([
            rect("hit", [-69, -CELL.1 / 2, 138, CELL.1], 10),
            all(sticks),
            rect("band", [-64, -4, 128, 36], 6),
            label,
        ]);
        let name = self.scene.active.then(|| words::bundle(heap, self.scene.lang));
        svg::target(Nim::heap_letter(heap).to_string(), name, drawing)
    }

    /// A button for each move where there are few; otherwise one for the move being put together.
    fn buttons(&self) -> Html {
        let (record, nim, scene) = (self.record, self.record.rules(), self.scene);
        let take = |played| {
            let pick = nim.print_move(played);
            let is_chosen = scene.draft == pick || scene.hint == Some(&pick);
            Button::new(words::take(nim, played, scene.lang))
                .class(if is_chosen { "primary" } else { "" })
                .enabled(scene.active && legal(record, &pick).is_some())
                .picking(&pick)
        };
        let usual: Vec<Move> = nim.moves(&nim.start()).take(MOST_BUTTONS + 1).collect();
        if scene.draft.starts_with(char::is_alphabetic) && self.needs_a_number() {
            let label = scene.lang.pick("How many?", "Combien ?");
            html! {
                <>
                    <label>{label}<input inputmode="numeric" value={scene.draft[1..].to_owned()}/></label>
                    {Button::new(scene.lang.pick("Take", "Prendre")).class("primary")
                        .enabled(nim.parse_move(scene.draft).is_ok()).picking(scene.draft)}
                </>
            }
        } else if nim.heaps().len() == 1 && usual.len() <= MOST_BUTTONS {
            all(usual.into_iter().map(take))
        } else {
            all(legal(record, scene.draft).map(take))
        }
    }

    fn needs_a_number(&self) -> bool {
        let mut heaps = self.record.rules().heaps().iter().enumerate();
        heaps.any(|(heap, &start)| {
            is_bundled(start) && self.scene.draft.starts_with(Nim::heap_letter(heap))
        })
    }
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

/// A row of matches with the last few lifted, on a patch of table.
fn vignette(count: i32, lifted: i32, width: i32) -> Html {
    let matches = (0..count).map(|index| {
        let class = if index >= count - lifted { "match lifted seat-0" } else { "match" };
        group("", ((2 * index + 1 - count) * 20, 14), html! { <g {class}>{match_shape()}</g> })
    });
    let frame = [-width / 2, -95, width, 190];
    svg::picture(frame, all([rect("felt-patch", frame, 22), all(matches)]))
}

pub fn picture() -> Html {
    vignette(6, 2, 280)
}

pub fn illustrations() -> [Html; 2] {
    [vignette(4, 2, 190), vignette(1, 1, 190)]
}
