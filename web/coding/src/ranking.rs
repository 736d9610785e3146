//! A tournament's table.

use std::cmp::Reverse;

use crate::tournament::Results;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Standing {
    pub contestant: usize,
    /// From 1. Equal results share a rank.
    pub rank: usize,
    pub wins: u32,
    pub draws: u32,
    pub losses: u32,
    /// Those of its losses in which it failed to move.
    pub forfeits: u32,
    /// A breaker's, over the games that it won.
    pub guesses: u32,
}

impl Standing {
    pub fn points(&self) -> f64 {
        f64::from(self.wins) + f64::from(self.draws) / 2.0
    }

    /// The least is the best.
    fn merit(&self) -> impl Ord + use<> {
        (Reverse(2 * self.wins + self.draws), self.guesses)
    }
}

/// The best is first. Breakers that find as many codes are ranked by their guesses.
pub fn rank(results: &Results) -> Vec<Standing> {
    let contestants = 0..results.contestants.len();
    let mut table = Vec::from_iter(
        contestants.map(|contestant| Standing { contestant, ..Standing::default() }),
    );
    for game in &results.games {
        for (seat, contestant) in game.seats.into_iter().enumerate() {
            let Some(standing) = contestant.and_then(|it| table.get_mut(it)) else { continue };
            match game.winner {
                None if game.forfeits.is_empty() => standing.draws += 1,
                Some(winner) if winner == seat => standing.wins += 1,
                _ => standing.losses += 1,
            }
            standing.forfeits += u32::from(game.forfeits.iter().any(|(loser, _)| *loser == seat));
            if game.seats.contains(&None) && game.winner == Some(seat) {
                standing.guesses += game.moves;
            }
        }
    }
    table.sort_by_key(Standing::merit);
    for place in 0..table.len() {
        table[place].rank =
            1 + table.iter().take_while(|it| it.merit() < table[place].merit()).count();
    }
    table
}
