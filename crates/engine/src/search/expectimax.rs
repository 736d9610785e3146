//! Expectimax: minimax, in which a chance node is worth the weighted sum of its children.

use super::{Chooser, Evaluation, Observer, Searchable, Side, Source, Window};
use crate::{Fault, Fraction, Limit};

/// What expectimax found.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Expected<Move> {
    /// The first of the best moves, unless the root is a leaf or a chance node.
    pub best: Option<Move>,
    /// The root's value, for MAX.
    pub value: Fraction,
    /// The value of each of the root's moves.
    pub scores: Vec<(Move, Fraction)>,
    /// The nodes visited.
    pub nodes: u64,
    /// Whether every leaf that was read is the end of a game, and none an estimate.
    pub exact: bool,
}

/// Searches from `root`, so many plies deep or to the end. [`Evaluation::chooser`] says which nodes
/// are left to chance.
pub fn expectimax<G: Evaluation>(
    game: &G,
    root: &G::Position,
    depth: Option<u32>,
    observer: &mut dyn Observer<G::Move>,
) -> Result<Expected<G::Move>, Fault> {
    let searcher = game.side(root);
    let mut search =
        Search { game, searcher, depth, observer, scores: Vec::new(), nodes: 0, exact: true };
    let value = search.visit(root, None, 0)?;
    let Search { scores, nodes, exact, .. } = search;
    let is_chosen = game.chooser(root, searcher) != Chooser::Chance;
    let best = scores.iter().find(|(_, score)| is_chosen && *score == value).map(|&(it, _)| it);
    Ok(Expected { best, value, scores, nodes, exact })
}

struct Search<'a, G: Evaluation> {
    game: &'a G,
    /// Who is to move at the root.
    searcher: Side,
    depth: Option<u32>,
    observer: &'a mut dyn Observer<G::Move>,
    scores: Vec<(G::Move, Fraction)>,
    nodes: u64,
    exact: bool,
}

impl<G: Evaluation> Search<'_, G> {
    fn visit(
        &mut self,
        position: &G::Position,
        by: Option<G::Move>,
        ply: u32,
    ) -> Result<Fraction, Fault> {
        let game = self.game;
        self.nodes += 1;
        if self.observer.enter(by, game.side(position), Window::FULL).is_break() {
            return Err(Fault::Stopped);
        }

        let is_over = game.is_finished(position);
        if is_over || self.depth == Some(ply) {
            self.exact &= is_over;
            let value = game.as_written(game.evaluate(position), Side::Max).into();
            self.observer
                .leave_exactly(&value, if is_over { Source::Result } else { Source::Estimate });
            return Ok(value);
        }
        Limit::SearchPlies.check(ply as usize + 1)?;

        let mut values = Vec::new();
        for played in game.moves(position) {
            values.push(self.visit(&game.play(position, played), Some(played), ply + 1)?);
        }
        if ply == 0 {
            self.scores = game.moves(position).zip(values.clone()).collect();
        }

        let value = match game.chooser(position, self.searcher) {
            Chooser::Max => values.into_iter().max(),
            Chooser::Min => values.into_iter().min(),
            Chooser::Chance => {
                self.observer.weigh();
                let probabilities = game.probabilities(position);
                Some(probabilities.iter().zip(&values).map(|(p, value)| p * value).sum())
            }
        };
        let value = value.ok_or(Fault::GameOver)?;
        self.observer.leave_exactly(&value, Source::Children);
        Ok(value)
    }
}
