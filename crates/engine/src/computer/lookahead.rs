//! How the levels play: they score every move, one ply deeper each time, while the budget lasts.

use std::cmp::Reverse;

use super::budget::Budget;
use super::{Choice, Line, MOST_SCORED, Method, Request, Watcher};
use crate::search::{Options, Searchable, Side, Value, search};
use crate::{Fault, Game, Outcome};

/// A slip plays one of the few moves that come next after the best.
const SLIP_CHOICES: usize = 3;

/// How well a level plays. No clock comes into it, so a link plays alike on every machine.
#[derive(Clone, Copy)]
pub(crate) struct Level {
    pub depth: u32,
    pub nodes: u64,
    /// How often it passes over its best move on purpose, out of a hundred.
    pub slips: usize,
}

/// Chooses a move of `game` by searching `tree`, which is the game or an adapter round it.
pub(crate) fn look_ahead<G: Game>(
    game: &G,
    tree: &impl Searchable<Node = G::Position, Edge = G::Move>,
    position: &G::Position,
    level: Level,
    request: &Request,
    watcher: &mut dyn Watcher,
) -> Result<Choice<G::Move>, Fault> {
    let side = tree.side(position);
    let mut random = request.random();
    let mut budget = Budget { most_nodes: level.nodes, ..Budget::new(watcher, request.millis) };

    let win = Some(Outcome::Win(game.turn(position)));
    let wins_at_once = |played| game.outcome(&game.play(position, played)) == win;

    let mut ranking: Vec<(G::Move, Value)> =
        tree.edges(position).take(MOST_SCORED).map(|played| (played, 0)).collect();
    // Whoever asks for more scores than the tree has moves gets those that it leaves out too.
    if ranking.len() < request.lines.min(MOST_SCORED) {
        let left_out =
            game.moves(position).filter(|&it| ranking.iter().all(|(known, _)| *known != it));
        let left_out: Vec<_> = left_out.map(|played| (played, 0)).collect();
        ranking.extend(left_out);
    }
    random.shuffle(&mut ranking);

    let (mut exact, mut reached) = (false, 0);
    for depth in 1..=request.depth.unwrap_or(level.depth).max(1) {
        let Ok((deeper, to_the_end)) = score(tree, position, &ranking, depth, &mut budget) else {
            break;
        };
        (ranking, exact, reached) = (deeper, to_the_end, depth);
        // The sort is stable, so of two equal moves the one that pays sooner stays ahead.
        ranking.sort_by_key(|&(_, value)| Reverse(side.own(value)));
        budget.watcher.best_so_far(game.print_move(ranking[0].0));
        let line = |&(played, value): &(G::Move, Value)| Line {
            score: tree.report(value, side).to_string(),
            moves: vec![game.print_move(played)],
        };
        budget.watcher.depth_done(depth, ranking.iter().take(request.lines).map(line).collect());
        if exact || wins_at_once(ranking[0].0) {
            break;
        }
    }

    let (best, best_value) = ranking[0];
    let others = &ranking[1..ranking.len().min(1 + SLIP_CHOICES)];
    let slip = random.pick(others).filter(|_| !wins_at_once(best) && random.chance(level.slips));
    let (chosen, value) = slip.unwrap_or((best, best_value));
    let for_max = |(played, value)| (played, tree.report(value, Side::Max));
    Ok(Choice {
        chosen,
        value: Some(tree.report(value, side)),
        nodes: budget.nodes,
        exact,
        method: Method::LookAhead { depth: reached, slipped: value != best_value },
        scores: ranking.into_iter().map(for_max).collect(),
    })
}

type Scores<Move> = Vec<(Move, Value)>;

/// Each move's value at this depth, and whether all of them are exact.
fn score<S: Searchable>(
    tree: &S,
    position: &S::Node,
    moves: &[(S::Edge, Value)],
    depth: u32,
    budget: &mut Budget,
) -> Result<(Scores<S::Edge>, bool), Fault> {
    let options = Options::ALPHA_BETA.to_depth(Some(depth - 1));
    let mut exact = true;
    let mut scores = Vec::new();
    for &(played, _) in moves {
        let found = search(tree, &tree.child(position, played), options, budget)?;
        exact &= found.exact;
        scores.push((played, found.value));
    }
    Ok((scores, exact))
}
