//! What is measured.

use plyground_jobs::mastermind::{Series, Stats, Summary};
use plyground_jobs::{Choose, Chosen, Deal, Job, Message, Order, pack, unpack};
use serde::de::DeserializeOwned;

const DEALS: u32 = 20;

/// The result, and the nodes where they are counted.
type Outcome = (String, Option<u64>);

pub struct Case {
    pub name: &'static str,
    /// Packed as for the worker. A row is the median of one run of each, or several of only one.
    pub orders: Vec<Vec<u8>>,
    /// From the worker's last message.
    pub read: fn(&[u8]) -> Option<Outcome>,
}

pub fn all() -> Vec<Case> {
    let deal = |seed| Deal { link: format!("letters?size=26&count=100&seed={seed}") }.run(&mut ());
    let deals: Vec<String> = (0..DEALS).flat_map(deal).collect();
    let one = |link: &str| [link.to_owned()];
    vec![
        choose("optimal-4x5", &one("mastermind?colours=5"), "optimal", None),
        choose("optimal-4x6", &one("mastermind"), "optimal", None),
        choose("optimal-4x7", &one("mastermind?colours=7"), "optimal", None),
        choose("optimal-4x8", &one("mastermind?colours=8"), "optimal", None),
        choose("optimal-bulls", &one("mastermind?colours=10&repeats=no"), "optimal", None),
        worst_case("worst-case-4x8", "mastermind?colours=8"),
        worst_case("worst-case-5x8", "mastermind?pegs=5&colours=8&opening=11223"),
        choose(
            "checkers-depth-14",
            &one("checkers?moves=n3-m8,c2-e8,n4-l7,d4-f7,o1-k7,c1-g7"),
            "best",
            Some(14),
        ),
        choose("letters-best", &deals, "best", None),
        choose("letters-alphabeta", &deals, "alphabeta", None),
        choose("nim-42", &one("nim?heaps=42"), "first-win", None),
    ]
}

fn answer<Progress: DeserializeOwned, Answer: DeserializeOwned>(message: &[u8]) -> Option<Answer> {
    match unpack::<Message<Progress, Answer>>(message)? {
        Message::Answer(answer) => Some(answer),
        Message::Progress(_) | Message::Refused(_) => None,
    }
}

fn choose(name: &'static str, links: &[String], strategy: &str, depth: Option<u32>) -> Case {
    let job = |link: &String| Choose {
        link: link.clone(),
        strategy: strategy.into(),
        depth,
        millis: None,
        lines: 1,
    };
    let read = |message: &[u8]| {
        answer::<(), Chosen>(message).and_then(|it| Some((it.value?, Some(it.nodes))))
    };
    Case { name, orders: links.iter().map(|link| pack(&Order::from(job(link)))).collect(), read }
}

fn worst_case(name: &'static str, link: &str) -> Case {
    let series = vec![Series { link: link.into(), strategy: "worst-case".into(), games: None }];
    let read = |message: &[u8]| {
        Some((answer::<(), Vec<Summary>>(message)?.first()?.total().to_string(), None))
    };
    Case { name, orders: vec![pack(&Order::from(Stats::new(series, None)))], read }
}

/// Nim with nothing round it: the yardstick of `nim-42`. It counts its calls in `nodes`.
pub fn bare_nim(matches: u32, nodes: &mut u64) -> bool {
    *nodes += 1;
    (1..matches.min(4)).any(|amount| !bare_nim(matches - amount, nodes))
}
