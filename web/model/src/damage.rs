//! Saving what can be saved of a link that was damaged on its way.

use percent_encoding::percent_decode_str;
use plyground_engine::{Error, Fault, Link, Place};

use crate::games;

/// What prose puts after a link. A closing bracket is among them, unless the link has opened it.
const PUNCTUATION: &str = ".,;:!?»”’\"*… \u{a0}";
const BRACKETS: [[char; 2]; 4] = [['(', ')'], ['<', '>'], ['[', ']'], ['{', '}']];

/// Takes off any punctuation that is stuck to the end of an address, and tells of that, or of an
/// end that is plainly missing.
pub fn trim(address: &str) -> (&str, Option<Fault>) {
    let query = address.split_once('?').map_or(address, |(_, query)| query);
    let last_part = query.rsplit('&').find(|part| !part.is_empty()).unwrap_or_default();
    let decoded = percent_decode_str(last_part).decode_utf8_lossy();
    let mut unopened = BRACKETS.map(|[open, close]| {
        decoded.matches(close).count().saturating_sub(decoded.matches(open).count())
    });
    let mut is_stuck = |mark: char| match BRACKETS.iter().position(|&[_, close]| close == mark) {
        Some(kind) => unopened[kind].checked_sub(1).map(|left| unopened[kind] = left).is_some(),
        None => PUNCTUATION.contains(mark) || mark == '/' && last_part.contains('='),
    };
    let mut kept = address;
    while let Some((before, _)) = split_last(kept).filter(|&(_, mark)| is_stuck(mark)) {
        kept = before;
    }
    let stuck = percent_decode_str(&address[kept.len()..]).decode_utf8_lossy();
    let fault = match stuck.trim() {
        // `nim?` has merely no keys.
        "" | "?" => (kept.contains('?') && !last_part.contains('=')).then_some(Fault::CutShort),
        marks => Some(Fault::Stuck(marks.to_owned())),
    };
    (kept, fault)
}

/// The last character and all that comes before it. One that a browser would have encoded is decoded.
fn split_last(address: &str) -> Option<(&str, char)> {
    let encoded = (1..=3).find_map(|bytes| {
        let (before, end) = address.split_at_checked(address.len().checked_sub(3 * bytes)?)?;
        let last: char = percent_decode_str(end).decode_utf8().ok()?.parse().ok()?;
        (end.starts_with('%') && (!last.is_ascii() || " \">".contains(last)))
            .then_some((before, last))
    });
    encoded.or_else(|| address.char_indices().next_back().map(|(at, last)| (&address[..at], last)))
}

/// A list keeps the longest start that is valid. Any other part at fault goes whole.
pub fn mended(link: &Link, error: &Error) -> Option<Link> {
    let Place::Key { key, value } = &error.place else { return link.without(&error.place) };
    let cut_at = |&end: &usize| {
        let list = value[..=end].trim_end_matches(',');
        let unclosed = list.matches('[').count().saturating_sub(list.matches(']').count());
        let mut link = link.clone();
        link.set(key, list.to_owned() + &"]".repeat(unclosed));
        link
    };
    let is_valid = |end: &usize| match games::open(&cut_at(end)) {
        Err(Error { place: Place::Key { key: blamed, .. }, .. }) => blamed != *key,
        _ => true,
    };
    let ends: Vec<usize> = value.match_indices([',', ']']).map(|(end, _)| end).collect();
    let longest = ends[..ends.partition_point(is_valid)].last().filter(|end| is_valid(end));
    longest.map(cut_at).or_else(|| link.without(&error.place))
}

#[test]
fn only_what_a_link_cannot_end_with_is_trimmed() {
    assert_eq!(trim("nim?heaps=7)."), ("nim?heaps=7", Some(Fault::Stuck(").".into()))));
    assert_eq!(trim("nim?heaps=7&se").1, Some(Fault::CutShort));
    for whole in ["nim?", "#/nim/", "tree?nodes=[1,2]", "nim?team1=Go%21", "nim?team1=(A)"] {
        assert_eq!(trim(whole).1, None, "{whole}");
    }
}
