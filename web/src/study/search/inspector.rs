//! The board of a node, and the counts so far.

use plyground_words::say;
use yew::prelude::*;

use crate::games::{Scene, Table};
use crate::state::{Action, View};
use crate::study::moment::Moment;

use crate::ui::{Button, Size, Ui};

const MINIATURE: Size = Size { width: 190, height: 220 };

/// `table` is the node's position. A board can give away a leaf's value, so it may be hidden.
pub fn view(ui: &Ui, moment: &Moment, table: &dyn Table, marks: &str, is_hidden: bool) -> Html {
    let names: Vec<String> =
        (0..table.seats().len()).map(|seat| table.side_name(seat, ui.lang)).collect();
    let plain = View::default();
    let scene = Scene { marks, ..Scene::still(ui.lang, MINIATURE, &names, &plain) };
    let board = table.miniature(&scene).filter(|_| !is_hidden);
    let mut link = table.link();
    link.set("view", "");
    let play = Button::new(say!(ui.lang, "Play from here")).on_press(ui.send(Action::Start(link)));
    html! {
        <section class="card inspector" aria-label={say!(ui.lang, "This node, and the counts so far")}>
            {board.map(|board| html! { <div class="miniature">{board}</div> })}
            <div class="facts">{counts(ui, moment)}{play}</div>
        </section>
    }
}

fn counts(ui: &Ui, moment: &Moment) -> Html {
    let (timeline, lang) = (&moment.timeline, ui.lang);
    let (tally, whole) = (timeline.tally(moment.at), timeline.trace.whole);
    let row = |label: String, count: u64, of: Option<u64>| {
        let of = of.map(|of| lang.number(of)).map(|of| say!(lang, " of {of}"));
        html! { <div><dt>{label}</dt><dd><b>{lang.number(count)}</b>{of}</dd></div> }
    };
    html! {
        <dl>
            {row(say!(ui.lang, "Nodes"), tally.nodes, whole.map(|whole| whole.nodes))}
            {row(say!(ui.lang, "Leaves"), tally.leaves, whole.map(|whole| whole.leaves))}
            {timeline.options.prunes().then(|| row(say!(ui.lang, "Cuts"), tally.cuts, None))}
            {timeline.options.remembers().then(|| row(say!(ui.lang, "Reused"), tally.hits, None))}
        </dl>
    }
}
