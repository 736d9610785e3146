//! Trees, in the forms that courses write them. docs/your-own-trees.md shows each.
//!
//! Every form is read into a [`graph::Graph`], which is then unfolded from its root into a link.

mod brackets;
mod cs188;
mod dialects;
mod dot;
mod graph;
mod leaves;
mod literals;
mod outline;
mod pairs;
mod probability;
mod reading;
mod term;

pub use reading::{Form, Reading};

use plyground_engine::search::Side;
use plyground_engine::tree::{Layers, Tree};
use plyground_engine::{Link, Rules};

use crate::{Refusal, text};

/// The ways to read a text, the likeliest first. There is at least one. With `branching`, a list of
/// leaves gets that many children to a node.
pub fn read(text: &str, branching: Option<u32>) -> Result<Vec<Reading>, Refusal> {
    let text = text::plain(text)?;
    if cs188::is_one(&text) {
        return Ok(vec![cs188::read(&text)?]);
    }
    if let Some(graph) = dot::find(&text) {
        return Ok(vec![Reading::new(dot::read(graph)?, Form::Dot)]);
    }
    let text = probability::plain(&dialects::plain(&text)?);
    // A line such as `b = 2` gives the branching only if the rest is a list of leaves.
    let (rest, stated) = leaves::take_branching(&text);
    let list = stated
        .as_ref()
        .and_then(|_| as_written(&rest, true).ok())
        .filter(|it| leaves::is_flat(&it[0]));
    let branching = branching.map(|width| vec![width]).or(stated.filter(|_| list.is_some()));
    let mut readings: Vec<Reading> = Vec::new();
    for reading in list.map_or_else(|| as_written(&text, branching.is_some()), Ok)? {
        for shape in leaves::shapes(reading, branching.as_deref())? {
            if readings.iter().all(|known| known.link != shape.link) {
                readings.push(shape);
            }
        }
    }
    readings.extend(with_min_at_the_root(&readings[0], &text));
    Ok(readings)
}

/// For a text that speaks of MIN alone, as in `MIN plays first`.
fn with_min_at_the_root(reading: &Reading, text: &str) -> Option<Reading> {
    let says = |side| {
        // In small letters, `min` is more often minutes.
        let mut words = text.split(|it: char| !it.is_alphabetic()).filter(|&word| word != "min");
        words.any(|word| graph::side_named(word) == Some(side))
    };
    let mut link = Some(reading.link.clone())
        .filter(|it| it.get("root").is_none() && says(Side::Min) && !says(Side::Max))?;
    Layers::alternating(Side::Min).write(&mut link);
    Some(Reading::new(link, Form::MinRoot))
}

fn as_written(text: &str, has_branching: bool) -> Result<Vec<Reading>, Refusal> {
    let released = Tree::from_puzzle(text).map(|tree| {
        let mut link = Link::new(Tree::NAME);
        tree.write(&mut link);
        Reading::new(link, if text.contains('[') { Form::Brackets } else { Form::Puzzle })
    });
    match (released, leaves::bare_list(text)) {
        // `1 2 3 4` is a puzzle file, of depth 1 and branching 2. It is also four leaves.
        (Ok(puzzle), Some(list)) => {
            let puzzle = Some(puzzle).filter(|_| !has_branching);
            Ok(puzzle.into_iter().chain(literals::read(&list)?).collect())
        }
        (Ok(reading), None) => {
            Ok([reading].into_iter().chain(literals::with_decimal_commas(text)).collect())
        }
        (Err(_), Some(list)) => literals::read(&list),
        (Err(_), None) if outline::is_one(text) => outline::read(text),
        (Err(error), None) if leaves::starts_like_a_puzzle(text) => Err(error.into()),
        (Err(_), None) if are_rows(text) => {
            literals::read(&format!("[{text}]")).or_else(|_| literals::read(text))
        }
        (Err(_), None) => literals::read(&outline::with_brackets(text)),
    }
}

/// `[3,5],[2,9]` lacks only its outer brackets, on one line or on several.
fn are_rows(text: &str) -> bool {
    let (text, mut depth) = (text.trim().trim_end_matches(','), 0);
    let first_end = text.find(|mark| {
        depth += i32::from(mark == '[') - i32::from(mark == ']');
        depth == 0
    });
    let Some((first, rest)) = first_end.and_then(|at| text.split_at_checked(at + 1)) else {
        return false;
    };
    // With no comma between them, nested lists are trees of their own.
    let are_joined = rest.trim_start().starts_with(',') || first.matches('[').count() == 1;
    first.starts_with('[') && rest.ends_with(']') && are_joined
}
