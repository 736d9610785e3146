//! A breaker that is a program from outside, against many secrets.

use plyground_engine::computer::Request;
use plyground_engine::mastermind::{BREAKER, Code, Mastermind, Position, Row, Suspects, Trials};
use plyground_engine::{Error, Fault, Limit, Link, Record, Rules, Strategy};
use rustc_hash::FxHashMap;

use super::{Series, Summary, open};
use crate::Monitor;
use crate::job::Pace;
use crate::programs::{Programs, Turn};

/// Rows on which a program has failed this often lose without its being asked again.
const MOST_FAILURES: u32 = 3;

impl Series {
    /// Plays the program that `strategy` names. It is asked once for each list of rows, and its guess
    /// stands for every secret that gives those rows. So what it remembers cannot tell it the secret.
    pub fn played_by(
        &self,
        programs: &mut dyn Programs,
        monitor: &mut dyn Monitor<Vec<Summary>>,
    ) -> Result<Summary, Error> {
        let record = open(&self.link)?;
        let (shape, mut pace) = (record.rules().shape(), Pace::default());
        let mut trials = Trials::new(record.rules(), Request::new(&record, Strategy::First))?;
        let mut breaker = Breaker {
            name: &self.strategy,
            programs,
            game: record.rules(),
            guesses: FxHashMap::default(),
            failures: FxHashMap::default(),
        };
        let games = self.games.unwrap_or(u32::MAX).min(shape.size());
        let mut summaries = vec![Summary::new(shape.size(), games, false)];
        for _ in 0..games {
            match breaker.play(trials.next_secret())? {
                Some(rows) => summaries[0].count(&rows),
                None => summaries[0].lost += 1,
            }
            pace.report(monitor, &summaries);
        }
        Ok(summaries.remove(0))
    }
}

/// All that a breaker may see: these rows, in a game of the same shape whose pegs a person gives.
pub fn breakers_link(game: &Mastermind, rows: &[Row]) -> Link {
    let (mut rules, mut link) = (Link::new(Mastermind::NAME), Link::new(Mastermind::NAME));
    game.write(&mut rules);
    for key in ["pegs", "colours", "repeats"] {
        rules.get(key).iter().for_each(|value| link.set(key, value));
    }
    link.set("rows", Mastermind::MOST_ROWS);
    link.set("seats", "human,human");
    link.set_texts("moves", rows.iter().map(Row::to_string));
    link
}

pub(crate) fn breakers_turn(game: &Mastermind, position: &Position) -> Result<Turn, Fault> {
    let is_listed = Limit::MovesListed.check(game.shape().size() as usize).is_ok();
    let codes = is_listed.then(|| Suspects::new(game.shape(), &[])).transpose()?;
    let moves = codes.map(|all| all.codes().iter().map(Code::to_string).collect());
    Ok(Turn { seat: BREAKER, position: game.describe(position), moves })
}

struct Breaker<'a> {
    name: &'a str,
    programs: &'a mut dyn Programs,
    game: &'a Mastermind,
    guesses: FxHashMap<Vec<Row>, Code>,
    failures: FxHashMap<Vec<Row>, u32>,
}

impl Breaker<'_> {
    /// The rows of a game, unless it is lost.
    fn play(&mut self, secret: Code) -> Result<Option<Vec<Row>>, Error> {
        let mut rows: Vec<Row> = Vec::new();
        while rows.last().is_none_or(|row| row.guess != secret) {
            let Some(guess) = self.guess(&rows)? else { return Ok(None) };
            rows.push(Row::of(secret, guess));
        }
        Ok(Some(rows))
    }

    fn guess(&mut self, rows: &[Row]) -> Result<Option<Code>, Error> {
        if self.guesses.contains_key(rows) || self.failures.get(rows) == Some(&MOST_FAILURES) {
            return Ok(self.guesses.get(rows).copied());
        }
        let link = breakers_link(self.game, rows);
        let (record, mut guess) = (Record::<Mastermind>::read(&link)?, None);
        let (game, turn) = (self.game, breakers_turn(self.game, record.position())?);
        if record.outcome().is_some() {
            self.programs.ran_out_of_rows(self.name, &link);
            self.failures.insert(rows.to_vec(), MOST_FAILURES);
            return Ok(None);
        }
        let mut accept = |answer: &str| game.shape().parse_code(answer).map(|it| guess = Some(it));
        self.programs.ask(self.name, 0, &link, &turn, &mut accept);
        match guess {
            Some(guess) => _ = self.guesses.insert(rows.to_vec(), guess),
            None => *self.failures.entry(rows.to_vec()).or_default() += 1,
        }
        Ok(guess)
    }
}
