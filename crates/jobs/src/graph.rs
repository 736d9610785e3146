//! A game's graph, solved by its two attractors.

use plyground_engine::computer::Computer;
use plyground_engine::search::{Evaluation, Graph, Side, attractor};
use plyground_engine::{Error, Limit, Link};
use serde::{Deserialize, Serialize};

use crate::games::{Task, open, run_on};
use crate::{Job, Monitor};

/// Solves the graph of the positions that follow the link's cursor.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SolveGraph {
    pub link: String,
    /// A graph that is to be drawn has a lower limit.
    pub is_drawn: bool,
}

#[derive(Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SolvedGraph {
    pub graph: Graph,
    /// For each position: whose attractor it joins, and in which round. The others are drawn.
    pub joins: Vec<Option<(Side, u32)>>,
}

impl SolvedGraph {
    /// The round in which a position joins this player's attractor.
    pub fn round(&self, vertex: usize, player: Side) -> Option<u32> {
        self.joins[vertex].filter(|&(side, _)| side == player).map(|(_, round)| round)
    }

    /// How many rounds the attractor takes, round 0 included.
    pub fn rounds(&self, player: Side) -> u32 {
        let rounds = (0..self.joins.len()).filter_map(|vertex| self.round(vertex, player));
        rounds.max().map_or(0, |last| last + 1)
    }

    /// How many positions this player wins. With `None`, how many are drawn.
    pub fn count(&self, winner: Option<Side>) -> usize {
        self.joins.iter().filter(|join| join.map(|(side, _)| side) == winner).count()
    }

    /// Where the mover can force a win: the first move that wins soonest, and where it leads.
    pub fn winning_move(&self, vertex: usize) -> Option<&(String, usize)> {
        let position = &self.graph.vertices[vertex];
        let round = self.round(vertex, position.side)?;
        position
            .moves
            .iter()
            .find(|&&(_, to)| self.round(to, position.side) == round.checked_sub(1))
    }

    /// For each position, the first of the shortest ways to it.
    pub fn paths(&self) -> Vec<Vec<&str>> {
        let mut paths = vec![Vec::new()];
        for (from, vertex) in self.graph.vertices.iter().enumerate() {
            for (played, to) in &vertex.moves {
                if *to == paths.len() {
                    paths.push([&paths[from][..], &[played.as_str()]].concat());
                }
            }
        }
        paths
    }
}

impl Job for SolveGraph {
    type Progress = ();
    type Answer = std::rc::Rc<SolvedGraph>;

    fn run(&self, _monitor: &mut dyn Monitor<()>) -> Result<Self::Answer, Error> {
        run_on(&self.link, self).map(Into::into)
    }
}

impl Task for &SolveGraph {
    type Output = SolvedGraph;

    fn on_searchable<G: Computer + Evaluation>(self, link: Link) -> Result<SolvedGraph, Error> {
        let limit = if self.is_drawn { Limit::PositionsDrawn } else { Limit::GraphPositions };
        let record = open::<G>(link)?;
        let graph = Graph::of(record.rules(), record.position(), limit)?;
        let [max, min] = [Side::Max, Side::Min]
            .map(|side| attractor(&graph, side).into_iter().map(move |round| Some((side, round?))));
        Ok(SolvedGraph { joins: max.zip(min).map(|(max, min)| max.or(min)).collect(), graph })
    }
}
