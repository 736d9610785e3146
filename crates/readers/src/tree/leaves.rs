//! A list of leaves, and the trees that can be built over it.

use super::reading::{Form, Reading};
use crate::text::{self, is_one_of};
use crate::{Refusal, Why};

const BRANCHING: &str = "branching branching_factor branchement arity arité";
const MOST_SHAPES: usize = 6;

fn items(line: &str) -> impl Iterator<Item = &str> {
    line.split([' ', '\t', ',', ';', '"', '|']).filter(|item| !item.is_empty())
}

/// The text without its `branching = 2` or `branching: 3, 2, 2`, and those numbers.
pub fn take_branching(text: &str) -> (String, Option<Vec<u32>>) {
    let widths = |line: &str| {
        let start = line.find(|it: char| it.is_ascii_digit())?;
        let mut words = line[..start]
            .split([' ', '\t', '=', ':', '#', ',', ';', '['])
            .filter(|it| !it.is_empty());
        let is_named = words.clone().eq(["b"]) && !line.contains('[')
            || words.any(|word| is_one_of(BRANCHING, word));
        let numbers =
            line[start..].split([' ', '\t', ',', ';', '×', 'x', ']']).filter(|it| !it.is_empty());
        numbers.map(|it| it.parse().ok()).collect::<Option<Vec<u32>>>().filter(|_| is_named)
    };
    let kept = text.lines().map(|line| if widths(line).is_some() { "" } else { line });
    (Vec::from_iter(kept).join("\n"), text.lines().find_map(widths))
}

/// The lines that hold numbers, each without a label such as `leaves:`.
fn rows(text: &str) -> impl Iterator<Item = &str> {
    let lines = text
        .lines()
        .filter(|line| !line.trim_start().starts_with('#') && items(line).next().is_some());
    let unlabelled = lines.map(|line| line.rsplit([':', '=']).next().unwrap_or(line));
    unlabelled
        .skip_while(|line| items(line).next().is_none_or(|first| text::number(first).is_none()))
}

/// Whether its first numbers are a depth and a branching, on a line of their own.
pub fn starts_like_a_puzzle(text: &str) -> bool {
    let has_a_header = rows(text).next().is_some_and(|first| items(first).count() == 2);
    has_a_header && !text.contains(['(', '[', '{', ':', '=', '>'])
}

/// The text within brackets, if it is only numbers.
pub fn bare_list(text: &str) -> Option<String> {
    let is_bare = !text.rsplit(':').next().unwrap_or(text).contains(['(', '[', '{'])
        && text.matches([':', '=']).count() <= 1
        && !starts_like_a_puzzle(text);
    let is_numbers = rows(text).flat_map(items).all(|item| text::number(item).is_some());
    let is_indented = rows(text).nth(1).is_some()
        && rows(text).any(|row| row.starts_with([' ', '\t']))
        && text.contains(char::is_alphabetic);
    let list = Vec::from_iter(rows(text)).join("\n").replace('"', "").replace('|', " ");
    (is_bare && is_numbers && !is_indented && !list.is_empty()).then(|| format!("[{list}]"))
}

pub fn is_flat(reading: &Reading) -> bool {
    reading.nodes().matches('[').count() == 1
        && reading.link.get("names").is_none()
        && reading.form != Form::Puzzle
}

/// A reading as it is, unless it is a flat list of leaves. That gets the branching that is asked for,
/// or else each that fits.
pub fn shapes(reading: Reading, branching: Option<&[u32]>) -> Result<Vec<Reading>, Refusal> {
    if !is_flat(&reading) {
        return Ok(vec![reading]);
    }
    let leaves =
        Vec::from_iter(reading.nodes().trim_matches(['[', ']']).split(',').map(String::from));
    let count = leaves.len() as u32;
    let shapes = match branching {
        Some(&[width]) => Vec::from_iter(evenly(count, width)),
        Some(widths) => Vec::from_iter(Some(widths.to_vec()).filter(|_| {
            widths.iter().try_fold(1_u32, |all, &it| all.checked_mul(it)) == Some(count)
        })),
        None => {
            let even = (2..count).filter_map(|width| evenly(count, width));
            let two_plies = (2..count)
                .filter(|&top| count.is_multiple_of(top) && top * top != count)
                .map(|top| vec![top, count / top]);
            [vec![count]].into_iter().chain(even).chain(two_plies).take(MOST_SHAPES).collect()
        }
    };
    if shapes.is_empty() {
        return Err(Why::Uneven { leaves: leaves.len() }.into());
    }
    let build = |widths: Vec<u32>| {
        let group = |level: Vec<String>, &width: &u32| {
            level.chunks(width as usize).map(|it| format!("[{}]", it.join(","))).collect()
        };
        let mut link = reading.link.clone();
        link.set("nodes", widths.iter().rev().fold(leaves.clone(), group).concat());
        Reading::new(link, Form::Leaves(widths))
    };
    Ok(shapes.into_iter().map(build).collect())
}

/// The same width at every level, if that makes just so many leaves.
fn evenly(leaves: u32, width: u32) -> Option<Vec<u32>> {
    let plies = leaves.checked_ilog(width)?;
    (plies > 0 && width.pow(plies) == leaves).then(|| vec![width; plies as usize])
}
