//! The calls as a tree, as it stands at one step.

use std::rc::Rc;

use plyground_coding::{Search, Verdict};
use plyground_engine::search::{Chooser, Side};
use plyground_engine::tree::Layers;
use plyground_ui::diagram::{Layout, Lens, Place, glyph};
use plyground_ui::stepper::Steps;
use plyground_ui::svg::{self, all, circle, group, text};
use plyground_words::{Lang, chooser_name};
use yew::prelude::*;

use crate::code::slips::number;

/// A larger tree shows only the way to the current call, and the moves beside that.
const MOST_UNFOLDED: usize = 60;
const MOST_SKIPPED: usize = 6;
const LONGEST_LABEL: usize = 7;
const ROOM_FOR_OURS: i32 = 26;
const EDGES: [&str; 4] = ["edge ghost", "edge skipped", "edge", "edge best"];

/// The steps of a search.
pub struct Walk(pub Rc<Search>);

impl Steps for Walk {
    fn last(&self) -> usize {
        self.0.recording.steps.len().saturating_sub(1)
    }
}

#[derive(Clone, PartialEq)]
pub enum Node {
    Call(usize),
    /// A move that this call never tried.
    Skipped(usize, String),
}

pub struct Drawing {
    pub search: Rc<Search>,
    pub at: usize,
    pub lang: Lang,
    /// Each comes before its children, with its ply. The layout numbers them by this list.
    pub shown: Vec<(Node, usize)>,
}

impl Drawing {
    pub fn new(search: Rc<Search>, at: usize, lang: Lang) -> Self {
        let calls = &search.recording.calls;
        let mut children = vec![Vec::new(); calls.len()];
        calls
            .iter()
            .enumerate()
            .skip(1)
            .for_each(|(index, call)| children[call.parent].push(index));
        let mut drawing = Self { search: search.clone(), at, lang, shown: Vec::new() };
        let (way, mut waiting) = (drawing.way(), vec![(Node::Call(0), 0)]);
        while let Some((node, ply)) = waiting.pop() {
            if let Node::Call(call) = node
                && (calls.len() <= MOST_UNFOLDED || way.contains(&call))
            {
                let tried = children[call].iter().map(|&child| Node::Call(child));
                let below = tried.chain(drawing.skipped(call, &children[call]));
                waiting.extend(Vec::from_iter(below).into_iter().rev().map(|node| (node, ply + 1)));
            }
            drawing.shown.push((node, ply));
        }
        drawing
    }

    fn skipped(&self, call: usize, children: &[usize]) -> Vec<Node> {
        let calls = &self.search.recording.calls;
        let has_chosen = !children.is_empty() && calls[call].left.is_some();
        let branches = self
            .search
            .appraisals
            .get(call)
            .filter(|_| has_chosen)
            .into_iter()
            .flat_map(|it| &it.branches);
        let untried =
            branches.filter(|branch| children.iter().all(|&it| calls[it].played != branch.played));
        untried
            .take(MOST_SKIPPED)
            .map(|branch| Node::Skipped(call, branch.played.clone()))
            .collect()
    }

    pub fn current(&self) -> usize {
        self.search.recording.steps.get(self.at).map_or(0, |step| step.call)
    }

    /// The current call, and those that wait for it.
    fn way(&self) -> Vec<usize> {
        let calls = &self.search.recording.calls;
        std::iter::successors(Some(self.current()), |&call| (call > 0).then(|| calls[call].parent))
            .collect()
    }

    pub fn has_returned(&self, call: usize) -> bool {
        self.search.recording.calls[call].left.is_some_and(|left| left <= self.at)
    }

    pub fn place_of(&self, call: usize) -> usize {
        self.shown.iter().position(|(node, _)| *node == Node::Call(call)).unwrap_or(0)
    }

    fn chooser(&self, call: usize) -> Chooser {
        self.search.appraisals.get(call).map_or(Chooser::Max, |it| it.chooser)
    }

    pub fn layout(&self) -> Layout {
        let calls = &self.search.recording.calls;
        let longest = calls
            .iter()
            .map(|it| {
                it.played.chars().count().max(self.label(it.value, &it.returned).chars().count())
            })
            .max();
        let plies = self.shown.iter().map(|&(_, ply)| ply).enumerate();
        let mut layout = Layout::new(
            plies,
            Layout::slot_for(longest.unwrap_or(0)) + ROOM_FOR_OURS,
            Layers::alternating(Side::Max),
        );
        let chooser_at = |ply| match self.shown.iter().find(|(_, it)| *it == ply) {
            Some(&(Node::Call(call), _)) if !self.search.appraisals.is_empty() => {
                chooser_name(self.chooser(call), self.lang)
            }
            _ => String::new(),
        };
        layout.choosers = (0..layout.plies as usize).map(chooser_at).collect();
        layout.straighten(self.place_of(self.current()));
        layout
    }

    fn label(&self, value: Option<f64>, returned: &str) -> String {
        value
            .map_or(returned.to_owned(), |value| number(value, self.lang))
            .chars()
            .take(LONGEST_LABEL)
            .collect()
    }

    /// What the engine finds at a call's position, in the program's own signs.
    pub fn ours(&self, call: usize) -> Option<f64> {
        let appraisal = self.search.appraisals.get(call)?;
        Some(appraisal.value? * self.search.signs.factor(appraisal.chooser))
    }

    /// A place in [`EDGES`].
    fn state(&self, node: &Node, way: &[usize]) -> usize {
        match *node {
            Node::Skipped(call, _) => self.has_returned(call).into(),
            Node::Call(call) if way.contains(&call) => 3,
            Node::Call(call) if self.search.recording.calls[call].entered <= self.at => 2,
            Node::Call(_) => 0,
        }
    }

    pub fn draw(&self, lens: &Lens) -> Html {
        let (way, at) = (self.way(), |call| lens.at(&lens.layout.places[self.place_of(call)]));
        let differs = match &self.search.verdict {
            Verdict::Differs(finding) => self
                .shown
                .iter()
                .any(|(it, _)| *it == Node::Call(finding.call))
                .then_some(finding.call),
            _ => None,
        };
        all([
            glyph::halo(at(self.current())),
            all(differs.map(|call| circle("differs", at(call), 40))),
            lens.edges(&EDGES, |place| self.state(&self.shown[place].0, &way)),
            all(lens.places().map(|place| self.node(lens, place, &way))),
        ])
    }

    fn node(&self, lens: &Lens, place: &Place, way: &[usize]) -> Html {
        let node = &self.shown[place.node].0;
        let look = ["node ghost", "node skipped", "node", "node"][self.state(node, way)];
        let (played, shape) = match node {
            Node::Skipped(_, played) => (played, glyph::leaf(&lens.layout, "")),
            &Node::Call(call) => {
                (&self.search.recording.calls[call].played, self.shape(&lens.layout, call))
            }
        };
        all([
            all((look == "node skipped").then(|| glyph::cross(lens.on_edge(place, 38)))),
            all((place.ply > 0).then(|| glyph::edge_name(lens.on_edge(place, 72), played))),
            group(look, lens.at(place), shape),
        ])
    }

    /// With the engine's value beside it, once it has its own.
    fn shape(&self, layout: &Layout, call: usize) -> Html {
        let calls = &self.search.recording.calls;
        let label = if self.has_returned(call) && calls[call].value.is_some() {
            self.label(calls[call].value, "")
        } else {
            String::new()
        };
        let is_a_branch = call == 0 || calls.get(call + 1).is_some_and(|next| next.parent == call);
        let shape = if is_a_branch {
            glyph::branch(self.chooser(call), &label)
        } else {
            glyph::leaf(layout, &label)
        };
        let ours = self.ours(call).filter(|_| self.has_returned(call)).map(|value| {
            let (class, at) = if is_a_branch {
                ("engines-value aside", (44, 0))
            } else {
                ("engines-value", (0, 42))
            };
            text(class, at, format!("({})", number(value, self.lang)))
        });
        all([svg::target(call.to_string(), None, all([glyph::hit(), shape])), all(ours)])
    }
}
