//! The shortest way home for one army, with the others standing still.
//!
//! It is a beam search: after each move, only the most promising armies are kept. The beam is
//! widened for as long as there is time. No move goes back more than one row.

use rustc_hash::FxHashSet;

use super::evaluator::{Evaluator, Hop};
use crate::checkers::{Checkers, HoleSet, Move, Position};
use crate::computer::{Budget, Choice, Line, Method};
use crate::{Fault, Rules};

pub const MOST_WAYS: usize = 1 << 15;
/// A way that takes more moves than this is blocked.
pub(super) const LONGEST: usize = 60;

/// Each width is tried with each evaluator. `None` if it finds no way, as when the goal is walled off.
pub fn way_home(
    game: &Checkers,
    position: &Position,
    evaluators: &[Evaluator],
    most_ways: usize,
    budget: &mut Budget,
) -> Option<Choice<Move>> {
    let army = position.army(game.turn(position));
    let others = position.occupied() - army;
    let mut best: Option<Vec<Move>> = None;
    let mut width = most_ways.min(16);
    'widening: while width <= most_ways && best.as_ref().is_none_or(|best| best.len() > 1) {
        for evaluator in evaluators {
            let longest = best.as_ref().map_or(LONGEST, |best| best.len() - 1);
            let Ok(found) = beam(evaluator, army, others, position.plies, width, longest, budget)
            else {
                break 'widening;
            };
            if let Some(way) = found {
                let moves: Vec<String> =
                    way.iter().map(|&played| game.print_move(played)).collect();
                budget.watcher.best_so_far(moves[0].clone());
                budget
                    .watcher
                    .depth_done(way.len() as u32, vec![Line { score: String::new(), moves }]);
                best = Some(way);
            }
        }
        // Where the narrowest beam finds no way, a wider one would only waste the time.
        if best.is_none() {
            break;
        }
        width *= 4;
    }
    let way = best?;
    let method = Method::WayHome { moves: way.len() as u32 };
    Some(Choice { nodes: budget.nodes, method, ..Choice::plain(way[0]) })
}

/// A way of `longest` moves at most, in a game that has lasted `plies`.
pub(super) fn beam(
    evaluator: &Evaluator,
    start: HoleSet,
    others: HoleSet,
    plies: usize,
    width: usize,
    longest: usize,
    budget: &mut Budget,
) -> Result<Option<Vec<Move>>, Fault> {
    let mut armies = vec![(start, evaluator.cost(start))];
    let mut seen = FxHashSet::from_iter([start]);
    // For each move so far: how each army of the beam came about, and from which one before it.
    let mut steps: Vec<Vec<(Hop, usize)>> = Vec::new();
    while steps.len() < longest && !armies.is_empty() {
        let mut next: Vec<(Hop, usize)> = Vec::new();
        let plies = plies + steps.len() * evaluator.round() + 1;
        for (parent, &(army, cost)) in armies.iter().enumerate() {
            budget.spend(1)?;
            let known = next.len();
            evaluator.hops(army, cost, others, 1, |hop| next.push((hop, parent)));
            let is_home = |(hop, _): &&(Hop, usize)| {
                evaluator.is_home(army.moved(hop.from, hop.to), others, plies)
            };
            if let Some(&last) = next[known..].iter().find(is_home) {
                return Ok(Some(trace_back(last, &steps)));
            }
        }
        // The same army is often reached in several orders, so a few times the width are kept.
        let cost = |&(hop, parent): &(Hop, usize)| (hop.cost, parent, hop.from, hop.to);
        if next.len() > 8 * width {
            next.select_nth_unstable_by_key(8 * width, cost);
            next.truncate(8 * width);
        }
        next.sort_unstable_by_key(cost);
        let army = |&(hop, parent): &(Hop, usize)| armies[parent].0.moved(hop.from, hop.to);
        let kept: Vec<_> =
            next.into_iter().filter(|step| seen.insert(army(step))).take(width).collect();
        armies = kept.iter().map(|step| (army(step), step.0.cost)).collect();
        steps.push(kept);
    }
    Ok(None)
}

fn trace_back(mut step: (Hop, usize), steps: &[Vec<(Hop, usize)>]) -> Vec<Move> {
    let mut hops = vec![step.0];
    for earlier in steps.iter().rev() {
        step = earlier[step.1];
        hops.push(step.0);
    }
    hops.into_iter().rev().map(Move::from).collect()
}
