//! A deal to win against perfect play. Its par is the widest sure lead.

use plyground_engine::letters::Letters;
use plyground_engine::{Error, Link, Rules};

use super::challenge::{Challenge, first_good};
use crate::games::open;

pub fn of(day: u32, deck: &str) -> Result<Challenge, Error> {
    first_good(day, 100, |number| {
        let mut link = Link::parse("letters?size=10&count=10&seats=human,best")?;
        link.set("deck", deck);
        link.set("seed", number as u32);
        let record = open::<Letters>(link)?;
        let solutions = record.rules().solutions(&record.rules().start());
        let leads = || solutions.iter().map(|solution| solution.lead(0));
        // One first pick wins, and the other does not.
        let par = leads().max().filter(|&lead| lead > 0 && leads().any(|other| other <= 0));
        Ok(par.map(|lead| Challenge { link: record.link().to_string(), par: lead as u32 }))
    })
}
