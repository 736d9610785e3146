//! Strategies against each other: the arena, and `plyground match`.

use plyground_engine::computer::{Computer, Request, Watcher};
use plyground_engine::search::{Evaluation, Sampling};
use plyground_engine::{Error, Fault, Link, Outcome, Place, Record, Seat, Strategy};
use serde::{Deserialize, Serialize};

use crate::games::{Task, open, run_on};
use crate::job::Pace;
use crate::programs::{Programs, Turn, is_left_to_chance, open_link};
use crate::standings::{Entrant, Played, Standings};
use crate::{Divisible, Job, Monitor};

/// Plays the link's seats against each other, from its position. They change seats from game to
/// game, and each round of seatings has its own seed and its own opening, drawn at random.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Match {
    pub link: String,
    pub games: u32,
    /// How long a move may take.
    pub millis: Option<u32>,
    /// The first game to play, from 0, and the step to the next.
    share: (usize, usize),
}

impl Match {
    pub fn new(link: String, games: u32, millis: Option<u32>) -> Self {
        Self { link, games, millis, share: (0, 1) }
    }
}

/// The games are dealt round. Those so far stop at the first that is missing, so that they are
/// the same whatever the number of workers.
impl Divisible for Match {
    fn parts(&self, count: usize) -> Vec<Self> {
        (0..count).map(|part| Self { share: (part, count), ..self.clone() }).collect()
    }

    fn join(&self, parts: Vec<Option<Standings>>) -> Option<Standings> {
        let game = |game: usize| {
            parts[game % parts.len()].as_ref()?.games.get(game / parts.len()).cloned()
        };
        Some(Standings {
            entrants: parts[0].as_ref()?.entrants.clone(),
            games: (0..).map_while(game).collect(),
        })
    }
}

impl Job for Match {
    type Progress = Standings;
    type Answer = Standings;

    fn run(&self, monitor: &mut dyn Monitor<Standings>) -> Result<Standings, Error> {
        self.among(&mut (), monitor)
    }
}

impl Match {
    /// Runs it with programs, whose names may stand in the link's `seats`.
    pub fn among(
        &self,
        programs: &mut dyn Programs,
        monitor: &mut dyn Monitor<Standings>,
    ) -> Result<Standings, Error> {
        run_on(&self.link, Arena { job: self, programs, monitor })
    }
}

struct Arena<'a> {
    job: &'a Match,
    programs: &'a mut dyn Programs,
    monitor: &'a mut dyn Monitor<Standings>,
}

impl Task for Arena<'_> {
    type Output = Standings;

    fn on_searchable<G: Computer + Evaluation>(
        mut self,
        mut link: Link,
    ) -> Result<Standings, Error> {
        let (start, entrants) = self.seat::<G>(link.clone())?;
        let (seats, mut pace) = (entrants.len(), Pace::default());
        // Where strategies repeat, a seating comes back sooner, and needs a new seed to be a new game.
        let is_the_same = |&shift: &usize| {
            (0..seats).all(|seat| entrants[seat] == entrants[(seat + shift) % seats])
        };
        let seatings = (1..seats).find(is_the_same).unwrap_or(seats);
        let mut standings = Standings { entrants: entrants.clone(), games: Vec::new() };
        for game in (self.job.share.0..self.job.games as usize).step_by(self.job.share.1) {
            let first = game % seats;
            link.set_texts(
                "seats",
                (0..seats).map(|seat| start.seats()[(first + seat) % seats].name()),
            );
            link.set("seed", start.seed().wrapping_add((game / seatings) as u32));
            standings.games.push(self.play::<G>(&link, &entrants, first)?);
            pace.report(self.monitor, &standings);
        }
        Ok(standings)
    }
}

impl Arena<'_> {
    /// The start, in which a person stands for each program; and who is really in each seat.
    fn seat<G: Computer>(&self, mut link: Link) -> Result<(Record<G>, Vec<Entrant>), Error> {
        let names = link.texts("seats");
        let programs = Vec::from_iter(names.iter().map(|name| self.programs.find(name)));
        if programs.iter().any(Option::is_some) {
            let seats = names.iter().zip(&programs);
            link.set_texts(
                "seats",
                seats.map(|(name, it)| if it.is_some() { Seat::Human.name() } else { name }),
            );
        }
        let start = open::<G>(link)?;
        let entrant = |(place, &seat): (usize, &Seat)| match (seat, programs.get(place)) {
            (Seat::Computer(strategy), _) => Ok(Entrant::Strategy(strategy)),
            (_, Some(Some(name))) => Ok(Entrant::Program(name.clone())),
            _ => {
                let value = match names.is_empty() {
                    true => start.link().get("seats").unwrap_or_default().to_owned(),
                    false => names.join(","),
                };
                let names = start.rules().strategies(0).into_iter().map(Strategy::name).collect();
                let fault = Fault::NotOneOf { found: seat.name().to_owned(), names };
                Err(Error { place: Place::Key { key: "seats", value }, fault })
            }
        };
        let entrants = start.seats().iter().enumerate().map(entrant).collect::<Result<_, _>>()?;
        Ok((start, entrants))
    }

    /// A program that fails has lost. If several players are left, they go on, and its moves are
    /// made at random.
    fn play<G: Computer + Evaluation>(
        &mut self,
        link: &Link,
        entrants: &[Entrant],
        first: usize,
    ) -> Result<Played, Error> {
        let (mut record, seats, mut forfeits) =
            (open::<G>(link.clone())?, entrants.len(), Vec::new());
        record.drop_future();
        let opening = record.cursor() + G::OPENING_ROUNDS * seats;
        while record.outcome().is_none() && (forfeits.is_empty() || forfeits.len() + 1 < seats) {
            let entrant = (first + record.turn()) % seats;
            match &entrants[entrant] {
                _ if record.cursor() < opening || forfeits.contains(&entrant) => {
                    self.move_by(Strategy::Random, &mut record, link)?
                }
                // Chance takes no orders from whoever has its seat.
                Entrant::Program(_) if is_left_to_chance(&record) => {
                    self.move_by(Strategy::Random, &mut record, link)?
                }
                &Entrant::Strategy(strategy) => self.move_by(strategy, &mut record, link)?,
                Entrant::Program(name) => {
                    let (seen, turn) =
                        (open_link(&record), Turn::of(record.rules(), record.position())?);
                    if !self
                        .programs
                        .ask(name, entrant, &seen, &turn, &mut |answer| record.push(answer))
                    {
                        forfeits.push(entrant);
                    }
                }
            }
        }
        let winner = match record.outcome() {
            Some(Outcome::Win(seat)) => {
                Some((first + seat) % seats).filter(|it| !forfeits.contains(it))
            }
            Some(Outcome::Draw) => None,
            None => (0..seats).find(|entrant| !forfeits.contains(entrant)),
        };
        Ok(Played {
            link: record.link().to_string(),
            first,
            winner,
            forfeits,
            length: record.cursor(),
        })
    }

    fn move_by<G: Computer>(
        &self,
        strategy: Strategy,
        record: &mut Record<G>,
        link: &Link,
    ) -> Result<(), Error> {
        let mut request = Request::new(record, strategy);
        // The levels below `best` have budgets in nodes, and play alike on every machine.
        request.millis = self.job.millis.filter(|_| !Strategy::LEVELS[..3].contains(&strategy));
        if strategy == Strategy::Mcts {
            request.sampling = Sampling::read(link)?;
        }
        let mut clock = Clock { started: self.monitor.millis(), monitor: self.monitor };
        let choice = record.rules().choose(record.position(), &request, &mut clock)?;
        Ok(record.push(&record.rules().print_move(choice.chosen))?)
    }
}

/// The time of one move.
struct Clock<'a> {
    monitor: &'a dyn Monitor<Standings>,
    started: u32,
}

impl Watcher for Clock<'_> {
    fn tick(&mut self, _nodes: u64) -> u32 {
        self.monitor.millis() - self.started
    }
}
