//! The star: its 121 holes and six points.
//!
//! ```text
//! a              3              Rows go from `a` to `q`, and holes from 1 at the left.
//! b             3 3
//! c            3 3 3            The digits are the points' numbers.
//! d           3 3 3 3
//! e  2 2 2 2 . . . . . 4 4 4 4
//! f   2 2 2 . . . . . . 4 4 4
//! g    2 2 . . . . . . . 4 4
//! h     2 . . . . . . . . 4
//! i      . . . . . . . . .
//! j     1 . . . . . . . . 5
//! k    1 1 . . . . . . . 5 5
//! l   1 1 1 . . . . . . 5 5 5
//! m  1 1 1 1 . . . . . 5 5 5 5
//! n           0 0 0 0
//! o            0 0 0
//! p             0 0
//! q              0
//! ```

use std::fmt;
use std::sync::LazyLock;

use super::HoleSet;
use crate::Fault;

pub(super) const HOLES: u8 = 121;
const ROW_LENGTHS: [i8; 17] = [1, 2, 3, 4, 13, 12, 11, 10, 9, 10, 11, 12, 13, 4, 3, 2, 1];
const MIDDLE_ROW: i8 = 8;
/// From a hole to each neighbour, as [`Hole::place`] measures.
const STEPS: [(i8, i8); 6] = [(-1, -1), (1, -1), (-2, 0), (2, 0), (-1, 1), (1, 1)];

/// One hole of the star. Holes are ordered by row, then by number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Hole(pub(super) u8);

/// One of the six points, numbered clockwise from the bottom.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Point(pub(super) u8);

struct Star {
    places: Vec<(i8, i8)>,
    neighbours: Vec<[Option<Hole>; 6]>,
    points: [HoleSet; 6],
    /// For each hole, its neighbours as a set,
    around: Vec<HoleSet>,
    /// and where a jump over each of them would land.
    beyond: Vec<[Option<Hole>; HOLES as usize]>,
}

static STAR: LazyLock<Star> = LazyLock::new(|| {
    let rows = (-MIDDLE_ROW..).zip(ROW_LENGTHS);
    let places: Vec<(i8, i8)> =
        rows.flat_map(|(y, length)| (0..length).map(move |n| (2 * n + 1 - length, y))).collect();
    let hole_at = |place| Hole::all().find(|hole| places[hole.index()] == place);
    let neighbours: Vec<_> =
        places.iter().map(|&(x, y)| STEPS.map(|(dx, dy)| hole_at((x + dx, y + dy)))).collect();
    let around = neighbours.iter().map(|six| six.iter().flatten().copied().collect()).collect();
    let beyond = neighbours.iter().map(|six| {
        let mut beyond = [None; HOLES as usize];
        for (direction, over) in six.iter().enumerate() {
            over.iter().for_each(|over| beyond[over.index()] = neighbours[over.index()][direction]);
        }
        beyond
    });
    let points = [0, 1, 2, 3, 4, 5].map(|point| {
        Hole::all().filter(|hole| rows_from(places[hole.index()], Point(point)) < 4).collect()
    });
    Star { beyond: beyond.collect(), around, neighbours, places, points }
});

fn rows_from((x, y): (i8, i8), point: Point) -> u32 {
    let towards = [y, (y - x) / 2, (-y - x) / 2, -y, (x - y) / 2, (x + y) / 2];
    (MIDDLE_ROW - towards[usize::from(point.0)]) as u32
}

impl Hole {
    /// Every hole, in order.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..HOLES).map(Self)
    }

    /// Reads a name such as `n3`.
    pub fn parse(text: &str) -> Result<Self, Fault> {
        let find = || {
            let (letter, number) = text.split_at_checked(1)?;
            let row = letter.to_ascii_lowercase().as_bytes()[0].checked_sub(b'a')?;
            let mut in_row = Self::all().filter(|hole| hole.row() == row);
            in_row.nth(number.parse::<usize>().ok()?.checked_sub(1)?)
        };
        find().ok_or_else(|| Fault::NoSuchHole(text.to_owned()))
    }

    /// Where the hole is from the centre: half-holes to the right, and rows down.
    pub fn place(self) -> (i8, i8) {
        STAR.places[self.index()]
    }

    /// How many rows lie between this hole and a point's tip.
    pub fn rows_from(self, point: Point) -> u32 {
        rows_from(self.place(), point)
    }

    /// How many single steps lie between two holes.
    pub(super) fn steps_to(self, other: Self) -> u32 {
        let apart = |point| self.rows_from(Point(point)).abs_diff(other.rows_from(Point(point)));
        apart(0).max(apart(1)).max(apart(2))
    }

    /// The holes on a straight line from here, nearest first. Directions go from 0 to 5.
    pub(super) fn line(self, direction: usize) -> impl Iterator<Item = Self> {
        let next = move |hole: &Self| STAR.neighbours[hole.index()][direction];
        std::iter::successors(next(&self), next)
    }

    pub(super) fn neighbours(self) -> HoleSet {
        STAR.around[self.index()]
    }

    /// Where a jump over a neighbour would land, if that is on the board.
    pub(super) fn beyond(self, over: Self) -> Option<Self> {
        STAR.beyond[self.index()][over.index()]
    }

    /// How far the hole is from the line through a point's tip and the centre, in half-holes.
    pub(super) fn offset(self, point: Point) -> i32 {
        self.rows_from(point.turned(1)) as i32 - self.rows_from(point.turned(5)) as i32
    }

    pub(super) fn index(self) -> usize {
        self.0.into()
    }

    fn row(self) -> u8 {
        (self.place().1 + MIDDLE_ROW) as u8
    }
}

impl fmt::Display for Hole {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let number = (self.place().0 + ROW_LENGTHS[usize::from(self.row())] + 1) / 2;
        write!(out, "{}{number}", char::from(b'a' + self.row()))
    }
}

impl Point {
    /// The point's ten holes.
    pub fn holes(self) -> HoleSet {
        STAR.points[usize::from(self.0)]
    }

    /// Its number, clockwise from the bottom.
    pub fn number(self) -> u8 {
        self.0
    }

    /// The point that is this many sixths of a turn further round.
    pub(super) fn turned(self, sixths: u8) -> Self {
        Self((self.0 + sixths) % 6)
    }

    pub(super) fn opposite(self) -> Self {
        self.turned(3)
    }
}
