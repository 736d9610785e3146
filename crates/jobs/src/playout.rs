//! Letting the computer play a whole game, to see how well it does.

use plyground_engine::computer::Computer;
use plyground_engine::{Error, Link, Record, Seat};
use serde::{Deserialize, Serialize};

use crate::games::{Task, open, run_on};
use crate::{Choose, Job, Monitor};

/// Plays on for as long as it is a computer's turn, and answers with the game's link.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Playout {
    pub link: String,
}

impl Job for Playout {
    type Progress = ();
    type Answer = String;

    fn run(&self, _monitor: &mut dyn Monitor<()>) -> Result<String, Error> {
        run_on(&self.link, self)
    }
}

impl Task for &Playout {
    type Output = String;

    fn on_any<G: Computer>(self, link: Link) -> Result<String, Error> {
        Ok(play_out::<G>(link)?.link().to_string())
    }
}

pub(crate) fn play_out<G: Computer>(link: Link) -> Result<Record<G>, Error> {
    let mut record = open::<G>(link)?;
    while record.outcome().is_none()
        && let Seat::Computer(strategy) = record.seats()[record.turn()]
    {
        let chosen = Choose::new(&record.link(), strategy).run(&mut ())?;
        record.push(&chosen.played.unwrap_or_default())?;
    }
    Ok(record)
}
