//! A node to a line: indented under its parent, or followed by its children.

use plyground_engine::Link;
use plyground_engine::search::Chooser;
use rustc_hash::FxHashMap;

use super::graph::{Graph, Node, chooser_named, side_named};
use super::probability;
use super::reading::{Form, Reading};
use crate::{Refusal, text};

const ARROWS: [&str; 4] = ["->", "→", ":", "="];

/// A line's indent and its text. Bullets and the lines of a drawn tree count as indent.
fn parts(line: &str) -> (usize, &str) {
    let mut rest = line;
    loop {
        let bare =
            rest.trim_start_matches(|it: char| it.is_whitespace() || "│├└─|`\\*•◦▪".contains(it));
        rest = match bare.strip_prefix(['-', '+']) {
            Some(after)
                if !after.starts_with(|it: char| it.is_ascii_digit() || it == '.')
                    || rest.ends_with("--") =>
            {
                after
            }
            _ => break rest = bare,
        };
    }
    let indent = &line[..line.len() - rest.len()];
    (
        indent.chars().map(|it| if it == '\t' { 4 } else { 1 }).sum(),
        rest.trim_end_matches([' ', '\t', ',', ';']),
    )
}

fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    text.lines().map(parts).filter(|(_, line)| !line.is_empty() && !line.starts_with('#'))
}

pub fn is_one(text: &str) -> bool {
    // `B (MIN)` and `D (6)` are the only use that an outline has for brackets.
    let is_simple = |line: &str| match line.split_once(['(', '[', '{']) {
        Some((name, rest)) => {
            !name.is_empty()
                && rest.split_once([')', ']']).is_some_and(|(note, _)| {
                    side_named(note).is_some()
                        || chooser_named(name.trim()).is_some() && !note.contains(['(', '['])
                        || text::number(note).is_some()
                        || !note.contains([',', '(', '[', '"', '\''])
                })
        }
        None => !line.contains([')', ']', '}']),
    };
    let first = lines(text).next().map(|(indent, _)| indent);
    lines(text).all(|(_, line)| is_simple(line))
        && lines(text).any(|(indent, _)| Some(indent) > first)
}

/// `B: 3,5` is a leaf with a decimal comma, or a node with two leaves.
pub fn read(text: &str) -> Result<Vec<Reading>, Refusal> {
    let mut values = lines(text)
        .map(|(_, line)| line)
        .filter(|line| line.ends_with(|it: char| it.is_ascii_digit()));
    let parted = unfold(&text.replace(',', " ")).map(|link| Reading::new(link, Form::Outline));
    let decimal = unfold(text).map(|link| Reading::new(link, Form::Outline));
    // Bare numbers, one under the other, are a leaf each.
    let is_a_column = lines(text).zip(lines(text).skip(1)).any(|(above, below)| {
        above.0 == below.0 && [above.1, below.1].iter().all(|it| text::number(it).is_some())
    });
    let are_lists = values.all(|line| line.contains(',')) && !is_a_column;
    let [first, second] =
        if are_lists || decimal.is_err() { [parted, decimal] } else { [decimal, parted] };
    let first = first?;
    let second = second.ok().filter(|it| it.nodes() != first.nodes());
    Ok([first].into_iter().chain(second).collect())
}

fn unfold(text: &str) -> Result<Link, Refusal> {
    let (mut graph, lines) = (Graph::default(), Vec::from_iter(lines(text)));
    let top = graph.add();
    let mut above: Vec<(usize, usize)> = Vec::new();
    for (place, &(indent, line)) in lines.iter().enumerate() {
        above.retain(|&(other, _)| other < indent);
        let has_children = lines.get(place + 1).is_some_and(|&(next, _)| next > indent);
        // A title stands at the top, with nothing under it.
        if !has_children && graph.nodes[top].children.is_empty() {
            continue;
        }
        let parent = above.last().map_or(top, |&(_, parent)| parent);
        let is_by_chance = graph.nodes[parent].chooser == Some(Chooser::Chance);
        let (node, branch) = match add_outcomes(&mut graph, line).filter(|_| !has_children) {
            Some(node) => (node, String::new()),
            None => {
                let (line, branch) = take_probability(line, is_by_chance, has_children);
                (add(&mut graph, &line, has_children), branch)
            }
        };
        // A line of bare numbers, alone under its parent, holds that parent's leaves.
        let is_alone = graph.nodes[parent].children.is_empty()
            && lines.get(place + 1).is_none_or(|&(next, _)| next < indent);
        let Node { name, chooser, children, .. } = &mut graph.nodes[node];
        let children = match is_alone
            && name.is_empty()
            && chooser.is_none()
            && branch.is_empty()
            && !children.is_empty()
        {
            true => std::mem::take(children),
            false => vec![(branch, node)],
        };
        graph.nodes[parent].children.extend(children);
        above.push((indent, node));
    }
    match graph.nodes[top].children[..] {
        [(_, root)] => graph.unfold(root, usize::MAX),
        _ => graph.unfold(top, usize::MAX),
    }
}

/// Each word of a line, with where it starts.
fn words_of(line: &str) -> impl Iterator<Item = (usize, &str)> {
    let words = line.split([' ', '\t', ':', ';', '(', ')', '[', ']']).scan(0, |end, word| {
        Some((std::mem::replace(end, *end + word.len() + 1), word.trim_end_matches(',')))
    });
    words.filter(|(_, word)| !word.is_empty())
}

/// `B: 1/2 4, 1/2 6` is a chance node with its leaves. Decimals need the word `chance`.
fn add_outcomes(graph: &mut Graph, line: &str) -> Option<usize> {
    let words = Vec::from_iter(words_of(line));
    let says_chance = words.iter().any(|(_, word)| chooser_named(word) == Some(Chooser::Chance));
    let is_one = |word: &str| {
        probability::read(word).is_some() && (says_chance || text::number(word).is_none())
    };
    let first = words.iter().position(|(_, word)| is_one(word))?;
    let outcome = |pair: &[(usize, &str)]| match pair {
        [(_, probability), (_, value)] if is_one(probability) => {
            Some((probability.to_string(), text::number(value)?))
        }
        _ => None,
    };
    let outcomes: Vec<_> = words[first..].chunks(2).map(outcome).collect::<Option<_>>()?;
    let node = (outcomes.len() > 1).then(|| add(graph, &line[..words[first].0], true))?;
    for (label, value) in outcomes {
        let leaf = graph.add();
        graph.nodes[leaf].value = Some(value);
        graph.nodes[node].children.push((label, leaf));
    }
    Some(node)
}

/// The line without its probability, and that as a branch's label. A decimal is one only below a
/// chance node, and with a value or children to go with it.
fn take_probability(line: &str, is_by_chance: bool, has_children: bool) -> (String, String) {
    let line = line.replace("p = ", "p=");
    let values = words_of(&line).filter(|(_, word)| text::number(word).is_some()).count();
    let takes_a_decimal =
        is_by_chance && (has_children || values == 2 && line.contains([':', '(', '→', '>']));
    let is_one = |&(_, word): &(usize, &str)| {
        probability::read(word).is_some()
            && (text::number(word).is_none()
                || takes_a_decimal && probability::value(word).is_some())
    };
    // Of two decimals, the one in brackets is the probability.
    let found = words_of(&line).filter(is_one).min_by_key(|&(at, _)| !line[..at].ends_with('('));
    match found {
        Some((at, word)) => ([&line[..at], &line[at + word.len()..]].concat(), word.to_owned()),
        None => (line.clone(), String::new()),
    }
}

/// `B`, `B (MIN)`, `D: 6`, `6` or `B: 3 12 8`.
fn add(graph: &mut Graph, line: &str, has_children: bool) -> usize {
    let (node, is_mark) = (graph.add(), |it: char| ":=()[];→".contains(it));
    let words =
        line.split(|it: char| it.is_whitespace() || is_mark(it)).map(|it| it.trim_end_matches(','));
    let mut words = Vec::from_iter(words.filter(|word| !["", "->", "-"].contains(word)));
    words.retain(|word| !graph.nodes[node].take_side(word));
    let mut length =
        words.iter().rposition(|word| text::number(word).is_none()).map_or(0, |at| at + 1);
    // In `Node 1`, and in `Leaf 1: 6`, the first number is a part of the name.
    if length > 0
        && let Some(name) =
            line.split(is_mark).next().filter(|it| has_children || it.len() < line.len())
    {
        length = length
            .max(
                name.split_whitespace()
                    .filter(|word| side_named(word).is_none() && *word != "->")
                    .count(),
            )
            .min(words.len());
    }
    graph.nodes[node].name = words[..length].join(" ");
    let mut values = Vec::from_iter(words[length..].iter().filter_map(|word| text::number(word)));
    if values.len() == 1 || has_children {
        graph.nodes[node].value = values.pop();
        return node;
    }
    for value in values {
        let leaf = graph.add();
        graph.nodes[leaf].value = Some(value);
        graph.nodes[node].children.push((String::new(), leaf));
    }
    node
}

/// Rewrites each `A: B, C` or `A -> B C` as `A = [B, C]`, in a text that has no brackets.
pub fn with_brackets(text: &str) -> String {
    if text.contains(['(', '[', '{']) {
        return text.to_owned();
    }
    // A node may have an arrow to each of its children. A number after its only arrow is its value.
    let mut arrows = FxHashMap::<&str, usize>::default();
    for (name, _) in text.lines().filter_map(|it| it.split_once("->").or(it.split_once('→'))) {
        *arrows.entry(name.trim()).or_default() += 1;
    }
    let has_arrows = |name: &str| arrows.get(name.trim()).is_some_and(|&count| count > 1);
    let rewrite = |line: &str| match ARROWS.iter().find_map(|arrow| line.split_once(arrow)) {
        Some((name, value))
            if let Some(value) =
                text::number(value).filter(|_| !value.contains(',') && !has_arrows(name)) =>
        {
            format!("{name} = {value}\n")
        }
        Some((name, children)) if !children.trim().is_empty() => format!("{name} = [{children}]\n"),
        _ => "\n".to_owned(),
    };
    // `D=3, E=5` is several definitions.
    let rewrite_all = |line: &str| match line.matches('=').count() {
        0 | 1 => rewrite(line),
        _ => line.split([',', ';']).map(rewrite).collect(),
    };
    text.lines().map(rewrite_all).collect()
}
