//! A tree to play on, from the root down.

use plyground_model::AnyRecord;
use std::rc::Rc;

use plyground_engine::Record;
use plyground_engine::tree::Tree;
use plyground_model::games::tree::Outline;
use plyground_play::games::tree::outline::{describer, layout, probabilities, shape};
use plyground_play::games::tree::words;
use plyground_play::screen::Play;
use plyground_play::{Draw, OpenTab, Scene};
use plyground_ui::Identity;
use plyground_ui::diagram::{Canvas, Lens, Place, glyph};
use plyground_ui::svg::{self, all, group};
use yew::prelude::*;

pub fn drawer(record: &Rc<dyn AnyRecord>) -> Option<Rc<Draw>> {
    let record = record.clone().into_game::<Tree>()?;
    Some(Rc::new(move |scene| view(&record, scene)))
}

pub fn play(open: &OpenTab) -> Option<Html> {
    let board = drawer(&open.play.session.record)?;
    Some(
        html! { <Play shell={open.shell.clone()} play={open.play.clone()} board={Identity(board)}/> },
    )
}

fn view(record: &Record<Tree>, scene: &Scene) -> Html {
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
            let label = all((!outline.is_chance(focus))
                .then(|| glyph::edge_name(lens.on_edge(place, 70), &played)));
            all([
                label,
                group(look, lens.at(place), svg::target(played, name, all([glyph::hit(), shape]))),
            ])
        };
        all([
            glyph::halo(lens.at(&lens.layout.places[focus])),
            lens.edges(&["edge", "edge best"], |node| line.contains(&node).into()),
            probabilities(&outline, &lens, lang),
            all(lens.places().map(node)),
        ])
    };
    html! { <Canvas {lang} name={words::board(lang)} {layout} {describe} draw={Callback::from(draw)} {focus}/> }
}
