//! Iterative deepening: alpha-beta to one ply, then two, and so on. Each round tries first the best
//! line of the round before.

use std::ops::ControlFlow;

use super::{Evaluation, Observer, Options, Searchable, Side, Source, Value, Window, search};
use crate::{Decimal, Fault, Limit};

/// One search of a deepening.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Round<Move> {
    /// In plies.
    pub depth: u32,
    /// The best play for both sides.
    pub line: Vec<Move>,
    /// For MAX.
    pub value: Value,
    /// The nodes that this round alone visited.
    pub nodes: u64,
    /// Whether it read only ends of games, so that a deeper round would learn nothing.
    pub exact: bool,
}

/// Deepens as far as the options' depth, or until a round is exact. If the observer stops it, the
/// rounds that were finished stand.
pub fn deepen<G: Evaluation>(
    game: &G,
    root: &G::Position,
    options: Options,
    observer: &mut dyn Observer<G::Move>,
) -> Result<Vec<Round<G::Move>>, Fault> {
    let mut rounds: Vec<Round<G::Move>> = Vec::new();
    for depth in 1..=options.depth.unwrap_or(Limit::SearchPlies.most() as u32) {
        let tree = LineFirst::new(game, root, rounds.last());
        let mut finder = LineFinder { observer, open: Vec::new(), line: Vec::new() };
        let found = match search(&tree, root, options.to_depth(Some(depth)), &mut finder) {
            Err(Fault::Stopped) if depth > 1 => break,
            found => found?,
        };
        let (value, nodes, exact) = (found.value, found.nodes, found.exact);
        rounds.push(Round { depth, line: finder.line, value, nodes, exact });
        if exact {
            break;
        }
    }
    Ok(rounds)
}

/// A game in which the moves of one line are tried before the others.
struct LineFirst<'a, G: Evaluation> {
    game: &'a G,
    /// Each position along the line, with its move.
    first: Vec<(G::Position, G::Move)>,
}

impl<'a, G: Evaluation> LineFirst<'a, G> {
    /// The tree that the next round searches.
    fn new(game: &'a G, root: &G::Position, last: Option<&Round<G::Move>>) -> Self {
        let (mut first, mut position) = (Vec::new(), root.clone());
        for &played in last.iter().flat_map(|round| &round.line) {
            first.push((position.clone(), played));
            position = game.play(&position, played);
        }
        Self { game, first }
    }
}

impl<G: Evaluation> Searchable for LineFirst<'_, G> {
    type Node = G::Position;
    type Edge = G::Move;

    fn edges(&self, position: &G::Position) -> impl Iterator<Item = G::Move> {
        let first = self.first.iter().find(|(on_the_line, _)| on_the_line == position);
        let first = first.map(|&(_, played)| played);
        first.into_iter().chain(self.game.moves(position).filter(move |&it| Some(it) != first))
    }

    fn side(&self, position: &G::Position) -> Side {
        self.game.side(position)
    }

    fn is_finished(&self, position: &G::Position) -> bool {
        self.game.is_finished(position)
    }

    fn child(&self, position: &G::Position, played: G::Move) -> G::Position {
        self.game.child(position, played)
    }

    fn value(&self, position: &G::Position) -> Value {
        self.game.value(position)
    }

    fn report(&self, value: Value, mover: Side) -> Decimal {
        self.game.report(value, mover)
    }

    fn name(&self, played: G::Move) -> String {
        self.game.name(played)
    }

    fn has_chance(&self) -> bool {
        self.game.has_chance()
    }
}

/// Works out the best line from a search's events, and passes them on.
struct LineFinder<'a, 'o, Move> {
    observer: &'a mut (dyn Observer<Move> + 'o),
    /// The nodes from the root to the current one.
    open: Vec<Open<Move>>,
    line: Vec<Move>,
}

struct Open<Move> {
    by: Option<Move>,
    side: Side,
    /// The first of the best children so far: its value, and the line through it.
    best: Option<(Value, Vec<Move>)>,
}

impl<Move: Copy> Observer<Move> for LineFinder<'_, '_, Move> {
    fn enter(&mut self, by: Option<Move>, side: Side, window: Window) -> ControlFlow<()> {
        self.open.push(Open { by, side, best: None });
        self.observer.enter(by, side, window)
    }

    fn cut(&mut self) {
        self.observer.cut();
    }

    fn leave(&mut self, value: Value, source: Source) {
        self.observer.leave(value, source);
        let Some(Open { by, best, .. }) = self.open.pop() else { return };
        let below = best.map(|(_, line)| line).unwrap_or_default();
        match self.open.last_mut() {
            Some(Open { side, best, .. }) => {
                if best.as_ref().is_none_or(|&(best, _)| side.own(value) > side.own(best)) {
                    *best = Some((value, by.into_iter().chain(below).collect()));
                }
            }
            None => self.line = below,
        }
    }
}
