//! How the computer plays Chinese Checkers.

use super::race::Race;
use super::{Checkers, Move, Position};
use crate::computer::{Choice, Computer, Level, Request, Watcher, look_ahead, solve};
use crate::search::{Evaluation, Value};
use crate::{Fault, Game, Outcome, Rules, Strategy};

/// More than any lead in rows, even once the longest game's plies are taken off.
const WIN: Value = 2_000;
const BEST_MILLIS: u32 = 1_500;

impl Evaluation for Checkers {
    const DEFAULT_DEPTH: Option<u32> = Some(3);

    /// How many fewer rows the first seat has left than the nearest of the others.
    fn evaluate(&self, position: &Position) -> Value {
        let rows = |seat| Value::from(self.rows_left(position, seat));
        final_value(self, position, 0)
            .unwrap_or_else(|| (1..self.players()).map(rows).min().unwrap_or(0) - rows(0))
    }
}

impl Computer for Checkers {
    fn choose(
        &self,
        position: &Position,
        request: &Request,
        watcher: &mut dyn Watcher,
    ) -> Result<Choice<Move>, Fault> {
        let mut request = *request;
        let level = match request.strategy {
            Strategy::Easy => Level { depth: 1, nodes: 1_000, slips: 45 },
            Strategy::Medium => Level { depth: 2, nodes: 5_000, slips: 0 },
            Strategy::Hard => Level { depth: 3, nodes: 100_000, slips: 0 },
            Strategy::Best => {
                request.millis = request.millis.or(request.depth.is_none().then_some(BEST_MILLIS));
                // The nodes are a last resort, for a watcher with no clock.
                Level { depth: 12, nodes: 50_000_000, slips: 0 }
            }
            Strategy::Greedy => return self.greedy(position, &request),
            _ => return solve(self, position, &request, watcher),
        };
        let race = Race::new(self, position);
        let mut choice = look_ahead(self, &race, position, level, &request, watcher)?;
        // The race has the mover as MAX, where a game of two has the first seat.
        if self.players() == 2 && self.turn(position) == 1 {
            choice.scores.iter_mut().for_each(|(_, score)| score.units = -score.units);
        }
        Ok(choice)
    }
}

impl Checkers {
    /// The move that gains most rows. Ties go to the rearmost piece, then to the seed.
    fn greedy(&self, position: &Position, request: &Request) -> Result<Choice<Move>, Fault> {
        let mut moves: Vec<Move> = self.moves(position).collect();
        request.random().shuffle(&mut moves);
        let merit = |&played: &Move| match played {
            Move::Piece { from, .. } => (
                rows_gained(self, position, played),
                from.rows_from(self.goal(self.turn(position))),
            ),
            Move::Pass => (0, 0),
        };
        moves.sort_by_key(merit);
        let scores =
            moves.iter().rev().map(|played| (*played, Value::from(merit(played).0).into()));
        let chosen = *moves.last().ok_or(Fault::GameOver)?;
        Ok(Choice { scores: scores.collect(), ..Choice::plain(chosen) })
    }
}

pub(super) fn rows_gained(game: &Checkers, position: &Position, played: Move) -> i32 {
    let goal = game.goal(game.turn(position));
    match played {
        Move::Piece { from, to } => from.rows_from(goal) as i32 - to.rows_from(goal) as i32,
        Move::Pass => 0,
    }
}

/// What a finished game is worth to a seat. A win is better sooner, and a loss later.
pub(super) fn final_value(game: &Checkers, position: &Position, seat: usize) -> Option<Value> {
    let win = WIN - position.plies as Value;
    Some(match game.outcome(position)? {
        Outcome::Win(winner) if winner == seat => win,
        Outcome::Win(_) => -win,
        Outcome::Draw => 0,
    })
}
