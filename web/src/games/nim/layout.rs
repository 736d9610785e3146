//! Where each match goes, so that the heaps are as large as the room allows.

use crate::ui::Size;
use crate::ui::svg::{Frame, Point};

pub const CELL: Point = (46, 150);
/// A larger heap is drawn as a bundle, with only its last matches loose.
const MOST_LOOSE: u32 = 42;
const LOOSE_BESIDE_A_BUNDLE: u32 = 9;
pub const BUNDLE_CELLS: u32 = 3;
const MARGIN: i32 = 16;
/// The frame is never lower, so that three matches are not drawn like three logs.
const LOWEST_FRAME: i32 = 440;

pub struct Layout {
    columns: u32,
    /// For each heap, its first line and its number of cells.
    heaps: Vec<(u32, u32)>,
    pub frame: Frame,
}

pub fn is_bundled(start: u32) -> bool {
    start > MOST_LOOSE
}

/// How many matches of a heap are in its bundle now.
pub fn in_bundle(start: u32, left: u32) -> u32 {
    if is_bundled(start) { left.saturating_sub(LOOSE_BESIDE_A_BUNDLE) } else { 0 }
}

impl Layout {
    pub fn new(starts: &[u32], room: Size) -> Self {
        let cells = |&start: &u32| match is_bundled(start) {
            true => BUNDLE_CELLS + LOOSE_BESIDE_A_BUNDLE,
            false => start.max(1),
        };
        let cells: Vec<u32> = starts.iter().map(cells).collect();
        let widest = cells.iter().copied().max().unwrap_or(1);
        // Lines of five or ten are easy to count, and a heap on one line is easier still.
        let tries = [5, 6, 7, 10, 14, 15, 20, 21].map(|columns| columns.min(widest));
        let layouts = tries.into_iter().chain([widest]).map(|columns| Self::with(&cells, columns));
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
        layouts.max_by_key(merit).unwrap_or_else(|| Self::with(&cells, widest))
    }

    fn with(cells: &[u32], columns: u32) -> Self {
        let mut lines = 0;
        let mut heaps = Vec::new();
        for &count in cells {
            heaps.push((lines, count));
            lines += count.div_ceil(columns);
        }
        let label = if cells.len() > 1 { CELL.0 + 10 } else { 0 };
        let used = (columns as i32 * CELL.0 + label, lines as i32 * CELL.1);
        let width = used.0 + 2 * MARGIN;
        let height = (used.1 + 2 * MARGIN).max(LOWEST_FRAME);
        Self {
            columns,
            heaps,
            frame: [(used.0 - width) / 2 - label, (used.1 - height) / 2, width, height],
        }
    }

    /// The centre of a heap's cell.
    pub fn cell(&self, heap: usize, cell: u32) -> Point {
        let (column, line) = (cell % self.columns, self.heaps[heap].0 + cell / self.columns);
        (column as i32 * CELL.0 + CELL.0 / 2, line as i32 * CELL.1 + CELL.1 / 2)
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
            let layout = Layout::new(starts, room);
            let [left, top, width, height] = layout.frame;
            for (heap, &(_, cells)) in layout.heaps.iter().enumerate() {
                for (x, y) in (0..cells).map(|cell| layout.cell(heap, cell)) {
                    assert!((left..left + width).contains(&x) && (top..top + height).contains(&y));
                }
            }
        }
        assert!(Layout::new(&[40], phone).columns < Layout::new(&[40], laptop).columns);
    }
}
