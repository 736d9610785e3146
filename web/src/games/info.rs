//! What the site says about a game before any is played.

use std::rc::Rc;

use plyground_engine::{Error, Link, Record, Rules};
use plyground_words::{Lang, say};
use yew::Html;

use super::{Presented, Study, Table};
use crate::state::{Key, Tab};

/// The help of a game that is solved.
pub fn the_secret(lang: Lang) -> String {
    say!(lang, "Show the secret")
}

pub struct GameInfo {
    /// The name in a link.
    pub name: &'static str,
    /// Where the menu leads.
    pub route: &'static str,
    pub title: fn(Lang) -> String,
    /// One line for the home page.
    pub tagline: fn(Lang) -> String,
    pub picture: fn() -> Html,
    pub presets: fn(Lang) -> Vec<Preset>,
    /// The options form.
    pub fields: fn(Lang) -> Vec<Field>,
    pub tabs: &'static [Tab],
    /// The keys of its own tabs.
    pub keys: &'static [Key],
    /// If the full edition has help to give while it is played, the name of its button.
    pub help: Option<fn(Lang) -> String>,
    pub study: &'static Study,
    pub open: fn(&Link) -> Result<Opened, Error>,
}

pub enum Opened {
    Table(Rc<dyn Table>),
    NeedsDeal,
}

impl Opened {
    pub fn read<R: Rules>(link: &Link) -> Result<Self, Error>
    where
        Record<R>: Presented,
    {
        if R::needs_deal(link)? {
            return Ok(Self::NeedsDeal);
        }
        Ok(Self::Table(Rc::new(Record::<R>::read(link)?)))
    }
}

/// A named set of options.
pub struct Preset {
    pub label: String,
    pub query: &'static str,
}

impl Preset {
    pub fn new(label: String, query: &'static str) -> Self {
        Self { label, query }
    }

    pub fn link(&self, game: &str) -> Link {
        Link::parse(&format!("{game}?{}", self.query)).unwrap_or_default()
    }
}

/// One key of the link, as the options form shows it. The engine checks what is entered.
pub struct Field {
    pub key: &'static str,
    pub label: String,
    pub control: Control,
}

pub enum Control {
    /// A whole number, from the first to the second.
    Number(u32, u32),
    /// Each value with its label.
    Choice(Vec<(&'static str, String)>),
    /// Free text, with a line of help.
    Text(String),
}

impl Field {
    pub fn new(key: &'static str, label: String, control: Control) -> Self {
        Self { key, label, control }
    }
}
