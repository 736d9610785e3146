//! Counting move sequences: the usual check of a move generator.

use crate::{Fault, Game, Limit};

/// The count so far is reported about this often.
const SEQUENCES_PER_REPORT: u64 = 1 << 22;

/// The number of move sequences of this length. A finished game has none, except the empty one.
pub fn perft<G: Game>(
    game: &G,
    position: &G::Position,
    depth: u32,
    report: &mut dyn FnMut(u64),
) -> Result<u64, Fault> {
    Limit::SearchPlies.check(depth as usize)?;
    let mut total = 0;
    walk(game, position, depth, &mut || {
        total += 1;
        if total % SEQUENCES_PER_REPORT == 0 {
            report(total);
        }
    });
    Ok(total)
}

fn walk<G: Game>(game: &G, position: &G::Position, depth: u32, count_one: &mut impl FnMut()) {
    if depth == 0 {
        return count_one();
    }
    for played in game.moves(position) {
        walk(game, &game.play(position, played), depth - 1, count_one);
    }
}
