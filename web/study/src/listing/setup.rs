//! What a program must know of the search that it stands for.

use plyground_engine::search::{Options, Returns, Side};
use plyground_jobs::trace::{Kind, Trace};

#[derive(Clone, Copy)]
pub struct Setup {
    pub options: Options,
    pub depth: Option<u32>,
    pub root: Side,
    /// Whether MAX and MIN always take turns.
    pub alternates: bool,
    is_reversed: bool,
}

impl Setup {
    pub fn new(trace: &Trace, options: Options) -> Self {
        // Only negamax asks whose turn it is at a leaf.
        let mut nodes = trace.nodes.iter().skip(1).filter(|node| {
            options.negates() || !matches!(node.kind, Kind::Result | Kind::Estimate)
        });
        let alternates = nodes.all(|node| node.side != trace.nodes[node.parent].side);
        let (root, is_reversed) = (trace.nodes[0].side, trace.is_reversed);
        Self { options, depth: trace.depth, root, alternates, is_reversed }
    }

    /// What a depth limit adds: to the function's parameters, to its own call, and to the first.
    pub fn plies(self) -> [String; 3] {
        let limited = |plies| [", d".to_owned(), ", d - 1".to_owned(), format!(", {plies}")];
        self.depth.map(limited).unwrap_or_default()
    }

    pub fn children(self) -> &'static str {
        if self.is_reversed { "reversed(children(node))" } else { "children(node)" }
    }

    pub fn cut(self) -> String {
        format!("        if α {} β:", if self.options.cuts(0, 0) { ">=" } else { ">" })
    }

    pub fn returns_bound(self) -> bool {
        self.options.conventions().returns == Returns::Bound
    }
}
