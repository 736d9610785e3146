//! The pile, and a rack for each hand. A tile that is taken slides to its rack.

use plyground_engine::Record;
use plyground_engine::letters::{Letters, Solution};
use plyground_ui::svg::{self, Point, all, group, rect, text};
use plyground_ui::{Slide, seat_class};
use yew::prelude::*;

use super::claim::OFFER_TAGS;
use super::words;
use crate::scene::Scene;

/// The room that a full-size tile takes.
const PITCH: i32 = 64;
const RACK_HEIGHT: i32 = 52;
const PILE_HEIGHT: i32 = 96;
const RACK_LABEL: i32 = 122;
const OFFER_WIDTH: i32 = 2 * PITCH + 20;

pub fn view(record: &Record<Letters>, scene: &Scene) -> Html {
    let (game, position) = (record.rules(), record.position());
    let mut layout = Layout::new(game.pile().len() as i32, scene.size.is_narrow());
    // On a phone, the empty pile gives its room to the words and the result.
    if scene.size.is_narrow() && record.outcome().is_some() {
        layout.pile_height = 0;
    }
    let left: Vec<char> = game.left(position).collect();
    let played = &record.moves()[..record.cursor()];

    let tiles = game.pile().iter().map(|&letter| {
        let in_pile = left.iter().position(|&each| each == letter);
        let taken_at = played.iter().position(|&each| each == letter).unwrap_or(0);
        let ((at, scale), look) = match in_pile {
            Some(place) => {
                let is_hint = scene.hint.is_some_and(|hint| hint.starts_with(letter));
                let tag = OFFER_TAGS.get(place).copied().filter(|_| scene.is_coached);
(layout.in_pile(place as i32), classes!(is_hint.then_some("hinted"), tag))
            }
            None => (layout.in_rack(taken_at), classes!("held", seat_class(taken_at % 2))),
        };
        let on_offer = scene.active && in_pile.is_some_and(|place| place < 2);
        let name = on_offer.then(|| words::take(letter, scene.lang));
        let drawing = all([tile(letter, look, (0, 0)), rect("hit", [-32, -32, 64, 64], 12)]);
        html! { <Slide key={letter.to_string()} {at} {scale}>{svg::target(letter.to_string(), name, drawing)}</Slide> }
    });

    let rack = |seat: usize| {
        let marks = all([
            rect("rack", [0, -RACK_HEIGHT / 2, layout.width, RACK_HEIGHT], 12),
            text("rack-name", (12, -10), &scene.names[seat]),
            // The same mark as beside the words: round for the first player, and square for the second.
            rect("rack-mark", [12, 5, 12, 12], if seat == 0 { 6 } else { 1 }),
            text("rack-score", (30, 11), words::points(game.score(position, seat), scene.lang)),
        ]);
        group(seat_class(seat), (0, layout.rack_y(seat)), marks)
    };
    let half_height = layout.rack_y(0) + RACK_HEIGHT / 2;
    let drawing = all([
        rect("pile-well", [0, -layout.pile_height / 2, layout.width, layout.pile_height], 14),
        all((!left.is_empty()).then(|| rect("current-row", [8, -38, OFFER_WIDTH - 8, 76], 13))),
        rack(0),
        rack(1),
        html! { <g>{for tiles}</g> },
        all(scene
            .help::<Vec<Solution>>()
            .map(|solutions| endings(solutions, record.turn(), &layout))),
    ]);
    let frame = [-2, -half_height - 2, layout.width + 4, 2 * half_height + 4];
    svg::board(frame, words::board(record, scene), drawing)
}

/// The secret: below each letter on offer, the final score, with the mover's first.
fn endings(solutions: &[Solution], mover: usize, layout: &Layout) -> Html {
    let best = solutions.iter().map(|solution| solution.lead(mover)).max();
    all((0..).zip(solutions).map(|(place, solution)| {
        let score = format!("{}–{}", solution.scores[mover], solution.scores[1 - mover]);
        let class = classes!("ending", (Some(solution.lead(mover)) == best).then_some("best"));
        let label = if score.chars().count() <= 7 { score } else { "…".to_owned() };
        let pill = all([rect("", [-31, -11, 62, 22], 11), text("", (0, 0), label)]);
        group(class, (layout.in_pile(place).0.0, 36), pill)
    }))
}

/// Places and sizes, the sizes in percent of a full tile.
struct Layout {
    width: i32,
    pile_height: i32,
    queue_columns: i32,
    queue_lines: i32,
    queue_scale: i32,
    rack_scale: i32,
}

impl Layout {
    fn new(letters: i32, narrow: bool) -> Self {
        let width = if narrow { 360 } else { 680 };
        let queued = (letters - 2).max(1);
        let columns = |lines: i32| (queued + lines - 1) / lines;
        let scale = |lines: i32| {
            let room = ((width - OFFER_WIDTH - 14) / columns(lines)).min((PILE_HEIGHT - 8) / lines);
            (room * 100 / PITCH).min(80)
        };
        let queue_lines = [3, 2, 1].into_iter().max_by_key(|&lines| scale(lines)).unwrap_or(1);
        let rack_room = (width - RACK_LABEL) / ((letters + 1) / 2);
        Self {
            width,
            pile_height: PILE_HEIGHT,
            queue_columns: columns(queue_lines),
            queue_lines,
            queue_scale: scale(queue_lines),
            rack_scale: (rack_room * 100 / PITCH).min(72),
        }
    }

    /// The first player's rack is the nearer one.
    fn rack_y(&self, seat: usize) -> i32 {
        (self.pile_height + RACK_HEIGHT + 12) / if seat == 0 { 2 } else { -2 }
    }

    fn in_rack(&self, ply: usize) -> (Point, i32) {
        let pitch = PITCH * self.rack_scale / 100;
        (
            (RACK_LABEL - 6 + pitch * (ply as i32 / 2) + pitch / 2, self.rack_y(ply % 2)),
            self.rack_scale,
        )
    }

    fn in_pile(&self, place: i32) -> (Point, i32) {
        if place < 2 {
            return ((14 + place * PITCH + PITCH / 2, 0), 100);
        }
        let (column, line) = ((place - 2) % self.queue_columns, (place - 2) / self.queue_columns);
        let pitch = PITCH * self.queue_scale / 100;
        let y = (2 * line + 1 - self.queue_lines) * pitch / 2;
        ((OFFER_WIDTH + 8 + column * pitch + pitch / 2, y), self.queue_scale)
    }
}

fn tile(letter: char, look: Classes, at: Point) -> Html {
    let shapes = [
        rect("tile-edge", [-28, -26, 56, 56], 9),
        rect("tile-face", [-28, -29, 56, 55], 9),
        text("tile-letter", (0, -1), letter),
    ];
    group(classes!("tile", look), at, all(shapes))
}

/// Rows of tiles on a patch of wood. Each row has the classes that give it its look.
fn vignette(width: i32, height: i32, rows: &[(&str, &'static str)]) -> Html {
    let centred = |place: usize, count: usize| (2 * place as i32 + 1 - count as i32) * PITCH / 2;
    let tiles = rows.iter().enumerate().flat_map(|(line, &(letters, look))| {
        let at = move |place| (centred(place, letters.len()), centred(line, rows.len()));
        letters.chars().enumerate().map(move |(place, letter)| tile(letter, look.into(), at(place)))
    });
    let frame = [-width / 2, -height / 2, width, height];
    svg::picture(frame, all([rect("wood-patch", frame, height / 9), all(tiles)]))
}

pub fn picture() -> Html {
    let tiles = (0..)
        .zip("MULE".chars())
        .map(|(place, letter)| tile(letter, Classes::new(), (place * PITCH, 0)));
    svg::picture([-48, -60, 4 * PITCH + 32, 120], all(tiles))
}

pub fn illustrations() -> [Html; 2] {
    [
        vignette(144, 144, &[("AB", "")]),
        vignette(144, 144, &[("AS", "held seat-1"), ("ON", "held seat-0")]),
    ]
}
