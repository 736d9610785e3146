//! Where each position of a graph goes: in layers, with every move leading to a later one.

use plyground_engine::search::{Graph, Side};
use plyground_ui::Size;
use plyground_ui::svg::{Frame, Point};

/// Between two neighbours in a layer, and between two layers.
const ACROSS: i32 = 78;
const ALONG: i32 = 116;
const MARGIN: i32 = 47;

pub struct Layout {
    pub spots: Vec<Point>,
    pub frame: Frame,
    /// Whether moves leave a tile by its top or bottom, and not by its sides.
    pub is_upright: bool,
}

impl Layout {
    /// It runs downwards or to the right, whichever is larger in the room.
    pub fn new(graph: &Graph, room: Size) -> Self {
        let layered = by_plies(graph);
        let is_upright = layered.is_some();
        let spots = layered.unwrap_or_else(|| by_distance_to_the_end(graph));
        let sideways = Self::around(spots.iter().map(|&(x, y)| (y, x)).collect(), !is_upright);
        let downwards = Self::around(spots, is_upright);
        if sideways.scale(room) > downwards.scale(room) { sideways } else { downwards }
    }

    fn around(spots: Vec<Point>, is_upright: bool) -> Self {
        let ends = |of: fn(&Point) -> i32| {
            let [least, most] = [spots.iter().map(of).min(), spots.iter().map(of).max()]
                .map(Option::unwrap_or_default);
            (least - MARGIN, most - least + 2 * MARGIN)
        };
        let ((left, width), (top, height)) = (ends(|it| it.0), ends(|it| it.1));
        Self { spots, frame: [left, top, width, height], is_upright }
    }

    /// At which all of it fits the room.
    pub fn scale(&self, room: Size) -> f64 {
        let [_, _, width, height] = self.frame.map(f64::from);
        (f64::from(room.width) / width).min(f64::from(room.height) / height)
    }
}

/// For a game in which all the ways to a position are equally long, such as tic-tac-toe.
fn by_plies(graph: &Graph) -> Option<Vec<Point>> {
    let mut plies = vec![None; graph.vertices.len()];
    plies[0] = Some(0);
    for (from, vertex) in graph.vertices.iter().enumerate() {
        let next = plies[from]? + 1;
        if !vertex.successors().all(|to| *plies[to].get_or_insert(next) == next) {
            return None;
        }
    }
    let spot = |(vertex, &ply): (usize, &Option<i32>)| {
        let count = |others: &[Option<i32>]| others.iter().filter(|&&it| it == ply).count() as i32;
        Some(((2 * count(&plies[..vertex]) + 1 - count(&plies)) * ACROSS / 2, ply? * ALONG))
    };
    plies.iter().enumerate().map(spot).collect()
}

/// For one such as Nim. MAX's positions face MIN's, so that every move crosses the gap between them.
fn by_distance_to_the_end(graph: &Graph) -> Vec<Point> {
    let mut distances = vec![None; graph.vertices.len()];
    longest_game(graph, 0, &mut distances);
    let spot = |vertex: usize| {
        let side = graph.vertices[vertex].side;
        let is_alike = |&other: &usize| {
            distances[other] == distances[vertex] && graph.vertices[other].side == side
        };
        let across = ALONG + (0..vertex).filter(is_alike).count() as i32 * ACROSS;
        (if side == Side::Max { -across } else { across }, -distances[vertex].unwrap_or(0) * ACROSS)
    };
    (0..graph.vertices.len()).map(spot).collect()
}

fn longest_game(graph: &Graph, vertex: usize, known: &mut [Option<i32>]) -> i32 {
    let plies = known[vertex].unwrap_or_else(|| {
        graph.vertices[vertex]
            .successors()
            .map(|to| 1 + longest_game(graph, to, known))
            .max()
            .unwrap_or(0)
    });
    *known[vertex].insert(plies)
}
