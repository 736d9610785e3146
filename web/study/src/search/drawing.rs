//! The tree as it stands at one step.

use plyground_engine::search::Side;
use plyground_jobs::trace::{Kind, Status, StepKind};
use plyground_ui::diagram::{Lens, Place, glyph};
use plyground_ui::seat_class;
use plyground_ui::svg::{self, all, circle, group, path, rect, text};
use yew::prelude::*;

use super::{blank, bounds, phrases};
use crate::moment::Moment;
use crate::tile;

const EDGES: [&str; 4] = ["edge ghost", "edge skipped", "edge", "edge best"];

pub struct Drawing<'a> {
    pub moment: &'a Moment,
    pub lens: &'a Lens,
    pub selected: Option<usize>,
    /// Whether each node keeps its old α and β, struck out.
    pub shows_history: bool,
}

impl Drawing<'_> {
    pub fn draw(&self) -> Html {
        let (moment, lens) = (self.moment, self.lens);
        let line: Vec<usize> =
            moment.timeline.best_line(0, moment.at).filter(|_| !moment.is_asked_about(0)).collect();
        let edges = lens.edges(&EDGES, |node| match moment.status(node) {
            Status::Unseen => 0,
            Status::Skipped => 1,
            _ => 2 + usize::from(line.get(moment.node(node).ply - 1) == Some(&node)),
        });
        let current =
            lens.layout.place_of(moment.current()).filter(|_| moment.status(0) != Status::Done);
        let places: Vec<&Place> = lens.places().collect();
        all([
            all(current.map(|place| glyph::halo(lens.at(place)))),
            edges,
            all(places.iter().filter_map(|place| self.tie(place))),
            // With no keys, a jump to a far step reuses the shapes that are there.
            all(places.iter().map(|place| self.node(place))),
            all(places.iter().filter_map(|place| self.window(place))),
        ])
    }

    fn node(&self, place: &Place) -> Html {
        let (moment, index) = (self.moment, place.node);
        let (node, status, label) = (moment.node(index), moment.status(index), moment.label(index));
        let tile = moment
            .search_info()
            .tile
            .and_then(|_| moment.subject.tile(&moment.timeline.trace.path(index)));
        let shape = match node.kind {
            _ if let Some(picture) = tile => {
                let look =
                    matches!(status, Status::Unseen | Status::Skipped).then_some("faint-tile");
                group(look, (0, 0), tile::view(picture, node.side, &label))
            }
            Kind::Reused(_) if status == Status::Done => glyph::reused(&label),
            Kind::Branch if let Some(&(seat, _)) = moment.timeline.trace.crowd.get(index) => {
                glyph::triangle(Side::Max, seat, &label)
            }
            Kind::Branch | Kind::Reused(_) => glyph::branch(node.chooser(), &label),
            Kind::Result | Kind::Estimate => glyph::leaf(&self.lens.layout, &label),
        };
        let look = classes!(
            "node",
            ["ghost", "skipped", "open", "done"][status as usize],
            (node.kind == Kind::Estimate).then_some("estimate"),
            (self.selected == Some(index)).then_some("selected"),
        );
        let target = svg::target(index.to_string(), None, all([glyph::hit(), shape]));
        all([
            self.edge_marks(place),
            group(
                look,
                self.lens.at(place),
                all([target, self.notes(place), blank::name(moment, index, self.shows_history)]),
            ),
        ])
    }

    /// The move's name, and a cross where a cut starts.
    fn edge_marks(&self, place: &Place) -> Html {
        let (moment, node) = (self.moment, self.moment.node(place.node));
        // A node's name says all that its branch's number would, and old bounds take its place.

        let trace = &moment.timeline.trace;
        let is_flanked = self.shows_history && node.kind == Kind::Branch;
        let is_numbered = place.ply > 0 && trace.node_name(place.node).is_none() && !is_flanked;
        let label = moment.branch_label(place.node);
        let share = if is_numbered && label.is_none() { 72 } else { 58 };
        let spot = match &label {
            Some(label) if moment.node(node.parent).is_chance => {
                self.lens.for_probability(place, label)
            }
            _ => self.lens.on_edge(place, share),
        };
        let name = label.or_else(|| is_numbered.then(|| moment.move_name(place.node)));
        let is_cut = moment.status(place.node) == Status::Skipped
            && moment.node(node.parent).visit.is_some();
        all([
            all(is_cut.then(|| glyph::cross(self.lens.on_edge(place, 38)))),
            all(name.map(|name| glyph::edge_name(spot, &name))),
        ])
    }

    /// The game's caption, and for a folded subtree, how many nodes it holds.
    fn notes(&self, place: &Place) -> Html {
        let (moment, node) = (self.moment, self.moment.node(place.node));
        let is_read = matches!(moment.status(place.node), Status::Open | Status::Done);
        let mut caption = moment.subject.caption(&moment.timeline.trace.path(place.node));
        caption.extend(
            node.possibilities.map(|count| format!("({})", moment.lang.number(count.into()))),
        );
        let scores = moment.scores(place.node);
        let has_scores = !scores.is_empty();
        if has_scores {
            caption = scores;
        }
        let has_sides = caption.len() > 1;
        if has_sides
            && !has_scores
            && (node.kind == Kind::Branch || (moment.timeline.asks && !is_read))
        {
            caption.clear();
        }
        if !self.lens.layout.is_tip(place) {
            let top = 9 - 9 * caption.len() as i32;
            let lines = caption.into_iter().enumerate().map(|(line, words)| {
                group(
                    has_sides.then(|| seat_class(line)),
                    (-36, top + 18 * line as i32),
                    text("caption beside", (0, 0), words),
                )
            });
            return all(lines);
        }
        let count = node.visit.filter(|visit| visit.tried > 0 && is_read).map(|visit| {
            let count = match visit.tally.nodes {
                few @ ..100 => phrases::nodes(few, moment.lang),
                many => moment.lang.number(many),
            };
            let half = (count.chars().count() as i32 * 7 / 2 + 5).max(22);
            let drop = if moment.search_info().tile.is_some() { 22 } else { 0 };
            group(
                "",
                (0, drop),
                all([rect("folded", [-half, 32, 2 * half, 22], 11), text("count", (0, 43), count)]),
            )
        });
        let top = if count.is_some() { 67 } else { 40 };
        let lines = caption.into_iter().enumerate().map(|(line, words)| {
            let side = has_sides.then(|| seat_class(line));
            group(side, (0, top + 18 * line as i32), text("caption", (0, 0), words))
        });
        all([all(count), all(lines)])
    }

    /// α and β: on the way to the current node, and on finished nodes that have the room.
    fn window(&self, place: &Place) -> Option<Html> {
        let (moment, index) = (self.moment, place.node);
        let status = moment.status(index);
        let is_branch = moment.node(index).end > index + 1 && moment.timeline.options.prunes();
        if !is_branch
            || moment.is_asked_about(index)
            || !matches!(status, Status::Open | Status::Done)
        {
            return None;
        }
        if self.shows_history {
            return Some(group("", self.lens.at(place), bounds::history(moment, index)));
        }
        let (tag, width) = bounds::tag(moment, index);
        let fits = place.room > width + 70 && !self.lens.layout.is_tip(place);
        let (x, y) = self.lens.at(place);
        (fits || status == Status::Open || index == moment.current())
            .then(|| group("", (x + 35, y), tag))
    }

    /// A line from a table hit to the node that it reuses.
    fn tie(&self, place: &Place) -> Option<Html> {
        let moment = self.moment;
        let origin = moment
            .timeline
            .trace
            .origin(place.node)
            .filter(|_| moment.status(place.node) == Status::Done)?;
        let (from, to) = (self.lens.at(place), self.lens.at(self.lens.layout.place_of(origin)?));
        let is_read_now = moment.current() == place.node
            && moment.timeline.steps[moment.at].kind == StepKind::Read;
        let is_now = is_read_now || self.selected == Some(place.node);
        let bend = ((from.0 + to.0) / 2, from.1.max(to.1) + 50);
        let curve = format!("M{} {}Q{} {} {} {}", from.0, from.1, bend.0, bend.1, to.0, to.1);
        Some(all([
            path(if is_now { "tie now" } else { "tie" }, curve),
            all(is_now.then(|| circle("origin", to, 44))),
        ]))
    }
}
