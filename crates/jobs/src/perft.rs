//! Counting move sequences.

use plyground_engine::computer::Computer;
use plyground_engine::search::{Evaluation, perft};
use plyground_engine::{Error, Link};

use crate::games::{Task, open, run_on};
use crate::{Job, Monitor};

/// Answers with the number of move sequences of this length. Its progress is the count so far.
pub struct Perft {
    pub link: String,
    pub depth: u32,
}

impl Job for Perft {
    type Progress = u64;
    type Answer = u64;

    fn run(&self, monitor: &mut dyn Monitor<u64>) -> Result<u64, Error> {
        run_on(&self.link, (self, monitor))
    }
}

impl Task for (&Perft, &mut dyn Monitor<u64>) {
    type Output = u64;

    fn on_searchable<G: Computer + Evaluation>(self, link: Link) -> Result<u64, Error> {
        let (job, monitor) = self;
        let record = open::<G>(link)?;
        Ok(perft(record.rules(), record.position(), job.depth, &mut |count| {
            monitor.report(&count)
        })?)
    }
}
