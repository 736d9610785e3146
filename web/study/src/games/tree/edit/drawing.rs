//! A tree whose leaves are fields and whose branches can be picked.

use plyground_play::games::tree::{outline, words};
use plyground_ui::diagram::glyph::{self, Blank};
use plyground_ui::diagram::{Lens, Place};
use plyground_ui::svg::{self, all, circle, group, path};
use plyground_words::say;
use yew::prelude::*;

use super::editor::{Change, Editor};

pub fn draw(editor: &Editor, lens: &Lens) -> Html {
    let selected = &lens.layout.places[editor.work.selected];
    let (x, y) = lens.at(selected);
    let drop = if editor.outline.items[selected.node].label.node.is_empty() { 52 } else { 76 };
    let at = if lens.layout.is_tip(selected) { (x, y + drop) } else { (x + 52, y) };
    let add = svg::target(
        "add".to_owned(),
        None,
        all([circle("add", (0, 0), 19), path("plus", "M-9 0H9M0-9V9")]),
    );
    let name =
        |place: &Place| group("", lens.at(place), outline::name(&editor.outline.items[place.node]));
    let nodes = lens
        .places()
        .map(|place| html! { <g key={place.node}>{node(editor, lens, place)}{name(place)}</g> });
    all([
        glyph::halo((x, y)),
        lens.edges(&["edge"], |_| 0),
        outline::probabilities(&editor.outline, lens, editor.shell.lang),
        html! { <g>{for nodes}</g> },
        group("", at, add),
    ])
}

fn node(editor: &Editor, lens: &Lens, place: &Place) -> Html {
    let (lang, index, work) = (editor.shell.lang, place.node, &editor.work);
    let given =
        Some(editor.outline.items[index].label.node.clone()).filter(|name| !name.is_empty());
    let path = given.unwrap_or_else(|| lens.layout.address(place));
    let Some(leaf) = &editor.outline.items[index].leaf else {
        let (side, name) = (lens.layout.chooser(place.ply), words::node(&path, lang));
        let name = say!(lang, "Pick {name}");
        let target = svg::target(
            index.to_string(),
            Some(name),
            all([glyph::hit(), glyph::branch(side, "")]),
        );
        return group("", lens.at(place), target);
    };
    let typed = work.typed.clone().filter(|_| work.selected == index);
    let (typist, selector) = (editor.clone(), editor.clone());
    let blank = Blank {
        look: "",
        name: say!(lang, "Leaf {path}"),
        is_wrong: typed.is_some() && work.fault.is_some(),
        value: typed.unwrap_or_else(|| lang.decimal(leaf)),
        oninput: (move |typed| typist.type_in(index, typed)).into(),
        onfocus: (move |()| selector.change(Change::Select(index))).into(),
    };
    blank.draw(lens.at(place), lens.layout.slot - 12, 50)
}
