//! All of My work as one file, and merging such a file in.

use plyground_engine::decode_any_length;
use std::collections::BTreeSet;
use std::fmt;

use serde::{Deserialize, Serialize};

use super::item::Item;
use super::kind::Kind;
use crate::games;

use crate::world::World;

const FORMAT: &str = "plyground-work";
const VERSION: u32 = 1;
const LONGEST_ID: usize = 200;
/// Several times what a browser will store.
pub const MOST_BACKUP_BYTES: usize = 32 << 20;

#[derive(Serialize, Deserialize)]
struct Backup<Items> {
    format: String,
    version: u32,
    items: Items,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BadBackup {
    /// It is some other kind of file.
    Foreign,
    TooLarge,
    /// A later release wrote it.
    Newer,
    /// Its text breaks off, or goes wrong, at this line.
    Broken {
        line: usize,
    },
    /// This item, counted from 1, is not one that the site could have written.
    BadItem {
        number: usize,
    },
}

impl fmt::Display for BadBackup {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{self:?}")
    }
}

impl std::error::Error for BadBackup {}

/// What an import did with the file's items.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Merged {
    pub added: usize,
    pub updated: usize,
    /// Those that were here already, as they are or further on.
    pub known: usize,
    /// Whether storage refused any.
    pub was_refused: bool,
}

pub fn export(world: &dyn World) -> String {
    let backup = Backup { format: FORMAT.to_owned(), version: VERSION, items: Item::all(world) };
    serde_json::to_string_pretty(&backup).unwrap_or_default() + "\n"
}

/// Changes nothing unless the whole file is sound.
pub fn import(world: &dyn World, file: &[u8]) -> Result<Merged, BadBackup> {
    let mut merged = Merged::default();
    let incoming = read(&decode_any_length(file).map_err(|_| BadBackup::Foreign)?)?;
    let here: BTreeSet<_> = Item::all(world).iter().map(content).collect();
    for mut item in incoming {
        let is_later = |own: &Item, other: &Item| own.earlier.contains(&other.changed);
        // Two copies that have each gone their own way are both kept.
        let own = loop {
            match Item::load(world, &item.id) {
                Some(own)
                    if content(&own) != content(&item)
                        && !is_later(&own, &item)
                        && !is_later(&item, &own) =>
                {
                    item.id = format!("{}-{:x}", item.id, item.changed);
                }
                own => break own,
            }
        };
        let (count, is_new) = match own {
            Some(own) if is_later(&item, &own) => (&mut merged.updated, true),
            None if !here.contains(&content(&item)) => (&mut merged.added, true),
            _ => (&mut merged.known, false),
        };
        *count += 1;
        merged.was_refused |= is_new && !item.save(world);
    }
    Ok(merged)
}

fn content(item: &Item) -> (Kind, String, String) {
    (item.kind, item.name.clone(), item.link.clone())
}

fn read(text: &str) -> Result<Vec<Item>, BadBackup> {
    let broken = |error: serde_json::Error| match text.contains(FORMAT) {
        true => BadBackup::Broken { line: error.line() },
        false => BadBackup::Foreign,
    };
    let heading: Backup<serde::de::IgnoredAny> = serde_json::from_str(text).map_err(broken)?;
    if heading.format != FORMAT {
        return Err(BadBackup::Foreign);
    }
    if heading.version > VERSION {
        return Err(BadBackup::Newer);
    }
    let backup: Backup<Vec<Item>> = serde_json::from_str(text).map_err(broken)?;
    let items = (1..).zip(backup.items);
    items.map(|(number, item)| checked(item).ok_or(BadBackup::BadItem { number })).collect()
}

fn checked(item: Item) -> Option<Item> {
    let is_plain = |sign: char| sign.is_ascii_lowercase() || sign.is_ascii_digit() || sign == '-';
    let has_an_id = (1..=LONGEST_ID).contains(&item.id.len()) && item.id.chars().all(is_plain);
    let has_a_link = games::find(item.game()).is_some() && !item.link.contains(['\n', '#']);
    (has_an_id && has_a_link && item.name.chars().count() <= Item::LONGEST_NAME).then_some(item)
}
