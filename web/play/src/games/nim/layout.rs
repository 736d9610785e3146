//! Where each match goes, so that the heaps are as large as the room allows.

use plyground_ui::Size;
use plyground_ui::svg::{Frame, Point};

pub const CELL: Point = (46, 150);
/// A larger heap is drawn as a bundle, with only its last matches loose.
const MOST_LOOSE: u32 = 42;
const LOOSE_BESIDE_A_BUNDLE: u32 = 9;
pub const BUNDLE_CELLS: u32 = 3;
const MARGIN: i32 = 16;
/// The room between two groups of one heap.
const GAP: i32 = 30;

pub struct Layout {
    columns: u32,
    /// For each heap, the centre of each cell.
    heaps: Vec<Vec<Point>>,
    /// Each group's cells on one line: the first one's centre, and how many.
    runs: Vec<(Point, i32)>,
    pub frame: Frame,
}

pub fn is_bundled(start: u32) -> bool {
    start > MOST_LOOSE
}

/// How many matches of a heap are in its bundle now.
pub fn in_bundle(start: u32, left: u32) -> u32 {
    if is_bundled(start) { left.saturating_sub(LOOSE_BESIDE_A_BUNDLE) } else { 0 }
}

/// The cells that a heap of this size takes.
pub fn cells(start: u32) -> u32 {
    if is_bundled(start) { BUNDLE_CELLS + LOOSE_BESIDE_A_BUNDLE } else { start.max(1) }
}

impl Layout {
    /// Each heap is given as the cells in each of its groups.
    pub fn new(heaps: &[Vec<u32>], room: Size) -> Self {
        let widest = heaps.iter().map(|groups| groups.iter().sum()).max().unwrap_or(1);
        // Lines of five or ten are easy to count, and a heap on one line is easier still.
        let tries = [5, 6, 7, 10, 14, 15, 20, 21].map(|columns| columns.min(widest));
        let layouts =
            tries.into_iter().chain([widest]).map(|columns| Self::with(heaps, columns, room));
        let merit = |layout: &Self| {
            let [_, _, width, height] = layout.frame;
            let scale = (room.width * 1000 / width).min(room.height * 1000 / height);
            let bonus = if layout.columns == widest {
                14
            } else {
                10 + 2 * i32::from(layout.columns.is_multiple_of(5))
            };
            scale * bonus
        };
        layouts.max_by_key(merit).unwrap_or_else(|| Self::with(heaps, widest, room))
    }

    fn with(groups: &[Vec<u32>], columns: u32, room: Size) -> Self {
        let (mut heaps, mut runs, mut right, mut bottom) = (Vec::new(), Vec::new(), 0, 0);
        for groups in groups {
            let (mut cells, mut x, mut on_the_line) = (Vec::new(), 0, columns);
            for &count in groups {
                // A group is cut only if no line could hold it.
                for run in
                    (0..count).step_by(columns as usize).map(|done| columns.min(count - done))
                {
                    if on_the_line + run > columns {
                        bottom += CELL.1 + if groups.len() > 1 { GAP / 2 } else { 0 };
                        (x, on_the_line) = (0, 0);
                    }
                    let first = (x + CELL.0 / 2, bottom - CELL.1 / 2);
                    cells.extend((0..run as i32).map(|cell| (first.0 + cell * CELL.0, first.1)));
                    runs.push((first, run as i32));
                    right = right.max(x + run as i32 * CELL.0);
                    (x, on_the_line) = (x + run as i32 * CELL.0 + GAP, on_the_line + run);
                }
            }
            heaps.push(cells);
        }
        let label = if heaps.len() > 1 { CELL.0 + 10 } else { 0 };
        let used = (right + label, bottom);
        let width = used.0 + 2 * MARGIN;
        // The scale has a ceiling, so that three matches are not drawn like three logs.
        let height = (used.1 + 2 * MARGIN).max(room.height * 3 / 4);
        Self {
            columns,
            heaps,
            runs,
            frame: [(used.0 - width) / 2 - label, (used.1 - height) / 2, width, height],
        }
    }

    /// The centre of a heap's cell.
    pub fn cell(&self, heap: usize, cell: u32) -> Point {
        self.heaps[heap][cell as usize]
    }

    /// A frame round each group.
    pub fn trays(&self) -> impl Iterator<Item = Frame> {
        self.runs.iter().map(|&((x, y), cells)| {
            [x - CELL.0 / 2 - 4, y - CELL.1 / 2, cells * CELL.0 + 8, CELL.1]
        })
    }

    /// Where a heap's letter goes.
    pub fn label(&self, heap: usize) -> Point {
        (-CELL.0 / 2 - 10, self.cell(heap, 0).1)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_cell_is_inside_the_frame_and_a_phone_gets_shorter_lines() {
        let (phone, laptop) = (Size { width: 344, height: 360 }, Size { width: 880, height: 600 });
        for (starts, room) in
            [&[20][..], &[1, 3, 5, 7], &[1_000_000, 0, 42]].into_iter().zip([phone, laptop, phone])
        {
            let layout =
                Layout::new(&starts.iter().map(|&it| vec![cells(it)]).collect::<Vec<_>>(), room);
            let [left, top, width, height] = layout.frame;
            for (x, y) in layout.heaps.concat() {
                assert!((left..left + width).contains(&x) && (top..top + height).contains(&y));
            }
        }
        assert!(Layout::new(&[vec![40]], phone).columns < Layout::new(&[vec![40]], laptop).columns);
        assert_eq!(Layout::new(&[vec![1, 4, 4, 4, 4, 3]], phone).trays().count(), 6);
    }
}
