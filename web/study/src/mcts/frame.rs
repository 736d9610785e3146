//! One step of a Monte Carlo tree search.

use std::rc::Rc;

use plyground_engine::search::{Sampling, Score};
use plyground_jobs::{SampledIteration, Samples};
use plyground_model::view::{Phase, SearchView};
use plyground_ui::stepper::Steps;
use plyground_words::Lang;

use crate::subject::Subject;

const PHASES: usize = 4;

/// So many iterations of four steps, and then the choice of a move.
#[derive(Clone, Copy)]
pub struct Iterations(pub usize);

impl Steps for Iterations {
    fn last(&self) -> usize {
        PHASES * self.0
    }
}

impl Iterations {
    pub fn step_of(self, view: &SearchView) -> usize {
        let before = view.iteration.map_or(0, |number| number as usize - 1);
        match view.phase.unwrap_or(Phase::Select) {
            Phase::Choose => self.last(),
            phase => (PHASES * before + phase as usize).min(self.last()),
        }
    }

    /// A step's iteration, from 0, and its phase.
    pub fn split(self, at: usize) -> (usize, Phase) {
        if at == self.last() {
            (self.0 - 1, Phase::Choose)
        } else {
            (at / PHASES, Phase::ALL[at % PHASES])
        }
    }
}

#[derive(Clone, PartialEq)]
pub struct Frame {
    pub samples: Rc<Samples>,
    pub sampling: Sampling,
    /// From 0.
    pub number: usize,
    pub phase: Phase,
    /// Each node's, as it stands at this step.
    pub scores: Rc<Vec<Score>>,
    /// The position at the root.
    pub subject: Subject,
    pub lang: Lang,
}

impl Frame {
    pub fn new(
        samples: Rc<Samples>,
        sampling: Sampling,
        at: usize,
        subject: Subject,
        lang: Lang,
    ) -> Self {
        let (number, phase) = Iterations(samples.iterations.len()).split(at);
        let scores = samples.scores(number + usize::from(phase >= Phase::Backpropagate)).into();
        Self { samples, sampling, number, phase, scores, subject, lang }
    }

    pub fn iteration(&self) -> &SampledIteration {
        &self.samples.iterations[self.number]
    }

    /// The node that the step is at.
    pub fn current(&self) -> usize {
        let SampledIteration { leaf, has_expanded, .. } = *self.iteration();
        match self.phase {
            Phase::Select if has_expanded => self.samples.nodes[leaf].parent,
            Phase::Choose => self.choice().unwrap_or(0),
            _ => leaf,
        }
    }

    /// The nodes that have been added by now.
    pub fn nodes(&self) -> impl Iterator<Item = usize> {
        let current = self.current();
        (0..self.scores.len())
            .take_while(move |&node| self.scores[node].visits > 0 || node == current)
    }

    pub fn children(&self, node: usize) -> impl Iterator<Item = usize> {
        self.nodes().skip(1).filter(move |&child| self.samples.nodes[child].parent == node)
    }

    /// The root's child that it would play now.
    pub fn choice(&self) -> Option<usize> {
        let children = (1..self.scores.len()).filter(|&it| self.samples.nodes[it].parent == 0);
        children.min_by_key(|&child| self.scores[child].rank())
    }

    pub fn played(&self, node: usize) -> &str {
        &self.samples.nodes[node].played
    }

    /// `3` or `3.5`.
    pub fn wins(&self, node: usize) -> String {
        let halves = self.scores[node].half_wins;
        self.lang.number((halves / 2).into())
            + &if halves % 2 == 1 { self.lang.decimal(".5") } else { String::new() }
    }

    /// The two terms of a node's UCT score, and their sum, unless it has had no playout.
    pub fn terms(&self, node: usize) -> Option<[f64; 3]> {
        let (score, parent) = (self.scores[node], self.scores[self.samples.nodes[node].parent]);
        let (mean, bonus) = (score.mean(), score.bonus(parent.visits, self.sampling.constant()));
        (score.visits > 0).then_some([mean, bonus, mean + bonus])
    }

    /// The position at a node. The current one goes on with its playout, once that is played.
    pub fn position(&self, node: usize) -> Subject {
        let is_played_out =
            node == self.current() && matches!(self.phase, Phase::Simulate | Phase::Backpropagate);
        let playout = self.iteration().playout.iter().filter(|_| is_played_out).map(String::as_str);
        let path = Vec::from_iter(self.samples.path(node).into_iter().chain(playout));
        self.subject.with(self.subject.along(&path))
    }
}
