//! A tree with blanks to fill in: on screen, and on paper.

use std::rc::Rc;

use plyground_jobs::trace::{Kind, Trace};
use plyground_model::games::tree::{Answers, Blank, Mistake, address};
use plyground_play::games::tree::words;
use plyground_ui::diagram::{Layout, Lens, Place, glyph};
use plyground_ui::svg::{self, all, circle, group, text};
use plyground_words::say;
use yew::prelude::*;

use crate::moment::Moment;
use crate::search::blank;

/// With α and β beside them, nodes need more room.
pub fn layout(trace: &Trace, asks_bounds: bool) -> Rc<Layout> {
    let longest = trace.nodes.iter().map(|node| trace.written(node.value).len()).max();
    let slot = Layout::slot_for(longest.unwrap_or(0).max(blank::longest_name(trace)));
    let has_an_only_child = (0..trace.nodes.len()).any(|node| trace.children(node).count() == 1);
    let has_names = (0..trace.nodes.len()).any(|node| trace.node_name(node).is_some());
    let room = if has_names { 184 } else { 156 };
    let slot =
        if asks_bounds { slot.max(if has_an_only_child { room } else { room / 2 }) } else { slot };
    Rc::new(blank::layout(trace, trace.nodes.iter().map(|node| node.ply).enumerate(), slot))
}

pub struct Exercise {
    pub moment: Moment,
    pub answers: Answers,
    pub asks_bounds: bool,
    pub mistake: Option<Mistake>,
    pub onchange: Callback<Answers>,
    pub onfocus: Callback<usize>,
}

impl Exercise {
    pub fn draw(&self, lens: &Lens) -> Html {
        let trace = &self.moment.timeline.trace;
        let edges = lens.edges(&["edge", "edge skipped"], |node| {
            trace.ancestry(node).any(|it| self.is_cut(it)).into()
        });
        let halo = self.mistake.map(|mistake| {
            let place = &lens.layout.places[mistake.node];
            glyph::halo(if mistake.blank == Blank::Cut {
                lens.on_edge(place, 60)
            } else {
                lens.at(place)
            })
        });
        let extra = |place: &Place| all([self.scissors(lens, place), self.blanks(lens, place)]);
        all([halo.unwrap_or_default(), blank::draw(&self.moment, lens, edges, extra)])
    }

    fn is_cut(&self, node: usize) -> bool {
        let path = address(&self.moment.timeline.trace, node);
        self.moment.timeline.options.prunes() && self.answers.get(Blank::Cut, &path).is_some()
    }

    /// The spot on an edge that marks it as cut.
    fn scissors(&self, lens: &Lens, place: &Place) -> Html {
        if place.ply == 0 || !self.moment.timeline.options.prunes() {
            return Html::default();
        }
        let (lang, path) = (self.moment.lang, self.moment.title(place.node));
        let (name, mark) = match self.is_cut(place.node) {
            true => (say!(lang, "Restore branch {path}"), glyph::cross((0, 0))),
            false => (say!(lang, "Cut branch {path}"), circle("handle", (0, 0), 8)),
        };
        group(
            "",
            lens.on_edge(place, 60),
            svg::target(
                address(&self.moment.timeline.trace, place.node),
                Some(name),
                all([circle("hit", (0, 0), 24), mark]),
            ),
        )
    }

    fn blanks(&self, lens: &Lens, place: &Place) -> Html {
        if self.moment.node(place.node).kind != Kind::Branch {
            return Html::default();
        }
        let (lang, node, (x, y)) = (self.moment.lang, place.node, lens.at(place));
        let trace = &self.moment.timeline.trace;
        let name = words::node(&trace.title(node).unwrap_or_default(), lang);
        let field = |blank, label: &str, at, width, height| {
            let (answers, path) = (self.answers.clone(), address(trace, node));
            let field = glyph::Blank {
                look: if blank == Blank::Value { "inset" } else { "small" },
                name: say!(lang, "{label}, at {name}"),
                value: answers.get(blank, &path).unwrap_or_default().to_owned(),
                is_wrong: self.mistake.is_some_and(|it| it.node == node && it.blank == blank),
                oninput: self
                    .onchange
                    .reform(move |typed: String| answers.with(blank, &path, &typed)),
                onfocus: self.onfocus.reform(move |()| node),
            };
            field.draw(at, width, height)
        };
        let bounds = [(Blank::Alpha, "α", -16), (Blank::Beta, "β", 16)]
            .into_iter()
            .filter(|_| self.asks_bounds);
        let bounds = bounds.map(|(blank, letter, dy)| {
            all([
                text("bound", (x + 38, y + dy), letter),
                field(blank, letter, (x + 80, y + dy), 50, 30),
            ])
        });
        let dip = if self.moment.node(node).is_chance {
            0
        } else {
            self.moment.node(node).side.own(13) as i32
        };
        let value = field(Blank::Value, &say!(lang, "Value"), (x, y + dip), 54, 34);
        all([value, all(bounds)])
    }
}
