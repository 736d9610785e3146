//! Drawing a tree's outline.

use plyground_model::games::tree::{Node, Outline};
use plyground_ui::diagram::Layout;
use plyground_ui::diagram::glyph::side_name;
use plyground_words::Lang;
use yew::{Callback, Html, html};

pub fn layout(outline: &Outline) -> Layout {
    let longest = outline.items.iter().filter_map(|item| item.leaf.as_ref()).map(String::len).max();
    let plies = outline.items.iter().map(|item| item.ply).enumerate();
    Layout::new(plies, Layout::slot_for(longest.unwrap_or(0)), outline.root)
}

/// Each node in words: a leaf's number, or who chooses.
pub fn describer(outline: &Outline, lang: Lang) -> Callback<usize, Html> {
    let outline = outline.clone();
    Callback::from(move |node: usize| {
        let Node { ply, leaf } = &outline.items[node];
        let side = if ply % 2 == 0 { outline.root } else { outline.root.other() };
        let name = leaf.as_ref().map_or(side_name(side).to_owned(), |leaf| lang.decimal(leaf));
        html! { <span>{name}</span> }
    })
}
