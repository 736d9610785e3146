//! Which part of a tree is in view. Left to itself, this depends only on the tree, the room and
//! the node in focus, so that a step always looks the same.

use super::layout::Layout;
use super::lens::{MARGINS, bounds};
use crate::size::Size;
use serde::{Deserialize, Serialize};

pub type Spot = (f64, f64);

const LARGEST_FIT: f64 = 1.2;
const LARGEST: f64 = 2.5;
const COMFORT: f64 = 1.35;
const FINGER_SCALE: f64 = 0.8;
const LEAST_ROW: f64 = 98.0;
const STEADY_ROW: f64 = 124.0;
const MOST_ROW: f64 = 190.0;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Camera {
    pub centre: Spot,
    /// Pixels to a unit of the layout.
    pub scale: f64,
}

/// How the camera chooses its scale.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Framing {
    /// The whole tree if it would be readable, or else the part round the focus.
    #[default]
    Whole,
    /// The whole tree, however small that makes it.
    Entire,
    /// The tree changes shape from step to step, so neither its scale nor its rows follow it.
    Steady,
    /// Near enough for a finger to fill in a node.
    Close,
}

/// A tree in the room that it has.
#[derive(Clone, Copy)]
pub struct Setting {
    pub room: Spot,
    /// The distance between two levels.
    pub row: i32,
    /// The tree's top left corner, and its size.
    corner: Spot,
    size: Spot,
}

impl Setting {
    pub fn new(layout: &Layout, room: Size, framing: Framing) -> Self {
        let room = (f64::from(room.width.max(1)), f64::from(room.height.max(1)));
        let width = f64::from(bounds(layout, 0)[2]);
        let least = if framing == Framing::Entire { 0.0 } else { readable(room) };
        let scale = (room.0 / width).clamp(least, LARGEST_FIT);
        let filling = (room.1 / scale - f64::from(MARGINS)) / f64::from(layout.plies.max(1));
        let row = if framing == Framing::Steady {
            STEADY_ROW
        } else {
            filling.clamp(LEAST_ROW, MOST_ROW)
        } as i32;
        let [left, top, width, height] = bounds(layout, row).map(f64::from);
        Self { room, row, corner: (left, top), size: (width, height) }
    }

    pub fn fit(self) -> Camera {
        let scale = (self.room.0 / self.size.0).min(self.room.1 / self.size.1).min(LARGEST_FIT);
        self.confine(Camera { centre: self.corner, scale })
    }

    pub fn follow(self, focus: Spot, framing: Framing) -> Camera {
        let (whole, least) = (self.fit().scale, readable(self.room));
        let every_level = self.room.1 / self.size.1;
        let scale = match framing {
            Framing::Steady => least * COMFORT,
            Framing::Entire => whole,
            // Seeing all of a tree is worth a little squinting.
            Framing::Close if whole >= FINGER_SCALE / COMFORT => whole,
            Framing::Close => FINGER_SCALE,
            Framing::Whole if whole >= least / COMFORT => whole,
            Framing::Whole => every_level.clamp(least, least * COMFORT),
        };
        self.confine(Camera { centre: (focus.0, focus.1 + f64::from(self.row) / 4.0), scale })
    }

    /// Keeps the tree in view: centred where it fits, and never short of the edge where it does not.
    pub fn confine(self, Camera { centre, scale }: Camera) -> Camera {
        let along = |centre: f64, corner: f64, size: f64, room: f64| {
            let half = (room / scale).min(size) / 2.0;
            centre.max(corner + half).min(corner + size - half)
        };
        let x = along(centre.0, self.corner.0, self.size.0, self.room.0);
        Camera { centre: (x, along(centre.1, self.corner.1, self.size.1, self.room.1)), scale }
    }

    /// Zooms about a point, given in pixels from the middle, and then drags by so many pixels.
    pub fn moved(self, camera: Camera, about: Spot, factor: f64, drag: Spot) -> Camera {
        let least = self.fit().scale.min(camera.scale);
        let scale = (camera.scale * factor).max(least).min(LARGEST);
        let along =
            |centre, about: f64, drag: f64| centre + about / camera.scale - (about + drag) / scale;
        let centre =
            (along(camera.centre.0, about.0, drag.0), along(camera.centre.1, about.1, drag.1));
        self.confine(Camera { centre, scale })
    }

    /// Left, top, right and bottom of what the camera sees, with a border of this share of it.
    pub fn seen(self, Camera { centre: (x, y), scale }: Camera, border: f64) -> [i32; 4] {
        let half = |room: f64| room / scale * (0.5 + border);
        let (wide, high) = (half(self.room.0), half(self.room.1));
        [x - wide, y - high, x + wide, y + high].map(|edge| edge as i32)
    }
}

/// The smallest scale at which numbers can be read. A phone is held closer.
fn readable(room: Spot) -> f64 {
    if room.0 < 520.0 { 0.41 } else { 0.55 }
}
