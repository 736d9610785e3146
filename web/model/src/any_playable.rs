//! [`Playable`], for a record whose game's type is erased. No game implements this by hand.

use plyground_engine::{Link, Record};
use plyground_words::Lang;

use crate::draft::{AnyDraft, Draft};
use crate::input::{Input, Intent};
use crate::playable::{Duty, GameInfo, Opposition, Playable};

use crate::view::{OwnView, Tab, View};
use crate::work::artefact::Artefact;

pub trait AnyPlayable {
    fn info(&self) -> &'static GameInfo;
    fn read_draft(&self, stored: &str) -> AnyDraft;
    fn react(&self, draft: &AnyDraft, input: &Input, lang: Lang) -> Option<Intent>;
    fn prepare_rematch(&self, link: &mut Link);
    fn note_a_move(&self, tab: Tab, view: &mut OwnView);
    fn carry_over(&self, view: &mut OwnView);
    fn duty(&self, seat: usize) -> Duty;
    fn seen_by_a_program(&self) -> Link;
    fn is_left_to_chance(&self) -> bool;
    fn artefacts(&self, view: &View) -> Vec<Artefact>;
    fn activity(&self, tab: Tab) -> Tab;
    fn afresh(&self, activity: Tab) -> Link;
    fn has_a_secret(&self) -> bool;
    fn opposition(&self) -> Opposition;
    fn count(&self, seat: usize) -> u32;
    fn is_full_size(&self) -> bool;
    fn is_understood(&self, seat: usize) -> bool;
}

impl<R: Playable> AnyPlayable for Record<R> {
    fn info(&self) -> &'static GameInfo {
        R::INFO
    }

    fn read_draft(&self, stored: &str) -> AnyDraft {
        R::Draft::read(stored).into()
    }

    fn react(&self, draft: &AnyDraft, input: &Input, lang: Lang) -> Option<Intent> {
        R::react(self, draft.get(), input, lang)
    }

    fn prepare_rematch(&self, link: &mut Link) {
        R::prepare_rematch(self, link);
    }

    fn note_a_move(&self, tab: Tab, view: &mut OwnView) {
        R::note_a_move(tab, view);
    }

    fn carry_over(&self, view: &mut OwnView) {
        R::carry_over(self, view);
    }

    fn duty(&self, seat: usize) -> Duty {
        R::duty(self, seat)
    }

    fn seen_by_a_program(&self) -> Link {
        R::seen_by_a_program(self)
    }

    fn is_left_to_chance(&self) -> bool {
        R::is_left_to_chance(self)
    }

    fn artefacts(&self, view: &View) -> Vec<Artefact> {
        R::artefacts(self, view)
    }

    fn activity(&self, tab: Tab) -> Tab {
        match tab {
            Tab::Graph => Tab::Practise,
            Tab::Code => Tab::Code,
            _ => R::activity(self, tab),
        }
    }

    fn afresh(&self, activity: Tab) -> Link {
        match activity {
            // The graph is that of the position on screen, and so is a program's search.
            _ if activity == Tab::Code || activity == Tab::Practise && R::INFO.has_a_graph() => {
                let mut record = self.clone();
                record.drop_future();
                record.link()
            }
            _ => R::afresh(self, activity),
        }
    }

    fn has_a_secret(&self) -> bool {
        R::has_a_secret(self)
    }

    fn opposition(&self) -> Opposition {
        R::opposition(self)
    }

    fn count(&self, seat: usize) -> u32 {
        R::count(self, seat)
    }

    fn is_full_size(&self) -> bool {
        R::is_full_size(self)
    }

    fn is_understood(&self, seat: usize) -> bool {
        R::is_understood(self, seat)
    }
}
