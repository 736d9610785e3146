//! What must hold for every game, checked along seeded random games.

use plyground_engine::checkers::Checkers;
use plyground_engine::computer::Computer;
use plyground_engine::letters::Letters;
use plyground_engine::mastermind::Mastermind;
use plyground_engine::nim::Nim;
use plyground_engine::tictactoe::TicTacToe;
use plyground_engine::tree::Tree;
use plyground_engine::{Fault, Game, Link, Outcome, Record, Seat};

use crate::support::{chosen, legal_moves, open, reread};

const SEEDS: u32 = 8;
const LONGEST_GAME: usize = 900;

/// Plays each start to its end, and calls `also` on every position.
fn conforms<G: Computer>(starts: &[&str], also: fn(&Record<G>)) {
    for (start, seed) in starts.iter().flat_map(|start| (0..SEEDS).map(move |seed| (start, seed))) {
        let mut record = open::<G>(&format!("{start}&seed={seed}"));
        let mut last_played = String::new();
        while record.outcome().is_none() {
            assert!(record.cursor() < LONGEST_GAME, "{start} does not end");
            also(&record);
            let Seat::Computer(strategy) = record.seats()[record.turn()] else { unreachable!() };
            last_played = chosen(&record, strategy);
            assert_eq!(last_played, chosen(&record, strategy), "the seed fixes every choice");
            for text in [last_played.to_lowercase(), last_played.to_uppercase()] {
                let played = record.rules().parse_move(&text).unwrap();
                assert_eq!(record.rules().print_move(played), last_played);
            }
            record.play(&last_played).unwrap();
            if record.cursor() < 30 {
                assert_eq!(reread(&record), record);
            }
        }
        also(&record);
        ends_well(record, &last_played);
    }
}

fn ends_well<G: Computer>(mut record: Record<G>, last_played: &str) {
    if let Some(Outcome::Win(seat)) = record.outcome() {
        assert!(seat < record.seats().len());
    }
    assert_eq!(record.play(last_played), Err(Fault::GameOver));
    assert_eq!(reread(&record), record);

    let shouted = Link::parse(&record.link().to_string().to_uppercase()).unwrap();
    assert_eq!(Record::<G>::read(&shouted).unwrap().positions(), record.positions());

    record.go_to(record.cursor() / 2);
    assert_eq!(reread(&record), record);
}

fn lists_its_moves<G: Game>(record: &Record<G>) {
    let (rules, position) = (record.rules(), record.position());
    let mut moves = legal_moves(record);
    assert_eq!(moves.is_empty(), record.outcome().is_some());
    for played in rules.moves(position) {
        assert_eq!(rules.try_play(position, played), Ok(rules.play(position, played)));
    }
    let count = moves.len();
    moves.sort();
    moves.dedup();
    assert_eq!(moves.len(), count);
}

#[test]
fn nim() {
    let starts = [
        "nim?seats=random,random",
        "nim?seats=random,easy&heaps=1,3,5,7&take=any",
        "nim?seats=best,random&heaps=9,0,14&take=2,5&last=wins",
    ];
    conforms::<Nim>(&starts, lists_its_moves);
}

#[test]
fn letters() {
    let starts = [
        "letters?seats=random,random",
        "letters?seats=random,easy&deck=fr&size=26&count=100",
        "letters?seats=best,random&pile=COEURL&words=cœur:4,L'Œ:2,é-l:1",
    ];
    conforms::<Letters>(&starts, lists_its_moves);
}

#[test]
fn checkers() {
    let starts = [
        "checkers?seats=random,random",
        "checkers?seats=greedy,easy&jumps=long&corners=open",
        "checkers?seats=rear-three,long-run&centre=yes&first=2",
        "checkers?seats=random,greedy,random&players=3",
        "checkers?seats=maxn,paranoid,best-reply,easy&players=4&places=yes",
        "checkers?seats=easy,random&start=n1,n2,n3;d1,d2,d3",
    ];
    conforms::<Checkers>(&starts, lists_its_moves);
}

#[test]
fn mastermind() {
    let starts = [
        "mastermind?seats=random,random",
        "mastermind?seats=evil,easy&rows=6",
        "mastermind?seats=minimax,monte-carlo&colours=4&samples=5",
        "mastermind?seats=evil,hard&pegs=3&colours=10&repeats=no&pool=possible&opening=120",
    ];
    conforms::<Mastermind>(&starts, |record| {
        assert!(record.position().rows().len() <= record.rules().rows());
    });
}

#[test]
fn tree() {
    let starts = [
        "tree?seats=random,random",
        "tree?seats=easy,best&nodes=[-1.5,[2,[3,0]]]&root=min",
        "tree?seats=best,easy&layers=max,chance&probabilities=,,0.5",
    ];
    conforms::<Tree>(&starts, lists_its_moves);
}

#[test]
fn tictactoe() {
    let starts = [
        "tictactoe?seats=random,random",
        "tictactoe?seats=mcts,easy",
        "tictactoe?seats=deepening,negamax",
    ];
    conforms::<TicTacToe>(&starts, lists_its_moves);
}
