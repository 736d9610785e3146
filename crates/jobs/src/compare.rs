//! Measuring several searches on several positions, for the Compare tab.

use plyground_engine::computer::{Computer, Request};
use plyground_engine::search::{
    Conventions, Evaluation, Options, Sampling, Side, deepen, expectimax,
};
use plyground_engine::{Error, Fault, Link, Record, Rules, Strategy};
use serde::{Deserialize, Serialize};

use crate::games::{Task, open, run_on};
use crate::job::Pace;
use crate::meter::Meter;
use crate::ordered::{MoveOrder, Ordered};
use crate::watch::textbook;
use crate::{Deal, Divisible, Failure, Job, Monitor};

/// Every search first gets this long, so that the quick ones need not wait for the slow.
const FIRST_TRY_MILLIS: u32 = 60;

/// Answers with a cell for each search, then each case. Its progress is the same, part filled.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Compare {
    pub cases: Vec<Case>,
    pub searches: Vec<Strategy>,
    pub order: MoveOrder,
    pub conventions: Conventions,
    pub sampling: Sampling,
    /// How long each search may take.
    pub millis: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Case {
    pub link: String,
    pub depth: Option<u32>,
    /// It is the case before it made larger, so a search that failed there is not tried here.
    pub is_larger: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Cell {
    Waiting,
    /// With the nodes so far.
    Running(u64),
    Done(Measured),
    OutOfTime,
    /// A smaller case was already too much.
    NotTried,
    Refused(Failure),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Measured {
    pub played: Option<String>,
    /// For MAX, as a decimal number. Monte Carlo tree search has none.
    pub value: String,
    pub exact: bool,
    pub nodes: u64,
    pub millis: u32,
}

type Cells = Vec<Vec<Cell>>;

/// Searches that ran at the same time would spoil each other's times.
impl Divisible for Compare {}

impl Job for Compare {
    type Progress = Cells;
    type Answer = Cells;

    fn run(&self, monitor: &mut dyn Monitor<Cells>) -> Result<Cells, Error> {
        let cells = vec![vec![Cell::Waiting; self.cases.len()]; self.searches.len()];
        // A case that cannot be dealt is refused in its own cells.
        let dealt = |case: &Case| {
            Deal { link: case.link.clone() }.run(&mut ()).unwrap_or_else(|_| case.link.clone())
        };
        let links = self.cases.iter().map(dealt).collect();
        let mut bench = Bench { job: self, links, cells, monitor, pace: Pace::default() };
        for (millis, late) in [(FIRST_TRY_MILLIS, Cell::Waiting), (self.millis, Cell::OutOfTime)] {
            // The cleverest searches are listed last, and are the likeliest to finish.
            for row in (0..self.searches.len()).rev() {
                bench.fill_row(row, millis.min(self.millis), &late);
            }
        }
        Ok(bench.cells)
    }
}

struct Bench<'a> {
    job: &'a Compare,
    links: Vec<String>,
    cells: Cells,
    monitor: &'a mut dyn Monitor<Cells>,
    pace: Pace,
}

impl Bench<'_> {
    /// Tries the cells that are waiting. One that takes too long becomes `late`.
    fn fill_row(&mut self, row: usize, millis: u32, late: &Cell) {
        for (column, case) in self.job.cases.iter().enumerate() {
            let smaller = column.checked_sub(1).filter(|_| case.is_larger);
            let link = self.links[column].clone();
            self.cells[row][column] = match smaller.map(|smaller| &self.cells[row][smaller]) {
                _ if self.cells[row][column] != Cell::Waiting => continue,
                Some(Cell::Waiting) => continue,
                Some(Cell::OutOfTime | Cell::NotTried | Cell::Refused(_)) => Cell::NotTried,
                _ => match run_on(&link, Trial { bench: self, row, column, millis }) {
                    Ok(measured) => Cell::Done(measured),
                    Err(Error { fault: Fault::Stopped, .. }) => late.clone(),
                    Err(error) => Cell::Refused(error.into()),
                },
            };
            self.report();
        }
    }

    fn report(&mut self) -> u32 {
        self.pace.report(self.monitor, &self.cells)
    }
}

struct Trial<'a, 'b> {
    bench: &'a mut Bench<'b>,
    row: usize,
    column: usize,
    millis: u32,
}

impl Task for Trial<'_, '_> {
    type Output = Measured;

    fn on_searchable<G: Computer + Evaluation>(self, link: Link) -> Result<Measured, Error> {
        let (Self { bench, row, column, millis }, record) = (self, open::<G>(link)?);
        let (job, depth) = (bench.job, bench.job.cases[column].depth);
        let started = bench.monitor.millis();
        let mut tick = |nodes| {
            bench.cells[row][column] = Cell::Running(nodes);
            bench.report() < started + millis
        };
        let (search, meter) = (job.searches[row], Meter::new(&mut tick));
        let measured = match Options::of(search) {
            Some(_) => job.textbook(&record, search, depth, meter),
            None => job.beyond(&record, search, depth, meter),
        }?;
        Ok(Measured { millis: bench.monitor.millis() - started, ..measured })
    }
}

impl Compare {
    fn textbook<'a, G: Evaluation>(
        &self,
        record: &'a Record<G>,
        search: Strategy,
        depth: Option<u32>,
        mut meter: Meter<'a>,
    ) -> Result<Measured, Fault> {
        let (game, root) = (record.rules(), record.position());
        let options = textbook(game, search)?.following(self.conventions);
        let found = match self.order {
            // With no adapter in the way, the time is that of the search alone.
            MoveOrder::Listed => game.search_from(root, options.to_depth(depth), &mut meter),
            order => {
                Ordered::new(game, order, meter).search(&(root.clone(), depth), options, &mut ())
            }
        }?;
        let value = game.as_written(found.value, Side::Max).to_string();
        Ok(Measured::new(game, found.best, value, found.exact, found.nodes))
    }

    /// These searches have an order of their own, or need none.
    fn beyond<G: Computer + Evaluation>(
        &self,
        record: &Record<G>,
        search: Strategy,
        depth: Option<u32>,
        mut meter: Meter,
    ) -> Result<Measured, Fault> {
        let (game, root) = (record.rules(), record.position());
        match search {
            Strategy::Expectimax => {
                let found = expectimax(game, root, depth, &mut meter)?;
                let value = found.value.to_decimal().to_string();
                Ok(Measured::new(game, found.best, value, found.exact, found.nodes))
            }
            Strategy::Deepening => {
                let options = Options::ALPHA_BETA.following(self.conventions).to_depth(depth);
                let mut rounds = deepen(game, root, options, &mut meter)?;
                let nodes = rounds.iter().map(|round| round.nodes).sum();
                let last = rounds.pop().filter(|_| meter.halt.is_none()).ok_or(Fault::Stopped)?;
                let value = game.as_written(last.value, Side::Max).to_string();
                Ok(Measured::new(game, last.line.first().copied(), value, last.exact, nodes))
            }
            _ => {
                let mut request = Request::new(record, search);
                request.sampling = self.sampling;
                // The meter is its clock, on which a millisecond passes once the time is up.
                request.millis = Some(1);
                let choice = game.choose(root, &request, &mut meter)?;
                meter.halt.map_or(Ok(()), Err)?;
                Ok(Measured::new(game, Some(choice.chosen), String::new(), false, choice.nodes))
            }
        }
    }
}

impl Measured {
    fn new<G: Rules>(
        game: &G,
        best: Option<G::Move>,
        value: String,
        exact: bool,
        nodes: u64,
    ) -> Self {
        Self { played: best.map(|best| game.print_move(best)), value, exact, nodes, millis: 0 }
    }
}
