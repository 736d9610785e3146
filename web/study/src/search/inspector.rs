//! The board of a node, and the counts so far.

use plyground_model::view::OwnView;
use plyground_play::{Scene, Shell};
use plyground_ui::{Button, Size};
use plyground_words::say;
use yew::prelude::*;

use crate::moment::Moment;
use crate::search_info::Miniature;
use crate::subject::Subject;

const MINIATURE: Size = Size { width: 190, height: 220 };

/// `table` is the node's position. A board can give away a leaf's value, so it may be hidden.
pub fn view(
    shell: &Shell,
    moment: &Moment,
    subject: &Subject,
    candidates: &[String],
    is_hidden: bool,
) -> Html {
    let names: Vec<String> =
        (0..subject.seats().len()).map(|seat| subject.side_name(seat, shell.lang)).collect();
    let plain = OwnView::default();
    let scene = Scene { candidates, ..Scene::still(shell.lang, MINIATURE, &names, &plain) };
    let shape = subject.search_info.miniature.filter(|_| !is_hidden);
    let board = shape.map(|_| subject.miniature(&scene));

    let play =
        Button::new(say!(shell.lang, "Play from here")).on_press(shell.play_from(subject.link()));
    let name = say!(shell.lang, "This node, and the counts so far");
    let class = classes!(
        "miniature",
        (shape == Some(Miniature::Square)).then_some("square"),
        "framed",
        subject.listing().surface.classes()
    );
    html! {
        <section class="card inspector not-in-lesson not-by-a-wide-subject" aria-label={name}>
            {board.map(|board| html! { <div {class}>{board}</div> })}
            <div class="facts">{counts(shell, moment)}{play}</div>
        </section>
    }
}

fn counts(shell: &Shell, moment: &Moment) -> Html {
    let (timeline, lang) = (&moment.timeline, shell.lang);
    let (tally, whole) = (timeline.tally(moment.at), timeline.trace.whole);
    let row = |label: String, count: u64, of: Option<u64>| {
        let of = of.map(|of| lang.number(of)).map(|of| say!(lang, " of {of}"));
        html! { <div><dt>{label}</dt><dd><b>{lang.number(count)}</b>{of}</dd></div> }
    };
    html! {
        <dl>
            {row(say!(shell.lang, "Nodes"), tally.nodes, whole.map(|whole| whole.nodes))}
            {row(say!(shell.lang, "Leaves"), tally.leaves, whole.map(|whole| whole.leaves))}
            {timeline.options.prunes().then(|| row(say!(shell.lang, "Cuts"), tally.cuts, None))}
            {timeline.options.remembers().then(|| row(say!(shell.lang, "Reused"), tally.hits, None))}
        </dl>
    }
}
