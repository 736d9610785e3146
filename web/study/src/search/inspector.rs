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

/// A name, a count and, where it is known, what that is out of.
pub type Count = (String, u64, Option<u64>);

/// `subject` is the node's position. A board can give away a leaf's value, so it may be hidden.
pub fn card(
    shell: &Shell,
    subject: &Subject,
    candidates: &[String],
    is_hidden: bool,
    counts: &[Count],
) -> Html {
    let names: Vec<String> =
        (0..subject.seats().len()).map(|seat| subject.side_name(seat, shell.lang)).collect();
    let plain = OwnView::default();
    let scene = Scene { candidates, ..Scene::still(shell.lang, MINIATURE, &names, &plain) };
    let shape = subject.search_info.miniature.filter(|_| !is_hidden);
    let board = shape.map(|_| subject.miniature(&scene));

    let row = |(label, count, of): &Count| {
        let of = of.map(|of| shell.lang.number(of)).map(|of| say!(shell.lang, " of {of}"));
        html! { <div><dt>{label}</dt><dd><b>{shell.lang.number(*count)}</b>{of}</dd></div> }
    };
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
            <div class="facts"><dl>{for counts.iter().map(row)}</dl>{play}</div>
        </section>
    }
}

pub fn counts(moment: &Moment) -> Vec<Count> {
    let (timeline, lang) = (&moment.timeline, moment.lang);
    let (tally, whole) = (timeline.tally(moment.at), timeline.trace.whole);
    let counts = [
        Some((say!(lang, "Nodes"), tally.nodes, whole.map(|whole| whole.nodes))),
        Some((say!(lang, "Leaves"), tally.leaves, whole.map(|whole| whole.leaves))),
        timeline.options.prunes().then(|| (say!(lang, "Cuts"), tally.cuts, None)),
        timeline.options.remembers().then(|| (say!(lang, "Reused"), tally.hits, None)),
    ];
    counts.into_iter().flatten().collect()
}
