//! How the computer plays Chinese Checkers.

use super::best::{Evaluator, FULL_ARMY};
use super::race::{Race, Rivals};
use super::{Checkers, MOVES_EACH, Move, Phase, Position, best};
use crate::computer::{
    Budget, Choice, Computer, Level, Method, Request, Watcher, look_ahead, solve, textbook,
};
use crate::search::{Evaluation, Options, Value};
use crate::{Decimal, Fault, Game, Outcome, Rules, Strategy};

/// More than any lead in rows, even once the longest game's plies are taken off.
const WIN: Value = 2_000;
/// Among several armies, the last moves are planned as if alone from this many rows left.
const LAST_ROWS: u32 = 8;
const LAST_PLIES: usize = 8;
/// The best-reply search leaves out most of the rivals' moves, so going deeper does not pay.
const CROWDED_DEPTH: u32 = 5;
/// A last resort, for a watcher with no clock.
const LISTINGS_PER_MILLI: u64 = 1_500;
const HARD_WAYS: usize = 64;

impl Evaluation for Checkers {
    const DEFAULT_DEPTH: Option<u32> = Some(3);
    /// Random moves go backwards as often as forwards, and would never bring an army home.
    const PLAYOUT_PLIES: usize = 4;

    /// How many fewer rows the first seat has left than the nearest of the others.
    fn evaluate(&self, position: &Position) -> Value {
        let rows = |seat| Value::from(self.rows_left(position, seat));
        final_value(self, position, 0)
            .unwrap_or_else(|| (1..self.players()).map(rows).min().unwrap_or(0) - rows(0))
    }
}

impl Computer for Checkers {
    const OPENING_ROUNDS: usize = 2;

    fn choose(
        &self,
        position: &Position,
        request: &Request,
        watcher: &mut dyn Watcher,
    ) -> Result<Choice<Move>, Fault> {
        let mut request = *request;
        // Each level has its lookahead, and the number of ways home that it keeps in mind.
        let (level, ways) = match request.strategy {
            Strategy::Easy => (Level { depth: 1, nodes: 1_000, slips: 45 }, 2),
            Strategy::Medium => (Level { depth: 2, nodes: 10_000, slips: 0 }, 8),
            Strategy::Hard => (Level { depth: 3, nodes: 100_000, slips: 0 }, HARD_WAYS),
            Strategy::Best => {
                request.millis =
                    request.millis.or(request.depth.is_none().then_some(self.think_millis));
                // The nodes are a last resort, for a watcher with no clock.
                let nodes =
                    request.millis.map_or(u64::MAX, |millis| 20_000 * u64::from(millis.max(1)));
                (Level { depth: 40, nodes, slips: 0 }, best::MOST_WAYS)
            }
            _ => return self.by_name(position, &request, watcher),
        };
        let seat = self.turn(position);
        let wins = |&played: &Move| self.has_arrived(&self.play(position, played), seat);
        if let Some(played) = self.moves(position).find(wins).filter(|_| request.lines == 1) {
            return Ok(Choice { method: Method::WayHome { moves: 1 }, ..Choice::plain(played) });
        }
        // Only the levels' search knows of the cap.
        let is_near_the_cap = position.plies + LAST_PLIES >= MOVES_EACH * self.players();
        let is_alone = self.players() == 1 || self.phase(position, seat) == Phase::RunHome;
        let is_nearly_home = self.players() > 2 && self.rows_left(position, seat) <= LAST_ROWS;
        let wants_one_move = request.lines == 1 && !is_near_the_cap;
        let is_best = request.strategy == Strategy::Best;
        if is_best
            && wants_one_move
            && !is_alone
            && let Some(choice) = self.in_a_crowd(position, &request, is_nearly_home, watcher)
        {
            return Ok(choice);
        }
        if (is_alone || is_nearly_home) && wants_one_move {
            let for_the_solitaire = is_best.then(|| Evaluator::alone(self)).flatten();
            let evaluators =
                Vec::from_iter(for_the_solitaire.into_iter().chain([Evaluator::new(self, seat)]));
            let budget = &mut listing_budget(watcher, request.millis);
            if let Some(choice) = best::way_home(self, position, &evaluators, ways, budget) {
                return Ok(choice);
            }
        }
        // Two armies can each wait for ever for the other to offer a ladder.
        let must_advance = request.is_stalled && wants_one_move;
        let mut choice = if is_best && self.players() == 2 && !is_near_the_cap {
            if must_advance {
                request.lines = usize::MAX;
            }
            best::choose(self, position, &request, level, watcher)
        } else {
            let rivals = if is_alone { Rivals::StandStill } else { Rivals::OnePlays };
            let race = Race::new(self, position, rivals, usize::MAX);
            let (race, level) = match request.strategy {
                Strategy::Best if self.players() > 2 => {
                    (race.tuned(), Level { depth: CROWDED_DEPTH, ..level })
                }
                _ => (race, level),
            };
            look_ahead(self, &race, position, level, &request, watcher)?
        };
        let mut scores = choice.scores.iter().copied();
        if must_advance
            && let Some((played, score)) =
                scores.find(|&(played, _)| rows_gained(self, position, played) > 0)
        {
            (choice.chosen, choice.value) = (played, Some(score));
        }
        // These searches have the mover as MAX, where a game of two has the first seat.
        if self.players() == 2 && seat == 1 {
            choice.scores.iter_mut().for_each(|(_, score)| score.units = -score.units);
        }
        Ok(choice)
    }
}

/// For the searches whose node is one listing of an army's moves.
fn listing_budget(watcher: &mut dyn Watcher, millis: Option<u32>) -> Budget<'_> {
    let most_nodes =
        millis.map_or(u64::MAX, |millis| LISTINGS_PER_MILLI * u64::from(millis.max(1)));
    Budget { most_nodes, ..Budget::new(watcher, millis) }
}

impl Checkers {
    /// The move of `best` by playouts, where they suit the game and the request.
    fn in_a_crowd(
        &self,
        position: &Position,
        request: &Request,
        is_nearly_home: bool,
        watcher: &mut dyn Watcher,
    ) -> Option<Choice<Move>> {
        let seat = self.turn(position);
        let suits =
            self.players() > 2 && position.army(seat).len() == FULL_ARMY && request.depth.is_none();
        let millis = request.millis.filter(|_| suits)?;
        let budget = &mut listing_budget(watcher, Some(millis));
        let (choice, arrives) = best::choose_in_a_crowd(self, position, request, budget)?;
        if arrives || !is_nearly_home {
            return Some(choice);
        }
        // Playouts never go back, and so may miss the only way round a wall.
        let budget = &mut Budget::new(budget.watcher, None);
        best::way_home(self, position, &[Evaluator::new(self, seat)], HARD_WAYS, budget)
            .or(Some(choice))
    }

    fn by_name(
        &self,
        position: &Position,
        request: &Request,
        watcher: &mut dyn Watcher,
    ) -> Result<Choice<Move>, Fault> {
        if request.strategy == Strategy::Maxn {
            let (root, depth) = self.maxn(position, request.depth);
            return Ok(Choice {
                value: Some(Decimal::new(root.scores[root.seat], 1)),
                nodes: root.nodes(),
                exact: false,
                method: Method::Textbook { search: Strategy::Maxn, depth: Some(depth) },
                ..Choice::plain(root.best().ok_or(Fault::GameOver)?.0)
            });
        }
        match self.search_tree(position, request).zip(Options::behind(request.strategy)) {
            Some((tree, options)) => {
                let search = (request.strategy, options.to_depth(Some(tree.depth())));
                textbook(&tree, &tree.root(), search, request, watcher)
            }
            None => solve(self, position, request, watcher),
        }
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
    if position.place(seat).is_some() {
        return Some(win);
    }
    Some(match game.outcome(position)? {
        Outcome::Win(winner) if winner == seat => win,
        Outcome::Win(_) => -win,
        Outcome::Draw => 0,
    })
}
