//! A tree as plain facts, for the formats that lay it out by themselves.

use plyground_engine::search::Chooser;
use plyground_jobs::trace::{Kind, Status};
use plyground_ui::diagram::Layout;

use crate::moment::Moment;

#[derive(Default)]
pub struct Figure {
    /// A leaf has none.
    pub chooser: Option<Chooser>,
    pub name: String,
    /// The name of the branch above it.
    pub branch: String,
    /// As the page writes it: `3`, `≤2` or nothing.
    pub value: String,
    /// Its α and its β, each with any old values first.
    pub bounds: Option<[Vec<String>; 2]>,
    pub is_cut: bool,
    pub is_best: bool,
    /// From left to right.
    pub children: Vec<Figure>,
}

impl Figure {
    /// The nodes of a layout.
    pub fn of(moment: &Moment, layout: &Layout, is_blank: bool, shows_history: bool) -> Self {
        let best = Vec::from_iter(moment.timeline.best_line(0, moment.at));
        Sketcher { moment, layout, is_blank, shows_history, best }.figure(0)
    }
}

struct Sketcher<'a> {
    moment: &'a Moment,
    layout: &'a Layout,
    is_blank: bool,
    shows_history: bool,
    best: Vec<usize>,
}

impl Sketcher<'_> {
    fn figure(&self, index: usize) -> Figure {
        let (moment, timeline, trace) =
            (self.moment, &self.moment.timeline, &self.moment.timeline.trace);
        let (node, status) = (moment.node(index), moment.status(index));
        let is_leaf = matches!(node.kind, Kind::Result | Kind::Estimate);
        let shown = trace.children(index).filter(|&child| self.layout.place_of(child).is_some());
        let mut children = Vec::from_iter(shown.map(|child| self.figure(child)));
        if trace.is_reversed {
            children.reverse();
        }
        let is_named = index > 0 && moment.search_info().miniature.is_some();
        let blank = Figure {
            chooser: (!is_leaf).then_some(node.chooser()),
            name: trace.node_name(index).unwrap_or_default().to_owned(),
            branch: moment
                .branch_label(index)
                .or(is_named.then(|| moment.move_name(index)))
                .unwrap_or_default(),
            value: if is_leaf { moment.value(node.value) } else { String::new() },
            children,
            ..Figure::default()
        };
        if self.is_blank {
            return blank;
        }
        let has_bounds = node.kind == Kind::Branch
            && timeline.options.prunes()
            && matches!(status, Status::Open | Status::Done);
        let written = |values: Vec<i64>| {
            let first = if self.shows_history { 0 } else { values.len() - 1 };
            values[first..].iter().map(|&value| moment.value(value)).collect()
        };
        Figure {
            value: moment.label(index),
            bounds: has_bounds.then(|| timeline.bounds_so_far(index, moment.at).map(written)),
            is_cut: status == Status::Skipped,
            is_best: self.best.contains(&index),
            ..blank
        }
    }
}
