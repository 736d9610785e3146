//! Drawing a tree's outline.

use plyground_model::games::tree::{Node, Outline};
use plyground_ui::diagram::glyph::{Beside, node_name};
use plyground_ui::diagram::{Layout, Lens, Place, glyph};
use plyground_ui::svg;
use plyground_words::{Lang, chooser_name};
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
            .map_or(chooser_name(outline.layers.chooser(*ply), lang), |leaf| lang.decimal(leaf));
        let chance =
            outline.probabilities(node).map(|all| format!(" ({})", lang.decimal(&all.join(" ; "))));
        let what = what + &chance.unwrap_or_default();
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
        None => glyph::branch(lens.layout.chooser(place.ply), ""),
    };
    svg::all([shape, name(node)])
}

/// The probability on each branch in view that leaves a chance node.
pub fn probabilities(outline: &Outline, lens: &Lens, lang: Lang) -> Html {
    let plate = |place: &Place| {
        let parent = Some(lens.layout.places[place.parent].node).filter(|_| place.ply > 0)?;
        let probability = outline.probabilities(parent)?.swap_remove(place.rank - 1);
        Some(glyph::edge_name(
            lens.for_probability(place, &probability),
            &lang.decimal(&probability),
        ))
    };
    svg::all(lens.places().filter_map(plate))
}
