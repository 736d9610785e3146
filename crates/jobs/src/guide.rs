//! The rules of one game, for a program that searches it.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::rc::Rc;

use plyground_engine::computer::Computer;
use plyground_engine::mastermind::Mastermind;
use plyground_engine::search::{Chooser, Evaluation, Side};
use plyground_engine::{Decimal, Error, Fault, Link, Outcome, Rules};

use crate::games::{Task, open, run_on};
use crate::mastermind::{breakers_link, breakers_turn};
use crate::programs::{Turn, chooser, open_link};

type Describe = dyn Fn(&[String]) -> Result<Described, Error>;

/// It describes the positions that follow from a link's cursor.
pub struct Guide(Box<Describe>);

pub struct Described {
    /// The link that the guide was opened on, as a program may see it.
    pub start: Rc<Link>,
    pub turn: Turn,
    pub outcome: Option<Outcome>,
    pub chooser: Chooser,
    /// For the first seat: the result of a finished game, or else the textbook searches' estimate.
    /// Mastermind has none.
    pub value: Option<Decimal>,
    /// The same for two positions of one game just when they are equal.
    pub key: u64,
}

impl Guide {
    pub fn open(link: &str) -> Result<Self, Error> {
        run_on(link, Opening)
    }

    /// The position after these moves.
    pub fn describe(&self, after: &[String]) -> Result<Described, Error> {
        self.0(after)
    }
}

struct Opening;

impl Task for Opening {
    type Output = Guide;

    fn on_any<G: Computer>(self, link: Link) -> Result<Guide, Error> {
        let record = open::<Mastermind>(link)?;
        let start = Rc::new(breakers_link(record.rules(), record.position().rows()));
        Ok(Guide(Box::new(move |after| {
            if !after.is_empty() {
                return Err(Fault::NotSearchable.into());
            }
            Ok(Described {
                start: start.clone(),
                turn: breakers_turn(record.rules(), record.position())?,
                outcome: record.outcome(),
                chooser: Chooser::Min,
                value: None,
                key: hash(&start.to_string()),
            })
        })))
    }

    fn on_searchable<G: Computer + Evaluation>(self, link: Link) -> Result<Guide, Error> {
        let record = open::<G>(link)?;
        let (start, mut rules) = (Rc::new(open_link(&record)), Link::new(G::NAME));
        record.rules().write(&mut rules);
        let rules = hash(&rules.to_string());
        Ok(Guide(Box::new(move |after| {
            let game = record.rules();
            let position = after
                .iter()
                .try_fold(record.position().clone(), |it, played| play(game, &it, played))?;
            Ok(Described {
                start: start.clone(),
                turn: Turn::of(game, &position)?,
                outcome: game.outcome(&position),
                chooser: chooser(game, &position),
                value: Some(game.as_written(game.evaluate(&position), Side::Max)),
                key: hash(&(rules, &position)),
            })
        })))
    }
}

/// Plays a move that is given in its notation.
pub(crate) fn play<G: Rules>(
    game: &G,
    position: &G::Position,
    played: &str,
) -> Result<G::Position, Fault> {
    match game.outcome(position) {
        Some(_) => Err(Fault::GameOver),
        None => game.try_play(position, game.parse_move(played)?),
    }
}

pub(crate) fn hash(value: &impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}
