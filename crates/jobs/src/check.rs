//! Checking a position as a whole.

use plyground_engine::computer::Computer;
use plyground_engine::{Error, Link};
use serde::{Deserialize, Serialize};

use crate::games::{Task, open, run_on};
use crate::{Job, Monitor};

/// Is refused if what people have entered cannot all be true.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Check {
    pub link: String,
}

impl Job for Check {
    type Progress = ();
    type Answer = ();

    fn run(&self, _monitor: &mut dyn Monitor<()>) -> Result<(), Error> {
        run_on(&self.link, self)
    }
}

impl Task for &Check {
    type Output = ();

    fn on_any<G: Computer>(self, link: Link) -> Result<(), Error> {
        let record = open::<G>(link)?;
        Ok(record.rules().check(record.position())?)
    }
}
