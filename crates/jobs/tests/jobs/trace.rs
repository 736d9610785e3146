//! A trace is the real search, and what it says of each value is true.

use plyground_engine::search::Side;
use plyground_engine::{Fault, Limit, Strategy, Strategy::*};
use plyground_jobs::trace::{Kind, MOST_NODES, Packed, Trace};
use plyground_jobs::{Choose, Deal, Depth, Job, MoveOrder, Watch, Worksheets};

const SEARCHES: [Strategy; 4] = [Minimax, AlphaBeta, Memo, AlphaBetaMemo];
const PI: &str =
    "314159265358979323846264338327950288419716939937510582097494459230781640628620899";

fn watch(link: &str, search: Strategy) -> Packed {
    Watch::new(link, search).run(&mut ()).unwrap()
}

/// The value, the nodes visited and the leaves read.
fn summary(trace: &Trace) -> (String, u64, u64) {
    let tally = trace.nodes[0].visit.unwrap().tally;
    (trace.written(trace.nodes[0].value).to_string(), tally.nodes, tally.leaves)
}

fn nested(leaves: &str) -> String {
    let third = |part: usize| nested(&leaves[part * leaves.len() / 3..][..leaves.len() / 3]);
    if leaves.len() == 1 {
        leaves.into()
    } else {
        format!("[{},{},{}]", third(0), third(1), third(2))
    }
}

#[test]
fn the_textbook_trees() {
    for (nodes, value, visited, read) in [
        ("[[3,12,8],[2,4,6],[14,5,2]]", "3", 11, 7),
        ("[[[[5,6],[7,4,5]],[[3]]],[[[6],[6,9]],[[7]]],[[[5]],[[9,8],[6]]]]", "6", 25, 9),
        (&nested(PI), "2", 55, 31),
        ("[[5,6],[5,9]]", "5", 6, 3),
        ("[0.2,0.9]", "0.9", 3, 2),
    ] {
        let trace = watch(&format!("tree?nodes={nodes}"), AlphaBeta);
        assert_eq!(summary(&trace), (value.into(), visited, read));
        assert_eq!(trace.nodes.len() as u64, trace.whole.unwrap().nodes, "skipped nodes show too");
    }
}

#[test]
fn the_nim_node_counts() {
    let nodes = |heap, search| summary(&watch(&format!("nim?heaps={heap}"), search)).1;
    assert_eq!([5, 6, 11, 17].map(|heap| nodes(heap, Minimax)), [15, 28, 600, 23_249]);
    assert_eq!([5, 11, 17].map(|heap| nodes(heap, FirstWin)), [15, 228, 5_601]);
    assert_eq!([5, 11, 17, 42, 100].map(|heap| nodes(heap, Memo)), [13, 49, 85, 235, 583]);
}

#[test]
fn alpha_carries_from_one_root_move_to_the_next() {
    let trace = watch("tree?nodes=[[5,6],[3,9]]", AlphaBeta);
    assert_eq!(trace.nodes[trace.follow(&["2"])].visit.unwrap().window.alpha, 5);
}

fn positions() -> Vec<(String, Option<u32>)> {
    let mut positions = vec![
        ("nim?heaps=9&moves=1".into(), None),
        ("nim?heaps=2,3,3&take=any".into(), None),
        ("nim?heaps=12".into(), Some(5)),
        ("checkers?moves=n3-m8".into(), Some(3)),
    ];
    for seed in 0..8 {
        positions.push((format!("letters?size=8&seed={seed}"), None));
        positions.push((format!("tree?levels=4&branching=3&root=min&seed={seed}"), None));
    }
    positions
}

#[test]
fn an_observed_search_agrees_with_an_unobserved_one() {
    for ((link, depth), search) in positions().iter().flat_map(|it| SEARCHES.map(|s| (it, s))) {
        let trace =
            Watch { depth: (*depth).into(), ..Watch::new(link, search) }.run(&mut ()).unwrap();
        let strategy = search.name().into();
        let plain = Choose { link: link.clone(), strategy, depth: *depth, millis: None, lines: 1 };
        let plain = plain.run(&mut ()).unwrap();

        let root = &trace.nodes[0];
        let best = trace.children(0).find(|&child| trace.nodes[child].value == root.value).unwrap();
        let mover = if link.starts_with("tree") { Side::Max } else { root.side };
        assert_eq!(plain.value.unwrap(), trace.written(mover.own(root.value)).to_string());
        assert_eq!(plain.played.unwrap(), trace.name(best));
        assert_eq!(plain.nodes, summary(&trace).1);
        assert_eq!(plain.nodes, trace.nodes.iter().filter(|it| it.visit.is_some()).count() as u64);
    }
}

#[test]
fn every_bound_is_true_and_every_hit_names_its_origin() {
    let orders = [MoveOrder::Listed, MoveOrder::BestFirst, MoveOrder::WorstFirst];
    for (link, depth) in positions() {
        let run = |search, order| {
            Watch { depth: depth.into(), order, ..Watch::new(&link, search) }.run(&mut ()).unwrap()
        };
        let truth = run(Minimax, MoveOrder::Listed);
        let searches = SEARCHES.into_iter().chain(link.starts_with("nim").then_some(FirstWin));
        for trace in searches.flat_map(|search| orders.map(|order| run(search, order))) {
            assert!(trace.nodes[0].visit.unwrap().trust.is_exact());
            for (index, node) in trace.nodes.iter().enumerate() {
                let Some(visit) = node.visit else { continue };
                let real = truth.nodes[truth.follow(&trace.path(index))].value;
                assert!(visit.trust.at_least || visit.trust.at_most);
                assert!(!visit.trust.at_least || real >= node.value, "{link}");
                assert!(!visit.trust.at_most || real <= node.value, "{link}");
                if matches!(node.kind, Kind::Reused(_)) {
                    assert_eq!(trace.nodes[trace.origin(index).unwrap()].value, node.value);
                }
            }
        }
    }
}

#[test]
fn perfect_order_reads_the_fewest_leaves() {
    for (levels, branching) in [(2, 3_u64), (3, 2), (4, 3), (5, 4)] {
        let fewest = branching.pow(u32::div_ceil(levels, 2)) + branching.pow(levels / 2) - 1;
        let link = format!("tree?levels={levels}&branching={branching}&seed=5");
        let read = |order| {
            summary(&Watch { order, ..Watch::new(&link, AlphaBeta) }.run(&mut ()).unwrap()).2
        };
        let sorted = |how| summary(&watch(&format!("{link}&sort={how}"), AlphaBeta)).2;
        assert_eq!([read(MoveOrder::BestFirst), sorted("best")], [fewest; 2]);
        assert_eq!(read(MoveOrder::WorstFirst), sorted("worst"));
        assert!(sorted("worst") > fewest);
    }
}

#[test]
fn a_large_trace_keeps_its_upper_levels_exact_and_opens_on_demand() {
    let upper = watch("nim?heaps=21", Minimax);
    assert!(upper.nodes.len() <= MOST_NODES);
    for (index, node) in upper.nodes.iter().enumerate().filter(|(it, _)| !upper.is_sealed(*it)) {
        let below = upper.children(index).map(|it| upper.nodes[it].visit.unwrap().tally.nodes);
        assert_eq!(node.visit.unwrap().tally.nodes, 1 + below.sum::<u64>());
    }

    let sealed = (0..upper.nodes.len()).find(|&node| upper.is_sealed(node)).unwrap();
    let path = upper.path(sealed);
    let open = path.iter().map(|&name| name.into()).collect();
    let opened = Watch { open, ..Watch::new("nim?heaps=21", Minimax) }.run(&mut ()).unwrap();
    let (node, visit) = (opened.follow(&path), upper.nodes[sealed].visit.unwrap());
    assert_eq!(opened.nodes[node].visit, Some(visit));
    assert_eq!((opened.nodes[node].end - node) as u64, visit.tally.nodes);
    assert_eq!(opened.nodes.len() as u64, upper.nodes.len() as u64 + visit.tally.nodes - 1);
}

#[test]
fn a_search_opens_on_what_can_be_taken_in() {
    let depth = |link| Watch { depth: Depth::Fitting, ..Watch::new(link, Minimax) }.run(&mut ());
    let depths =
        ["nim?heaps=6", "nim", "checkers", "nim?heaps=900&take=any", "nim?take=1&heaps=500"];
    assert_eq!(
        depths.map(|it| depth(it).unwrap().depth),
        [None, Some(3), Some(2), Some(1), Some(59)]
    );
    let too_wide = depth("nim?heaps=1000000&take=any").unwrap_err();
    assert_eq!(too_wide.fault, Fault::Past(Limit::MovesShown));
}

#[test]
fn worksheets_differ_and_each_has_a_cut() {
    let sheets = |nodes| {
        let watch = Watch::new(format!("tree?nodes={nodes}"), AlphaBeta);
        Worksheets { watch, count: 40, starts_with_it: false }.run(&mut ())
    };
    let forty = sheets("[1,[2,3]]").unwrap();
    assert_eq!(forty.len(), 40);
    for (place, sheet) in forty.iter().enumerate() {
        assert_eq!(sheet.nodes[0].visit.unwrap().tally.cuts, 1);
        assert!(forty[..place].iter().all(|other| other.nodes != sheet.nodes));
    }
    assert_eq!(sheets("[[1,2],3]").unwrap_err().fault, Fault::NothingToCut);
}

#[test]
fn a_tree_from_a_seed_is_spelled_out() {
    let deal = |link: &str| Deal { link: link.into() }.run(&mut ());
    let dealt = deal("tree?levels=2&branching=2&seed=1").unwrap();
    assert!(dealt.contains("nodes=") && !dealt.contains("levels"));
    assert_eq!(deal(&dealt).unwrap(), dealt);
    assert_eq!(deal("tree?levels=15").unwrap_err().fault, Fault::Past(Limit::TreeLeaves));
}
