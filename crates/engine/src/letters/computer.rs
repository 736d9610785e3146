//! How the computer plays Letters.

use super::{Letters, Position, deal};
use crate::computer::{Choice, Computer, Level, Request, Watcher, choose_by_search};
use crate::search::{Evaluation, Value};
use crate::{Error, Fault, Link};

const LEVELS: [Level; 3] = [
    Level { depth: 1, nodes: 1_000, slips: 30 },
    Level { depth: 4, nodes: 1_000, slips: 0 },
    Level { depth: 8, nodes: 10_000, slips: 0 },
];

impl Evaluation for Letters {
    /// The first player's lead, in the words held so far.
    fn evaluate(&self, position: &Position) -> Value {
        Value::from(self.score(position, 0)) - Value::from(self.score(position, 1))
    }
}

impl Computer for Letters {
    fn choose(
        &self,
        position: &Position,
        request: &Request,
        watcher: &mut dyn Watcher,
    ) -> Result<Choice<char>, Fault> {
        choose_by_search(self, position, LEVELS, request, watcher)
    }

    fn deal(link: &mut Link) -> Result<(), Error> {
        deal::deal(link)
    }
}
