//! Drawing a tree's outline.

use plyground_model::games::tree::{Node, Outline};
use plyground_ui::diagram::glyph::{Beside, node_name, side_name};
use plyground_ui::diagram::{Layout, Lens, Place, glyph};
use plyground_ui::svg;
use plyground_words::Lang;
use yew::{Callback, Html, html};

pub fn layout(outline: &Outline) -> Layout {
    let length = |item: &Node| Some(item.leaf.as_ref()?.len().max(item.label.node.chars().count()));
    let longest = outline.items.iter().filter_map(length).max();
    let plies = outline.items.iter().map(|item| item.ply).enumerate();
    Layout::new(plies, Layout::slot_for(longest.unwrap_or(0)), outline.layers.clone())
}

/// Each node in words: a leaf's number, or who chooses.
pub fn describer(outline: &Outline, lang: Lang) -> Callback<usize, Html> {
    let outline = outline.clone();
    Callback::from(move |node: usize| {
        let Node { ply, leaf, label } = &outline.items[node];
        let what = leaf
            .as_ref()
            .map_or(side_name(outline.layers.side(*ply)).to_owned(), |leaf| lang.decimal(leaf));
        html! { <span>{(!label.node.is_empty()).then(|| format!("{}, ", label.node))}{what}</span> }
    })
}

pub fn name(node: &Node) -> Html {
    node_name(&node.label.node, if node.leaf.is_some() { Beside::Below } else { Beside::Left })
}

pub fn shape(outline: &Outline, lens: &Lens, place: &Place, lang: Lang) -> Html {
    let node = &outline.items[place.node];
    let shape = match &node.leaf {
        Some(leaf) => glyph::leaf(&lens.layout, &lang.decimal(leaf)),
        None => glyph::branch(lens.layout.side(place.ply), ""),
    };
    svg::all([shape, name(node)])
}
