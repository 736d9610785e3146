//! Pictures of a tree. The board that it is played on is in `study`.

use plyground_model::games::tree::Outline;
use plyground_words::Lang;
use std::rc::Rc;

use plyground_engine::Record;
use plyground_engine::search::Side;
use plyground_engine::tree::Tree;
use plyground_ui::diagram::{Lens, glyph};
use plyground_ui::svg::{self, all, group, path, rect, text};
use yew::prelude::*;

use super::outline::{layout, probabilities, shape};
use super::words;

const MOST_IN_A_MINIATURE: usize = 64;

/// A tree that is too large to make out gets the picture of any tree.
pub fn miniature(record: &Record<Tree>, lang: Lang) -> Html {
    let outline = Outline::of(&record.link());
    if outline.items.len() > MOST_IN_A_MINIATURE {
        return picture();
    }
    let lens = Lens::whole(Rc::new(layout(&outline)));
    let nodes =
        lens.places().map(|place| group("", lens.at(place), shape(&outline, &lens, place, lang)));
    lens.picture(
        words::board(lang),
        all([lens.edges(&["edge"], |_| 0), probabilities(&outline, &lens, lang), all(nodes)]),
    )
}

pub fn picture() -> Html {
    let leaf = |x, value| {
        group(
            "leaf",
            (x, 150),
            all([rect("shape", [-22, -22, 44, 44], 9), text("value", (0, 0), value)]),
        )
    };
    let drawing = all([
        rect("paper-patch", [-162, -40, 324, 220], 25),
        path("edge", "M0 24 72 48M-72 100-40 130M72 100 40 130"),
        path("edge best", "M0 24-72 48M-72 100-108 130"),
        path("edge skipped", "M72 100 108 130"),
        glyph::cross((93, 114)),
        glyph::branch(Side::Max, "3"),
        group("", (-72, 75), glyph::branch(Side::Min, "3")),
        group("", (72, 75), glyph::branch(Side::Min, "≤2")),
        all([
            leaf(-108, 3),
            leaf(-40, 8),
            leaf(40, 2),
            group("node skipped", (0, 0), leaf(108, 6)),
        ]),
    ]);
    svg::picture([-162, -40, 324, 220], group("diagram", (0, 0), drawing))
}

pub fn illustrations() -> [Html; 2] {
    [Side::Max, Side::Min].map(|side| svg::picture([-36, -36, 72, 72], glyph::branch(side, "")))
}
