//! Trees, in the forms that courses write them. docs/your-own-trees.md shows each.
//!
//! Every form is read into a [`graph::Graph`], which is then unfolded from its root into a link.

mod brackets;
mod cs188;
mod dot;
mod graph;
mod leaves;
mod literals;
mod outline;
mod reading;
mod term;

pub use reading::{Form, Reading};

use plyground_engine::tree::Tree;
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
    let (text, stated) = leaves::take_branching(&text);
    let branching = branching.map(|width| vec![width]).or(stated);
    let mut readings = Vec::new();
    for reading in as_written(&text, branching.is_some())? {
        readings.extend(leaves::shapes(reading, branching.as_deref())?);
    }
    Ok(readings)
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
        (Err(_), None) if outline::is_one(text) => {
            Ok(vec![Reading::new(outline::read(text)?, Form::Outline)])
        }
        (Err(error), None) if leaves::starts_like_a_puzzle(text) => Err(error.into()),
        (Err(_), None) => literals::read(&outline::with_brackets(text)),
    }
}
