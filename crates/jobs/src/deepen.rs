//! The rounds of an iterative deepening, and what each would cost on its own.

use plyground_engine::computer::Computer;
use plyground_engine::search::{Conventions, Evaluation, Options, Side, deepen};
use plyground_engine::{Error, Link};
use serde::{Deserialize, Serialize};

use crate::games::{Task, open, run_on};
use crate::meter::Meter;
use crate::{Job, Monitor};

const MOST_ROUNDS: u32 = 20;
const MOST_NODES: u64 = 500_000;

/// Answers with as many rounds as can be had at once, from the link's cursor.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Deepen {
    pub link: String,
    pub conventions: Conventions,
}

/// One round. The first is one ply deep.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Deepened {
    pub line: Vec<String>,
    /// For MAX, as a decimal number.
    pub value: String,
    pub exact: bool,
    pub nodes: u64,
    /// The nodes of an alpha-beta as deep, which has no line to try first.
    pub unordered_nodes: u64,
}

impl Job for Deepen {
    type Progress = ();
    type Answer = Vec<Deepened>;

    fn run(&self, _monitor: &mut dyn Monitor<()>) -> Result<Vec<Deepened>, Error> {
        run_on(&self.link, self)
    }
}

impl Task for &Deepen {
    type Output = Vec<Deepened>;

    fn on_searchable<G: Computer + Evaluation>(self, link: Link) -> Result<Vec<Deepened>, Error> {
        let (record, options) = (open::<G>(link)?, Options::ALPHA_BETA.following(self.conventions));
        let (game, root, mut go_on) = (record.rules(), record.position(), |it| it < MOST_NODES);
        let most = options.to_depth(Some(MOST_ROUNDS));
        let mut rounds = Vec::new();
        for round in deepen(game, root, most, &mut Meter::new(&mut go_on))? {
            let as_deep = options.to_depth(Some(round.depth));
            let Ok(unordered) = game.search_from(root, as_deep, &mut Meter::new(&mut go_on)) else {
                break;
            };
            rounds.push(Deepened {
                line: round.line.iter().map(|&played| game.print_move(played)).collect(),
                value: game.as_written(round.value, Side::Max).to_string(),
                exact: round.exact,
                nodes: round.nodes,
                unordered_nodes: unordered.nodes,
            });
        }
        Ok(rounds)
    }
}
