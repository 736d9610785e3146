//! Keeping the state: its work in My work, and the rest through a reload.

use std::rc::Rc;

use plyground_engine::Link;

use super::data::{Arrival, Edit, Screen, State};
use crate::snapshot::Snapshot;
use crate::tab_state::{Passing, TabState};
use crate::work::item::Item;
use crate::work::kind::Kind;
use crate::work::tracker::Cause;

impl State {
    /// Saves whatever work the last action has changed.
    pub(super) fn keep_work(&mut self) {
        let Some(snapshot) = self.snapshot().filter(|_| self.dealing.is_none()) else { return };
        let cause = std::mem::take(&mut self.cause);
        let is_same = self.tracked.as_ref().is_some_and(|seen| seen.is_same_work(&snapshot));
        if is_same && cause == Cause::Changed || self.display.is_embedded() {
            return;
        }
        let changes = self.tracker.changes;
        self.tracker.follow(&*self.world, snapshot.artefacts(), cause);
        self.is_looking &= self.tracker.changes == changes;
        self.tracked = Some(snapshot);
    }

    /// A game that is played by link comes back a move further on. It is still the same item.
    pub(super) fn keep_reply(&mut self) {
        let is_by_link = |it: &Snapshot| it.view.by.is_some() && !self.display.is_embedded();
        let Some(reply) =
            self.snapshot().filter(is_by_link).filter(|_| self.is_looking && !self.is_held())
        else {
            return;
        };
        let (start, name) = (reply.record.start().link(), reply.record.info().name);
        let agrees = |game: &Snapshot| {
            let both = 0..game.record.length().min(reply.record.length());
            is_by_link(game)
                && game.record.start().link() == start
                && both.into_iter().all(|it| game.record.notation(it) == reply.record.notation(it))
        };
        let items =
            Item::each(&*self.world).filter(|item| item.kind == Kind::Game && item.game() == name);
        // Only those with the same seed are worth replaying.
        let links = items
            .filter_map(|item| Link::parse(&item.link).ok())
            .filter(|it| it.get("seed") == start.get("seed"));
        let furthest = links
            .filter_map(|link| Snapshot::read(&link))
            .filter(agrees)
            .max_by_key(|it| it.record.length());
        if let Some(before) = furthest.filter(|it| it.record.length() < reply.record.length()) {
            self.tracker.save(&*self.world, &reply.game_artefact(), Some(&before.game_artefact()));
            self.is_looking = false;
        }
    }

    /// What to keep for a reload, given the address that is showing.
    pub fn tab_state(&self, shown: String) -> Option<TabState> {
        let (session, edits) = (self.session(), self.edits.iter());
        let passing = Passing {
            dialog: self.dialog,
            shared_item: self.shared_item.as_ref().map(Link::to_string),
            edits: edits.map(|edit| (edit.before.to_string(), edit.made_another)).collect(),
            replaced: self.replaced.as_ref().map(ToString::to_string),
            items: self.tracker.ids(),
            is_own: !self.is_looking,
            has_peeked: self.has_peeked,
            was_refused: self.tracker.was_refused,
            ..Passing::default()
        };
        let mut address = self.link().filter(|_| !self.is_held())?;
        if self.view.is_unsent {
            address.set("unsent", "yes");
        }
        Some(TabState {
            shown,
            address: address.to_string(),
            draft: session.map(|it| it.draft.to_string()).unwrap_or_default(),
            paused: session.is_some_and(|it| it.paused),
            wants_hint: session.is_some_and(|it| it.wants_hint),
            last_choice: session.and_then(|it| it.last_choice.as_deref().cloned()),
            passing,
        })
    }

    /// Goes on from where a tab was before a reload.
    pub fn resume(&mut self, before: TabState) {
        self.visit(&before.address);
        self.has_peeked |= before.passing.has_peeked;
        let Passing { dialog, shared_item, edits, replaced, items, is_own, was_refused, .. } =
            before.passing;
        let link = |text: String| Link::parse(&text).ok();
        let edit = |(text, made_another)| Some(Rc::new(Edit { before: link(text)?, made_another }));
        (self.dialog, self.shared_item) = (dialog, shared_item.and_then(link));
        self.edits = edits.into_iter().filter_map(edit).collect();
        self.replaced = replaced.and_then(link).map(Rc::new).or(self.replaced.take());
        self.tracker.prefer(items);
        self.tracker.was_refused |= was_refused;
        if is_own {
            (self.is_looking, self.arrival) = (false, Arrival::Settled);
        }
        let may_hint = !self.is_unaided();
        if let Screen::Playing(session) = &mut self.screen {
            session.wants_hint = before.wants_hint && may_hint && session.can_hint();
            session.draft = session.record.read_draft(&before.draft);
            (session.paused, session.last_choice) =
                (before.paused, before.last_choice.map(Rc::new));
        }
        self.keep_work();
    }
}
