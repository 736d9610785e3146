//! The part of a tree that is in view. Only this is drawn.

use std::fmt::Write;
use std::rc::Rc;

use yew::Html;

use super::glyph::HALF_HEIGHT;
use super::layout::{Layout, Place};
use crate::svg::{self, Frame, Point, all, path};

const TOP: i32 = 52;
/// The room above the root and below the leaves.
pub const MARGINS: i32 = TOP + 78;
const RAIL_DROP: i32 = 12;
const SIDES: i32 = 24;
/// Past this many nodes a whole tree is drawn by its edges alone.
const MOST_DETAILED: usize = 5_000;

#[derive(Clone)]
pub struct Lens {
    pub layout: Rc<Layout>,
    pub row: i32,
    /// Left, top, right and bottom.
    pub seen: [i32; 4],
    /// Above zero, nodes are too small to draw, and edges closer than this are drawn as one.
    pub blur: i32,
}

pub fn bounds(layout: &Layout, row: i32) -> Frame {
    [-SIDES, -TOP, layout.width + 2 * SIDES, layout.plies * row + MARGINS]
}

impl Lens {
    /// All of a tree, for paper.
    pub fn whole(layout: Rc<Layout>) -> Self {
        let row = (layout.width / 7).clamp(116, 170);
        let [left, top, width, height] = bounds(&layout, row);
        let blur = if layout.places.len() > MOST_DETAILED { width / 2_000 + 1 } else { 0 };
        Self { layout, row, seen: [left, top, left + width, top + height], blur }
    }

    pub fn picture(&self, name: String, drawing: Html) -> Html {
        svg::figure("diagram", bounds(&self.layout, self.row), name, drawing)
    }

    pub fn at(&self, place: &Place) -> Point {
        (self.layout.x(place.x), place.ply * self.row)
    }

    /// The point so many hundredths of the way down the edge to a node.
    pub fn on_edge(&self, place: &Place, percent: i32) -> Point {
        let ((x0, y0), (x1, y1)) = (self.at(&self.layout.places[place.parent]), self.at(place));
        let (y0, y1) = (y0 + HALF_HEIGHT, y1 - HALF_HEIGHT);
        let x0 = if self.layout.places[place.parent].has_rail { x1 } else { x0 };
        (x0 + (x1 - x0) * percent / 100, y0 + (y1 - y0) * percent / 100)
    }

    /// Where a probability goes on the edge to a node. Long ones go high and low in turn.
    pub fn for_probability(&self, place: &Place, label: &str) -> Point {
        let is_long = label.chars().count() > 3;
        self.on_edge(place, if is_long { [72, 38][place.rank % 2] } else { 55 })
    }

    /// The nodes to draw.
    pub fn places(&self) -> impl Iterator<Item = &Place> {
        let [left, _, right, _] = self.seen;
        self.near()
            .into_iter()
            .filter(move |it| self.blur == 0 && (left..right).contains(&self.layout.x(it.x)))
    }

    /// The edges, as one shape for each class. Later classes are drawn over earlier ones.
    pub fn edges(&self, classes: &[&'static str], class_of: impl Fn(usize) -> usize) -> Html {
        let mut outlines = vec![String::new(); classes.len()];
        for place in self.near().into_iter().filter(|place| place.ply > 0) {
            let ((x0, y0), (x1, y1)) = (self.on_edge(place, 0), self.on_edge(place, 100));
            let y1 = if self.blur > 0 { y1 + 2 * HALF_HEIGHT } else { y1 + 4 };
            let outline = &mut outlines[class_of(place.node)];
            match &self.layout.places[place.parent] {
                parent if parent.has_rail => {
                    write!(outline, "M{} {y0}v{RAIL_DROP}H{x1}V{y1}", self.at(parent).0)
                }
                _ => write!(outline, "M{x0} {y0}L{x1} {y1}"),
            }
            .ok();
        }
        all(classes.iter().zip(outlines).map(|(class, outline)| path(class, outline)))
    }

    /// The nodes that are in view, or whose edge may be.
    fn near(&self) -> Vec<&Place> {
        let [left, top, right, bottom] = self.seen;
        let [left, right] = [left, right].map(|edge| self.layout.x(edge));
        let (left, right) = (left.min(right), left.max(right));
        let mut drawn_to = vec![i32::MIN; self.layout.plies as usize + 1];
        let (mut near, mut index) = (Vec::new(), 0);
        while let Some(place) = self.layout.places.get(index) {
            let (y, drawn_to) = (place.ply * self.row, &mut drawn_to[place.ply as usize]);
            let is_distinct = place.span.1 >= drawn_to.saturating_add(self.blur);
            // Of the edges that leave the view along a rail, the first and the last draw it all.
            let parent = &self.layout.places[place.parent];
            let is_an_end = place.rank == 1 || place.end == parent.end || place.end > index + 1;
            let is_near = !parent.has_rail || is_an_end || (left..right).contains(&place.x);
            let crosses = parent.x.min(place.x) < right && parent.x.max(place.x) >= left;
            if is_distinct && is_near && crosses && y >= top {
                near.push(place);
                *drawn_to = place.span.1;
            }
            let has_more =
                is_distinct && y < bottom && place.span.0 < right && place.span.1 >= left;
            index = if has_more { index + 1 } else { place.end };
        }
        near
    }
}
