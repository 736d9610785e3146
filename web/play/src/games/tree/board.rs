//! A tree to play on, from the root down.

use plyground_model::games::tree::Outline;
use plyground_words::Lang;
use std::rc::Rc;

use plyground_engine::Record;
use plyground_engine::search::Side;
use plyground_engine::tree::Tree;
use plyground_ui::diagram::{Canvas, Lens, Place, glyph};
use plyground_ui::svg::{self, all, group, path, rect, text};
use yew::prelude::*;

use super::outline::{describer, layout, name};
use super::words;
use crate::scene::Scene;

const MOST_IN_A_MINIATURE: usize = 64;

pub fn view(record: &Record<Tree>, scene: &Scene) -> Html {
    let outline = Outline::of(&record.link());
    let mut line = vec![0];
    for &place in &record.moves()[..record.cursor()] {
        line.extend(outline.children(line[line.len() - 1]).nth(place));
    }
    let (focus, layout) = (line[line.len() - 1], Rc::new(layout(&outline)));
    let children: Vec<usize> = outline.children(focus).collect();
    let (lang, active, hint) = (scene.lang, scene.active, scene.hint.map(str::to_owned));
    let describe = describer(&outline, lang);
    let draw = move |lens: Lens| {
        let node = |place: &Place| {
            let shape = shape(&outline, &lens, place, lang);
            let Ok(index) = children.binary_search(&place.node) else {
                return group("", lens.at(place), shape);
            };
            let played = (index + 1).to_string();
            let look = (hint.as_ref() == Some(&played)).then_some("node selected");
            let name = active.then(|| words::pick(&played, lang));
            let label = glyph::edge_name(lens.on_edge(place, 70), &played);
            all([
                label,
                group(look, lens.at(place), svg::target(played, name, all([glyph::hit(), shape]))),
            ])
        };
        all([
            glyph::halo(lens.at(&lens.layout.places[focus])),
            lens.edges(&["edge", "edge best"], |node| line.contains(&node).into()),
            all(lens.places().map(node)),
        ])
    };
    html! { <Canvas {lang} name={words::board(lang)} {layout} {describe} draw={Callback::from(draw)} {focus}/> }
}

fn shape(outline: &Outline, lens: &Lens, place: &Place, lang: Lang) -> Html {
    let node = &outline.items[place.node];
    let shape = match &node.leaf {
        Some(leaf) => glyph::leaf(&lens.layout, &lang.decimal(leaf)),
        None => glyph::branch(lens.layout.side(place.ply), ""),
    };
    all([shape, name(node)])
}

/// A tree that is too large to make out gets the picture of any tree.
pub fn miniature(record: &Record<Tree>, lang: Lang) -> Html {
    let outline = Outline::of(&record.link());
    if outline.items.len() > MOST_IN_A_MINIATURE {
        return picture();
    }
    let lens = Lens::whole(Rc::new(layout(&outline)));
    let nodes =
        lens.places().map(|place| group("", lens.at(place), shape(&outline, &lens, place, lang)));
    lens.picture(words::board(lang), all([lens.edges(&["edge"], |_| 0), all(nodes)]))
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
