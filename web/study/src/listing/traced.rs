//! The program of a search that has left a trace.

use plyground_engine::Strategy;
use plyground_jobs::trace::Timeline;

use super::program::Program;
use super::setup::Setup;
use super::{beyond, minimax};

pub fn program(timeline: &Timeline, search: Strategy) -> Program {
    let setup = Setup::new(&timeline.trace, timeline.options);
    match search {
        Strategy::Maxn => minimax::maxn(setup),
        Strategy::Negamax => beyond::negamax(setup),
        Strategy::Deepening => beyond::deepening(setup),
        Strategy::Expectimax => beyond::expectimax(setup),
        _ => minimax::program(setup),
    }
}
