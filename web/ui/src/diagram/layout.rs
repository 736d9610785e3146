//! Where each node of a tree goes: leaves side by side, and a parent over its children.

use plyground_engine::search::Chooser;
use plyground_engine::tree::Layers;

/// The extra room between two leaves that are not siblings.
const FAMILY_GAP: i32 = 14;
/// Children spread wider than this hang from a rail, since straight edges would be all but flat.
const WIDEST_FAN: i32 = 750;

#[derive(Debug, PartialEq)]
pub struct Layout {
    /// Each node comes before its children.
    pub places: Vec<Place>,
    /// The width that a leaf takes.
    pub slot: i32,
    pub width: i32,
    pub plies: i32,
    /// Who chooses at each ply, where MAX and MIN do not simply take turns.
    pub choosers: Vec<String>,
    layers: Layers,
    /// Whether it is drawn from right to left. A place's `x` is not: see [`Self::x`].
    is_mirrored: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Place {
    /// The caller's number for the node.
    pub node: usize,
    /// The places of its parent, and just past its last descendant.
    pub parent: usize,
    pub end: usize,
    pub ply: i32,
    /// Which of its parent's children it is, from 1.
    pub rank: usize,
    pub x: i32,
    /// Where its leftmost and rightmost leaves are.
    pub span: (i32, i32),
    /// How far it is to the next node on its level.
    pub room: i32,
    pub has_rail: bool,
}

impl Layout {
    /// From each node's number and ply, with parents before children and numbers rising.
    pub fn new(nodes: impl IntoIterator<Item = (usize, usize)>, slot: i32, layers: Layers) -> Self {
        let mut places: Vec<Place> = Vec::new();
        let (mut above, mut x) = (Vec::new(), slot / 2);
        for (index, (node, ply)) in nodes.into_iter().enumerate() {
            let rise = above.len() - ply;
            if rise > 0 {
                x += slot + if rise > 1 { FAMILY_GAP } else { 0 };
            }
            let rank = above.get(ply).map_or(1, |&sibling: &usize| places[sibling].rank + 1);
            above.truncate(ply);
            let (parent, ply) = (above.last().copied().unwrap_or(0), ply as i32);
            places.push(Place {
                node,
                parent,
                end: index + 1,
                ply,
                rank,
                x,
                span: (x, x),
                room: 0,
                has_rail: false,
            });
            above.push(index);
        }

        let plies = places.iter().map(|place| place.ply).max().unwrap_or(0);
        let mut next_on_level = vec![i32::MAX; plies as usize + 1];
        // Backwards, a parent's `x` is that of its last child until its first one comes.
        for index in (0..places.len()).rev() {
            let child = places[index];
            places[index].room =
                std::mem::replace(&mut next_on_level[child.ply as usize], child.x) - child.x;
            let parent = &mut places[child.parent];
            if parent.end < child.end {
                (parent.end, parent.span.1, parent.x) = (child.end, child.span.1, child.x);
            }
            if index == child.parent + 1 {
                parent.has_rail = parent.x - child.x > WIDEST_FAN;
                parent.x = (parent.x + child.x) / 2;
            }
        }
        Self {
            places,
            slot,
            width: x + slot / 2,
            plies,
            choosers: Vec::new(),
            layers,
            is_mirrored: false,
        }
    }

    /// Puts the first child on the right.
    pub fn mirror(&mut self) {
        self.is_mirrored = true;
        let mut last_on_level = vec![i32::MIN / 2; self.plies as usize + 1];
        for place in &mut self.places {
            place.room =
                place.x - std::mem::replace(&mut last_on_level[place.ply as usize], place.x);
        }
    }

    /// Turns a place's `x` into where it is drawn, and back.
    pub fn x(&self, x: i32) -> i32 {
        if self.is_mirrored { self.width - x } else { x }
    }

    /// Moves each parent on a rail over the way to this node, so that the way is in view.
    pub fn straighten(&mut self, node: usize) {
        let Some(mut child) = self.place_of(node).copied() else { return };
        while child.ply > 0 {
            let parent = &mut self.places[child.parent];
            parent.x = if parent.has_rail { child.x } else { parent.x };
            child = *parent;
        }
    }

    /// Room for a label of this many characters.
    pub fn slot_for(characters: usize) -> i32 {
        (12 * characters as i32 + 26).max(70)
    }

    pub fn place_of(&self, node: usize) -> Option<&Place> {
        let index = self.places.binary_search_by_key(&node, |place| place.node).ok()?;
        Some(&self.places[index])
    }

    /// The branches that lead to a place, each counted from 1: `2.1`.
    pub fn address(&self, place: &Place) -> String {
        let upwards = std::iter::successors(Some(place), |it| Some(&self.places[it.parent]));
        let mut ranks: Vec<String> =
            upwards.take(place.ply as usize).map(|it| it.rank.to_string()).collect();
        ranks.reverse();
        ranks.join(".")
    }

    /// Whether nothing is drawn below a place.
    pub fn is_tip(&self, place: &Place) -> bool {
        self.places[place.end - 1].node == place.node
    }

    /// Who chooses at this ply.
    pub fn chooser(&self, ply: i32) -> Chooser {
        self.layers.chooser(ply as usize)
    }
}

#[cfg(test)]
mod tests {
    use plyground_engine::search::Side;

    use super::*;

    #[test]
    fn a_parent_is_centred_over_its_children_and_no_two_nodes_meet() {
        let layout = Layout::new(
            [0, 1, 2, 2, 1, 1, 2].into_iter().enumerate(),
            100,
            Layers::alternating(Side::Max),
        );
        let xs: Vec<i32> = layout.places.iter().map(|place| place.x).collect();
        assert_eq!(xs, [232, 100, 50, 150, 264, 364, 364]);
        assert!(layout.places.iter().all(|place| place.room >= 100));
        assert_eq!(
            (layout.places[0].span, layout.places[1].end, layout.width),
            ((50, 364), 4, 414)
        );
    }
}
