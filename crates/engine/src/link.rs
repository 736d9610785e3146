//! Links: `GAME?key=value&key=value`, alone or after the `#/` of an address.

use std::fmt::{self, Display};
use std::ops::RangeInclusive;

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};
use rustc_hash::FxHashSet;

use crate::{Error, Fault, Limit, Place};

const FORMAT_VERSION: u32 = 1;

/// Mail and chat programs cut a link at, or rewrite, nearly any other character.
const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b',').remove(b':').remove(b'.').remove(b'-');

/// Escaped brackets could take a large tree past the limit of a link.
const ESCAPED_IF_LONG: &AsciiSet = &ESCAPED.remove(b'[').remove(b']');

/// The name of a game, and keys with their decoded values.
///
/// ```
/// # use plyground_engine::Link;
/// let link = Link::parse("https://example.org/play/#/NIM?heaps=3&Heaps=1%2C3")?;
/// assert_eq!(link.get("heaps"), Some("1,3"));
/// assert_eq!(link.to_string(), "nim?heaps=1,3&v=1");
/// # Ok::<(), plyground_engine::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Link {
    game: String,
    pairs: Vec<(String, String)>,
}

impl Link {
    /// A link with no keys.
    pub fn new(game: &str) -> Self {
        Self { game: game.to_ascii_lowercase(), pairs: Vec::new() }
    }

    /// Splits a link into its keys. What they mean is checked by [`Record`](crate::Record).
    pub fn parse(address: &str) -> Result<Self, Error> {
        let route = address
            .split_once('#')
            .map_or(address, |(_, route)| route)
            .trim()
            .trim_start_matches('/');
        Limit::Bytes.check(route.len())?;
        let (game, query) = route.split_once('?').unwrap_or((route, ""));
        let decode = |text| percent_decode_str(text).decode_utf8_lossy().trim().to_owned();
        let pairs = query.split('&').filter(|pair| !pair.is_empty()).map(|pair| {
            let (key, value) = pair.split_once('=').unwrap_or((pair, ""));
            // A link that was copied from HTML has `&amp;` for each `&`.
            (decode(key.trim_start_matches("amp;")).to_ascii_lowercase(), decode(value))
        });
        let mut seen = FxHashSet::default();
        let mut pairs: Vec<_> = pairs.rev().filter(|(key, _)| seen.insert(key.clone())).collect();
        pairs.reverse();
        Ok(Self { pairs, ..Self::new(&decode(game.trim_matches('/'))) })
    }

    /// The name of the game, in lower case.
    pub fn game(&self) -> &str {
        &self.game
    }

    /// The keys, in lower case.
    pub fn keys(&self) -> impl Iterator<Item = &str> {
        self.pairs.iter().map(|(key, _)| key.as_str())
    }

    /// A key's value. Of two equal keys in an address, the last was kept.
    pub fn get(&self, key: &str) -> Option<&str> {
        self.pairs.iter().find(|(name, _)| name == key).map(|(_, value)| value.as_str())
    }

    /// Gives a key this value and no other.
    pub fn set(&mut self, key: &str, value: impl Display) {
        self.remove(key);
        self.pairs.push((key.to_owned(), value.to_string()));
    }

    /// A key that lists people's own words. Within one, a comma is written `%2C` and a `%` as `%25`.
    pub fn texts(&self, key: &str) -> Vec<String> {
        let read = |item: &str| {
            item.replace("%2C", ",")
                .replace("%25", "%")
                .replace(char::is_control, " ")
                .trim()
                .to_owned()
        };
        items(self.get(key).unwrap_or_default()).map(read).collect()
    }

    /// Writes such a list, without the empty items at its end. An empty list removes the key.
    pub fn set_texts(&mut self, key: &str, texts: impl IntoIterator<Item = impl AsRef<str>>) {
        let escaped =
            texts.into_iter().map(|it| it.as_ref().trim().replace('%', "%25").replace(',', "%2C"));
        match join(escaped, ',').trim_end_matches(',') {
            "" => self.remove(key),
            list => self.set(key, list),
        }
    }

    /// Removes a key.
    pub fn remove(&mut self, key: &str) {
        self.pairs.retain(|(name, _)| name != key);
    }

    /// The link without the part that an error blames, if it has that part: the key goes, or the
    /// move and all that follow it.
    pub fn without(&self, place: &Place) -> Option<Self> {
        let mut link = self.clone();
        match place {
            Place::Key { key, .. } => link.remove(key),
            Place::Move { number, .. } => {
                link.remove("at");
                link.set(
                    "moves",
                    join(items(self.get("moves")?).take(number.checked_sub(1)?), ','),
                );
            }
            Place::Whole | Place::Line(_) => {}
        }
        (link != *self).then_some(link)
    }

    /// Reads a key if it is there, and blames it for any fault.
    pub fn read<T>(
        &self,
        key: &'static str,
        parse: impl FnOnce(&str) -> Result<T, Fault>,
    ) -> Result<Option<T>, Error> {
        self.get(key).map(parse).transpose().map_err(|fault| self.blame(key, fault))
    }

    /// Reads a key that holds a whole number.
    pub fn number(
        &self,
        key: &'static str,
        range: RangeInclusive<u32>,
    ) -> Result<Option<u32>, Error> {
        self.read(key, |text| number(text, range))
    }

    /// Reads a key that holds one of a few names.
    pub fn choice<T: Copy>(&self, key: &'static str, names: &Names<T>) -> Result<Option<T>, Error> {
        self.read(key, |text| named(text, names))
    }

    pub(crate) fn set_choice<T: PartialEq>(&mut self, key: &str, names: &Names<T>, choice: T) {
        if let Some((name, _)) = names.iter().find(|(_, other)| *other == choice) {
            self.set(key, name);
        }
    }

    pub(crate) fn blame(&self, key: &'static str, fault: Fault) -> Error {
        fault.at(Place::Key { key, value: self.get(key).unwrap_or_default().to_owned() })
    }

    /// Refuses a link that a later format wrote, since its keys may mean something else.
    pub fn check_version(&self) -> Result<(), Error> {
        let check = |text: &str| match text.parse() {
            Ok(FORMAT_VERSION) => Ok(()),
            Ok(version) if version > FORMAT_VERSION => Err(Fault::NewerFormat),
            _ => Err(Fault::not_like(text, "1")),
        };
        self.read("v", check).map(drop)
    }
}

/// Ends with the version, so that punctuation stuck to a link never changes a move.
impl Display for Link {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let print = |escaped| {
            let encode = |text| utf8_percent_encode(text, escaped);
            let pairs = self.pairs.iter().filter(|(key, _)| key != "v");
            let query: String =
                pairs.map(|(key, value)| format!("{}={}&", encode(key), encode(value))).collect();
            let version =
                self.get("v").map_or(FORMAT_VERSION.to_string(), |it| encode(it).to_string());
            format!("{}?{query}v={version}", encode(&self.game))
        };
        let safe = print(ESCAPED);
        out.write_str(&if safe.len() <= Limit::Bytes.most() {
            safe
        } else {
            print(ESCAPED_IF_LONG)
        })
    }
}

/// The names that a key may hold, each with its meaning.
pub(crate) type Names<T> = [(&'static str, T)];

pub(crate) const YES_OR_NO: &Names<bool> = &[("yes", true), ("no", false)];

pub(crate) fn named<T: Copy>(text: &str, names: &Names<T>) -> Result<T, Fault> {
    let found = names.iter().find(|(name, _)| name.eq_ignore_ascii_case(text));
    found.map(|&(_, meaning)| meaning).ok_or_else(|| Fault::NotOneOf {
        found: text.to_owned(),
        names: names.iter().map(|&(name, _)| name).collect(),
    })
}

pub(crate) fn number(text: &str, range: RangeInclusive<u32>) -> Result<u32, Fault> {
    text.trim().parse().ok().filter(|number| range.contains(number)).ok_or_else(|| {
        Fault::NotInRange { found: text.to_owned(), least: *range.start(), most: *range.end() }
    })
}

/// The items of a comma-separated list. A comma at its end adds none.
pub(crate) fn items(list: &str) -> impl Iterator<Item = &str> {
    list.split_terminator(',').map(str::trim)
}

pub(crate) fn join(items: impl IntoIterator<Item = impl Display>, separator: char) -> String {
    let mut list = String::new();
    for item in items {
        list += &item.to_string();
        list.push(separator);
    }
    list.pop();
    list
}
