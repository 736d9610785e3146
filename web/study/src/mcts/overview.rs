//! The whole tree at a glance. Each node has as much of the width as it has had of the playouts.

use std::fmt::Write;

use plyground_ui::diagram::glyph;
use plyground_ui::svg::{self, Point, all, path};
use plyground_ui::{Size, use_size};
use plyground_words::{count, say};
use yew::prelude::*;

use super::drawing::{EDGES, edge_class};
use super::frame::Frame;

const MARGIN: i32 = 16;
/// A branch with less of the width than this, in pixels, would add only ink.
const THINNEST: f64 = 0.3;
/// The root's moves are named if they have this much.
const NAMED: f64 = 14.0;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub frame: Frame,
}

#[function_component]
pub fn Overview(Props { frame }: &Props) -> Html {
    let node = use_node_ref();
    let drawing = use_size(&node).map(|room| draw(frame, room.at_usual_type()));
    html! { <div class="card subject overview" ref={node}>{drawing}</div> }
}

/// A node's share of the width, and how much of that its children have taken so far.
#[derive(Clone, Copy)]
struct Span {
    ply: i32,
    left: f64,
    width: f64,
    taken: f64,
}

fn spans(frame: &Frame, width: f64) -> Vec<Span> {
    let visits = |node: usize| f64::from(frame.scores[node].visits.max(1));
    let mut spans = vec![Span { ply: 0, left: 0.0, width, taken: 0.0 }];
    for node in frame.nodes().skip(1) {
        let parent = &mut spans[frame.samples.nodes[node].parent];
        let (left, width) = (parent.left + parent.taken, width * visits(node) / visits(0));
        parent.taken += width;
        let span = Span { ply: parent.ply + 1, left, width, taken: 0.0 };
        spans.push(span);
    }
    spans
}

fn draw(frame: &Frame, Size { width, height }: Size) -> Html {
    let spans = spans(frame, f64::from(width - 2 * MARGIN));
    let row = (height - 2 * MARGIN) / spans.iter().map(|span| span.ply).max().unwrap_or(0).max(3);
    let at = |span: &Span| -> Point {
        (MARGIN + (span.left + span.width / 2.0) as i32, MARGIN + span.ply * row)
    };
    let way = Vec::from_iter(frame.samples.ancestry(frame.current()));
    let (mut outlines, mut names) = (EDGES.map(|_| String::new()), Vec::new());
    for (node, span) in spans.iter().enumerate().skip(1) {
        let ((x0, y0), (x1, y1)) = (at(&spans[frame.samples.nodes[node].parent]), at(span));
        if span.width >= THINNEST || way.contains(&node) {
            write!(outlines[edge_class(frame, node, &way)], "M{x0} {y0}L{x1} {y1}").ok();
        }
        let name = frame.played(node);
        if span.ply == 1 && span.width >= NAMED.max(11.0 * name.len() as f64) {
            names.push(glyph::edge_name((x1, y1), name));
        }
    }
    let edges = EDGES.into_iter().zip(outlines).map(|(class, outline)| path(class, outline));
    let nodes = count!(frame.lang, spans.len() as u64, "{count} node", "{count} nodes");
    let name = say!(frame.lang, "The whole tree: {nodes}");
    svg::figure("whole-tree", [0, 0, width, height], name, all([all(edges), all(names)]))
}
