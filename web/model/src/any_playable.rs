//! [`Playable`], for a record whose game's type is erased. No game implements this by hand.

use plyground_engine::{Link, Record};
use plyground_words::Lang;

use crate::draft::{AnyDraft, Draft};
use crate::input::{Input, Intent};
use crate::playable::{Duty, GameInfo, Playable};
use crate::view::{OwnView, Tab, View};
use crate::work::piece::Piece;

pub trait AnyPlayable {
    fn info(&self) -> &'static GameInfo;
    fn read_draft(&self, stored: &str) -> AnyDraft;
    fn react(&self, draft: &AnyDraft, input: &Input, lang: Lang) -> Option<Intent>;
    fn prepare_rematch(&self, link: &mut Link);
    fn carry_over(&self, view: &mut OwnView);
    fn duty(&self, seat: usize) -> Duty;
    fn pieces(&self, view: &View) -> Vec<Piece>;
    fn activity(&self, tab: Tab) -> Tab;
    fn afresh(&self, activity: Tab) -> Link;
    fn has_a_secret(&self) -> bool;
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

    fn carry_over(&self, view: &mut OwnView) {
        R::carry_over(self, view);
    }

    fn duty(&self, seat: usize) -> Duty {
        R::duty(self, seat)
    }

    fn pieces(&self, view: &View) -> Vec<Piece> {
        R::pieces(self, view)
    }

    fn activity(&self, tab: Tab) -> Tab {
        R::activity(self, tab)
    }

    fn afresh(&self, activity: Tab) -> Link {
        R::afresh(self, activity)
    }

    fn has_a_secret(&self) -> bool {
        R::has_a_secret(self)
    }
}
