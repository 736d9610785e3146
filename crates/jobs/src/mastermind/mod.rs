//! The jobs that only Mastermind has.

mod puzzles;
mod rank;
mod stats;
mod summary;
mod survey;

use plyground_engine::mastermind::{Mastermind, Suspects};
use plyground_engine::{Error, Fault, Link, Record, Rules};

pub use puzzles::Puzzles;
pub use rank::{Groups, Rank, Ranking, Weigh, Weighed};
pub use stats::{Series, Stats};
pub use summary::Summary;
pub use survey::{Stage, Survey, Surveyed};

fn open(address: &str) -> Result<Record<Mastermind>, Error> {
    let link = Link::parse(address)?;
    if link.game() != Mastermind::NAME {
        let found = link.game().to_owned();
        return Err(Fault::NotOneOf { found, names: vec![Mastermind::NAME] }.into());
    }
    Record::read(&link)
}

fn suspects(record: &Record<Mastermind>) -> Result<Suspects, Fault> {
    Suspects::new(record.rules().shape(), record.position().rows())
}
