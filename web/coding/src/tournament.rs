//! A class's programs and the levels, all against all.

use std::rc::Rc;

use plyground_engine::{Error, Fault, Limit, Link, Outcome, Seat, Strategy};
use plyground_model::games::{self, Opened};
use plyground_model::{AnyRecord, Printed};
use serde::{Deserialize, Serialize};

use crate::game::{Table, play, programs_seats};
use crate::host::{Halt, Host};
use crate::protocol::{Cause, Failure};
use crate::runner::Runner;

/// Each sandbox takes tens of megabytes. So this many programs stay loaded, while the others come
/// one at a time to meet them.
const RESIDENTS: usize = 10;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Program {
    pub name: String,
    pub source: String,
}

impl Program {
    pub fn new(name: &str, source: &str) -> Self {
        Self {
            name: name.trim().chars().take(Limit::NameLength.most()).collect(),
            source: source.trim_end().to_owned(),
        }
    }

    /// The same program twice is entered once. Another of the same name gets a number.
    pub fn join(self, programs: &mut Vec<Self>) {
        let numbered = (2..).map(|number| format!("{} ({number})", self.name));
        let is_free =
            |name: &String| programs.iter().all(|it| it.name != *name || it.source == self.source);
        let name =
            [self.name.clone()].into_iter().chain(numbered).find(is_free).unwrap_or_default();
        if programs.iter().all(|it| it.name != name) {
            programs.push(Self { name, ..self });
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Contestant {
    /// By its name.
    Program(String),
    Level(Strategy),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Tournament {
    /// A game for two, at its start.
    pub link: String,
    pub programs: Vec<Program>,
    /// A program's time for a move.
    pub millis: u32,
    /// For the games, and so for their secrets.
    pub seed: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Results {
    pub contestants: Vec<Contestant>,
    pub games: Vec<Game>,
    /// How many games there are to play in all.
    pub planned: usize,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Game {
    /// The contestant in each seat. A code's maker is none.
    pub seats: [Option<usize>; 2],
    pub link: String,
    /// A seat.
    pub winner: Option<usize>,
    /// The seats whose programs have failed, and why.
    pub forfeits: Vec<(usize, Failure)>,
    /// How many moves the last seat made.
    pub moves: u32,
}

struct Unwatched;

impl Table for Unwatched {
    const LEVELS_MILLIS: Option<u32> = Some(100);
}

impl Tournament {
    pub const MOST_PROGRAMS: usize = 60;
    /// How many codes each breaker has to find.
    pub const SECRETS: u32 = 30;

    /// `onprogress` sees the results at the start, and after each game.
    pub async fn run<H: Host>(
        &self,
        host: &H,
        mut onprogress: impl FnMut(&Results),
    ) -> Result<Results, Halt> {
        let programs =
            self.programs.iter().map(|program| Contestant::Program(program.name.clone()));
        let contestants = Vec::from_iter(programs.chain(Strategy::LEVELS.map(Contestant::Level)));
        let plan = match programs_seats(&*record_of(&Link::parse(&self.link)?)?).len() {
            1 => against_secrets(contestants.len()),
            _ => round_robin(contestants.len()),
        };
        let mut results = Results { contestants, games: Vec::new(), planned: plan.len() };
        onprogress(&results);
        let mut runners = Vec::from_iter(
            self.programs.iter().map(|it| Runner::new(host, &it.source, 0).as_a_player()),
        );
        for Pairing { seats, round, guest, residents } in plan {
            let (mut seated, record) =
                (Vec::new(), self.start(seats, round, &results.contestants)?);
            let mut idle = Vec::new();
            for (index, runner) in runners.iter_mut().enumerate() {
                match seats.iter().position(|&it| it == Some(index)) {
                    Some(seat) => seated.push((seat, runner)),
                    None if index == guest || residents.contains(&index) => {}
                    None => idle.push(runner),
                }
            }
            // Opening a sandbox while many close holds the page up, so a game closes two at most.
            idle.into_iter().filter(|it| it.has_a_sandbox()).take(2).for_each(Runner::rest);
            results.games.push(self.play(host, seats, record, &mut seated).await?);
            onprogress(&results);
        }
        Ok(results)
    }

    /// A program that cannot be loaded has lost, even to one that would fail on its first move.
    async fn play<H: Host>(
        &self,
        host: &H,
        seats: [Option<usize>; 2],
        mut record: Rc<dyn AnyRecord>,
        programs: &mut [(usize, &mut Runner<'_, H>)],
    ) -> Result<Game, Halt> {
        let mut forfeits = Vec::new();
        for (seat, program) in &mut *programs {
            forfeits.extend(program.load().await?.map(|failure| (*seat, failure)));
        }
        if forfeits.is_empty() {
            let ending = play(host, record, programs, self.millis, &mut Unwatched).await?;
            record = ending.record;
            forfeits.extend(ending.forfeit);
        }
        Ok(Game::new(seats, &*record, forfeits))
    }

    /// In its link, a person stands for each program.
    fn start(
        &self,
        seats: [Option<usize>; 2],
        round: u32,
        contestants: &[Contestant],
    ) -> Result<Rc<dyn AnyRecord>, Error> {
        let seats = seats.map(|seat| match seat.map(|it| &contestants[it]) {
            Some(Contestant::Program(_)) => Seat::Human,
            Some(&Contestant::Level(level)) => Seat::Computer(level),
            None => Seat::Computer(Strategy::Random),
        });
        let mut link = Link::parse(&self.link)?;
        link.remove("code");
        link.set("seats", seats.to_vec().print());
        link.set("seed", self.seed.wrapping_add(round));
        record_of(&link)
    }
}

impl Game {
    fn new(
        seats: [Option<usize>; 2],
        record: &dyn AnyRecord,
        mut forfeits: Vec<(usize, Failure)>,
    ) -> Self {
        let winner = match (&forfeits[..], record.outcome()) {
            ([(loser, _)], _) => Some(1 - loser),
            ([], Some(Outcome::Win(seat))) => Some(seat),
            _ => None,
        };
        // The game's own link shows the position, and a thousand games must fit in storage.
        for (_, Failure { cause, .. }) in &mut forfeits {
            if let Cause::Illegal { link, path, .. } = cause {
                (*link, *path) = Default::default();
            }
        }
        Self { seats, link: record.link().to_string(), winner, forfeits, moves: record.count(1) }
    }
}

pub(crate) fn record_of(link: &Link) -> Result<Rc<dyn AnyRecord>, Error> {
    match games::open(link)? {
        Opened::Record(record) => Ok(record),
        Opened::NeedsDeal => Err(Fault::NotSearchable.into()),
    }
}

struct Pairing {
    seats: [Option<usize>; 2],
    /// Games of one round have one seed.
    round: u32,
    /// Those whose programs stay loaded.
    guest: usize,
    residents: std::ops::Range<usize>,
}

/// Each pair plays twice, once in each seat.
fn round_robin(count: usize) -> Vec<Pairing> {
    let mut plan = Vec::new();
    for first in (0..count).step_by(RESIDENTS) {
        for guest in first..count {
            for resident in first..guest.min(first + RESIDENTS) {
                let round = plan.len() as u32;
                for seats in [[resident, guest], [guest, resident]] {
                    plan.push(Pairing {
                        seats: seats.map(Some),
                        round,
                        guest,
                        residents: first..first + RESIDENTS,
                    });
                }
            }
        }
    }
    plan
}

/// Each breaker meets the same secrets.
fn against_secrets(count: usize) -> Vec<Pairing> {
    let games = |guest| {
        (0..Tournament::SECRETS).map(move |round| Pairing {
            seats: [None, Some(guest)],
            round,
            guest,
            residents: 0..0,
        })
    };
    (0..count).flat_map(games).collect()
}
