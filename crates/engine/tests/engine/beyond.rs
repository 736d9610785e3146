//! The searches beyond alpha-beta, against naive ones and against known answers.

use std::collections::HashMap;

use plyground_engine::checkers::Checkers;
use plyground_engine::computer::{Computer, Request};
use plyground_engine::letters::Letters;
use plyground_engine::nim::Nim;
use plyground_engine::search::{
    Chooser, Conventions, Cut, Evaluation, Graph, Options, Searchable, Side, attractor, deepen,
    expectimax,
};
use plyground_engine::tictactoe::TicTacToe;
use plyground_engine::tree::Tree;
use plyground_engine::{Fault, Limit, Outcome, Record, Strategy};
use proptest::prelude::{prop, proptest};

use crate::search::{any_tree, conventions, naive};
use crate::support::{choose, chosen, open, play_out, refusal, searched, sequences};

const CHANCE: &str = "tree?nodes=[[3,12,8],[2,4,6],[14,5,2]]&layers=max,chance";

/// In floating point, with equal probabilities.
fn naive_expectimax<G: Evaluation>(game: &G, at: &G::Position, searcher: Side, depth: u32) -> f64 {
    let values = game
        .moves(at)
        .filter(|_| depth > 0)
        .map(|it| naive_expectimax(game, &game.play(at, it), searcher, depth - 1));
    let values = Vec::from_iter(values);
    match game.chooser(at, searcher) {
        _ if values.is_empty() => game.evaluate(at) as f64,
        Chooser::Max => values.into_iter().fold(f64::MIN, f64::max),
        Chooser::Min => values.into_iter().fold(f64::MAX, f64::min),
        Chooser::Chance => values.iter().sum::<f64>() / values.len() as f64,
    }
}

fn expectimax_equals_naive<G: Evaluation>(record: &Record<G>, depth: Option<u32>) {
    let (game, root, plies) = (record.rules(), record.position(), depth.unwrap_or(u32::MAX));
    let found = expectimax(game, root, depth, &mut ()).unwrap();
    let expected = naive_expectimax(game, root, game.side(root), plies);
    assert!((f64::from(found.value.to_decimal()) - expected).abs() < 1e-6, "{found:?}");
    assert_eq!(found.nodes, naive(game, root, plies).2);
}

fn negamax_and_deepening_equal_naive<G: Evaluation>(record: &Record<G>, depth: Option<u32>) {
    let (game, root) = (record.rules(), record.position());
    for conventions in conventions() {
        let [negamax, alpha_beta] = [Options::NEGAMAX, Options::ALPHA_BETA]
            .map(|it| it.following(conventions).to_depth(depth));
        let (found, (value, best, _)) =
            (searched(record, negamax), naive(game, root, depth.unwrap_or(u32::MAX)));
        assert_eq!((found, found.value, found.best), (searched(record, alpha_beta), value, best));

        let rounds = deepen(game, root, alpha_beta, &mut ()).unwrap();
        assert_eq!(rounds.last().unwrap().value, value);
        for round in rounds {
            let end = round.line.iter().fold(root.clone(), |at, &played| game.play(&at, played));
            assert_eq!([round.value, game.evaluate(&end)], [naive(game, root, round.depth).0; 2]);
        }
    }
}

/// Who can force a win, and in how many plies against the longest defence.
fn naive_win<G: Evaluation>(game: &G, at: &G::Position, player: usize) -> Option<u32> {
    if let Some(outcome) = game.outcome(at) {
        return (outcome == Outcome::Win(player)).then_some(0);
    }
    let wins = game.moves(at).map(|it| naive_win(game, &game.play(at, it), player));
    let plies = match game.turn(at) == player {
        true => wins.flatten().min(),
        false => wins.collect::<Option<Vec<_>>>()?.into_iter().max(),
    };
    Some(plies? + 1)
}

/// With the position at each vertex.
fn graph_of<G: Evaluation>(record: &Record<G>) -> (Graph, HashMap<usize, G::Position>) {
    let (game, root) = (record.rules(), record.position());
    let graph = Graph::of(game, root, Limit::GraphPositions).unwrap();
    let mut positions = HashMap::from([(0, root.clone())]);
    for (from, vertex) in graph.vertices.iter().enumerate() {
        for (played, to) in &vertex.moves {
            let next = game.play(&positions[&from], game.parse_move(played).unwrap());
            assert_eq!(positions.entry(*to).or_insert(next.clone()), &next);
        }
    }
    (graph, positions)
}

fn attractors_equal_naive<G: Evaluation>(record: &Record<G>) {
    let (graph, positions) = graph_of(record);
    for (seat, side) in [Side::Max, Side::Min].into_iter().enumerate() {
        let expected =
            (0..positions.len()).map(|it| naive_win(record.rules(), &positions[&it], seat));
        assert_eq!(attractor(&graph, side), Vec::from_iter(expected));
    }
}

fn all_equal_naive<G: Evaluation>(record: &Record<G>, depth: Option<u32>) {
    expectimax_equals_naive(record, depth);
    negamax_and_deepening_equal_naive(record, depth);
    attractors_equal_naive(record);
}

proptest! {
    #![proptest_config(crate::support::seeded(100))]

    #[test]
    fn on_trees(nodes in any_tree(), layers in "(max|min)(,(max|min)){0,3}", depth in prop::option::of(1..4_u32)) {
        all_equal_naive(&open::<Tree>(&format!("tree?nodes={nodes}&layers={layers}")), depth);
    }

    #[test]
    fn on_trees_with_chance(nodes in any_tree(), layers in "(max|min|chance)(,(max|min|chance)){0,3}") {
        expectimax_equals_naive(&open::<Tree>(&format!("tree?nodes={nodes}&layers={layers}")), None);
    }

    #[test]
    fn on_games(
        heaps in "[2-4](,[0-3]){0,2}",
        last in "wins|loses",
        seed in 0..1000_usize,
        depth in prop::option::of(1..6_u32),
    ) {
        all_equal_naive(&open::<Nim>(&format!("nim?heaps={heaps}&last={last}&first={}", 1 + seed % 2)), depth);
        all_equal_naive(&open::<Letters>(&format!("letters?size=6&seed={seed}")), depth);
        let mut record = play_out::<TicTacToe>(&format!("tictactoe?seats=random,random&seed={seed}"));
        record.go_to(4 + seed % 2);
        all_equal_naive(&record, depth);
    }
}

#[test]
fn on_checkers() {
    let record = open::<Checkers>("checkers?moves=n3-m8");
    expectimax_equals_naive(&record, Some(3));
    negamax_and_deepening_equal_naive(&record, Some(3));
}

#[test]
fn expectimax_is_exact_and_follows_the_probabilities() {
    let solve = |link: &str| {
        let record = open::<Tree>(link);
        let found = expectimax(record.rules(), record.position(), None, &mut ()).unwrap();
        (found.value.to_string(), found.best, found.nodes)
    };
    assert_eq!(solve(CHANCE), ("23/3".into(), Some(0), 13));
    for probabilities in ["1/10,1/5,7/10", "0.1,0.2,0.7", "10%25,20%25", "0.1,,70%"] {
        let link = format!("tree?nodes=[1,0.1,-3]&layers=chance&probabilities=,{probabilities}");
        assert_eq!(solve(&link), ("-1.98".into(), None, 4));
    }
}

#[test]
fn probabilities_that_do_not_add_up_are_refused() {
    let fault = |keys: &str| {
        refusal::<Tree>(&format!("tree?nodes=[1,[2,3,4]]&layers=max,chance&{keys}")).fault
    };
    let sum = |node: &str, sum: &str| Fault::Probabilities { node: node.into(), sum: sum.into() };
    assert_eq!(fault("probabilities=,,,0.33,0.33,0.33"), sum("2", "0.99"));
    assert_eq!(fault("probabilities=,,,1/2,2/3&names=A,B,C"), sum("C", "7/6"));
    assert_eq!(
        fault("probabilities=,,,1/99999999999999,1/99999999999998"),
        Fault::Past(Limit::Digits)
    );
    for wrong in ["-1/2", "1/0", "half"] {
        assert!(matches!(fault(&format!("probabilities=,,,{wrong}")), Fault::NotLike { .. }));
    }
}

#[test]
fn only_expectimax_and_the_levels_play_a_tree_with_chance() {
    let record = open::<Tree>(CHANCE);
    for strategy in
        [Strategy::Minimax, Strategy::AlphaBetaMemo, Strategy::Negamax, Strategy::Deepening]
    {
        let choice =
            record.rules().choose(record.position(), &Request::new(&record, strategy), &mut ());
        assert_eq!(choice, Err(Fault::Chance));
    }
    assert_eq!([Strategy::Medium, Strategy::Best].map(|it| chosen(&record, it)), ["1", "1"]);
}

#[test]
fn chance_moves_by_its_probabilities_whoever_has_the_seat() {
    let draws = |seed| {
        let record = open::<Tree>(&format!(
            "tree?nodes=[1,2,3]&layers=chance&probabilities=,0.2,0&seed={seed}"
        ));
        [Strategy::Best, Strategy::Random].map(|it| chosen(&record, it))
    };
    let draws = Vec::from_iter((0..500).flat_map(draws));
    let count = |played| draws.iter().filter(|it| *it == played).count();
    assert!((150..250).contains(&count("1")) && count("2") == 0);
}

#[test]
fn negamax_gives_the_movers_value() {
    let record = open::<Tree>("tree?nodes=[[3,5],[2,9]]&root=min");
    let values = [Strategy::AlphaBeta, Strategy::Negamax]
        .map(|it| choose(&record, it).value.unwrap().to_string());
    assert_eq!(values, ["5", "-5"]);
}

#[test]
fn tic_tac_toe_has_its_known_counts() {
    let record = open::<TicTacToe>("tictactoe");
    let strict =
        Options::ALPHA_BETA.following(Conventions { cut: Cut::Strict, ..Conventions::default() });
    let found = [Options::MINIMAX, Options::ALPHA_BETA, Options::NEGAMAX, strict]
        .map(|it| searched(&record, it));
    assert_eq!(
        found.map(|it| (it.value, it.nodes)),
        [(0, 549_946), (0, 18_297), (0, 18_297), (0, 146_120)]
    );
    assert_eq!(sequences(&record, 5), 15_120);

    let (graph, _) = graph_of(&record);
    let mut games = vec![1_u64; graph.vertices.len()];
    for (from, vertex) in
        graph.vertices.iter().enumerate().rev().filter(|(_, it)| !it.moves.is_empty())
    {
        games[from] = vertex.successors().map(|to| games[to]).sum();
    }
    assert_eq!((graph.vertices.len(), games[0]), (5_478, 255_168));
}

#[test]
fn the_mover_loses_nim_just_at_the_multiples_of_four() {
    let (graph, positions) = graph_of(&open::<Nim>("nim?heaps=30&last=wins"));
    for (number, vertex) in graph.vertices.iter().enumerate() {
        let is_lost = attractor(&graph, vertex.side.other())[number].is_some();
        assert_eq!(is_lost, positions[&number].total() % 4 == 0);
    }
}

#[test]
fn a_large_graph_is_refused() {
    for link in ["nim?heaps=1000000", "nim?heaps=1000000&take=any"] {
        let record = open::<Nim>(link);
        let graph = Graph::of(record.rules(), record.position(), Limit::PositionsDrawn);
        assert_eq!(graph, Err(Fault::Past(Limit::PositionsDrawn)));
    }
}

fn sampled<G: Computer>(link: &str, playouts: u32) -> String {
    let record = open::<G>(link);
    let mut request = Request::new(&record, Strategy::Mcts);
    request.sampling.playouts = Some(playouts);
    record
        .rules()
        .print_move(record.rules().choose(record.position(), &request, &mut ()).unwrap().chosen)
}

#[test]
fn mcts_finds_forced_wins_from_both_seats() {
    for (seed, first) in (0..10).zip([1, 2].into_iter().cycle()) {
        assert_eq!(
            sampled::<Nim>(&format!("nim?heaps=15&last=wins&first={first}&seed={seed}"), 20_000),
            "3"
        );
    }
}

#[test]
fn mcts_keeps_every_win_of_a_small_game() {
    fn keeps_its_wins<G: Computer + Evaluation>(mut record: Record<G>, wins: &mut [u32; 2]) {
        for cursor in record.moves().len().saturating_sub(5)..record.moves().len() {
            record.go_to(cursor);
            let (game, at, seat) = (record.rules(), record.position(), record.turn());
            let after = |played| naive_win(game, &game.play(at, played), seat).is_some();
            if game.moves(at).any(after) && !game.moves(at).all(after) {
                assert!(after(choose(&record, Strategy::Mcts).chosen), "{}", record.link());
                wins[seat] += 1;
            }
        }
    }
    let (mut at_letters, mut at_tic_tac_toe) = ([0; 2], [0; 2]);
    for seed in 0..40 {
        keeps_its_wins(
            play_out::<Letters>(&format!("letters?size=8&seats=random,random&seed={seed}")),
            &mut at_letters,
        );
        let record = play_out::<TicTacToe>(&format!("tictactoe?seats=random,random&seed={seed}"));
        if record.moves().len() >= 8 {
            keeps_its_wins(record, &mut at_tic_tac_toe);
        }
    }
    assert!(
        [at_letters, at_tic_tac_toe].concat().iter().all(|&wins| wins >= 5),
        "{at_letters:?} {at_tic_tac_toe:?}"
    );
}

#[test]
fn mcts_brings_its_marbles_home_before_random_does() {
    for (seat, seats) in ["mcts,random", "random,mcts"].into_iter().enumerate() {
        let record = play_out::<Checkers>(&format!("checkers?seats={seats}&seed=1"));
        assert_eq!(record.outcome(), Some(Outcome::Win(seat)));
    }
}
