//! Making sure that the computer's moves in a record are really its own.

use plyground_engine::computer::Computer;
use plyground_engine::{Error, Link, Seat};
use serde::{Deserialize, Serialize};

use crate::games::{Task, open, run_on};
use crate::{Choose, Job, Monitor};

/// Answers with the place, from 0, of the first move that its seat's strategy would not have played.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Replay {
    pub link: String,
    /// How many moves were given, and need no checking.
    pub given: usize,
}

impl Job for Replay {
    type Progress = ();
    type Answer = Option<usize>;

    fn run(&self, _monitor: &mut dyn Monitor<()>) -> Result<Option<usize>, Error> {
        run_on(&self.link, self)
    }
}

impl Task for &Replay {
    type Output = Option<usize>;

    fn on_any<G: Computer>(self, link: Link) -> Result<Option<usize>, Error> {
        let whole = open::<G>(link)?;
        for (place, &played) in whole.moves().iter().enumerate().skip(self.given) {
            let mut record = whole.clone();
            record.go_to(place);
            record.drop_future();
            if let Seat::Computer(strategy) = record.seats()[record.turn()]
                && Choose::new(&record.link(), strategy).run(&mut ())?.played
                    != Some(whole.rules().print_move(played))
            {
                return Ok(Some(place));
            }
        }
        Ok(None)
    }
}
