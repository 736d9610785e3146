//! Finding hand-ins in whatever a school's systems have wrapped round them.

use std::collections::HashSet;
use std::io::{Cursor, Read};

use plyground_engine::decode_any_length;
use serde::{Deserialize, Serialize};
use zip::ZipArchive;

use crate::envelope::{self, Damage, Sealed, Word, checksum};
use crate::hand_in::HandIn;

/// Of a file, a zip too.
pub const MOST_BYTES: usize = 50_000_000;
/// Of all that a zip holds, and of one file in it.
const MOST_UNZIPPED: u64 = 200_000_000;
const LARGEST_ENTRY: u64 = 4_000_000;
const LONGEST_SOURCE: usize = 200;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Received {
    /// The same for every copy of one hand-in.
    pub number: u32,
    /// The name of its file. Pasted text has none.
    pub source: String,
    pub content: Result<HandIn, Unread>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Unread {
    /// With the pupil's name, if that much can be read.
    Damaged(Damage, Option<String>),
    NoHandIn,
    /// The assignment's own link, in place of a hand-in.
    Assignment,
    /// What the address bar shows while a pupil works. It holds nothing.
    Address,
    TooLarge,
    BrokenZip,
}

impl Received {
    pub fn unread(source: &str, why: Unread) -> Self {
        Self::new(checksum(format!("{source} {why:?}").as_bytes()), source, Err(why))
    }

    /// Whole or not.
    pub fn is_a_hand_in(&self) -> bool {
        matches!(self.content, Ok(_) | Err(Unread::Damaged(..)))
    }

    fn new(number: u32, source: &str, content: Result<HandIn, Unread>) -> Self {
        Self { number, source: source.chars().take(LONGEST_SOURCE).collect(), content }
    }
}

/// A page often has a link twice, and may shorten the one that it shows. That is one hand-in.
pub fn from_text(text: &str, source: &str) -> Vec<Received> {
    let mut words = Vec::from_iter(
        envelope::find(text, HandIn::KIND).into_iter().map(|word| (word.open::<HandIn>(), word)),
    );
    // A file is one pupil's, and may quote the assignment. Pasted text may be a whole class's.
    let may_lack_one = words.is_empty() || source.is_empty();
    let wrong_links = [
        (Unread::Assignment, !envelope::find(text, crate::Assignment::KIND).is_empty()),
        (Unread::Address, text.contains("homework?item=")),
    ];
    let wrong_links = wrong_links.into_iter().filter(|&(_, is_there)| is_there && may_lack_one);
    words.sort_by_key(|(opened, _)| opened.is_err());
    let mut seen = HashSet::new();
    words.retain(|(_, word)| seen.insert(word.header().to_owned()));
    let received = |(opened, word): (Result<HandIn, Damage>, Word)| {
        let content = opened.map_err(|damage| Unread::Damaged(damage, name_in(&word.beginning())));
        Received::new(checksum(word.header().as_bytes()), source, content)
    };
    let mut found = Vec::from_iter(words.into_iter().map(received));
    found.extend(wrong_links.map(|(why, _)| Received::unread(source, why)));
    if found.is_empty() { vec![Received::unread(source, Unread::NoHandIn)] } else { found }
}

fn name_in(beginning: &str) -> Option<String> {
    let rest = beginning.strip_prefix(r#"{"name":"#)?;
    let name: String = serde_json::Deserializer::from_str(rest).into_iter().next()?.ok()?;
    Some(name.chars().take(HandIn::LONGEST_NAME).collect())
}

/// A text file of any kind, or a zip of them.
pub fn from_file(bytes: &[u8], name: &str) -> Vec<Received> {
    match bytes {
        _ if bytes.len() > MOST_BYTES => vec![Received::unread(name, Unread::TooLarge)],
        _ if name.to_lowercase().ends_with(".zip") => {
            from_zip(bytes).unwrap_or_else(|why| vec![Received::unread(name, why)])
        }
        _ => from_text(&decode_any_length(bytes).unwrap_or_default(), name),
    }
}

fn from_zip(bytes: &[u8]) -> Result<Vec<Received>, Unread> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).or(Err(Unread::BrokenZip))?;
    let (mut received, mut unzipped) = (Vec::new(), 0);
    for index in 0..archive.len() {
        let name = archive.name_for_index(index).unwrap_or_default().to_owned();
        // macOS adds files of its own to a zip.
        if name.ends_with('/') || name.starts_with("__MACOSX/") || name.ends_with(".DS_Store") {
            continue;
        }
        let Some(bytes) = unzip(&mut archive, index) else {
            received.push(Received::unread(&name, Unread::BrokenZip));
            continue;
        };
        let length = bytes.len() as u64;
        unzipped += length;
        match length {
            _ if unzipped > MOST_UNZIPPED => return Err(Unread::TooLarge),
            LARGEST_ENTRY => received.push(Received::unread(&name, Unread::TooLarge)),
            _ => received.extend(from_text(&decode_any_length(&bytes).unwrap_or_default(), &name)),
        }
    }
    if received.is_empty() { Err(Unread::NoHandIn) } else { Ok(received) }
}

fn unzip(archive: &mut ZipArchive<Cursor<&[u8]>>, index: usize) -> Option<Vec<u8>> {
    let mut bytes = Vec::new();
    archive.by_index(index).ok()?.take(LARGEST_ENTRY).read_to_end(&mut bytes).ok()?;
    Some(bytes)
}
