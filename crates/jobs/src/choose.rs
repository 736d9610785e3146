//! Choosing a move: a computer's turn, a hint, or `plyground best`.

use plyground_engine::computer::{Computer, Line, Method, Request, Watcher};
use plyground_engine::search::{Conventions, Options, Sampling};
use plyground_engine::search::{Evaluation, Searchable};
use plyground_engine::{Error, Limit, Link, Record, Strategy};
use serde::{Deserialize, Serialize};

use crate::games::{Task, open, run_on, strategy};
use crate::job::Pace;
use crate::{Job, Monitor};

const MOST_SCORES: usize = 8;

/// Chooses a move for the player whose turn it is at the link's cursor.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Choose {
    pub link: String,
    pub strategy: String,
    pub depth: Option<u32>,
    pub millis: Option<u32>,
    /// How many of the best moves to follow.
    pub lines: usize,
}

/// How far the choice has got.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Thinking {
    pub nodes: u64,
    pub best_so_far: Option<String>,
    /// The last depth that was finished, and its best few moves.
    pub depth: u32,
    pub lines: Vec<Line>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Chosen {
    /// `None` if the game is over.
    pub played: Option<String>,
    /// A decimal number, where the strategy works one out.
    pub value: Option<String>,
    pub nodes: u64,
    /// False where the value rests on estimates, or the choice on a sample.
    pub exact: bool,
    pub method: Method,
    /// The best few moves, each with its score as a decimal number.
    pub scores: Vec<(String, String)>,
    /// How many moves were scored in all.
    pub scored: usize,
    /// As the search last stood.
    pub thinking: Thinking,
}

impl Thinking {
    /// The best move so far, as a choice.
    pub fn hurried(&self) -> Option<Chosen> {
        self.best_so_far.is_some().then(|| Chosen {
            played: self.best_so_far.clone(),
            value: None,
            nodes: self.nodes,
            exact: false,
            method: Method::Hurried,
            scores: Vec::new(),
            scored: 0,
            thinking: self.clone(),
        })
    }
}

impl Choose {
    /// With the strategy's own depth and time.
    pub fn new(link: &Link, strategy: Strategy) -> Self {
        let strategy = strategy.name().to_owned();
        Self { link: link.to_string(), strategy, depth: None, millis: None, lines: 1 }
    }

    /// The same, with the keys that Monte Carlo tree search follows.
    pub fn sampling(self, sampling: Sampling) -> Self {
        let Ok(mut link) = Link::parse(&self.link) else { return self };
        sampling.write(&mut link);
        Self { link: link.to_string(), ..self }
    }
}

impl Job for Choose {
    type Progress = Thinking;
    type Answer = Chosen;

    fn run(&self, monitor: &mut dyn Monitor<Thinking>) -> Result<Chosen, Error> {
        Limit::SearchPlies.check(self.depth.unwrap_or(0) as usize)?;
        let thinking = Thinking::default();
        run_on(&self.link, Chooser { job: self, monitor, thinking, pace: Pace::default() })
    }
}

struct Chooser<'a> {
    job: &'a Choose,
    monitor: &'a mut dyn Monitor<Thinking>,
    thinking: Thinking,
    pace: Pace,
}

impl Chooser<'_> {
    fn choose<G: Computer>(mut self, record: &Record<G>) -> Result<Chosen, Error> {
        let rules = record.rules();
        let strategy = strategy(rules, record.turn(), &self.job.strategy)?;
        if record.outcome().is_some() {
            let (method, scores) = (Method::Rule, Vec::new());
            return Ok(Chosen {
                played: None,
                value: None,
                nodes: 1,
                exact: true,
                method,
                scores,
                scored: 0,
                thinking: self.thinking,
            });
        }
        let mut request = Request::new(record, strategy);
        (request.depth, request.millis, request.lines) =
            (self.job.depth, self.job.millis, self.job.lines.max(1));
        request.resources = self.monitor.resources();
        let link = Link::parse(&self.job.link)?;
        if strategy == Strategy::Mcts {
            request.sampling = Sampling::read(&link)?;
        }
        if Options::behind(strategy).is_some() {
            request.conventions = Conventions::read(&link)?;
            request.is_reversed =
                link.get("order").is_some_and(|it| it.eq_ignore_ascii_case("reversed"));
        }
        let choice = rules.choose(record.position(), &request, &mut self)?;
        let best_few = choice.scores.iter().take(MOST_SCORES);
        Ok(Chosen {
            played: Some(rules.print_move(choice.chosen)),
            value: choice.value.map(|value| value.to_string()),
            nodes: choice.nodes,
            exact: choice.exact,
            method: choice.method,
            scores: best_few
                .map(|&(it, score)| (rules.print_move(it), score.to_string()))
                .collect(),
            scored: choice.scores.len(),
            thinking: self.thinking,
        })
    }
}

impl Task for Chooser<'_> {
    type Output = Chosen;

    fn on_any<G: Computer>(self, link: Link) -> Result<Chosen, Error> {
        self.choose(&open::<G>(link)?)
    }

    fn on_searchable<G: Computer + Evaluation>(self, link: Link) -> Result<Chosen, Error> {
        let record = open::<G>(link)?;
        let mut chosen = self.choose(&record)?;
        if chosen.played.is_none() {
            let (game, position) = (record.rules(), record.position());
            chosen.value = Some(game.report(game.value(position), game.side(position)).to_string());
        }
        Ok(chosen)
    }
}

impl Watcher for Chooser<'_> {
    fn tick(&mut self, nodes: u64) -> u32 {
        self.thinking.nodes = nodes;
        self.pace.report(self.monitor, &self.thinking)
    }

    fn best_so_far(&mut self, played: String) {
        self.thinking.best_so_far = Some(played);
    }

    fn depth_done(&mut self, depth: u32, lines: Vec<Line>) {
        (self.thinking.depth, self.thinking.lines) = (depth, lines);
    }
}
