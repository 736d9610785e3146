//! The whole view, and its way in and out of a link.

use std::rc::Rc;

use plyground_engine::{Error, Link};

use super::code::CodeView;
use super::compare::{ArenaView, CompareView};
use super::contest::ContestView;
use super::graph::GraphView;
use super::keys::{Allowed, Keys};
use super::own::OwnView;
use super::search::SearchView;
use super::tab::{Part, Tab};
use crate::key::{Key, Scope, Visitor};
use crate::notation::{Printed, named, number, one_of, yes_or_no};

named! {
    /// Help while playing.
    pub enum Help {
        Shown = "yes",
        Hidden = "no",
        /// No hints, checks, undo or other tabs until the game or the exercise is over.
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
    /// Whether the reader has finished what was to be done without help.
    pub is_finished: bool,
    pub by: Option<By>,
    /// Whether a move has been made that the other player has yet to get. It is stored, but is
    /// not in the address, which is what the other player may be sent.
    pub is_unsent: bool,
    /// The move that the Review tab shows, from 1.
    pub reviewed: Option<u32>,
    pub contest: ContestView,
    pub search: SearchView,
    pub graph: GraphView,
    pub compare: CompareView,
    pub arena: ArenaView,
    pub code: CodeView,
    /// How many worksheets show in place of an exercise.
    pub sheets: Option<u32>,
}

/// A change to the view. It is a function, so that two in quick succession both apply.
pub type ViewChange = Rc<dyn Fn(&mut View)>;

impl Keys for View {
    fn each_key(&mut self, visitor: &mut Visitor, allowed: &Allowed) {
        self.own.each_key(visitor, allowed);
        visitor.visit(Key::lasting("view"), &mut self.tab, |text| one_of(text, allowed.tabs));
        visitor.visit(Key::lasting("part"), &mut self.part, |text| {
            one_of(text, &[allowed.parts, &Part::OF_CODE].concat())
        });
        visitor.visit(Key::lasting("help"), &mut self.help, |text| one_of(text, Help::ALL));
        visitor.visit(Key::of_the_game("finished"), &mut self.is_finished, yes_or_no);
        visitor.visit(Key::lasting("by").recording(Tab::Play), &mut self.by, |text| {
            one_of(text, By::ALL)
        });
        let unsent = Key::of_the_game("unsent").recording(Tab::Play);
        visitor.visit(unsent, &mut self.is_unsent, yes_or_no);
        visitor.visit(Key::of_the_position("move"), &mut self.reviewed, |it| number(it, 1..=1_000));
        self.contest.each_key(visitor, allowed);
        self.search.each_key(visitor, allowed);
        self.graph.each_key(visitor, allowed);
        self.compare.each_key(visitor, allowed);
        self.arena.each_key(visitor, allowed);
        visitor.visit(Key::lasting("sheets"), &mut self.sheets, |text| number(text, 1..=40));
        self.code.each_key(visitor, allowed);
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

    pub(crate) fn write(mut self, link: &mut Link, is_wanted: &dyn Fn(&Key) -> bool) {
        self.visit(Visitor::Write(link, is_wanted));
    }

    /// A game's link, with what there is to do in a tab.
    pub(crate) fn setting_up(&self, tab: Tab, mut link: Link) -> Link {
        self.clone().write(&mut link, &|key| key.sets_up(tab));
        if tab != Tab::Play {
            link.set("view", tab.print());
        }
        link
    }

    /// The same, with what the reader has done there, and whether they must do without help.
    pub(crate) fn working_on(&self, tab: Tab, link: Link) -> Link {
        let mut link = self.setting_up(tab, link);
        self.clone().write(&mut link, &|key| key.belongs_to(tab));
        if self.help == Some(Help::Forbidden) && !self.is_finished {
            link.set("help", Help::Forbidden.print());
        }
        link
    }

    /// Whether help is forbidden for now. A game is over when it has ended, and an exercise when
    /// the reader says so.
    pub(crate) fn is_unaided(&self, has_ended: bool) -> bool {
        let goes_on = !has_ended || self.tab.is_some_and(Tab::is_an_exercise);
        self.help == Some(Help::Forbidden) && !self.is_finished && goes_on
    }

    pub(crate) fn shown_tab(&self, has_ended: bool) -> Tab {
        self.tab
            .filter(|tab| tab.is_an_activity() || !self.is_unaided(has_ended))
            .unwrap_or(Tab::Play)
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
