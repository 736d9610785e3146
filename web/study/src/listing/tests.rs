//! Runs each listing in Python, on a game that the engine spells out for it.

use std::collections::HashMap;
use std::fmt::Write;
use std::process::{Command, Stdio};

use plyground_engine::letters::Letters;
use plyground_engine::nim::Nim;
use plyground_engine::search::{
    Chooser, Conventions, Cut, Evaluation, Returns, Sampling, Searchable, Side,
};
use plyground_engine::tictactoe::TicTacToe;
use plyground_engine::tree::Tree;
use plyground_engine::{Link, Record, Strategy};
use plyground_jobs::trace::{Kind, Timeline};
use plyground_jobs::{Choose, Deepen, Depth, Job, MoveOrder, Sample, SolveGraph, Watch};

use super::program::Program;
use super::{beyond, traced};

/// A position is its place in `GAME`. Each visit of a search asks `is_over` once.
const FUNCTIONS: &str = "
from fractions import Fraction
import random
root, positions, visits = 0, range(len(GAME)), 0
def is_over(node):
    global visits
    visits += 1
    return GAME[node]['is_over']
def field(name): return lambda node: GAME[node][name]
children, is_my_turn, is_chance, player = map(field, ['children', 'is_max', 'is_chance', 'player'])
results = estimates = field('scores')
result = estimate = lambda node: Fraction(GAME[node]['value'])
def probabilities(node): return [Fraction(it) for it in GAME[node]['probabilities']]
";

/// Python programs, each with what it should print.
#[derive(Default)]
struct Cases(Vec<(String, String)>);

impl Cases {
    fn add(&mut self, before: &str, program: Program, after: &str, expected: String) {
        let listing = Vec::from_iter(program.0.iter().map(|line| line.text.as_str())).join("\n");
        self.0.push((format!("{before}\n{listing}\n{after}"), expected));
    }

    /// All in one process, each with globals of its own.
    fn check(self, game: &str) {
        let mut script = format!("GAME = [{game}]\n");
        for (program, _) in &self.0 {
            writeln!(
                script,
                "exec({:?}, {{'GAME': GAME}})\nprint('---')",
                format!("{FUNCTIONS}{program}")
            )
            .unwrap();
        }
        let mut python = Command::new(if cfg!(windows) { "py" } else { "python3" });
        let mut python = python.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        std::io::Write::write_all(&mut python.stdin.take().unwrap(), script.as_bytes()).unwrap();
        let printed = String::from_utf8(python.wait_with_output().unwrap().stdout).unwrap();
        let mut printed =
            printed.split("---").map(|it| Vec::from_iter(it.split_whitespace()).join(" "));
        for (program, expected) in self.0 {
            assert_eq!(printed.next(), Some(expected), "{program}");
        }
    }
}

fn python(is_so: bool) -> &'static str {
    if is_so { "True" } else { "False" }
}

fn spelled_out<G: Evaluation>(record: &Record<G>) -> String {
    let (game, searcher) = (record.rules(), record.rules().side(record.position()));
    let (mut positions, mut text) = (vec![record.position().clone()], String::new());
    let mut numbers = HashMap::from([(record.position().clone(), 0)]);
    let mut done = 0;
    while let Some(at) = positions.get(done).cloned() {
        let number = |played| {
            *numbers.entry(game.play(&at, played)).or_insert_with_key(|new| {
                positions.push(new.clone());
                positions.len() - 1
            })
        };
        let children = Vec::from_iter(game.moves(&at).map(number));
        let probabilities = Vec::from_iter(game.probabilities(&at).iter().map(|it| it.as_ratio()));
        writeln!(
            text,
            "dict(is_over={}, is_max={}, is_chance={}, value='{}', \
             children={children:?}, probabilities={probabilities:?}),",
            python(game.is_finished(&at)),
            python(game.side(&at) == Side::Max),
            python(game.chooser(&at, searcher) == Chooser::Chance),
            game.as_written(game.evaluate(&at), Side::Max),
        )
        .unwrap();
        done += 1;
    }
    text
}

fn open<G: Evaluation>(link: &str) -> Record<G> {
    Record::read(&Link::parse(link).unwrap()).unwrap()
}

fn replay(watch: &Watch) -> Timeline {
    Timeline::new(watch.run(&mut ()).unwrap(), watch.options().unwrap(), false)
}

fn add_traced(cases: &mut Cases, watch: &Watch) {
    let timeline = replay(watch);
    let value = timeline.trace.written(timeline.signs(0).own(timeline.trace.nodes[0].value));
    let nodes = match watch.search {
        Strategy::Deepening => {
            let rounds = Deepen { link: watch.link.clone(), conventions: watch.conventions }
                .run(&mut ())
                .unwrap();
            rounds[..timeline.trace.depth.unwrap() as usize].iter().map(|round| round.nodes).sum()
        }
        _ => timeline.tally(timeline.last()).nodes,
    };
    let value = plyground_engine::Fraction::parse(&value).unwrap().as_ratio();
    cases.add(
        "",
        traced::program(&timeline, watch.search),
        "print(visits)",
        format!("{value} {nodes}"),
    );
}

fn check_traced<G: Evaluation>(link: &str, searches: &[Strategy]) {
    let mut cases = Cases::default();
    for (&search, depth) in
        searches.iter().flat_map(|it| [(it, Depth::ToTheEnd), (it, Depth::Plies(3))])
    {
        for (cut, order) in [(Cut::Equal, MoveOrder::Listed), (Cut::Strict, MoveOrder::Reversed)] {
            for returns in [Returns::Value, Returns::Bound] {
                let conventions = Conventions { cut, returns };
                add_traced(
                    &mut cases,
                    &Watch { depth, order, conventions, ..Watch::new(link, search) },
                );
            }
        }
    }
    cases.check(&spelled_out(&open::<G>(link)));
}

#[test]
fn each_depth_first_listing_gives_the_engines_value_and_nodes() {
    use Strategy::{
        AlphaBeta, AlphaBetaMemo, Deepening, Expectimax, FirstWin, Memo, Minimax, Negamax,
    };
    let all = [Minimax, AlphaBeta, Memo, AlphaBetaMemo, Negamax, Deepening, Expectimax];
    let tree = "tree?nodes=[[[[5,6.5],[7,4,5]],[[3]]],[[[6],[6,9]],7],[[[5]],[[9,8],[6]]]]";
    check_traced::<Tree>(tree, &all);
    check_traced::<Tree>(&format!("{tree}&layers=min,max,max"), &all);
    check_traced::<Tree>(
        &format!("{tree}&layers=max,chance,min&probabilities=,,0.3"),
        &[Expectimax],
    );
    check_traced::<Nim>("nim?heaps=3,4&moves=a1", &[&all[..], &[FirstWin]].concat());
    check_traced::<Letters>("letters?pile=ASRETI&words=SA:2,SE:4,RE:1,TI:3,A:1", &all);
    check_traced::<TicTacToe>("tictactoe?moves=1,5,9", &all);
}

#[test]
fn the_listing_of_maxn_gives_the_engines_scores_and_nodes() {
    let timeline = replay(&Watch {
        depth: Depth::Plies(3),
        ..Watch::new("checkers?players=3", Strategy::Maxn)
    });
    let (trace, mut cases) = (&timeline.trace, Cases::default());
    let position = |node: usize| {
        let ((seat, scores), kind) = (&trace.crowd[node], trace.nodes[node].kind);
        let scores = if kind == Kind::Branch { &Vec::new() } else { scores };
        let (is_over, children) =
            (python(kind == Kind::Result), Vec::from_iter(trace.children(node)));
        format!("dict(is_over={is_over}, player={seat}, scores={scores:?}, children={children:?}),")
    };
    let expected = format!("{:?} {}", trace.crowd[0].1, trace.nodes.len());
    cases.add("", traced::program(&timeline, Strategy::Maxn), "print(visits)", expected);
    cases.check(&String::from_iter((0..trace.nodes.len()).map(position)));
}

/// Python draws the very moves that the engine drew. The rest it must work out by itself.
fn check_sampled<G: Evaluation>(link: &str, sampling: Sampling) {
    let (record, mut cases) = (open::<G>(link), Cases::default());
    let (game, samples) =
        (record.rules(), Sample { link: link.into(), sampling }.run(&mut ()).unwrap());
    let mut drawn = Vec::new();
    for iteration in &samples.iterations {
        let after =
            |at: G::Position, played: &str| game.play(&at, game.parse_move(played).unwrap());
        let mut at =
            samples.path(iteration.leaf).into_iter().fold(record.position().clone(), after);
        for played in &iteration.playout {
            drawn.push(game.moves(&at).position(|it| game.print_move(it) == *played).unwrap());
            at = after(at, played);
        }
    }
    let before =
        format!("drawn = iter({drawn:?})\nrandom.choice = lambda moves: moves[next(drawn)]");
    let after = format!(
        "size = lambda node: 1 + sum(map(size, node.tried))\nassert next(drawn, None) is None\nprint(size(top) + {})",
        drawn.len()
    );
    let chosen =
        Choose::new(&record.link(), Strategy::Mcts).sampling(sampling).run(&mut ()).unwrap();
    let before =
        before + "\nshow = print\nprint = lambda it: show(f'{int(it * 1000 + 0.5) / 1000:g}')";
    let cut_short = samples.iterations.iter().find(|it| it.is_cut_short).map(|it| it.plies);
    cases.add(
        &before,
        beyond::mcts(sampling, cut_short),
        &after,
        format!("{} {}", chosen.value.unwrap(), chosen.nodes),
    );
    cases.check(&spelled_out(&record));
}

#[test]
fn the_listing_of_mcts_gives_the_engines_value_and_nodes() {
    check_sampled::<TicTacToe>("tictactoe?moves=5&seed=3", Sampling::default());
    check_sampled::<Nim>(
        "nim?heaps=11&seed=1",
        Sampling { playouts: Some(300), exploration: Some(500) },
    );
    // Its playouts are cut short.
    check_sampled::<Nim>(
        "nim?heaps=3000&seed=1",
        Sampling { playouts: Some(10), exploration: None },
    );
}

#[test]
fn the_listing_of_an_attractor_finds_the_engines_rounds() {
    let (link, mut cases) = ("tictactoe?moves=1,5,9", Cases::default());
    let solved = SolveGraph { link: link.into(), is_drawn: false }.run(&mut ()).unwrap();
    for player in [Side::Max, Side::Min] {
        let rounds = (0..solved.joins.len()).filter_map(|it| Some((it, solved.round(it, player)?)));
        let expected = format!("{} {:?}", solved.count(Some(player)), Vec::from_iter(rounds));
        cases.add("", beyond::attractor(player), "print(sorted(rounds.items()))", expected);
    }
    cases.check(&spelled_out(&open::<TicTacToe>(link)));
}
