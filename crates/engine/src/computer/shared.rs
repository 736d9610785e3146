//! The strategies that every searchable game has: the levels, `random` and the textbook searches.

use super::budget::Budget;
use super::{Choice, Level, Method, Request, Watcher, look_ahead};
use crate::search::{Evaluation, Found, Options, Reversed, Searchable, search};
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
    if request.strategy == Strategy::Random {
        let place = request.random().below(game.moves(position).count());
        let chosen = game.moves(position).nth(place).ok_or(Fault::GameOver)?;
        return Ok(Choice::by_chance(chosen));
    }
    let (name, options) = match Options::of(request.strategy) {
        Some(options) => (request.strategy, options),
        None => (Strategy::AlphaBeta, Options::ALPHA_BETA),
    };
    let options = options.to_depth(request.depth.or(G::DEFAULT_DEPTH));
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
    // A search that is stopped has no answer, so half of the time is kept for a shallower one.
    let mut budget = Budget::new(watcher, request.millis.map(|millis| millis / 2));
    let (found, depth) = match tree.search(root, options, &mut budget) {
        Err(Fault::Stopped | Fault::Past(_)) if request.millis.is_some() => {
            budget.most_millis = request.millis;
            match deepest_in_time(tree, root, options, &mut budget) {
                Err(Fault::Stopped) => return first_move(tree, root, budget.nodes),
                deepest => deepest?,
            }
        }
        found => (found?, options.depth),
    };
    Ok(Choice {
        chosen: found.best.ok_or(Fault::GameOver)?,
        value: Some(tree.report(found.value, tree.side(root))),
        nodes: budget.nodes,
        exact: found.exact,
        method: Method::Textbook { search: name, depth },
        scores: Vec::new(),
    })
}

fn deepest_in_time<S: Searchable>(
    tree: &S,
    root: &S::Node,
    options: Options,
    budget: &mut Budget,
) -> Result<(Found<S::Edge>, Option<u32>), Fault> {
    // A fresh budget reads no clock for its first nodes, so a usual position always gets one ply.
    let fresh = &mut Budget::new(budget.watcher, budget.most_millis);
    let mut deepest = (search(tree, root, options.to_depth(Some(1)), fresh)?, Some(1));
    for depth in 2..=options.depth.unwrap_or(u32::MAX) {
        match search(tree, root, options.to_depth(Some(depth)), budget) {
            Ok(deeper) if !deepest.0.exact => deepest = (deeper, Some(depth)),
            _ => break,
        }
    }
    Ok(deepest)
}

/// For when there are too many moves to look at each one in time.
fn first_move<S: Searchable>(
    tree: &S,
    root: &S::Node,
    nodes: u64,
) -> Result<Choice<S::Edge>, Fault> {
    let first = tree.edges(root).next().ok_or(Fault::GameOver)?;
    Ok(Choice { nodes, exact: false, method: Method::Hurried, ..Choice::plain(first) })
}
