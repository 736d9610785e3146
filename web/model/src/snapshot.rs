//! A game and its view: all that a link opens.

use std::rc::Rc;

use plyground_engine::{Link, Seat};

use crate::games;
use crate::notation::Printed;
use crate::record::AnyRecord;
use crate::session::Session;
use crate::view::{GraphView, Help, Tab, View};
use crate::work::artefact::Artefact;
use crate::work::kind::Kind;

#[derive(Clone)]
pub struct Snapshot {
    pub record: Rc<dyn AnyRecord>,
    pub view: View,
}

impl Snapshot {
    /// Unless the game has a fault, or needs a deal.
    pub fn read(link: &Link) -> Option<Self> {
        let record = games::record_of(link)?;
        let mut view = View::new((record.info().own_view)());
        view.read(link, &record.allowed());
        Some(Self { record, view })
    }

    pub fn link(&self) -> Link {
        let mut link = self.record.link();
        self.view.clone().write(&mut link, &|_| true);
        link
    }

    pub fn tab(&self) -> Tab {
        self.view.shown_tab(self.record.has_ended())
    }

    /// The game as it stands, with what there is to do in a tab and none of the reader's answers.
    pub fn set_up(&self, tab: Tab) -> Link {
        self.view.setting_up(tab, self.record.link())
    }

    /// The same, with their answers.
    pub fn worked_on(&self, tab: Tab) -> Link {
        self.view.working_on(tab, self.record.link())
    }

    /// The work that it holds.
    pub(crate) fn artefacts(&self) -> Vec<Artefact> {
        let session = Session::new(self.record.clone());
        let is_played = match session.is_watched() {
            // A person who never has to move has set the code.
            true => self.record.seats().contains(&Seat::Human),
            false => !session.is_untouched(),
        };
        let mut artefacts = self.record.artefacts(&self.view);
        artefacts.extend(self.graph_attempt());
        artefacts.extend(self.program());
        artefacts.extend(is_played.then(|| self.game_artefact()));
        artefacts
    }

    fn graph_attempt(&self) -> Option<Artefact> {
        let GraphView { marks, player, .. } = &self.view.graph;
        (self.record.info().has_a_graph() && !marks.0.is_empty()).then(|| {
            let position = self.record.afresh(Tab::Practise);
            let link = self.view.working_on(Tab::Practise, position.clone());
            Artefact::new(Kind::Attempt, &link)
                .on(position.to_string() + &player.print())
                .made_of(marks.each(), 1)
        })
    }

    /// Editing goes on in one item. Pasting over half of the lines, or deleting them, starts another.
    /// So does any change to a program that has passed.
    fn program(&self) -> Option<Artefact> {
        let text = self.view.code.program.as_ref()?.print();
        let mut lines = Vec::from_iter(
            text.lines().map(str::trim).filter(|it| !it.is_empty()).map(String::from),
        );
        let slack = if self.view.code.has_passed { 0 } else { lines.len().div_ceil(2) };
        // A part that no other program has.
        lines.extend(self.view.code.has_passed.then(|| text.clone() + "\n"));
        let artefact = Artefact::new(
            Kind::Program,
            &self.view.working_on(Tab::Code, self.record.afresh(Tab::Play)),
        );
        (!lines.is_empty())
            .then(|| artefact.on(self.view.code.exercise.print()).made_of(lines, slack))
    }

    /// Taking back a round is a correction. Going further back, or into a game that has ended, is not.
    pub(crate) fn game_artefact(&self) -> Artefact {
        let record = self.record.at(usize::MAX);
        let mut link = record.link();
        self.view.clone().write(&mut link, &|key| key.belongs_to(Tab::Play));
        if self.view.help == Some(Help::Forbidden) {
            link.set("help", Help::Forbidden.print());
        }
        let moves = (0..record.length()).map(|index| format!("{index} {}", record.notation(index)));
        let slack = if record.outcome().is_some() { 0 } else { record.seats().len() };
        Artefact::new(Kind::Game, &link).made_of(moves, slack)
    }

    /// Whether it has just the same work as another. Most changes to a view leave the work alone.
    pub(crate) fn is_same_work(&self, other: &Self) -> bool {
        let flags = |view: &View| (view.help, view.by, view.is_unsent, view.is_finished);
        Rc::ptr_eq(&self.record, &other.record)
            && self.view.own == other.view.own
            && self.view.graph.marks == other.view.graph.marks
            && self.view.code == other.view.code
            && self.view.contest == other.view.contest
            && flags(&self.view) == flags(&other.view)
    }
}

impl PartialEq for Snapshot {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.record, &other.record) && self.view == other.view
    }
}
