//! The cases that each exercise is checked on. They are the same every time, and the smallest is first.

use std::rc::Rc;

use plyground_engine::mastermind::{Code, Mastermind, Row, Suspects};
use plyground_engine::{Error, Link, Rules, Strategy};
use plyground_jobs::{Choose, Deal};
use plyground_model::AnyRecord;
use plyground_model::view::Exercise;

use crate::host::{Halt, Host};
use crate::ladder;
use crate::runner::Invocation;
use crate::tournament::record_of;

/// The leaves of each are drawn again for each seed.
const SHAPES: [&str; 8] = [
    "[0,0]",
    "[[0,0],0]",
    "[0,[0,0]]",
    "[[0,0],[0,0]]",
    "[[0,0,0],[0,0,0],[0,0,0]]",
    "[[[0,0],[0,0]],[[0,0],[0,0]]]",
    "[0,[[[0,0],[0,0]],0]]",
    "[[[[0,0],[0,0]],[[0,0],[0,0]]],[[[0,0],[0,0]],[[0,0],[0,0]]]]",
];
/// Drawn leaves are never below zero, where a search that starts from 0 goes wrong.
const BELOW_ZERO: [&str; 2] = ["[-3,-5]", "[[-2,-7],[-4,-5]]"];
const SHAPES_WITH_CHANCE: [&str; 4] = [
    "[[0,0]]&layers=max,chance",
    "[[0,0]]&layers=max,chance&probabilities=,,1/4,3/4",
    "[[0,0],[0,0,0]]&layers=max,chance&probabilities=,,1/2,1/2,,1/6,1/3,1/2",
    "[[[0,0],[0,0]],[[0,0],[0,0]]]&layers=max,chance,min&probabilities=,,0.9,,,0.1,,,,0.3,,,0.7",
];
/// Each with the number of rounds that are then played at random. In the last, a move wins.
const MARBLES: [(&str, u32); 4] =
    [("n2;d2", 1), ("j4;f5", 0), ("n1,n2,n3;d1,d2,d3", 3), ("e7;i5", 0)];
const SEEDS: u32 = 5;

pub(crate) struct Case {
    /// What the board shows.
    pub record: Rc<dyn AnyRecord>,
    pub invocation: Invocation,
    pub expected: Expected,
}

pub(crate) enum Expected {
    /// Asked often, it plays each of the legal moves.
    AnyMove,
    /// One of those that keep the position's value.
    BestMove,
    /// The engine's, at this depth.
    Value(Option<u32>),
    /// The same to the end, with every cut that alpha-beta is sure of.
    ValueWithCuts,
    /// Just these, in any order.
    Codes(Vec<Code>),
    OneOf(Vec<Code>),
}

pub(crate) async fn of(exercise: Exercise, host: &impl Host) -> Result<Vec<Case>, Halt> {
    let search = |record: Rc<dyn AnyRecord>, expected| Case {
        invocation: ladder::search(Some(exercise), &*record),
        record,
        expected,
    };
    let value = |record| search(record, Expected::Value(None));
    let best_move = |record: Rc<dyn AnyRecord>| Case {
        invocation: Invocation::choose(&*record),
        record,
        expected: Expected::BestMove,
    };
    let mut cases = Vec::new();
    match exercise {
        Exercise::Random => {
            let records =
                [nim(2..=4)?, vec![open("nim?heaps=2,3&take=1-3")?, open("tictactoe")?]].concat();
            cases.extend(records.into_iter().map(|record| search(record, Expected::AnyMove)));
        }
        Exercise::Nim => cases.extend(nim((2..=30).chain([99, 100]))?.into_iter().map(best_move)),
        Exercise::Minimax => {
            cases
                .extend([trees(host, &SHAPES).await?, nim(2..=8)?].concat().into_iter().map(value));
        }
        Exercise::Memo => {
            cases.extend(nim((2..=20).chain([40, 41]))?.into_iter().map(value));
        }
        Exercise::AlphaBeta => {
            let trees = trees(host, &SHAPES).await?.into_iter();
            cases.extend(trees.map(|record| search(record, Expected::ValueWithCuts)));
        }
        Exercise::Checkers => cases = checkers(host).await?,
        Exercise::Letters => {
            for (size, seed) in
                [4, 5, 6, 7].into_iter().flat_map(|size| (1..=SEEDS).map(move |seed| (size, seed)))
            {
                let start = deal(host, format!("letters?size={size}&seed={seed}&lang=en")).await?;
                cases.push(value(start.clone()));
                cases.extend([after_a_random_move(host, &*start).await?, start].map(best_move));
            }
        }
        Exercise::Expectimax => {
            cases.extend(trees(host, &SHAPES_WITH_CHANCE).await?.into_iter().map(value))
        }
        Exercise::Mastermind => cases = mastermind()?,
    }
    Ok(cases)
}

fn open(link: &str) -> Result<Rc<dyn AnyRecord>, Error> {
    record_of(&Link::parse(link)?)
}

async fn deal(host: &impl Host, link: String) -> Result<Rc<dyn AnyRecord>, Halt> {
    Ok(open(&host.run(Deal { link }).await?)?)
}

async fn after_a_random_move(
    host: &impl Host,
    record: &dyn AnyRecord,
) -> Result<Rc<dyn AnyRecord>, Halt> {
    let chosen = host.run(Choose::new(&record.link(), Strategy::Random)).await?;
    Ok(record.along(chosen.played.as_deref().as_slice()))
}

fn nim(heaps: impl IntoIterator<Item = u32>) -> Result<Vec<Rc<dyn AnyRecord>>, Error> {
    heaps.into_iter().map(|heap| open(&format!("nim?heaps={heap}&take=1-3&last=loses"))).collect()
}

async fn trees(host: &impl Host, shapes: &[&str]) -> Result<Vec<Rc<dyn AnyRecord>>, Halt> {
    let mut trees = Vec::new();
    for (place, shape) in shapes.iter().enumerate() {
        for seed in 1..=SEEDS {
            trees.push(deal(host, format!("tree?nodes={shape}&leaves=random&seed={seed}")).await?);
        }
        if let Some(nodes) = BELOW_ZERO.get(place / 3).filter(|_| place % 3 == 0) {
            trees.push(open(&format!("tree?nodes={nodes}"))?);
        }
    }
    Ok(trees)
}

/// MAX is to move in each, so that a search may give the mover's value or MAX's.
async fn checkers(host: &impl Host) -> Result<Vec<Case>, Halt> {
    let mut records = Vec::new();
    for (start, rounds) in MARBLES {
        let mut record = open(&format!("checkers?start={start}&seed=1"))?;
        for _ in 0..2 * rounds {
            record = after_a_random_move(host, &*record).await?;
        }
        records.push(record);
    }
    let calls = [("evaluate", "", 0), ("search", "0", 0), ("search", "1", 1), ("search", "2", 2)];
    let cases = calls.into_iter().flat_map(|(function, arguments, depth)| {
        records.iter().map(move |record| Case {
            invocation: Invocation::on(record.seen_by_a_program(), function, arguments),
            record: record.clone(),
            expected: Expected::Value(Some(depth)),
        })
    });
    Ok(cases.collect())
}

fn mastermind() -> Result<Vec<Case>, Error> {
    let mut cases: [Vec<Case>; 3] = Default::default();
    for (pegs, colours) in [(1, 2), (2, 2), (2, 3), (3, 3), (3, 5)] {
        let link = format!("mastermind?pegs={pegs}&colours={colours}&seats=human,human");
        let all = Suspects::new(Mastermind::read(&Link::parse(&link)?)?.shape(), &[])?;
        let case = |rows: String, function: &str, arguments, expected| {
            let invocation = Invocation { function: function.to_owned(), link: None, arguments };
            Ok::<_, Error>(Case {
                record: open(&format!("{link}&moves={rows}"))?,
                invocation,
                expected,
            })
        };
        let every_code = Expected::Codes(all.codes().to_vec());
        cases[0].push(case(
            String::new(),
            "all_solutions",
            format!("{pegs}, {colours}"),
            every_code,
        )?);
        let guess = all.codes()[all.codes().len() / 5];
        for (answer, left) in all.split(guess) {
            let (row, pegs) = (Row { guess, answer }.to_string(), (answer.black, answer.white));
            let arguments = format!("{}, {}, {pegs:?}", list(all.codes()), tuple(guess));
            cases[1].push(case(
                row.clone(),
                "filter_solutions",
                arguments,
                Expected::Codes(left.codes().to_vec()),
            )?);
            cases[2].push(case(
                row,
                "best_move",
                list(left.codes()),
                Expected::OneOf(safest(&left)),
            )?);
        }
    }
    Ok(cases.into_iter().flatten().collect())
}

/// The possible codes whose worst case is the smallest.
fn safest(suspects: &Suspects) -> Vec<Code> {
    let worst_case =
        |&guess: &Code| suspects.split(guess).iter().map(|(_, left)| left.codes().len()).max();
    let least = suspects.codes().iter().map(worst_case).min();
    suspects.codes().iter().copied().filter(|guess| Some(worst_case(guess)) == least).collect()
}

/// A code as Python writes it.
pub(crate) fn tuple(code: Code) -> String {
    let colours = Vec::from_iter(code.colours().map(|colour| (colour + 1).to_string()));
    format!("({}{})", colours.join(", "), if colours.len() == 1 { "," } else { "" })
}

fn list(codes: &[Code]) -> String {
    format!("[{}]", Vec::from_iter(codes.iter().copied().map(tuple)).join(", "))
}
