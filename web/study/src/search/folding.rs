//! Which subtrees are drawn, and which are folded into a value and a count.

use serde::{Deserialize, Serialize};
use std::cell::OnceCell;

use plyground_jobs::trace::{Kind, Status, Step, StepKind, Trace};
use plyground_ui::diagram::Layout;

use super::{blank, bounds};
use crate::moment::Moment;
use crate::search_info::LONGEST_FRACTION;

/// A tree with more leaves than this cannot be read whole on a laptop.
const MOST_LEAVES_UNFOLDED: usize = 32;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Folding {
    /// Whether subtrees fold by themselves, if the reader has said.
    chosen: Option<bool>,
    /// The nodes that the reader has opened (true) or folded.
    by_hand: Vec<(usize, bool)>,
    #[serde(skip)]
    slot: OnceCell<i32>,
}

impl Folding {
    pub fn is_automatic(&self, trace: &Trace) -> bool {
        let mut leaves =
            trace.nodes.iter().enumerate().filter(|(index, node)| node.end == index + 1);
        self.chosen.unwrap_or_else(|| leaves.nth(MOST_LEAVES_UNFOLDED).is_some())
    }

    pub fn set_automatic(&mut self, is_on: bool) {
        self.chosen = Some(is_on);
        self.by_hand.clear();
    }

    pub fn set(&mut self, node: usize, is_open: bool) {
        self.by_hand.retain(|&(other, _)| other != node);
        self.by_hand.push((node, is_open));
    }

    /// The way to the current node is always open, and so is the way to a node that it reuses.
    pub fn layout(&self, moment: &Moment, shows_history: bool) -> Layout {
        let (timeline, trace) = (&moment.timeline, &moment.timeline.trace);
        let mut is_open = vec![!self.is_automatic(trace); trace.nodes.len()];
        if moment.status(0) == Status::Done {
            timeline.best_line(0, moment.at).for_each(|node| is_open[node] = true);
        }
        for &(node, open) in &self.by_hand {
            is_open[node] = open;
        }
        let reused = trace.origin(moment.current()).map(|origin| trace.nodes[origin].parent);
        for node in [Some(moment.current()), reused].into_iter().flatten() {
            trace.ancestry(node).for_each(|node| is_open[node] = true);
        }
        let next = |&node: &usize| {
            Some(if is_open[node] { node + 1 } else { trace.nodes[node].end })
                .filter(|&next| next < trace.nodes.len())
        };
        let shown = std::iter::successors(Some(0), next).map(|node| (node, trace.nodes[node].ply));
        let slot = *self.slot.get_or_init(|| slot(moment));
        let mut layout = blank::layout(
            trace,
            shown,
            if shows_history { bounds::slot(trace, slot) } else { slot },
        );
        let first_at = |ply| {
            layout
                .places
                .iter()
                .find(|place| place.ply == ply && trace.nodes[place.node].kind == Kind::Branch)
        };
        layout.choosers =
            (0..layout.plies).map_while(first_at).map(|place| moment.chooser(place.node)).collect();
        if self.is_automatic(trace) {
            layout.straighten(last_touched(moment));
        }
        layout
    }
}

/// The deepest node that a step speaks of.
fn last_touched(moment: &Moment) -> usize {
    let (timeline, Step { node, kind }) = (&moment.timeline, moment.timeline.steps[moment.at]);
    let below = match kind {
        StepKind::Leave if node == 0 => timeline.best_line(0, moment.at).last(),
        StepKind::Pass | StepKind::AskCut => None,
        _ => timeline
            .trace
            .children(node)
            .take_while(|&it| moment.status(it) == Status::Done)
            .last()
            .or(timeline.trace.children(node).next()),
    };
    below.unwrap_or(node)
}

/// Room for the longest value, move or caption. It is the same at every step.
fn slot(moment: &Moment) -> i32 {
    let trace = &moment.timeline.trace;
    let values = || trace.nodes.iter().map(|node| node.value);
    let length = |value: Option<i64>| trace.written(value.unwrap_or(0)).len();
    let has_estimates = trace.nodes.iter().any(|node| node.kind == Kind::Estimate);
    let digits = match trace.nodes.iter().any(|node| node.is_chance) {
        true => length(values().min()).max(length(values().max())).clamp(4, LONGEST_FRACTION),
        // The longest may have more decimals than the least and the greatest.
        false => [values().min(), values().max()]
            .map(|it| length(it.map(|it| it | 1)))
            .into_iter()
            .max()
            .unwrap_or(0),
    } + usize::from(has_estimates || moment.timeline.options.negates());
    let first_leaf =
        (0..trace.nodes.len()).find(|&node| trace.nodes[node].end == node + 1).unwrap_or(0);
    let captions = moment.subject.caption(&trace.path(first_leaf));
    let small =
        trace.names().iter().chain(&captions).map(|text| text.chars().count()).max().unwrap_or(0);
    Layout::slot_for(digits.max(small * 5 / 6).max(blank::longest_name(trace)))
}
