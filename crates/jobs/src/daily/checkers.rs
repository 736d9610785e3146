//! A few marbles to bring home. Its par is proved to be the fewest moves that will do.

use plyground_engine::checkers::{Checkers, Hole, Position};
use plyground_engine::{Error, Game, Link, Rules};

use super::challenge::{Challenge, first_good, scatter};

const AT_HOME: usize = 3;
/// The others start this many rows from the goal's tip.
const ROWS: std::ops::RangeInclusive<u32> = 4..=7;
const MOST_GOOD_FIRST_MOVES: usize = 2;

pub fn of(day: u32) -> Result<Challenge, Error> {
    let solitaire = Checkers::read(&Link::parse("checkers?players=1")?)?;
    let (goal, closed) = (solitaire.goal(0), solitaire.closed_holes(0));
    let is_outside = |hole: &Hole| ROWS.contains(&hole.rows_from(goal)) && !closed.contains(*hole);
    let outside: Vec<Hole> = Hole::all().filter(is_outside).collect();
    let away = 3 + day as usize % 2;

    let inside: Vec<Hole> = goal.holes().collect();
    let (homes, others) = (ways(inside.len(), AT_HOME), ways(outside.len(), away));

    // Every other day has this many marbles away, so 199 shares last over a year.
    first_good(day / 2, (homes * others / 199) as u64, |number| {
        let place = scatter(number, homes * others);
        let marbles =
            [chosen(&inside, AT_HOME, place % homes), chosen(&outside, away, place / homes)];
        let start = Vec::from_iter(marbles.concat().iter().map(Hole::to_string)).join(",");
        let link = format!("checkers?players=1&start={start}&seats=human&seed={day}&v=1");
        let game = Checkers::read(&Link::parse(&link)?)?;
        // Each marble needs a move of its own. One more must prepare the way, and few moves do.
        let (start, par) = (game.start(), away + 1);
        let is_good = |&first: &_| can_finish(&game, &game.play(&start, first), par - 1);
        let good = game.moves(&start).filter(is_good).take(MOST_GOOD_FIRST_MOVES + 1).count();
        let is_worth_it =
            (1..=MOST_GOOD_FIRST_MOVES).contains(&good) && !can_finish(&game, &start, par - 1);
        Ok(is_worth_it.then_some(Challenge { link, par: par as u32 }))
    })
}

/// In how many ways `count` things can be chosen from `among`.
fn ways(among: usize, count: usize) -> usize {
    (0..count).fold(1, |ways, taken| ways * among.saturating_sub(taken) / (taken + 1))
}

/// One of those ways, by its number. Those with the first hole come first.
fn chosen(holes: &[Hole], count: usize, number: usize) -> Vec<Hole> {
    let Some((&first, rest)) = holes.split_first().filter(|_| count > 0) else { return Vec::new() };
    match number.checked_sub(ways(rest.len(), count - 1)) {
        Some(later) => chosen(rest, count, later),
        None => [vec![first], chosen(rest, count - 1, number)].concat(),
    }
}

/// Tries every way, but for those with more marbles outside than there are moves left.
fn can_finish(game: &Checkers, position: &Position, moves: usize) -> bool {
    match (position.army(0) - game.goal(0).holes()).len() {
        0 => true,
        outside if outside > moves => false,
        _ => game.moves(position).any(|it| can_finish(game, &game.play(position, it), moves - 1)),
    }
}
