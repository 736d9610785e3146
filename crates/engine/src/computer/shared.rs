//! The strategies that every searchable game has: the levels, `random` and the textbook searches.

use super::beyond::{by_deepening, by_expectimax, by_mcts};
use super::budget::Budget;
use super::{Choice, Level, Method, Request, Watcher, look_ahead};
use crate::search::{Evaluation, Options, Reversed, Searchable, Side};
use crate::{Fault, Strategy};

/// Plays any shared strategy. `levels` are `easy`, `medium` and `hard`; `best` is alpha-beta to
/// the end, unless the game has a faster way of its own.
pub(crate) fn choose_by_search<G: Evaluation>(
    game: &G,
    position: &G::Position,
    levels: [Level; 3],
    request: &Request,
    watcher: &mut dyn Watcher,
) -> Result<Choice<G::Move>, Fault> {
    let level = match request.strategy {
        Strategy::Easy => levels[0],
        Strategy::Medium => levels[1],
        Strategy::Hard => levels[2],
        _ => return solve(game, position, request, watcher),
    };
    look_ahead(game, game, position, level, request, watcher)
}

/// Plays `random` or a textbook search. Any other strategy is played as alpha-beta.
pub(crate) fn solve<G: Evaluation>(
    game: &G,
    position: &G::Position,
    request: &Request,
    watcher: &mut dyn Watcher,
) -> Result<Choice<G::Move>, Fault> {
    let depth = request.depth.or(G::DEFAULT_DEPTH);
    match request.strategy {
        Strategy::Random => {
            let place = request.random().below(game.moves(position).count());
            return game.moves(position).nth(place).map(Choice::by_chance).ok_or(Fault::GameOver);
        }
        Strategy::Expectimax => return by_expectimax(game, position, depth, request, watcher),
        Strategy::Deepening => return by_deepening(game, position, depth, request, watcher),
        Strategy::Mcts => return by_mcts(game, position, request, watcher),
        _ => {}
    }
    let (name, options) = match Options::of(request.strategy) {
        Some(options) => (request.strategy, options),
        None => (Strategy::AlphaBeta, Options::ALPHA_BETA),
    };
    let options = options.to_depth(depth);
    match request.is_reversed {
        true => textbook(&Reversed(game), position, (name, options), request, watcher),
        false => textbook(game, position, (name, options), request, watcher),
    }
}

/// Runs a named search on a game, or on an adapter round one.
pub(crate) fn textbook<S: Searchable>(
    tree: &S,
    root: &S::Node,
    (name, options): (Strategy, Options),
    request: &Request,
    watcher: &mut dyn Watcher,
) -> Result<Choice<S::Edge>, Fault> {
    let options = options.following(request.conventions);
    let run = |depth, budget: &mut Budget| {
        let (found, mover) = (tree.search(root, options.to_depth(depth), budget)?, tree.side(root));
        let value = match options.negates() {
            true => tree.report(mover.own(found.value), Side::Max),
            false => tree.report(found.value, mover),
        };
        Ok(Choice {
            value: Some(value),
            exact: found.exact,
            method: Method::Textbook { search: name, depth },
            ..Choice::plain(found.best.ok_or(Fault::GameOver)?)
        })
    };
    in_time(tree, root, options.depth, &run, request, watcher)
}

/// A search, to a depth or to the end.
type Run<'a, Move> = &'a dyn Fn(Option<u32>, &mut Budget) -> Result<Choice<Move>, Fault>;

/// Runs a search as deep as asked or, if the request's time is too short for that, less deep.
pub(super) fn in_time<S: Searchable>(
    tree: &S,
    root: &S::Node,
    depth: Option<u32>,
    run: Run<S::Edge>,
    request: &Request,
    watcher: &mut dyn Watcher,
) -> Result<Choice<S::Edge>, Fault> {
    // A search that is stopped has no answer, so half of the time is kept for a shallower one.
    let mut budget = Budget::new(watcher, request.millis.map(|millis| millis / 2));
    let choice = match run(depth, &mut budget) {
        Err(Fault::Stopped | Fault::Past(_)) if request.millis.is_some() => {
            budget.most_millis = request.millis;
            match deepest_in_time(depth, run, &mut budget) {
                Err(Fault::Stopped) => return hurried(tree, root, budget.nodes),
                deepest => deepest?,
            }
        }
        choice => choice?,
    };
    Ok(Choice { nodes: budget.nodes, ..choice })
}

fn deepest_in_time<Move>(
    most: Option<u32>,
    run: Run<Move>,
    budget: &mut Budget,
) -> Result<Choice<Move>, Fault> {
    // A fresh budget reads no clock for its first nodes, so a usual position always gets one ply.
    let mut deepest = run(Some(1), &mut Budget::new(budget.watcher, budget.most_millis))?;
    for depth in 2..=most.unwrap_or(u32::MAX) {
        match run(Some(depth), budget) {
            Ok(deeper) if !deepest.exact => deepest = deeper,
            _ => break,
        }
    }
    Ok(deepest)
}

/// For when there are too many moves to look at each one in time.
pub(super) fn hurried<S: Searchable>(
    tree: &S,
    root: &S::Node,
    nodes: u64,
) -> Result<Choice<S::Edge>, Fault> {
    let first = tree.edges(root).next().ok_or(Fault::GameOver)?;
    Ok(Choice { nodes, exact: false, method: Method::Hurried, ..Choice::plain(first) })
}
