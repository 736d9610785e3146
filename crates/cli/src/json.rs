//! Answers as JSON, each on one line.

use std::io::{self, Write};

use plyground_engine::Link;
use plyground_engine::search::Side;
use plyground_jobs::mastermind::Summary;
use plyground_jobs::trace::{Timeline, Trace};
use plyground_jobs::{Chosen, Entrant, SolvedGraph, Standings, Turn};
use serde::Serialize;
use serde_json::ser::{Formatter, Serializer};
use serde_json::{Number, Value, json};

pub fn best(Chosen { played, value, nodes, exact, .. }: Chosen) -> String {
    let mut answer = json!({ "move": played, "value": value.and_then(number), "nodes": nodes });
    if !exact {
        answer["exact"] = false.into();
    }
    print(&answer)
}

pub fn stats(summary: &Summary) -> String {
    let mut answer = json!({
        "total": summary.total(),
        "max": summary.distribution.len(),
        "distribution": summary.distribution,
        "opening": summary.opening.map(|code| code.to_string()),
    });
    if summary.lost > 0 {
        answer["lost"] = summary.lost.into();
    }
    if summary.is_sample() {
        answer["games"] = summary.games().into();
        answer["mean"] = figure(summary.guesses.value()).into();
        answer["margin"] = figure(summary.guesses.margin()).into();
    }
    if !summary.exact || summary.is_sample() {
        answer["exact"] = false.into();
    }
    print(&answer)
}

pub fn standings(standings: &Standings, with_links: bool) -> String {
    let entrants = || 0..standings.entrants.len();
    let scores = || entrants().map(|entrant| standings.score(entrant).unzip());
    let mut answer = json!({
        "games": standings.games.len(),
        "seats": Value::from_iter(standings.entrants.iter().map(|entrant| entrant.name())),
        "wins": Value::from_iter(entrants().map(|entrant| standings.wins(entrant))),
        "draws": standings.draws(),
        "mean_length": figure(standings.length().value()),
        "scores": Value::from_iter(scores().map(|(share, _)| figure(share))),
        "margins": Value::from_iter(scores().map(|(_, margin)| figure(margin))),
    });
    if standings.entrants.iter().any(|it| matches!(it, Entrant::Program(_))) {
        answer["forfeits"] = entrants().map(|entrant| standings.forfeits(entrant)).collect();
    }
    if with_links {
        answer["links"] = standings.games.iter().map(|game| game.link.as_str()).collect();
    }
    print(&answer)
}

/// What a program is sent when it is to move.
pub fn question(link: &Link, turn: &Turn, millis: u32) -> String {
    let mut question = plyground_rules::turn(link, turn);
    question["ms"] = millis.into();
    print(&question)
}

pub fn lists(timeline: &Timeline) -> String {
    let (trace, end) = (&timeline.trace, timeline.last());
    let titles = |nodes: Vec<usize>| Value::from_iter(nodes.into_iter().map(|it| title(trace, it)));
    let best = timeline.running(0, end).best;
    print(&json!({
        "value": number(crate::tree::root_value(timeline)),
        "move": best.map(|it| trace.branch_name(it).map_or_else(|| title(trace, it), str::to_owned)),
        "visited": titles(timeline.nodes_visited(end)),
        "not_read": titles(timeline.leaves_not_read(end)),
        "best_line": titles([0].into_iter().chain(timeline.best_line(0, end)).collect()),
    }))
}

pub fn graph(solved: &SolvedGraph) -> String {
    let vertices = &solved.graph.vertices;
    print(&json!({
        "positions": vertices.len(),
        "moves": vertices.iter().map(|vertex| vertex.moves.len()).sum::<usize>(),
        "won": ([Side::Max, Side::Min].map(|side| solved.count(Some(side)))),
        "drawn": solved.count(None),
        "winner": solved.joins[0].map(|(winner, _)| crate::graph::name(winner)),
        "move": solved.winning_move(0).map(|(played, _)| played),
    }))
}

pub fn title(trace: &Trace, node: usize) -> String {
    trace.title(node).unwrap_or("root".to_owned())
}

/// With three decimals.
fn figure(figure: Option<f64>) -> Option<Number> {
    number(format!("{:.3}", figure?))
}

/// It keeps its digits as they are written.
fn number(written: String) -> Option<Number> {
    written.parse().ok()
}

pub fn print(answer: &Value) -> String {
    let mut text = Vec::new();
    answer.serialize(&mut Serializer::with_formatter(&mut text, Spaced)).expect("a value is JSON");
    String::from_utf8_lossy(&text).into_owned()
}

/// Puts a space after each comma and colon.
struct Spaced;

impl Formatter for Spaced {
    fn begin_array_value<W: Write + ?Sized>(&mut self, out: &mut W, first: bool) -> io::Result<()> {
        out.write_all(if first { b"" } else { b", " })
    }

    fn begin_object_key<W: Write + ?Sized>(&mut self, out: &mut W, first: bool) -> io::Result<()> {
        self.begin_array_value(out, first)
    }

    fn begin_object_value<W: Write + ?Sized>(&mut self, out: &mut W) -> io::Result<()> {
        out.write_all(b": ")
    }
}
