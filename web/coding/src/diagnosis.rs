//! Finding the first call at which a search goes wrong, and naming the slip.
//!
//! Right searches differ in their order, their cuts and the bounds that they return. All of them
//! keep one promise: within the window that earlier results have set, a call's value is exact.
//! So that is all that a call is held to, under each point of view that its values might take.

use plyground_engine::search::Chooser;
use plyground_jobs::Appraisal;
use serde::{Deserialize, Serialize};
use std::rc::Rc;

use crate::protocol::Call;
use crate::search::plies;

/// Whose gain a value above zero is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Signs {
    Max,
    /// As in negamax.
    Mover,
    Min,
    LastMover,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Finding {
    pub call: usize,
    pub slip: Slip,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Slip {
    WrongSign,
    Swapped,
    /// It skipped this move, which would have changed its value.
    CutTooEarly(String),
    CutNeverMade,
    WindowNotPassed,
    /// A move was played from the last child, and not from the call's own position.
    ChangedInPlace,
    SamePosition,
    MemoForgetsTurn,
    NotWeighted,
    /// The values are right, but this move is better than the one that it chose.
    WrongMove(String),
    /// It takes the mean of an opponent's moves, as expectimax does against a random player.
    Averages,
    /// None of the above. With the value that was due, in the program's own signs.
    Other(f64),
}

impl Slip {
    /// Whether it costs only time.
    pub fn is_only_waste(&self) -> bool {
        matches!(self, Self::CutNeverMade | Self::WindowNotPassed)
    }
}

impl Signs {
    /// Turns a program's value at a node into MAX's, and back.
    pub fn factor(self, chooser: Chooser) -> f64 {
        match self {
            Self::Max => 1.0,
            Self::Mover => gain(chooser),
            Self::Min => -1.0,
            Self::LastMover => -gain(chooser),
        }
    }
}

/// Turns MAX's value into the chooser's.
fn gain(chooser: Chooser) -> f64 {
    if chooser == Chooser::Min { -1.0 } else { 1.0 }
}

fn prefers(chooser: Chooser, this: f64, to_that: f64) -> bool {
    gain(chooser) * this > gain(chooser) * to_that
}

/// The engine rounds a fraction to six decimals.
pub(crate) fn is_close(a: f64, b: f64) -> bool {
    a == b || (a - b).abs() <= 1e-5 * (1.0 + a.abs().min(b.abs()))
}

/// α and β, for MAX.
#[derive(Clone, Copy)]
struct Window(f64, f64);

impl Window {
    const FULL: Self = Self(f64::NEG_INFINITY, f64::INFINITY);

    fn after(self, chooser: Chooser, value: f64) -> Self {
        match chooser {
            Chooser::Max => Self(self.0.max(value), self.1),
            Chooser::Min => Self(self.0, self.1.min(value)),
            Chooser::Chance => Self::FULL,
        }
    }

    /// Whether two values lead to the same choices above.
    fn confuses(self, a: f64, b: f64) -> bool {
        let clamp = |value: f64| value.max(self.0).min(self.1);
        is_close(clamp(a), clamp(b))
    }

    /// Whether a value is so good for the chooser that even a strict search cuts.
    fn is_passed_by(self, chooser: Chooser, value: f64) -> bool {
        chooser == Chooser::Max && value > self.1 || chooser == Chooser::Min && value < self.0
    }
}

#[derive(Clone)]
pub(crate) struct Judge<'a> {
    calls: &'a [Call],
    appraisals: &'a [Appraisal],
    children: Rc<[Vec<usize>]>,
    /// Whether each call is at the end of the game, or of the search's depth.
    is_leaf: Rc<[bool]>,
    depth: Option<u32>,
    /// The move that `choose` returned.
    chosen: Option<&'a str>,
    /// Whether its leaves have the engine's values, but for their signs. Only then do the engine's
    /// other values say anything about it.
    has_our_scale: bool,
    signs: Signs,
}

impl<'a> Judge<'a> {
    pub fn new(
        calls: &'a [Call],
        appraisals: &'a [Appraisal],
        depth: Option<u32>,
        chosen: Option<&'a str>,
    ) -> Self {
        let mut children = vec![Vec::new(); calls.len()];
        calls
            .iter()
            .enumerate()
            .skip(1)
            .for_each(|(index, call)| children[call.parent].push(index));
        let is_leaf = Vec::from_iter(
            plies(calls)
                .into_iter()
                .zip(appraisals)
                .map(|(ply, it)| it.is_over || Some(ply) == depth),
        );
        let has_our_scale = (0..calls.len()).filter(|&call| is_leaf[call]).all(|call| {
            calls[call]
                .value
                .is_none_or(|value| is_close(value.abs(), appraisals[call].estimate.abs()))
        });
        Self {
            calls,
            appraisals,
            children: children.into(),
            is_leaf: is_leaf.into(),
            depth,
            chosen,
            has_our_scale,
            signs: Signs::Max,
        }
    }

    /// The point of view under which the search stays right for longest, and where it then goes wrong.
    pub fn judge(&self, must_cut: bool) -> (Signs, Option<Finding>) {
        // Of equals, the last is kept.
        let verdicts = [Signs::LastMover, Signs::Min, Signs::Mover, Signs::Max].map(|signs| {
            let judge = Self { signs, ..self.clone() };
            let wrong = judge
                .first(&|call, window| judge.wrong_value(call, window))
                .or_else(|| judge.wrong_move());
            let lasts =
                wrong.as_ref().map_or(usize::MAX, |it| self.calls[it.call].left.unwrap_or(0));
            let finding = wrong.or_else(|| judge.missed_cut(must_cut));
            ((lasts, finding.is_none()), (signs, finding))
        });
        verdicts
            .into_iter()
            .max_by_key(|(rightness, _)| *rightness)
            .map_or((Signs::Max, None), |(_, it)| it)
    }

    /// What a call returned, for MAX.
    fn value(&self, call: usize) -> Option<f64> {
        Some(self.calls[call].value? * self.factor(call))
    }

    fn factor(&self, call: usize) -> f64 {
        self.signs.factor(self.appraisals[call].chooser)
    }

    /// The window that each call has a right to. One for each, in their order.
    fn windows(&self, narrows_at_the_root: bool) -> Vec<Window> {
        let mut windows = vec![Window::FULL; self.calls.len()];
        for (call, children) in self.children.iter().enumerate() {
            let chooser = self.appraisals[call].chooser;
            let mut window = if chooser == Chooser::Chance { Window::FULL } else { windows[call] };
            for &child in children {
                windows[child] = window;
                if let Some(value) = self.value(child).filter(|_| call > 0 || narrows_at_the_root) {
                    window = window.after(chooser, value);
                }
            }
        }
        windows
    }

    /// Of the calls in which `slip` finds one, the first to return.
    fn first(&self, slip: &dyn Fn(usize, Window) -> Option<Slip>) -> Option<Finding> {
        let findings = self
            .windows(true)
            .into_iter()
            .enumerate()
            .filter_map(|(call, window)| Some(Finding { call, slip: slip(call, window)? }));
        findings.min_by_key(|finding| self.calls[finding.call].left)
    }

    fn wrong_value(&self, call: usize, window: Window) -> Option<Slip> {
        let (value, appraisal) = (self.value(call)?, &self.appraisals[call]);
        let below: Vec<f64> =
            self.children[call].iter().map(|&child| self.value(child)).collect::<Option<_>>()?;
        match appraisal.chooser {
            _ if self.is_leaf[call] => {
                let is_known = appraisal.is_over || self.has_our_scale;
                let is_opposite = value * appraisal.estimate < 0.0 && !self.returns_its_bound(call);
                (is_known && is_opposite).then_some(Slip::WrongSign)
            }
            _ if below.is_empty() => self.wrong_shortcut(call, value, window),
            Chooser::Chance => self.wrong_mean(call, value),
            _ => self.wrong_choice(call, value, &below, window),
        }
    }

    fn returns_its_bound(&self, call: usize) -> bool {
        let Call { window, value, .. } = self.calls[call];
        window.is_some_and(|(alpha, beta)| value == Some(alpha) || value == Some(beta))
    }

    /// A call that made none of its own, though its game goes on: most likely a memo has answered.
    fn wrong_shortcut(&self, call: usize, value: f64, window: Window) -> Option<Slip> {
        let appraisal = &self.appraisals[call];
        // Below a limit of depth, a memo may rightly hold what a deeper search found.
        let due = appraisal.value.filter(|_| self.depth.is_none())?;
        if window.confuses(value, due) || !self.has_our_scale && value * due >= 0.0 {
            return None;
        }
        let is_twin = |other: usize| {
            let Appraisal { board, chooser, .. } = self.appraisals[other];
            board == appraisal.board
                && chooser != appraisal.chooser
                && self.calls[other].value == self.calls[call].value
        };
        Some(if (0..call).any(is_twin) {
            Slip::MemoForgetsTurn
        } else {
            Slip::Other(due * self.factor(call))
        })
    }

    fn wrong_mean(&self, call: usize, value: f64) -> Option<Slip> {
        let terms = self.appraisals[call].branches.iter().map(|branch| {
            let child =
                self.children[call].iter().find(|&&it| self.calls[it].played == branch.played)?;
            Some(branch.probability? * self.value(*child)?)
        });
        (!is_close(value, terms.sum::<Option<f64>>()?)).then_some(Slip::NotWeighted)
    }

    fn wrong_choice(&self, call: usize, value: f64, below: &[f64], window: Window) -> Option<Slip> {
        let chooser = self.appraisals[call].chooser;
        let best =
            below.iter().copied().reduce(|a, b| if prefers(chooser, a, b) { a } else { b })?;
        let worst =
            below.iter().copied().reduce(|a, b| if prefers(chooser, a, b) { b } else { a })?;
        let missed =
            self.best_skipped(call).filter(|&(_, its_value)| prefers(chooser, its_value, best));
        let due = missed.map_or(best, |(_, its_value)| its_value);

        // It may have read a move that it skipped, such as a leaf, without a call.
        let has_skipped = below.len() < self.appraisals[call].branches.len();
        let may_know_more = has_skipped && !self.has_our_scale && prefers(chooser, value, best);
        if window.confuses(value, due) || may_know_more {
            return None;
        }

        let mean = below.iter().sum::<f64>() / below.len() as f64;
        Some(match missed {
            _ if worst != best && is_close(value, worst) => Slip::Swapped,
            _ if is_close(value, -best) || is_close(value, -worst) => Slip::WrongSign,
            Some((played, _)) if is_close(value, best) || self.returns_its_bound(call) => {
                Slip::CutTooEarly(played.to_owned())
            }
            _ if worst != best && is_close(value, mean) => Slip::Averages,
            _ => Slip::Other(due * self.factor(call)),
        })
    }

    /// The best of the moves that a call has not tried, with the engine's value for it.
    fn best_skipped(&self, call: usize) -> Option<(&str, f64)> {
        let Appraisal { chooser, branches, .. } = &self.appraisals[call];
        let is_tried =
            |played: &str| self.children[call].iter().any(|&it| self.calls[it].played == played);
        let skipped = branches.iter().filter(|it| self.has_our_scale && !is_tried(&it.played));
        let known = skipped.filter_map(|it| Some((it.played.as_str(), it.value?)));
        known.reduce(|first, next| if prefers(*chooser, next.1, first.1) { next } else { first })
    }

    fn wrong_move(&self) -> Option<Finding> {
        let (root, chosen) = (&self.appraisals[0], self.chosen?);
        let values: Vec<(&str, f64)> = match self.has_our_scale {
            true => root
                .branches
                .iter()
                .filter_map(|it| Some((it.played.as_str(), it.value?)))
                .collect(),
            false => self.children[0]
                .iter()
                .filter_map(|&it| Some((self.calls[it].played.as_str(), self.value(it)?)))
                .collect(),
        };
        let gain = gain(root.chooser);
        let &(_, got) = values.iter().find(|(played, _)| played.eq_ignore_ascii_case(chosen))?;
        let &(better, best) =
            values.iter().rev().max_by(|a, b| (gain * a.1).total_cmp(&(gain * b.1)))?;
        let is_wrong = root.chooser != Chooser::Chance && !is_close(got, best);
        is_wrong.then(|| Finding { call: 0, slip: Slip::WrongMove(better.to_owned()) })
    }

    /// The first call that goes on after a value that its window rules out.
    fn missed_cut(&self, must_cut: bool) -> Option<Finding> {
        // `choose` often searches each move afresh, and that is no slip.
        let windows = self.windows(self.calls[0].is_recursive);
        let is_meant_to_cut = |&call: &usize| must_cut || self.calls[call].window.is_some();
        let missed = (0..self.calls.len())
            .filter(is_meant_to_cut)
            .filter_map(|call| Some((call, self.child_past(call, windows[call])?)));
        let (call, child) = missed.min_by_key(|&(_, child)| self.calls[child].left)?;
        let could_have_known = self.handed(call).is_none_or(|window| self.is_past(child, window));
        Some(Finding {
            call,
            slip: if could_have_known { Slip::CutNeverMade } else { Slip::WindowNotPassed },
        })
    }

    /// The first child whose value is past a window, unless it is the last one anyway.
    fn child_past(&self, call: usize, window: Window) -> Option<usize> {
        let (_, followed) = self.children[call].split_last()?;
        followed.iter().copied().find(|&child| self.is_past(child, window))
    }

    fn is_past(&self, child: usize, window: Window) -> bool {
        let chooser = self.appraisals[self.calls[child].parent].chooser;
        self.value(child).is_some_and(|value| window.is_passed_by(chooser, value))
    }

    /// The window that a call was really given.
    fn handed(&self, call: usize) -> Option<Window> {
        let (alpha, beta) = self.calls[call].window?;
        Some(if self.factor(call) > 0.0 { Window(alpha, beta) } else { Window(-beta, -alpha) })
    }
}
