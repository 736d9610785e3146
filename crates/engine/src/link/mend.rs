//! Saving what can be saved of a link that was damaged on its way.

use percent_encoding::percent_decode_str;

use super::{Link, items, join};
use crate::{Fault, Place};

/// What prose puts after a link. A closing bracket is among them, unless the link has opened it.
const PUNCTUATION: &str = ".,;:!?»”’\"*… \u{a0}";
const BRACKETS: [[char; 2]; 4] = [['(', ')'], ['<', '>'], ['[', ']'], ['{', '}']];

impl Link {
    /// Takes off any punctuation that is stuck to the end of an address, and tells of that, or of
    /// an end that is plainly missing.
    ///
    /// ```
    /// # use plyground_engine::{Fault, Link};
    /// assert_eq!(Link::trim("nim?heaps=7)."), ("nim?heaps=7", Some(Fault::Stuck(").".into()))));
    /// assert_eq!(Link::trim("nim?heaps=7&se").1, Some(Fault::CutShort));
    /// assert_eq!(Link::trim("tree?nodes=[1,2]").1, None);
    /// ```
    pub fn trim(address: &str) -> (&str, Option<Fault>) {
        let query = address.split_once('?').map_or(address, |(_, query)| query);
        let last_part = query.rsplit('&').find(|part| !part.is_empty()).unwrap_or_default();
        let decoded = percent_decode_str(last_part).decode_utf8_lossy();
        let mut unopened = BRACKETS.map(|[open, close]| {
            decoded.matches(close).count().saturating_sub(decoded.matches(open).count())
        });
        let mut is_stuck = |mark: char| match BRACKETS.iter().position(|&[_, close]| close == mark)
        {
            Some(kind) => unopened[kind].checked_sub(1).map(|left| unopened[kind] = left).is_some(),
            None => PUNCTUATION.contains(mark),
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

    /// The link without the part that an error blames, if it has that part: the key goes, or the
    /// move and all that follow it.
    pub fn without(&self, place: &Place) -> Option<Self> {
        let mut link = self.clone();
        match place {
            Place::Key { key, .. } => link.remove(key),
            Place::Move { number, .. } => {
                link.set(
                    "moves",
                    join(items(self.get("moves")?).take(number.checked_sub(1)?), ','),
                );
            }
            Place::Whole | Place::Line(_) => {}
        }
        (link != *self).then_some(link)
    }

    /// The link without the last item of the list that an error blames, and with that list's
    /// brackets closed: what is left of a list that was cut short.
    pub fn shortened(&self, place: &Place) -> Option<Self> {
        let Place::Key { key, value } = place else { return None };
        let (list, _) = value.rsplit_once(',')?;
        let unclosed = list.matches('[').count().saturating_sub(list.matches(']').count());
        let mut link = self.clone();
        link.set(key, list.to_owned() + &"]".repeat(unclosed));
        Some(link)
    }
}

/// The last character, which a browser may have percent-encoded, and all that comes before it.
fn split_last(address: &str) -> Option<(&str, char)> {
    let encoded = (1..=3).find_map(|bytes| {
        let (before, end) = address.split_at_checked(address.len().checked_sub(3 * bytes)?)?;
        Some((
            before,
            percent_decode_str(end)
                .decode_utf8()
                .ok()
                .filter(|_| end.starts_with('%'))?
                .parse()
                .ok()?,
        ))
    });
    encoded.or_else(|| address.char_indices().next_back().map(|(at, last)| (&address[..at], last)))
}
