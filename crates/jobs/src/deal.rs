//! Generating the start of a game from its seed.

use plyground_engine::computer::Computer;
use plyground_engine::{Error, Link};
use serde::{Deserialize, Serialize};

use crate::games::{Task, dealt, run_on};
use crate::{Job, Monitor};

/// Answers with the same link, its start spelled out.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Deal {
    pub link: String,
}

impl Job for Deal {
    type Progress = ();
    type Answer = String;

    fn run(&self, _monitor: &mut dyn Monitor<()>) -> Result<String, Error> {
        run_on(&self.link, self)
    }
}

impl Task for &Deal {
    type Output = String;

    fn on_any<G: Computer>(self, link: Link) -> Result<String, Error> {
        Ok(dealt::<G>(link)?.to_string())
    }
}
