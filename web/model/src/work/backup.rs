//! All of My work as one file, and merging such a file in.

use plyground_engine::decode_any_length;
use std::collections::{BTreeMap, BTreeSet};
use std::fmt;

use serde::{Deserialize, Serialize};

use super::item::Item;
use super::kind::Kind;
use crate::games;
use crate::homework::HomeworkPage;
use crate::progress::{Fact, Progress};

use crate::world::World;

const FORMAT: &str = "plyground-work";
const VERSION: u32 = 1;
const FORK: &str = "--";
const LONGEST_ID: usize = 200;
/// Several times what a browser will store.
pub const MOST_BACKUP_BYTES: usize = 32 << 20;

#[derive(Serialize, Deserialize)]
struct Backup<Items> {
    format: String,
    version: u32,
    items: Items,
    /// Stars and daily results.
    #[serde(default)]
    progress: Vec<String>,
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
    /// The same, of a star or a daily result.
    BadProgress,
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
    /// The stars, daily results and the like that were new.
    pub results: usize,
    /// Whether storage refused any.
    pub was_refused: bool,
}

pub fn export(world: &dyn World) -> String {
    let progress = Progress::load(world).facts().iter().map(Fact::line).collect();
    let backup =
        Backup { format: FORMAT.to_owned(), version: VERSION, items: Item::all(world), progress };
    serde_json::to_string_pretty(&backup).unwrap_or_default() + "\n"
}

/// Changes nothing unless the whole file is sound.
pub fn import(world: &dyn World, file: &[u8]) -> Result<Merged, BadBackup> {
    let (incoming, facts) = read(&decode_any_length(file).map_err(|_| BadBackup::Foreign)?)?;
    let (mut merged, mut families) = (Merged::default(), BTreeMap::<String, Vec<Item>>::new());
    let mut here = BTreeSet::new();
    for item in Item::all(world) {
        here.insert(content(&item));
        families.entry(family(&item)).or_default().push(item);
    }
    for mut item in incoming {
        let relatives = families.entry(family(&item)).or_default();
        let is_known = |own: &Item| content(own) == content(&item) || descends(own, &item);
        if relatives.iter().any(is_known) || relatives.is_empty() && here.contains(&content(&item))
        {
            merged.known += 1;
            continue;
        }
        if let Some(older) = relatives.iter().position(|own| descends(&item, own)) {
            item.id = relatives.remove(older).id;
            merged.updated += 1;
        } else {
            // Two copies that have each gone their own way are both kept.
            while relatives.iter().any(|own| own.id == item.id) {
                item.id = format!("{}{FORK}{:x}", family(&item), world.fresh_seed());
            }
            merged.added += 1;
        }
        merged.was_refused |= !item.save(world);
        relatives.push(item);
    }
    let added = Progress::add(world, facts);
    merged.results = added.unwrap_or(0);
    merged.was_refused |= added.is_none();
    Ok(merged)
}

/// The id that an item had before any import forked it.
fn family(item: &Item) -> String {
    item.id.split(FORK).next().unwrap_or_default().to_owned()
}

fn descends(newer: &Item, older: &Item) -> bool {
    newer.earlier.contains(&older.changed)
}

fn content(item: &Item) -> (Kind, String, String) {
    (item.kind, item.name.clone(), item.link.clone())
}

fn read(text: &str) -> Result<(Vec<Item>, Vec<Fact>), BadBackup> {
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
    let items = items.map(|(number, item)| checked(item).ok_or(BadBackup::BadItem { number }));
    let facts = backup.progress.iter().map(|line| Fact::read(line).ok_or(BadBackup::BadProgress));
    Ok((items.collect::<Result<_, _>>()?, facts.collect::<Result<_, _>>()?))
}

fn checked(item: Item) -> Option<Item> {
    let is_plain = |sign: char| sign.is_ascii_lowercase() || sign.is_ascii_digit() || sign == '-';
    let has_an_id = (1..=LONGEST_ID).contains(&item.id.len()) && item.id.chars().all(is_plain);
    let is_known = games::find(item.game()).is_some() || item.game() == HomeworkPage::NAME;
    let has_a_link = is_known && !item.link.contains(['\n', '#']);
    (has_an_id && has_a_link && item.name.chars().count() <= Item::LONGEST_NAME).then_some(item)
}
