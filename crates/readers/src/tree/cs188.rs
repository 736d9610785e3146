//! The `GraphGameTreeTest` files of Berkeley's course CS188.

use plyground_engine::search::{Chooser, Cut};
use plyground_engine::tree::Layers;
use plyground_engine::{Decimal, Fault, Limit, Strategy};
use rustc_hash::FxHashSet;

use super::graph::Graph;
use super::reading::{Form, Reading};
use crate::{Refusal, Why};

pub fn is_one(text: &str) -> bool {
    field(text, "successors").is_some() && field(text, "start_state").is_some()
}

/// What follows `key:` in one or three pairs of quotes, and the line on which that starts.
fn field<'a>(text: &'a str, key: &str) -> Option<(usize, &'a str)> {
    let starts_a_line = |&(at, _): &(usize, &str)| {
        text[..at].trim_end_matches([' ', '\t']).ends_with('\n') || at == 0
    };
    let (at, _) = text.match_indices(&format!("{key}:")).find(starts_a_line)?;
    let value = text[at + key.len() + 1..].trim_start();
    let quote = ["\"\"\"", "\""].into_iter().find(|quote| value.starts_with(quote))?;
    Some((text[..at].matches('\n').count() + 1, value[quote.len()..].split_once(quote)?.0))
}

/// Each line of a field as its words, which must be as many as the example's.
fn rows<'a>(
    text: &'a str,
    key: &str,
    example: &'static str,
) -> Result<Vec<(usize, Vec<&'a str>)>, Refusal> {
    let (first, rows) = field(text, key).unwrap_or_default();
    let row = |(line, row): (usize, &'a str)| match Vec::from_iter(row.split_whitespace()) {
        words if words.len() == example.split(' ').count() => Ok((line, words)),
        _ => Err(Why::Engine(Fault::NotLike { found: row.to_owned(), example }).on_line(line)),
    };
    (first..).zip(rows.lines()).filter(|(_, row)| !row.trim().is_empty()).map(row).collect()
}

fn count(text: &str, key: &str) -> Result<Option<usize>, Refusal> {
    let Some((line, found)) = field(text, key) else { return Ok(None) };
    let most = Limit::TreeLevels.most();
    let fault = Fault::NotInRange { found: found.to_owned(), least: 1, most: most as u32 };
    found
        .trim()
        .parse()
        .ok()
        .filter(|it| (1..=most).contains(it))
        .map(Some)
        .ok_or(Why::Engine(fault).on_line(line))
}

pub fn read(text: &str) -> Result<Reading, Refusal> {
    let (mut graph, value) =
        (Graph::default(), |key| field(text, key).map_or("", |(_, value)| value.trim()));
    let ends = FxHashSet::from_iter(
        [value("win_states"), value("lose_states")].into_iter().flat_map(str::split_whitespace),
    );
    for (_, row) in rows(text, "successors", "a Left b")? {
        let [from, to] = [row[0], row[2]].map(|id| graph.by_id(id));
        graph.nodes[to].is_unknown = false;
        if !ends.contains(&row[0]) {
            graph.nodes[from].children.push((row[1].to_owned(), to));
        }
    }
    for (line, row) in rows(text, "evaluation", "b 3.0")? {
        let (node, value) = (graph.by_id(row[0]), Decimal::parse(row[1]));
        graph.nodes[node].value =
            Some(value.map_err(|fault| Why::Engine(fault).on_line(line))?.to_string());
    }
    // One MAX and then each ghost make a round, and the depth counts rounds.
    let agents = count(text, "num_agents")?.unwrap_or(2);
    let plies = count(text, "depth")?.map_or(usize::MAX, |rounds| rounds * agents);
    let root = graph.by_id(value("start_state"));
    let mut link = graph.unfold(root, plies)?;
    let (search, ghost) = match value("alg") {
        "AlphaBetaAgent" => (Strategy::AlphaBeta, Chooser::Min),
        "ExpectimaxAgent" => (Strategy::Expectimax, Chooser::Chance),
        _ => (Strategy::Minimax, Chooser::Min),
    };
    let round = (0..agents).map(|agent| if agent == 0 { Chooser::Max } else { ghost });
    Layers::starting_with(&Vec::from_iter(round.clone().chain(round))).write(&mut link);
    link.set("cut", Cut::Strict.name());
    link.set("search", search.name());
    Ok(Reading::new(link, Form::Cs188))
}
