//! Playing by the searches that go beyond alpha-beta: expectimax, deepening and Monte Carlo.

use super::budget::Budget;
use super::shared::{hurried, in_time};
use super::{Choice, Method, Request, Watcher};
use crate::search::{Evaluation, Options, Searchable, deepen, expectimax};
use crate::{Decimal, Fault, Fraction, Strategy};

/// A draw by lot is this fine.
const LOTS: usize = 1 << 30;

/// At a chance node, the move is drawn by lot.
pub(crate) fn by_expectimax<G: Evaluation>(
    game: &G,
    position: &G::Position,
    depth: Option<u32>,
    request: &Request,
    watcher: &mut dyn Watcher,
) -> Result<Choice<G::Move>, Fault> {
    // A game writes a value for its mover, and a tree for MAX.
    let sign = f64::from(game.as_written(1, game.side(position))).signum() as i64;
    let run = |depth, budget: &mut Budget| {
        let found = expectimax(game, position, depth, budget)?;
        let method = Method::Textbook { search: Strategy::Expectimax, depth };
        Ok(Choice {
            value: Some((&found.value * &sign.into()).to_decimal()),
            exact: found.exact,
            ..match found.best {
                Some(best) => Choice { method, ..Choice::plain(best) },
                None => Choice::by_chance(by_lot(game, position, request)?),
            }
        })
    };
    in_time(game, position, depth, &run, request, watcher)
}

fn by_lot<G: Evaluation>(
    game: &G,
    position: &G::Position,
    request: &Request,
) -> Result<G::Move, Fault> {
    let mut lot = &(request.random().below(LOTS) as i64).into() * &Fraction::one_in(LOTS);
    for (played, probability) in game.moves(position).zip(game.probabilities(position)) {
        if lot < probability {
            return Ok(played);
        }
        lot = &lot - &probability;
    }
    Err(Fault::GameOver)
}

pub(super) fn by_deepening<G: Evaluation>(
    game: &G,
    position: &G::Position,
    depth: Option<u32>,
    request: &Request,
    watcher: &mut dyn Watcher,
) -> Result<Choice<G::Move>, Fault> {
    let options = Options::ALPHA_BETA.following(request.conventions).to_depth(depth);
    let mut budget = Budget::new(watcher, request.millis);
    let last = match deepen(game, position, options, &mut budget) {
        Err(Fault::Stopped) => return hurried(game, position, budget.nodes),
        rounds => rounds?.pop().ok_or(Fault::GameOver)?,
    };
    Ok(Choice {
        value: Some(game.report(last.value, game.side(position))),
        nodes: budget.nodes,
        exact: last.exact,
        method: Method::Textbook { search: Strategy::Deepening, depth: Some(last.depth) },
        ..Choice::plain(*last.line.first().ok_or(Fault::GameOver)?)
    })
}

/// Its value is the share of the chosen move's playouts that the mover won. Its nodes are those of
/// its tree, and the positions of its playouts.
pub(super) fn by_mcts<G: Evaluation>(
    game: &G,
    position: &G::Position,
    request: &Request,
    watcher: &mut dyn Watcher,
) -> Result<Choice<G::Move>, Fault> {
    let (mut mcts, mut played_out) = (request.mcts(game, position)?, 0);
    let mut budget = Budget::new(watcher, request.millis);
    for _ in 0..request.sampling.iterations() {
        played_out += mcts.iterate().playout.len();
        budget.nodes = (mcts.nodes().len() + played_out) as u64;
        if let Some((best, _)) = mcts.choice() {
            budget.watcher.best_so_far(game.print_move(best));
        }
        if budget.is_late() {
            break;
        }
    }
    let (chosen, score) = mcts.choice().ok_or(Fault::GameOver)?;
    Ok(Choice {
        value: Some(Decimal::new((1_000.0 * score.mean()).round() as i64, 3)),
        nodes: budget.nodes,
        exact: false,
        method: Method::Textbook { search: Strategy::Mcts, depth: None },
        ..Choice::plain(chosen)
    })
}
