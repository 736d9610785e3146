//! A player's attractor: the positions from which that player can force a win.

use super::{Graph, Side};

/// For each position of a graph, the round in which it joins the attractor, if it ever does.
///
/// Round 0 is the endings that the player has won. In each later round a position joins if the
/// player is to move and some move leads in, or if the opponent is and every move does.
pub fn attractor(graph: &Graph, player: Side) -> Vec<Option<u32>> {
    let vertices = &graph.vertices;
    let mut predecessors = vec![Vec::new(); vertices.len()];
    for (from, vertex) in vertices.iter().enumerate() {
        vertex.successors().for_each(|to| predecessors[to].push(from));
    }
    // How many more of a position's moves must lead in, for it to join.
    let mut missing = Vec::from_iter(
        vertices.iter().map(|vertex| if vertex.side == player { 1 } else { vertex.moves.len() }),
    );

    let mut rounds = vec![None; vertices.len()];
    let has_won = |&vertex: &usize| vertices[vertex].winner == Some(player);
    let (mut round, mut joining) = (0, Vec::from_iter((0..vertices.len()).filter(has_won)));
    while !joining.is_empty() {
        for vertex in std::mem::take(&mut joining) {
            rounds[vertex] = Some(round);
            for &before in &predecessors[vertex] {
                if missing[before] == 1 {
                    joining.push(before);
                }
                missing[before] = missing[before].saturating_sub(1);
            }
        }
        round += 1;
    }
    rounds
}
