//! The jobs that only Mastermind has.

mod examine;
mod grade;
mod hand;
mod outsider;
mod puzzles;
mod rank;
mod stats;
mod summary;
mod survey;

use plyground_engine::mastermind::{Duel, Mastermind, Suspects};
use plyground_engine::{Error, Fault, Link, Record, Rules};

use crate::games::Hidden;
use crate::review::Graded;

pub use examine::{Examine, Fit};
pub use outsider::breakers_link;
pub(crate) use outsider::breakers_turn;
pub use puzzles::Puzzles;
pub use rank::{Groups, Rank, Ranking, Weigh, Weighed};
pub use stats::{Series, Stats};
pub use summary::Summary;
pub use survey::{Stage, Survey, Surveyed};

impl Hidden for Mastermind {
    type Open = Duel;

    fn grade(record: &Record<Self>) -> Result<Option<Graded>, Error> {
        grade::grade(record)
    }
}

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
