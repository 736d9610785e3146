//! Running a textbook search under observation, for the Search tab.

use std::ops::ControlFlow;

use plyground_engine::computer::Computer;
use plyground_engine::search::{
    Conventions, Evaluation, Observer, Options, Searchable, Side, Source, Value, Window, deepen,
    expectimax,
};
use plyground_engine::{Error, Fault, Limit, Link, Record, Strategy};
use serde::{Deserialize, Serialize};

use crate::games::{Hidden, OwnSearches, Task, open, run_on};
use crate::job::Pace;
use crate::meter::Meter;
use crate::ordered::{MoveOrder, Ordered, Spot};
use crate::trace::{MOST_NODES, Packed, Recorder, Tally, Trace};
use crate::{Job, Monitor};

/// A class can take in a whole game of this many nodes,
const SMALL_GAME: usize = 150;
/// or the first plies of a larger one, up to this many.
const FEW_PLIES: usize = 60;
/// A reply is shown even so, unless that takes more than this.
const TWO_PLIES: usize = 5_000;
/// A notebook shows its worth on a whole game, so a search that keeps one may be this large.
const WITH_A_NOTEBOOK: usize = 600;

/// Answers with the trace of a search from the link's cursor. Its progress is the nodes so far.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Watch {
    pub link: String,
    pub search: Strategy,
    pub depth: Depth,
    pub order: MoveOrder,
    pub conventions: Conventions,
    /// The moves to a node whose subtree is wanted, however deep it lies.
    pub open: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Depth {
    /// As much as can be taken in at a glance.
    Fitting,
    Plies(u32),
    ToTheEnd,
}

impl From<Option<u32>> for Depth {
    fn from(plies: Option<u32>) -> Self {
        plies.map_or(Self::ToTheEnd, Self::Plies)
    }
}

impl Job for Watch {
    type Progress = u64;
    type Answer = Packed;

    fn run(&self, monitor: &mut dyn Monitor<u64>) -> Result<Packed, Error> {
        run_on(&self.link, (self, monitor))
    }
}

impl Task for (&Watch, &mut dyn Monitor<u64>) {
    type Output = Packed;

    fn on_hidden<G: Hidden>(self, link: Link) -> Result<Packed, Error> {
        self.0.of_the_game(&Record::<G::Open>::read(&link)?, self.1)
    }

    fn on_searchable<G: Computer + Evaluation>(self, link: Link) -> Result<Packed, Error> {
        self.0.of_the_game(&open::<G>(link)?, self.1)
    }

    fn on_own_searches<G: OwnSearches>(self, link: Link) -> Result<Packed, Error> {
        let ((job, monitor), record) = (self, open::<G>(link)?);
        G::watch(&record, job, monitor)?.map_or_else(|| job.of_the_game(&record, monitor), Ok)
    }
}

impl Watch {
    /// The whole search, in the usual way.
    pub fn new(link: impl ToString, search: Strategy) -> Self {
        let (link, conventions) = (link.to_string(), Conventions::default());
        Self {
            link,
            search,
            depth: Depth::ToTheEnd,
            order: MoveOrder::Listed,
            conventions,
            open: Vec::new(),
        }
    }

    /// The settings that its trace is replayed with.
    pub fn options(&self) -> Option<Options> {
        Some(Options::behind(self.search)?.following(self.conventions))
    }

    fn of_the_game<G: Evaluation>(
        &self,
        record: &Record<G>,
        monitor: &mut dyn Monitor<u64>,
    ) -> Result<Packed, Error> {
        let (game, position) = (record.rules(), record.position());
        let search = Strategy::parse(self.search.name(), &game.strategies(0))?;
        let options = Options::behind(search).ok_or(Fault::NotSearchable)?;
        Limit::MovesShown.check(game.moves(position).count())?;
        let depth = match self.depth {
            Depth::Fitting if search == Strategy::Deepening => Some(1),
            // An average of estimates says little, so it reads to the end whatever a trace can hold.
            Depth::Fitting
                if search == Strategy::Expectimax
                    && size(game, (position.clone(), None), options, MOST_NODES).is_some() =>
            {
                None
            }
            Depth::Fitting
                if options.remembers()
                    && size(game, (position.clone(), None), options, WITH_A_NOTEBOOK).is_some() =>
            {
                None
            }
            Depth::Fitting => fitting_depth(game, position),
            Depth::Plies(plies) => Some(plies),
            Depth::ToTheEnd => None,
        };
        match search {
            Strategy::Expectimax => {
                of_expectimax(game, (position.clone(), depth), &self.open, monitor)
            }
            Strategy::Deepening => {
                self.of_a_round(game, position, options.to_depth(depth), monitor)
            }
            _ => self.trace(game, (position.clone(), depth), options, monitor),
        }
    }

    /// The last round of a deepening.
    fn of_a_round<G: Evaluation>(
        &self,
        game: &G,
        root: &G::Position,
        options: Options,
        monitor: &mut dyn Monitor<u64>,
    ) -> Result<Packed, Error> {
        let options = options.following(self.conventions);
        let mut rounds = deepen(game, root, options, &mut Meter::new(&mut reporter(monitor)))?;
        let depth = rounds.pop().map(|last| last.depth);
        let (mut first, mut position) = (Vec::new(), root.clone());
        for &played in rounds.last().iter().flat_map(|round| &round.line) {
            first.extend(
                game.moves(&position)
                    .position(|it| it == played)
                    .map(|place| (position.clone(), place)),
            );
            position = game.play(&position, played);
        }
        let as_learnt = Self { order: MoveOrder::Listed, ..self.clone() };
        as_learnt.trace_with(game, (root.clone(), depth), options, first, monitor)
    }

    pub(crate) fn trace<S: Searchable>(
        &self,
        game: &S,
        root: Spot<S>,
        options: Options,
        monitor: &mut dyn Monitor<u64>,
    ) -> Result<Packed, Error> {
        self.trace_with(game, root, options, Vec::new(), monitor)
    }

    /// For `first`, see [`Ordered::first`].
    fn trace_with<S: Searchable>(
        &self,
        game: &S,
        root: Spot<S>,
        options: Options,
        first: Vec<(S::Node, usize)>,
        monitor: &mut dyn Monitor<u64>,
    ) -> Result<Packed, Error> {
        let (options, mut tick) = (options.following(self.conventions), reporter(monitor));
        let mut tree = Ordered::new(game, self.order, Meter::new(&mut tick));
        tree.first = first;
        let whole = size(game, root.clone(), Options::MINIMAX, MOST_NODES);
        let mut recorder = Recorder::new(&tree, root.clone(), options, whole, self.open.clone());
        tree.search(&root, options, &mut recorder)?;
        Ok(Trace { is_reversed: self.order == MoveOrder::Reversed, ..recorder.finish() }.into())
    }
}

fn of_expectimax<G: Evaluation>(
    game: &G,
    root: Spot<G>,
    open: &[String],
    monitor: &mut dyn Monitor<u64>,
) -> Result<Packed, Error> {
    let mut tick = reporter(monitor);
    let tree = Ordered::new(game, MoveOrder::Listed, Meter::new(&mut tick));
    let mut recorder = Recorder::new(&tree, root.clone(), Options::MINIMAX, None, open.to_vec());
    let found = expectimax(game, &root.0, root.1, &mut tree.metered(&mut recorder))?;
    let trace = recorder.finish();
    let whole =
        trace.nodes[0].visit.map(|it| it.tally).filter(|_| found.nodes <= MOST_NODES as u64);
    Ok(Trace { whole, ..trace }.into())
}

/// For a meter that reports its nodes, and stops nothing.
fn reporter(monitor: &mut dyn Monitor<u64>) -> impl FnMut(u64) -> bool {
    let mut pace = Pace::default();
    move |nodes| {
        pace.report(monitor, &nodes);
        true
    }
}

/// The settings of a textbook search, if the game takes it.
pub(crate) fn textbook(game: &impl Evaluation, search: Strategy) -> Result<Options, Fault> {
    let search = Strategy::parse(search.name(), &game.strategies(0))?;
    Options::of(search).ok_or(Fault::NotSearchable)
}

fn fitting_depth<G: Evaluation>(game: &G, position: &G::Position) -> Option<u32> {
    let fits =
        |depth, most| size(game, (position.clone(), depth), Options::MINIMAX, most).is_some();
    if fits(None, SMALL_GAME) {
        return None;
    }
    let most = |plies| if plies == 2 { TWO_PLIES } else { FEW_PLIES };
    (2..).take_while(|&plies| fits(Some(plies), most(plies))).last().or(Some(1))
}

/// The size of a search, unless it has more than `most` nodes.
pub(crate) fn size<G: Searchable>(
    game: &G,
    root: Spot<G>,
    options: Options,
    most: usize,
) -> Option<Tally> {
    let (mut counter, mut go_on) = (Counter { tally: Tally::default(), most }, |_| true);
    let tree = Ordered::new(game, MoveOrder::Listed, Meter::new(&mut go_on));
    tree.search(&root, options, &mut counter).ok()?;
    Some(counter.tally)
}

struct Counter {
    tally: Tally,
    most: usize,
}

impl<Edge> Observer<Edge> for Counter {
    fn enter(&mut self, _by: Option<Edge>, _side: Side, _window: Window) -> ControlFlow<()> {
        self.tally.nodes += 1;
        if self.tally.nodes > self.most as u64 {
            ControlFlow::Break(())
        } else {
            ControlFlow::Continue(())
        }
    }

    fn leave(&mut self, _value: Value, source: Source) {
        self.tally.leaves += u64::from(source != Source::Children);
    }
}
