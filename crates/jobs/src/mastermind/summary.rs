//! What many games add up to.

use plyground_engine::mastermind::{Answer, Code, Row, Trial};
use serde::{Deserialize, Serialize};

use crate::Mean;

const GAMES_KEPT: usize = 5;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Summary {
    /// How many secrets there are.
    pub codes: u32,
    /// How many games are to be played.
    pub planned: u32,
    pub by_chance: bool,
    /// False if some guess stood in for a search that was too large.
    pub exact: bool,
    /// The first guess, if it was always the same.
    pub opening: Option<Code>,
    /// The guesses in a game.
    pub guesses: Mean,
    /// The games that a program from outside has forfeited. No other figure counts them.
    pub lost: u32,
    /// The games that took one guess, two guesses, and so on.
    pub distribution: Vec<u32>,
    /// The codes that the first guess eliminates, the second, and so on.
    pub by_turn: Vec<Mean>,
    /// The codes that each answer eliminates.
    pub by_answer: Vec<(Answer, Mean)>,
    /// The guesses for a secret of one colour, of two, and so on.
    pub by_colours: Vec<Mean>,
    /// A few of the longest games and of the shortest, each with a secret of its own.
    pub longest: Vec<Vec<Row>>,
    pub shortest: Vec<Vec<Row>>,
    pub millis: u32,
    /// The comparisons so far in a search that is under way.
    pub thinking: u64,
    /// For one worker's hand of a series: its summary at each of the points where the hands are added up.
    pub(super) stages: Vec<Summary>,
}

impl Summary {
    pub(super) fn new(codes: u32, planned: u32, by_chance: bool) -> Self {
        Self { codes, planned, by_chance, exact: true, ..Self::default() }
    }

    pub fn games(&self) -> u32 {
        self.guesses.count
    }

    /// Whether other games would give other figures.
    pub fn is_sample(&self) -> bool {
        self.by_chance || self.games() + self.lost < self.codes
    }

    /// The guesses in all the games.
    pub fn total(&self) -> u64 {
        (1..).zip(&self.distribution).map(|(guesses, &games)| guesses * u64::from(games)).sum()
    }

    /// Counts a game's length and its opening.
    pub(super) fn count(&mut self, rows: &[Row]) {
        let first = rows[0].guess;
        self.opening = Some(first).filter(|_| self.games() == 0 || self.opening == Some(first));
        self.guesses.add(rows.len() as f64);
        *slot(&mut self.distribution, rows.len() - 1) += 1;
    }

    pub(super) fn add(&mut self, trial: &Trial, millis: u32) {
        let rows: Vec<Row> = trial.rows.iter().map(|&(row, _)| row).collect();
        let (secret, guesses) = (rows[rows.len() - 1].guess, rows.len());
        self.count(&rows);
        (self.exact, self.millis, self.thinking) = (self.exact && trial.exact, millis, 0);
        slot(&mut self.by_colours, secret.palette().count_ones() as usize - 1).add(guesses as f64);

        let mut before = self.codes;
        for (turn, &(Row { answer, .. }, left)) in trial.rows.iter().enumerate() {
            let eliminated = f64::from(std::mem::replace(&mut before, left) - left);
            slot(&mut self.by_turn, turn).add(eliminated);
            self.eliminated_by(answer).add(eliminated);
        }
        keep(&mut self.longest, &rows, |guesses| -guesses);
        keep(&mut self.shortest, &rows, |guesses| guesses);
    }

    /// Adds other games of the same series. The time becomes that of both workers together.
    pub(super) fn merge(&mut self, other: &Self) {
        if other.games() == 0 {
            return;
        }
        self.opening = other.opening.filter(|_| self.games() == 0 || self.opening == other.opening);
        self.exact &= other.exact;
        self.millis += other.millis;
        self.guesses.merge(other.guesses);
        for (place, games) in other.distribution.iter().enumerate() {
            *slot(&mut self.distribution, place) += games;
        }
        for (own, others) in
            [(&mut self.by_turn, &other.by_turn), (&mut self.by_colours, &other.by_colours)]
        {
            others.iter().enumerate().for_each(|(place, &mean)| slot(own, place).merge(mean));
        }
        for &(answer, mean) in &other.by_answer {
            self.eliminated_by(answer).merge(mean);
        }
        other.longest.iter().for_each(|rows| keep(&mut self.longest, rows, |guesses| -guesses));
        other.shortest.iter().for_each(|rows| keep(&mut self.shortest, rows, |guesses| guesses));
    }

    fn eliminated_by(&mut self, answer: Answer) -> &mut Mean {
        let place = self.by_answer.binary_search_by_key(&answer, |&(answer, _)| answer);
        let place = place.unwrap_or_else(|place| {
            self.by_answer.insert(place, (answer, Mean::default()));
            place
        });
        &mut self.by_answer[place].1
    }
}

fn slot<T: Clone + Default>(list: &mut Vec<T>, index: usize) -> &mut T {
    list.resize(list.len().max(index + 1), T::default());
    &mut list[index]
}

/// Keeps the games that come first by their length, then by their secret, and then by their guesses.
fn keep(games: &mut Vec<Vec<Row>>, game: &[Row], order: fn(isize) -> isize) {
    let rank = |rows: &[Row]| (order(rows.len() as isize), rows.last().map(|row| row.guess));
    if games.get(GAMES_KEPT - 1).is_some_and(|last| rank(last) < rank(game)) {
        return;
    }
    games.push(game.to_vec());
    games.sort_by_key(|rows| (rank(rows), Vec::from_iter(rows.iter().map(|row| row.guess))));
    let mut secrets = Vec::new();
    games.retain(|rows| {
        let secret = rows.last().map(|row| row.guess);
        let is_new = !secrets.contains(&secret);
        secrets.push(secret);
        is_new
    });
    games.truncate(GAMES_KEPT);
}
