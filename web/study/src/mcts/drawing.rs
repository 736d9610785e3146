//! The top of the tree as it stands at one step, with its numbers.

use std::cmp::Reverse;

use plyground_engine::tree::Layers;
use plyground_model::view::Phase;
use plyground_ui::diagram::{Layout, Lens, Place, glyph};
use plyground_ui::seat_class;
use plyground_ui::svg::{self, all, group, path, rect, text};
use yew::prelude::*;

use super::frame::Frame;
use crate::tile;

/// Besides the root's children and the current way down.
const MOST_VISITED: usize = 12;
pub const EDGES: [&str; 4] = ["seldom-taken", "often-taken", "most-taken", "edge best"];

/// The place in [`EDGES`] of the branch to a node. `way` leads to the current node.
pub fn edge_class(frame: &Frame, node: usize, way: &[usize]) -> usize {
    match 100 * frame.scores[node].visits / frame.scores[0].visits.max(1) {
        _ if way.contains(&node) => 3,
        25.. => 2,
        5.. => 1,
        _ => 0,
    }
}

pub struct Drawing {
    pub frame: Frame,
    /// The nodes that are drawn, each before its children. The layout numbers them by this list.
    pub shown: Vec<usize>,
}

impl Drawing {
    pub fn new(frame: Frame) -> Self {
        let nodes = &frame.samples.nodes;
        let mut ranked = Vec::from_iter(frame.nodes().skip(1));
        ranked.sort_by_key(|&node| (nodes[node].parent > 0, Reverse(frame.scores[node].visits)));
        ranked.truncate(frame.children(0).count() + MOST_VISITED);
        ranked.extend(frame.samples.ancestry(frame.current()).filter(|&node| node > 0));
        ranked.sort_unstable();
        ranked.dedup();
        let mut children = vec![Vec::new(); nodes.len()];
        ranked.into_iter().for_each(|node| children[nodes[node].parent].push(node));
        let (mut shown, mut waiting) = (Vec::new(), vec![0]);
        while let Some(node) = waiting.pop() {
            shown.push(node);
            waiting.extend(children[node].iter().rev());
        }
        Self { frame, shown }
    }

    pub fn layout(&self) -> Layout {
        let samples = &self.frame.samples;
        let plies = self.shown.iter().map(|&node| samples.ancestry(node).count() - 1);
        let digits = self.frame.scores[0].visits.to_string().len();
        let label =
            if self.frame.subject.search_info.tile.is_some() { 2 * digits } else { digits + 2 };
        Layout::new(
            plies.enumerate(),
            Layout::slot_for(label),
            Layers::alternating(samples.nodes[0].side),
        )
    }

    /// The number that the layout has for a node.
    pub fn place_of(&self, node: usize) -> usize {
        self.shown.iter().position(|&it| it == node).unwrap_or(0)
    }

    pub fn draw(&self, lens: &Lens, selected: Option<usize>) -> Html {
        let frame = &self.frame;
        let way = Vec::from_iter(frame.samples.ancestry(frame.current()));
        let edges = lens.edges(&EDGES, |place| edge_class(frame, self.shown[place], &way));
        let at = |node| lens.at(&lens.layout.places[self.place_of(node)]);
        let is_lit =
            |&&node: &&usize| node == frame.current() || frame.phase == Phase::Backpropagate;
        let halos = way.iter().filter(is_lit).chain(&selected).map(|&node| glyph::halo(at(node)));
        let has_playout = frame.phase == Phase::Simulate && frame.iteration().plies > 0;
        let playout = has_playout.then(|| {
            group(
                "",
                at(frame.current()),
                path("playout", "M0 30q12 6 0 12t0 12 0 12l-7-7m7 7 9-5"),
            )
        });
        all([
            all(halos),
            edges,
            all(playout),
            all(lens.places().map(|place| self.node(lens, place))),
        ])
    }

    fn node(&self, lens: &Lens, place: &Place) -> Html {
        let (frame, node) = (&self.frame, self.shown[place.node]);
        let (wins, visits) =
            (frame.wins(node), frame.lang.number(frame.scores[node].visits.into()));
        let (chooser, half) = (frame.samples.chooser(node), lens.layout.slot / 2 - 7);
        let shape = match frame.subject.tile(&frame.samples.path(node)) {
            Some(picture) if node == 0 => tile::view(picture, chooser, &visits),
            Some(picture) => tile::view(picture, chooser, &format!("{wins}/{visits}")),
            None if node == 0 => glyph::leaf(&lens.layout, &visits),
            None => group(
                seat_class(chooser as usize),
                (0, 0),
                all([
                    rect("tally-frame", [-half, -27, 2 * half, 54], 9),
                    text("tally-wins", (0, -13), wins),
                    path("tally-bar", format!("M{} 0H{}", 8 - half, half - 8)),
                    text("tally-visits", (0, 14), visits),
                ]),
            ),
        };
        let name =
            (node > 0).then(|| glyph::edge_name(lens.on_edge(place, 72), frame.played(node)));
        let target = svg::target(node.to_string(), None, all([glyph::hit(), shape]));
        all([all(name), group("", lens.at(place), target)])
    }
}
