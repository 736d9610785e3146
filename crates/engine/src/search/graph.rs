//! The graph of a game: each position once, however many ways lead to it.

use rustc_hash::FxHashMap;

use super::{Evaluation, Searchable, Side};
use crate::{Fault, Limit, Outcome};

/// The positions that can be reached from one, which is the first. They are numbered breadth first.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Graph {
    /// One for each position.
    pub vertices: Vec<Vertex>,
}

/// A position of a [`Graph`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Vertex {
    /// Who is to move.
    pub side: Side,
    /// Each move's notation, and where it leads. An ending has none.
    pub moves: Vec<(String, usize)>,
    /// Who has won, if it is an ending that is no draw.
    pub winner: Option<Side>,
}

impl Graph {
    /// It fails as soon as it finds more positions than `limit` allows.
    pub fn of<G: Evaluation>(game: &G, root: &G::Position, limit: Limit) -> Result<Self, Fault> {
        if game.has_chance() {
            return Err(Fault::Chance);
        }
        let mut positions = vec![root.clone()];
        let mut numbers = FxHashMap::from_iter([(root.clone(), 0)]);
        let (mut vertices, mut edges) = (Vec::new(), 0);
        while let Some(position) = positions.get(vertices.len()).cloned() {
            let mut moves = Vec::new();
            for played in game.moves(&position) {
                let number =
                    numbers.entry(game.play(&position, played)).or_insert_with_key(|new| {
                        positions.push(new.clone());
                        positions.len() - 1
                    });
                moves.push((game.print_move(played), *number));
                limit.check(positions.len())?;
            }
            edges += moves.len();
            Limit::GraphMoves.check(edges)?;
            let winner = match game.outcome(&position) {
                Some(Outcome::Win(seat)) => Some(Side::of_seat(seat)),
                _ => None,
            };
            vertices.push(Vertex { side: game.side(&position), moves, winner });
        }
        Ok(Self { vertices })
    }
}

impl Vertex {
    /// Where its moves lead.
    pub fn successors(&self) -> impl Iterator<Item = usize> {
        self.moves.iter().map(|&(_, to)| to)
    }
}
