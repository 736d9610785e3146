//! The traces of the searches that only Chinese Checkers has.

use plyground_engine::checkers::{Checkers, Visited};
use plyground_engine::computer::Request;
use plyground_engine::search::{Options, Side, Window};
use plyground_engine::{Error, Record, Rules, Strategy};

use crate::games::{OwnSearches, strategy};
use crate::trace::{Kind, Node, Packed, Tally, Trace, Trust, Visit};
use crate::{Depth, Monitor, Watch};

impl OwnSearches for Checkers {
    fn watch(
        record: &Record<Self>,
        job: &Watch,
        monitor: &mut dyn Monitor<u64>,
    ) -> Result<Option<Packed>, Error> {
        let (game, position) = (record.rules(), record.position());
        let mut request = Request::new(record, strategy(game, 0, job.search.name())?);
        if let Depth::Plies(plies) = job.depth {
            request.depth = Some(plies);
        }
        if job.search == Strategy::Maxn {
            let (root, depth) = game.maxn(position, request.depth);
            return Ok(Some(Trace::of_maxn(game, &root, depth).into()));
        }
        let narrowed = game.search_tree(position, &request).zip(Options::behind(job.search));
        narrowed
            .map(|(tree, options)| {
                job.trace(&tree, (tree.root(), Some(tree.depth())), options, monitor)
            })
            .transpose()
    }
}

impl Trace {
    fn of_maxn(game: &Checkers, root: &Visited, depth: u32) -> Self {
        let names = vec![String::new()];
        let mut trace = Self {
            is_reversed: false,
            nodes: Vec::new(),
            names,
            places: 1,
            fractions: Vec::new(),
            depth: Some(depth),
            whole: None,
            crowd: Vec::new(),
        };
        trace.whole = Some(trace.add(game, root, 0, 0).tally);
        trace
    }

    /// Adds a node, which the last name leads to, and all that is below it.
    fn add(&mut self, game: &Checkers, visited: &Visited, parent: usize, ply: usize) -> Visit {
        let (index, tried) = (self.nodes.len(), visited.children.len());
        self.crowd.push((visited.seat, visited.scores.clone()));
        let kind = match (tried, visited.is_final) {
            (0, true) => Kind::Result,
            (0, false) => Kind::Estimate,
            _ => Kind::Branch,
        };
        let value = visited.scores[self.crowd[parent].0];
        self.nodes.push(Node {
            label: None,
            parent,
            end: 0,
            ply,
            name: index,
            side: Side::Max,
            is_chance: false,
            kind,
            value,
            possibilities: None,
            visit: None,
        });
        let mut tally = Tally { nodes: 1, leaves: (tried == 0).into(), ..Tally::default() };
        for (played, child) in &visited.children {
            self.names.push(game.print_move(*played));
            tally = tally + self.add(game, child, index, ply + 1).tally;
        }
        let trust = Trust { estimated: !visited.is_final, ..Trust::EXACT };
        let visit =
            Visit { number: index as u64, window: Window::FULL, trust, tally, tried, skipped: 0 };
        (self.nodes[index].end, self.nodes[index].visit) = (self.nodes.len(), Some(visit));
        visit
    }
}
