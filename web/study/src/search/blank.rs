//! The tree of a trace with nothing filled in, and what it shares with the tree that is being searched.

use plyground_engine::tree::Layers;
use plyground_jobs::trace::{Kind, Trace};
use plyground_ui::diagram::glyph::{self, Beside};
use plyground_ui::diagram::{Layout, Lens, Place};
use plyground_ui::svg::{all, group};
use yew::prelude::*;

use crate::moment::Moment;

/// Of these nodes, each with its ply. A search from right to left is drawn from right to left.
pub fn layout(trace: &Trace, shown: impl IntoIterator<Item = (usize, usize)>, slot: i32) -> Layout {
    let mut sides = Vec::new();
    for node in trace.nodes.iter().filter(|node| node.kind == Kind::Branch) {
        sides.extend((node.ply == sides.len()).then_some(node.chooser()));
    }
    let mut layout = Layout::new(shown, slot, Layers::starting_with(&sides));
    if trace.is_reversed {
        layout.mirror();
    }
    layout
}

/// In characters, among the names that must fit under a leaf or over a branch.
pub fn longest_name(trace: &Trace) -> usize {
    let names =
        (0..trace.nodes.len()).flat_map(|node| [trace.node_name(node), trace.branch_name(node)]);
    names.flatten().map(|name| name.chars().count()).max().unwrap_or(0)
}

/// `is_flanked` says that α and β stand on both sides of the node.
pub fn name(moment: &Moment, node: usize, is_flanked: bool) -> Html {
    let beside = match moment.node(node).kind {
        Kind::Branch if is_flanked => Beside::Above,
        Kind::Branch => Beside::Left,
        _ => Beside::Below,
    };
    all(moment.timeline.trace.node_name(node).map(|name| glyph::node_name(name, beside)))
}

/// `extra` draws what goes with each node.
pub fn draw(moment: &Moment, lens: &Lens, edges: Html, extra: impl Fn(&Place) -> Html) -> Html {
    let node = |place: &Place| {
        let node = moment.node(place.node);
        let shape = match node.kind {
            Kind::Result | Kind::Estimate => glyph::leaf(&lens.layout, &moment.value(node.value)),
            _ => glyph::branch(node.chooser(), ""),
        };
        let branch = moment.branch_label(place.node);
        let spot = |name: &str| {
            if moment.node(node.parent).is_chance {
                lens.for_probability(place, name)
            } else {
                lens.on_edge(place, 30)
            }
        };
        let drawing = all([
            all(branch.map(|name| glyph::edge_name(spot(&name), &name))),
            group("node hollow", lens.at(place), all([shape, name(moment, place.node, false)])),
        ]);
        html! { <g key={place.node}>{drawing}{extra(place)}</g> }
    };
    html! { <>{edges}<g>{for lens.places().map(node)}</g></> }
}

pub fn draw_bare(moment: &Moment, lens: &Lens) -> Html {
    draw(moment, lens, lens.edges(&["edge"], |_| 0), |_| Html::default())
}
