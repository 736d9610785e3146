//! Minimax beside expectimax: how a game is best played against a perfect opponent, and against a
//! careless one.

use std::collections::VecDeque;

use plyground_engine::computer::Computer;
use plyground_engine::search::{Evaluation, Options, Searchable, Side, expectimax};
use plyground_engine::{Error, Fault, Fraction, Link};
use serde::{Deserialize, Serialize};

use crate::games::{Task, open, run_on};
use crate::meter::Meter;
use crate::watch::size;
use crate::{Job, Monitor};

/// A game of up to this many nodes is read to its end. Tic-tac-toe is one.
const WHOLE_GAME: usize = 600_000;
/// How far to look for a position where the two differ.
const MOST_POSITIONS: usize = 300;
const MOST_NODES: u64 = 1_000_000;

/// Scores each move at the link's cursor both ways.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Contrast {
    pub link: String,
    /// For a game that is too large to read to its end.
    pub plies: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Contrasted {
    /// `None` is to the end.
    pub depth: Option<u32>,
    /// Each move, with its value for MAX by minimax and by expectimax.
    pub moves: Vec<(String, [Fraction; 2])>,
    /// The place among those of the move that each search plays.
    pub choices: [usize; 2],
    /// If expectimax gains nothing here: the moves to a position nearby where it does.
    pub way_to_a_difference: Option<Vec<String>>,
}

impl Contrasted {
    /// Whether its move is really better against random play, and does not merely tie.
    pub fn expectimax_gains(&self) -> bool {
        let [sure, bold] = self.choices.map(|place| &self.moves[place].1[1]);
        sure != bold
    }
}

impl Job for Contrast {
    type Progress = ();
    type Answer = Contrasted;

    fn run(&self, _monitor: &mut dyn Monitor<()>) -> Result<Contrasted, Error> {
        run_on(&self.link, self)
    }
}

impl Task for &Contrast {
    type Output = Contrasted;

    fn on_searchable<G: Computer + Evaluation>(self, link: Link) -> Result<Contrasted, Error> {
        let record = open::<G>(link)?;
        let (game, root) = (record.rules(), record.position());
        let is_small = size(game, (root.clone(), None), Options::MINIMAX, WHOLE_GAME).is_some();
        let depth = (!is_small).then_some(self.plies);
        let mut here = contrast(game, root, depth, &mut Meter::new(&mut |_| true))?;
        if !here.expectimax_gains() {
            here.way_to_a_difference = way_to_a_difference(game, root, depth);
        }
        Ok(here)
    }
}

fn contrast<G: Evaluation>(
    game: &G,
    position: &G::Position,
    depth: Option<u32>,
    meter: &mut Meter,
) -> Result<Contrasted, Fault> {
    let below = Options::ALPHA_BETA.to_depth(depth.map(|plies| plies.saturating_sub(1)));
    let mut moves = Vec::new();
    for (played, expected) in expectimax(game, position, depth, meter)?.scores {
        let sure = game.search_from(&game.play(position, played), below, meter)?.value;
        moves.push((game.print_move(played), [game.as_written(sure, Side::Max).into(), expected]));
    }
    let first_best = |search: usize| {
        let values = || moves.iter().map(|(_, values)| &values[search]);
        let best = if game.side(position) == Side::Max { values().max() } else { values().min() };
        values().position(|value| Some(value) == best).ok_or(Fault::GameOver)
    };
    let choices = [first_best(0)?, first_best(1)?];
    Ok(Contrasted { depth, moves, choices, way_to_a_difference: None })
}

fn way_to_a_difference<G: Evaluation>(
    game: &G,
    root: &G::Position,
    depth: Option<u32>,
) -> Option<Vec<String>> {
    let mut go_on = |nodes| nodes < MOST_NODES;
    let mut meter = Meter::new(&mut go_on);
    let mut waiting = VecDeque::from([(root.clone(), Vec::new())]);
    for _ in 0..MOST_POSITIONS {
        let (position, way) = waiting.pop_front()?;
        if !way.is_empty() && contrast(game, &position, depth, &mut meter).ok()?.expectimax_gains()
        {
            return Some(way);
        }
        for played in game.moves(&position).take(MOST_POSITIONS.saturating_sub(waiting.len())) {
            let next = game.play(&position, played);
            if !game.is_finished(&next) {
                waiting.push_back((next, [&way[..], &[game.print_move(played)]].concat()));
            }
        }
    }
    None
}
