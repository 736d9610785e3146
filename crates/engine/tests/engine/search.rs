//! Every textbook search must equal a minimax that is too simple to be wrong.

use std::ops::ControlFlow;

use plyground_engine::checkers::Checkers;
use plyground_engine::letters::Letters;
use plyground_engine::nim::Nim;
use plyground_engine::search::{
    Conventions, Cut, Evaluation, Observer, Options, Returns, Side, Source, Value, Window, search,
};
use plyground_engine::tree::Tree;
use plyground_engine::{Fault, Limit, Record};
use proptest::prelude::*;

use crate::support::{open, play_out, searched};

const SEARCHES: [Options; 4] =
    [Options::MINIMAX, Options::ALPHA_BETA, Options::MEMO, Options::ALPHA_BETA_MEMO];

pub fn naive<G: Evaluation>(
    game: &G,
    at: &G::Position,
    depth: u32,
) -> (Value, Option<G::Move>, u64) {
    let moves: Vec<_> = game.moves(at).filter(|_| depth > 0).collect();
    let children: Vec<_> =
        moves.iter().map(|&m| naive(game, &game.play(at, m), depth - 1)).collect();
    let values = children.iter().map(|child| child.0);
    let best = if game.turn(at) == 0 { values.clone().max() } else { values.clone().min() };
    let first_best = values.clone().position(|value| Some(value) == best).map(|place| moves[place]);
    let nodes = 1 + children.iter().map(|child| child.2).sum::<u64>();
    (best.unwrap_or_else(|| game.evaluate(at)), first_best, nodes)
}

fn equals_naive<G: Evaluation>(record: &Record<G>, depth: Option<u32>, searches: &[Options]) {
    let (value, best, nodes) = naive(record.rules(), record.position(), depth.unwrap_or(u32::MAX));
    assert_eq!(searched(record, Options::MINIMAX.to_depth(depth)).nodes, nodes);
    for options in searches {
        let found = searched(record, options.to_depth(depth));
        assert_eq!((found.value, found.best), (value, best), "{options:?}");
        assert!(found.nodes <= nodes);
    }
}

pub fn conventions() -> Vec<Conventions> {
    let each = |cut| [Returns::Value, Returns::Bound].map(|returns| Conventions { cut, returns });
    [Cut::Equal, Cut::Strict].map(each).concat()
}

fn conventional() -> Vec<Options> {
    conventions().into_iter().flat_map(|it| SEARCHES.map(|search| search.following(it))).collect()
}

pub fn any_tree() -> impl Strategy<Value = String> {
    (-4..5_i32).prop_map(|leaf| leaf.to_string()).prop_recursive(5, 80, 4, |child| {
        prop::collection::vec(child, 1..4).prop_map(|children| format!("[{}]", children.join(",")))
    })
}

proptest! {
    #![proptest_config(crate::support::seeded(200))]

    #[test]
    fn on_trees(nodes in any_tree(), root in "max|min", depth in prop::option::of(1..4_u32)) {
        equals_naive(&open::<Tree>(&format!("tree?nodes={nodes}&root={root}")), depth, &SEARCHES);
    }

    #[test]
    fn under_any_layers_and_conventions(nodes in any_tree(), layers in "(max|min)(,(max|min)){0,3}") {
        equals_naive(&open::<Tree>(&format!("tree?nodes={nodes}&layers={layers}")), None, &conventional());
    }

    #[test]
    fn conventions_with_a_table(pile in "ASRE(TI|NO|LUC)?", depth in prop::option::of(1..6_u32)) {
        equals_naive(&open::<Letters>(&format!("letters?pile={pile}&lang=en")), depth, &conventional());
        equals_naive(&open::<Nim>(&format!("nim?heaps=2,3,{}&take=any", pile.len() - 4)), depth, &conventional());
    }

    #[test]
    fn on_nim(
        heaps in "[1-4](,[0-3]){0,2}",
        take in "any|1-2|1,3",
        last in "wins|loses",
        depth in prop::option::of(1..6_u32),
    ) {
        let record = open::<Nim>(&format!("nim?heaps={heaps}&take={take}&last={last}"));
        equals_naive(&record, depth, &[&SEARCHES[..], &[Options::FIRST_WIN]].concat());
    }
}

#[test]
fn on_letters() {
    for seed in 0..20 {
        equals_naive(&open::<Letters>(&format!("letters?size=9&seed={seed}")), None, &SEARCHES);
    }
}

#[test]
fn on_checkers() {
    let mut record = play_out::<Checkers>("checkers?seats=greedy,medium&start=n1,n2,n3;d1,d2,d3");
    for cursor in (0..record.moves().len()).rev().step_by(3) {
        record.go_to(cursor);
        equals_naive(&record, Some(4), &SEARCHES);
    }
}

#[derive(Default)]
struct Log {
    events: Vec<String>,
    stop_after: Option<usize>,
}

impl<Edge> Observer<Edge> for Log {
    fn enter(&mut self, _: Option<Edge>, side: Side, _: Window) -> ControlFlow<()> {
        self.events.push(format!("{side:?}"));
        let stop = self.stop_after == Some(self.events.len());
        if stop { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }

    fn cut(&mut self) {
        self.events.push("cut".into());
    }

    fn leave(&mut self, value: Value, _: Source) {
        self.events.push(value.to_string());
    }
}

#[test]
fn an_observer_sees_each_event_and_may_stop_the_search() {
    let record = open::<Tree>("tree?nodes=[[5,6],[3,9]]");
    let watch = |log: &mut Log| search(record.rules(), record.position(), Options::ALPHA_BETA, log);
    let mut log = Log::default();
    assert_eq!(watch(&mut log), Ok(searched(&record, Options::ALPHA_BETA)));
    assert_eq!(log.events.join(" "), "Max Min Max 5 Max 6 5 Min Max 3 cut 3 5");
    assert_eq!(watch(&mut Log { stop_after: Some(2), ..Log::default() }), Err(Fault::Stopped));
}

#[test]
fn a_search_goes_a_thousand_plies_deep_and_no_further() {
    let memo = |heaps| {
        let record = open::<Nim>(&format!("nim?heaps={heaps}"));
        search(record.rules(), record.position(), Options::MEMO, &mut ()).map(|found| found.nodes)
    };
    assert_eq!(memo(1001), Ok(6 * 1001 - 17));
    assert_eq!(memo(1002), Err(Fault::Past(Limit::SearchPlies)));
}
