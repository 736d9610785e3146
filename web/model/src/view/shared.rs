//! The whole view, and its way in and out of a link.

use std::rc::Rc;

use plyground_engine::{Error, Link};

use super::compare::{ArenaView, CompareView};
use super::keys::{Allowed, Keys};
use super::own::OwnView;
use super::search::SearchView;
use super::tab::{Part, Tab};
use crate::key::{Key, Scope, Visitor};
use crate::notation::{named, number, one_of};

named! {
    /// Help while playing.
    pub enum Help {
        Shown = "yes",
        Hidden = "no",
        /// No hints, undo or other tabs until the game ends.
        Forbidden = "off",
    }
}

named! {
    /// How the players reach each other, if they are not at one screen.
    pub enum By {
        Link = "link",
    }
}

#[derive(Clone, Default, PartialEq)]
pub struct View {
    pub own: OwnView,
    pub tab: Option<Tab>,
    pub part: Option<Part>,
    pub help: Option<Help>,
    pub by: Option<By>,
    /// The move that the Review tab shows, from 1.
    pub reviewed: Option<u32>,
    pub search: SearchView,
    pub compare: CompareView,
    pub arena: ArenaView,
    /// How many worksheets show in place of an exercise.
    pub sheets: Option<u32>,
}

/// A change to the view. It is a function, so that two in quick succession both apply.
pub type ViewChange = Rc<dyn Fn(&mut View)>;

impl Keys for View {
    fn each_key(&mut self, visitor: &mut Visitor, allowed: &Allowed) {
        self.own.each_key(visitor, allowed);
        visitor.visit(Key::lasting("view"), &mut self.tab, |text| one_of(text, allowed.tabs));
        visitor.visit(Key::lasting("part"), &mut self.part, |text| one_of(text, allowed.parts));
        visitor.visit(Key::lasting("help"), &mut self.help, |text| one_of(text, Help::ALL));
        visitor.visit(Key::lasting("by"), &mut self.by, |text| one_of(text, By::ALL));
        visitor.visit(Key::of_the_position("move"), &mut self.reviewed, |it| number(it, 1..=1_000));
        self.search.each_key(visitor, allowed);
        self.compare.each_key(visitor, allowed);
        self.arena.each_key(visitor, allowed);
        visitor.visit(Key::lasting("sheets"), &mut self.sheets, |text| number(text, 1..=40));
    }
}

impl View {
    pub fn new(own: OwnView) -> Self {
        Self { own, ..Self::default() }
    }

    /// Takes whichever of its keys the link has. Returns what was wrong with any that it refused.
    pub(crate) fn read(&mut self, link: &Link, allowed: &Allowed) -> Vec<Error> {
        // A search that was chosen for the last game may not suit this one, and that is no fault.
        self.search.search.take_if(|search| !allowed.searches.contains(search));
        let mut faults = Vec::new();
        self.each_key(&mut Visitor::Read(link, &mut faults), allowed);
        faults
    }

    pub(crate) fn write(mut self, link: &mut Link) {
        self.visit(Visitor::Write(link));
    }

    /// The keys of a link that hold someone's work, as the page would write them.
    pub(crate) fn work_in(mut self, link: &Link) -> Link {
        let mut work = Link::default();
        self.read(link, &Allowed::default());
        self.visit(Visitor::WriteWork(&mut work));
        work
    }

    pub fn open(&mut self, tab: Tab) {
        // "See why" is about the position before the last move.
        if self.search.explains {
            self.leave_position();
        }
        self.tab = Some(tab).filter(|&tab| tab != Tab::Play);
    }

    pub(crate) fn leave_game(&mut self) {
        self.visit(Visitor::Forget(Scope::Game));
    }

    pub(crate) fn leave_position(&mut self) {
        self.visit(Visitor::Forget(Scope::Position));
    }

    fn visit(&mut self, mut visitor: Visitor) {
        self.each_key(&mut visitor, &Allowed::default());
    }
}
