//! A position as a small square, for a node that shows its board.

use plyground_engine::search::Side;
use plyground_ui::seat_class;
use plyground_ui::svg::{all, group, rect, text};
use yew::{Html, classes};

/// It is framed in a side's colour, and has its label on a plate below.
pub fn view(picture: Html, side: Side, label: &str) -> Html {
    let half = label.chars().count() as i32 * 11 / 2 + 5;
    let plate =
        all([rect("tile-plate", [-half, 29, 2 * half, 22], 8), text("tile-label", (0, 40), label)]);
    let parts = [
        rect("tile-frame", [-28, -28, 56, 56], 7),
        picture,
        all((!label.is_empty()).then_some(plate)),
    ];
    group(classes!("board-tile", seat_class(side as usize)), (0, 0), all(parts))
}
