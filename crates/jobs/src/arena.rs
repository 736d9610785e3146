//! Strategies against each other: the arena, and `plyground match`.

use plyground_engine::computer::{Computer, Request, Watcher};
use plyground_engine::search::{Evaluation, Sampling};
use plyground_engine::{Error, Fault, Link, Outcome, Place, Record, Seat, Strategy};
use serde::{Deserialize, Serialize};

use crate::games::{Task, open, run_on};
use crate::job::Pace;
use crate::{Divisible, Job, Mean, Monitor};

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

/// The games so far.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Standings {
    pub entrants: Vec<Strategy>,
    pub games: Vec<Played>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Played {
    pub link: String,
    /// The entrant in the first seat. The others follow in order, and round again.
    pub first: usize,
    /// The entrant who won.
    pub winner: Option<usize>,
    /// The moves of all the players.
    pub length: usize,
}

impl Standings {
    pub fn wins(&self, entrant: usize) -> usize {
        self.games.iter().filter(|game| game.winner == Some(entrant)).count()
    }

    pub fn draws(&self) -> usize {
        self.games.iter().filter(|game| game.winner.is_none()).count()
    }

    /// An entrant's share of the points, where a draw is shared by all, and its 95% margin. That is
    /// the longer side of Wilson's interval, which unlike the usual one is not zero for a clean sweep.
    pub fn score(&self, entrant: usize) -> Option<(f64, f64)> {
        const Z: f64 = 1.96;
        let games = Some(self.games.len() as f64).filter(|&games| games > 0.0)?;
        let share =
            (self.wins(entrant) as f64 + self.draws() as f64 / self.entrants.len() as f64) / games;
        let centre = (share * games + Z * Z / 2.0) / (games + Z * Z);
        let half = Z * (share * (1.0 - share) * games + Z * Z / 4.0).sqrt() / (games + Z * Z);
        Some((share, half + (centre - share).abs()))
    }

    pub fn length(&self) -> Mean {
        let mut mean = Mean::default();
        self.games.iter().for_each(|game| mean.add(game.length as f64));
        mean
    }
}

impl Job for Match {
    type Progress = Standings;
    type Answer = Standings;

    fn run(&self, monitor: &mut dyn Monitor<Standings>) -> Result<Standings, Error> {
        run_on(&self.link, (self, monitor))
    }
}

impl Task for (&Match, &mut dyn Monitor<Standings>) {
    type Output = Standings;

    fn on_searchable<G: Computer + Evaluation>(self, mut link: Link) -> Result<Standings, Error> {
        let ((job, monitor), start) = (self, open::<G>(link.clone())?);
        let mut standings = Standings { entrants: entrants(&start)?, games: Vec::new() };
        let (seats, mut pace) = (standings.entrants.len(), Pace::default());
        // Where strategies repeat, a seating comes back sooner, and needs a new seed to be a new game.
        let is_the_same = |&shift: &usize| {
            (0..seats)
                .all(|seat| standings.entrants[seat] == standings.entrants[(seat + shift) % seats])
        };
        let seatings = (1..seats).find(is_the_same).unwrap_or(seats);
        for game in (job.share.0..job.games as usize).step_by(job.share.1) {
            let mut seated = standings.entrants.clone();
            seated.rotate_left(game % seats);
            link.set("seats", seated.iter().map(|it| it.name()).collect::<Vec<_>>().join(","));
            link.set("seed", start.seed().wrapping_add((game / seatings) as u32));
            let mut record = open::<G>(link.clone())?;
            record.drop_future();
            while record.outcome().is_none() {
                let is_opening = record.cursor() < start.cursor() + G::OPENING_ROUNDS * seats;
                let mut request = Request::new(
                    &record,
                    if is_opening { Strategy::Random } else { seated[record.turn()] },
                );
                // The levels below `best` have budgets in nodes, and play alike on every machine.
                request.millis =
                    job.millis.filter(|_| !Strategy::LEVELS[..3].contains(&request.strategy));
                if request.strategy == Strategy::Mcts {
                    request.sampling = Sampling::read(&link)?;
                }
                let mut clock = Clock { started: monitor.millis(), monitor };
                let choice = record.rules().choose(record.position(), &request, &mut clock)?;
                record.push(&record.rules().print_move(choice.chosen))?;
            }
            let winner = match record.outcome() {
                Some(Outcome::Win(seat)) => Some((seat + game) % seats),
                _ => None,
            };
            standings.games.push(Played {
                link: record.link().to_string(),
                first: game % seats,
                winner,
                length: record.cursor(),
            });
            pace.report(monitor, &standings);
        }
        Ok(standings)
    }
}

fn entrants(record: &Record<impl Computer>) -> Result<Vec<Strategy>, Error> {
    let strategy = |&seat: &Seat| match seat {
        Seat::Computer(strategy) => Ok(strategy),
        Seat::Human => {
            let names = record.rules().strategies(0).into_iter().map(Strategy::name).collect();
            let value = record.link().get("seats").unwrap_or_default().to_owned();
            Err(Error {
                place: Place::Key { key: "seats", value },
                fault: Fault::NotOneOf { found: seat.name().to_owned(), names },
            })
        }
    };
    record.seats().iter().map(strategy).collect()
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
