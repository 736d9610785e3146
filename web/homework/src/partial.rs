//! The share of the points that an answer earns when it has some mistake.
//!
//! Each thing that is asked for counts the same. It is earned if it is right, or if it follows from
//! the pupil's own earlier answers. So a slip costs where it is made, and not again in all that it leads to.

use plyground_engine::Fraction;
use plyground_engine::search::{Chooser, Cut, Returns, Side};
use plyground_jobs::SolvedGraph;
use plyground_jobs::trace::{Kind, Timeline};
use plyground_model::games::tree::{Answers, Blank, address, judge, number_in, sign_fits};
use plyground_model::view::Marks;

/// A sum may be rounded to two decimals.
const ROUNDING: f64 = 0.01;
const WHOLE_WINDOW: [f64; 2] = [f64::NEG_INFINITY, f64::INFINITY];

/// What is asked for is each visited node's value, its α and β if they are wanted, and each cut.
/// A cut where none is due counts as one more thing, which is lost.
pub(crate) fn of_a_tree(
    timeline: &Timeline,
    answers: &Answers,
    asks_bounds: bool,
    takes_either: bool,
) -> f64 {
    let trace = &timeline.trace;
    let leaves = trace.nodes.iter().filter(|it| it.kind != Kind::Branch);
    let largest = leaves.map(|it| float(&trace.decimal(it.value)).abs()).fold(0.0, f64::max);
    let mut walk =
        Walk { timeline, answers, asks_bounds, takes_either, largest, earned: 0, needless_cuts: 0 };
    walk.value(0, WHOLE_WINDOW);
    let asked = walk.asked_below(0);
    // Something is wrong, even if it is only a value on a node that a cut skips.
    f64::from(walk.earned) / f64::from((asked + walk.needless_cuts).max(walk.earned + 1))
}

/// The search as the pupil has done it, with their values and their cuts.
struct Walk<'a> {
    timeline: &'a Timeline,
    answers: &'a Answers,
    asks_bounds: bool,
    takes_either: bool,
    /// Of the leaves, without their signs. A value beyond it is no slip, so nothing follows from it.
    largest: f64,
    earned: u32,
    needless_cuts: u32,
}

impl Walk<'_> {
    fn given(&self, blank: Blank, node: usize) -> Option<&str> {
        self.answers.get(blank, &address(&self.timeline.trace, node))
    }

    /// How many things the true search asks for, at a node and below it.
    fn asked_below(&self, top: usize) -> u32 {
        let nodes = &self.timeline.trace.nodes;
        let visits = nodes[top..nodes[top].end]
            .iter()
            .filter(|it| it.kind == Kind::Branch)
            .filter_map(|it| it.visit);
        visits
            .map(|visit| if self.asks_bounds { 3 } else { 1 } + u32::from(visit.skipped > 0))
            .sum()
    }

    fn cuts(&self, [alpha, beta]: [f64; 2]) -> bool {
        let options = self.timeline.options;
        options.prunes()
            && (alpha > beta || alpha == beta && options.conventions().cut == Cut::Equal)
    }

    /// Returns the value that the pupil passes up, or else the one that they should have.
    fn value(&mut self, node: usize, handed: [f64; 2]) -> f64 {
        let trace = self.timeline.trace.clone();
        let chooser = trace.nodes[node].chooser();
        if trace.nodes[node].kind != Kind::Branch {
            return float(&trace.decimal(trace.nodes[node].value));
        }
        let (mut window, mut before, mut values) = (handed, handed, Vec::new());
        let (mut has_missed_a_cut, mut has_cut_needlessly) = (false, false);
        for child in trace.children(node) {
            let is_cut = self.timeline.options.prunes() && self.given(Blank::Cut, child).is_some();
            let is_due = !values.is_empty() && self.cuts(window);
            match (is_cut, trace.nodes[child].visit.is_some()) {
                (true, true) if is_due => self.earned += self.asked_below(child),
                (true, true) => has_cut_needlessly = true,
                (true, false) => {}
                (false, is_visited) => {
                    has_missed_a_cut |= is_due && !is_visited;
                    let value = self.value(child, window);
                    values.push(value);
                    before = window;
                    match chooser {
                        Chooser::Max => window[0] = window[0].max(value),
                        Chooser::Min => window[1] = window[1].min(value),
                        Chooser::Chance => {}
                    }
                }
            }
        }
        self.needless_cuts += u32::from(has_cut_needlessly);
        let best = match chooser {
            Chooser::Max => values.into_iter().fold(f64::NEG_INFINITY, f64::max),
            Chooser::Min => values.into_iter().fold(f64::INFINITY, f64::min),
            Chooser::Chance => {
                let weight =
                    |text: &String| Fraction::parse(text).map_or(0.0, |it| float(&it.to_decimal()));
                trace
                    .probabilities(node)
                    .iter()
                    .zip(values)
                    .map(|(it, value)| weight(it) * value)
                    .sum()
            }
        };
        if let Some(visit) = trace.nodes[node].visit {
            self.earned += u32::from(visit.skipped > 0 && !has_missed_a_cut);
            let before = if self.cuts(window) { before } else { window };
            self.credit(node, Blank::Value, &self.returns(best, handed), handed);
            if self.asks_bounds {
                self.credit(node, Blank::Alpha, &[window[0], before[0]], WHOLE_WINDOW);
                self.credit(node, Blank::Beta, &[window[1], before[1]], WHOLE_WINDOW);
            }
        }
        self.given(Blank::Value, node)
            .and_then(number_in)
            .filter(|it| it.abs() <= self.largest)
            .unwrap_or(best)
    }

    /// What the course's convention lets a node return.
    fn returns(&self, best: f64, [alpha, beta]: [f64; 2]) -> Vec<f64> {
        let (options, bound) = (self.timeline.options, best.max(alpha).min(beta));
        match options.conventions().returns {
            _ if !options.prunes() => vec![best],
            _ if self.takes_either => vec![best, bound],
            Returns::Value => vec![best],
            Returns::Bound => vec![bound],
        }
    }

    fn credit(&mut self, node: usize, blank: Blank, would_follow: &[f64], window: [f64; 2]) {
        let (given, at) = (self.given(blank, node), self.timeline.exit(node));
        let verdict = judge(self.timeline, node, at, blank, given, self.takes_either);
        let slack = if self.timeline.trace.nodes[node].is_chance { ROUNDING } else { 1e-9 };
        let follows = given.and_then(number_in).is_some_and(|it| {
            would_follow.iter().any(|&due| it == due || (it - due).abs() < slack)
        });
        self.earned +=
            u32::from(verdict.is_ok() || follows && given.is_some_and(|it| sign_fits(it, window)));
    }
}

fn float(number: &impl ToString) -> f64 {
    number.to_string().parse().unwrap_or_default()
}

/// What is asked for is the round of each position of the attractor. A position that is marked but
/// never joins counts as one more thing, which is lost unless it follows.
pub(crate) fn of_a_graph(solved: &SolvedGraph, player: Side, marks: &Marks) -> f64 {
    let marked = |vertex: usize| marks.0.get(&vertex).copied();
    let would_follow = |vertex: usize| {
        let vertex = &solved.graph.vertices[vertex];
        let rounds = Vec::from_iter(vertex.successors().map(marked));
        let deciding = match vertex.side == player {
            true => rounds.into_iter().flatten().min(),
            false => rounds.into_iter().collect::<Option<Vec<_>>>()?.into_iter().max(),
        };
        deciding.map(|round| round + 1)
    };
    let (mut asked, mut earned) = (0, 0);
    for vertex in 0..solved.joins.len() {
        let (due, given) = (solved.round(vertex, player), marked(vertex));
        let follows = given.is_some() && given == would_follow(vertex);
        asked += u32::from(due.is_some() || given.is_some() && !follows);
        earned += u32::from(due.is_some() && (given == due || follows));
    }
    f64::from(earned) / f64::from(asked.max(earned + 1))
}
