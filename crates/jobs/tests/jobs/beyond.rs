//! The jobs behind the searches that come after alpha-beta.

use plyground_engine::Strategy::{AlphaBeta, Deepening, Expectimax, Mcts, Negamax};
use plyground_engine::search::{Sampling, Side};
use plyground_engine::{Link, Strategy};
use plyground_jobs::{Choose, Contrast, Deepen, Depth, Job, Sample, Watch};

#[test]
fn negamax_takes_the_very_steps_of_alpha_beta() {
    for link in ["tictactoe?moves=1,5", "tree?levels=4&branching=3&seed=2&layers=min,max,max"] {
        let [negamax, alpha_beta] =
            [Negamax, AlphaBeta].map(|it| Watch::new(link, it).run(&mut ()).unwrap());
        assert_eq!(*negamax, *alpha_beta);
    }
}

#[test]
fn a_trace_of_expectimax_holds_exact_values_and_each_probability() {
    let link = "tree?nodes=[[3,12,8],[2,4]]&layers=max,chance&probabilities=,,,,,,25%25";
    let trace = Watch::new(link, Expectimax).run(&mut ()).unwrap();
    let values = Vec::from_iter(trace.nodes.iter().map(|node| trace.written(node.value)));
    assert_eq!(values, ["23/3", "23/3", "3", "12", "8", "3.5", "2", "4"]);
    assert_eq!([1, 5].map(|node| trace.probabilities(node).join(" ")), ["1/3 1/3 1/3", "25% 75%"]);
}

#[test]
fn each_round_of_a_deepening_is_drawn_as_it_was_run() {
    let (link, mut total) = ("tictactoe?moves=1", 0);
    let rounds =
        Deepen { link: link.into(), conventions: Default::default() }.run(&mut ()).unwrap();
    for (depth, round) in (1..).zip(&rounds) {
        let nodes = |search: Strategy| {
            let trace = Watch { depth: Depth::Plies(depth), ..Watch::new(link, search) }
                .run(&mut ())
                .unwrap();
            trace.nodes[0].visit.unwrap().tally.nodes
        };
        assert_eq!([round.nodes, round.unordered_nodes], [Deepening, AlphaBeta].map(nodes));
        total += round.nodes;
    }
    let chosen = Choose::new(&Link::parse(link).unwrap(), Deepening).run(&mut ()).unwrap();
    assert_eq!((rounds.len(), chosen.nodes, chosen.played.unwrap()), (8, total, "5".into()));
}

#[test]
fn the_log_of_mcts_is_the_search_that_plays() {
    let (link, sampling) =
        ("nim?heaps=9&moves=1&seed=4", Sampling { playouts: Some(200), exploration: None });
    let samples = Sample { link: link.into(), sampling }.run(&mut ()).unwrap();
    let scores = samples.scores(200);
    let best = (1..=3).min_by_key(|&child| scores[child].rank()).unwrap();
    let chosen =
        Choose::new(&Link::parse(link).unwrap(), Mcts).sampling(sampling).run(&mut ()).unwrap();
    assert_eq!(chosen.played.unwrap(), samples.nodes[best].played);
    assert_eq!(scores[1..=3].iter().map(|it| it.visits).sum::<u32>(), 200);
    let winners =
        Vec::from_iter(samples.winners.iter().flatten().map(|(_, winner)| winner.unwrap()));
    assert_eq!(winners, [Side::Max, Side::Max, Side::Min]);
}

#[test]
fn a_contrast_leads_to_a_position_where_the_searches_differ() {
    let contrast = |moves: &str| {
        Contrast { link: format!("tictactoe?moves={moves}"), plies: 2 }.run(&mut ()).unwrap()
    };
    let way = contrast("5").way_to_a_difference.unwrap().join(",");
    let there = contrast(&format!("5,{way}"));
    assert!(there.expectimax_gains() && !contrast("5,1,9").expectimax_gains());
    let gamble = contrast("1,2,8");
    assert_eq!(gamble.choices.map(|it| gamble.moves[it].0.as_str()), ["7", "5"]);
}
