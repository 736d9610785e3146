//! A game as the tabs that games share see it.

use std::ops::Deref;
use std::rc::Rc;

use plyground_engine::Link;
use plyground_model::AnyRecord;
use plyground_play::games::present;
use plyground_play::{Presented, Shown, players};
use plyground_words::Lang;
use yew::Html;

use crate::search_info::SearchInfo;

#[derive(Clone)]
pub struct Subject {
    record: Shown,
    pub search_info: &'static SearchInfo,
}

impl Subject {
    pub fn new(record: &Rc<dyn AnyRecord>, search_info: &'static SearchInfo) -> Self {
        Self { record: present(record), search_info }
    }

    /// Another record of the same game.
    pub fn with(&self, record: Rc<dyn AnyRecord>) -> Self {
        Self::new(&record, self.search_info)
    }

    pub fn at(&self, cursor: usize) -> Self {
        self.with(self.record.at(cursor))
    }

    pub fn start(&self) -> Self {
        self.with(self.record.start())
    }

    /// A short name for each seat.
    pub fn names(&self, lang: Lang) -> Vec<String> {
        players::names(&*self.record, lang)
    }

    /// See [`SearchInfo::caption`].
    pub fn caption(&self, path: &[&str]) -> Vec<String> {
        (self.search_info.caption)(&*self.record, path).unwrap_or_default()
    }

    /// See [`SearchInfo::tile`].
    pub fn tile(&self, path: &[&str]) -> Option<Html> {
        self.search_info.tile?(&*self.record, path)
    }

    pub fn has_chance(&self) -> bool {
        (self.search_info.has_chance)(&*self.record)
    }

    /// See [`SearchInfo::longest_game`].
    pub fn longest_game(&self) -> Option<usize> {
        (self.search_info.longest_game)(&*self.record)
    }

    /// See [`SearchInfo::sketch`].
    pub fn sketch(&self, path: &[&str]) -> Option<Link> {
        (self.search_info.sketch)(&*self.record, path)
    }
}

impl Deref for Subject {
    type Target = dyn Presented;

    fn deref(&self) -> &Self::Target {
        &*self.record
    }
}

impl PartialEq for Subject {
    fn eq(&self, other: &Self) -> bool {
        self.record == other.record
    }
}
