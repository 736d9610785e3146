//! A task on screen: the site's own state, cut off from the reader's games and held to the task.

use std::rc::Rc;

use plyground_engine::Link;
use plyground_model::view::{Help, Tab};
use plyground_model::{Action, FakeWorld, Printed, Settings, Snapshot, State};
use plyground_words::Lang;

use crate::task::{Activity, snapshot};

#[derive(Clone)]
pub struct Attempt {
    pub state: State,
    given: Snapshot,
    pub activity: Activity,
    is_test: bool,
}

impl Attempt {
    /// `task` is the link as it was drawn, and `so_far` any later link of the same attempt.
    pub fn new(task: &str, so_far: &str, is_test: bool, lang: Lang) -> Option<Self> {
        let given = snapshot(task)?;
        let (activity, state) = (
            Activity::of(&given).ok()?,
            State::new(Rc::new(FakeWorld::default()), lang, Settings::default()),
        );
        let mut attempt = Self { state, given, activity, is_test };
        attempt.open(Link::parse(so_far).ok()?);
        attempt.state.session().is_some().then_some(attempt)
    }

    fn open(&mut self, mut link: Link) {
        if self.is_test {
            link.set("help", Help::Forbidden.print());
        }
        // An embedded screen saves nothing.
        link.set("embed", 1);
        self.state.apply(Action::Visit(link.to_string()));
    }

    /// Does nothing, if the action would change the task or bend the rules of a test.
    pub fn apply(&mut self, action: Action) {
        if matches!(action, Action::NewGame) && !self.is_test {
            return self.open(self.given.link());
        }
        let mut next = self.state.clone();
        next.apply(action);
        if next.snapshot().is_some_and(|after| next.dealing.is_none() && self.allows(&after)) {
            self.state = next;
        }
    }

    fn allows(&self, after: &Snapshot) -> bool {
        let Some(before) = self.state.snapshot() else { return false };
        let task = |it: &Snapshot| {
            Snapshot { record: it.record.start(), view: it.view.clone() }
                .set_up(self.activity.tab())
        };
        // The moves that can no longer be taken back.
        let kept = if self.is_test { &before.record } else { &self.given.record };
        let keeps = |place| {
            place < after.record.length() && after.record.notation(place) == kept.notation(place)
        };
        let is_unaided = after.view.help == Some(Help::Forbidden)
            && !after.view.is_finished
            && after.tab() == self.activity.tab()
            && after.record.cursor() == after.record.length();
        task(after) == task(&self.given)
            && (0..kept.length()).all(keeps)
            && (self.activity != Activity::Graph || after.record.link() == self.given.record.link())
            && (is_unaided || !self.is_test)
    }

    pub fn is_at_the_task(&self) -> bool {
        self.state.tab() == self.activity.tab()
    }

    /// The task with the work on it, whichever tab is open.
    pub fn link(&self) -> Option<String> {
        let mut now = self.state.snapshot()?;
        now.record = if self.activity.tab() == Tab::Play {
            now.record.at(usize::MAX)
        } else {
            self.given.record.clone()
        };
        Some(now.worked_on(self.activity.tab()).to_string())
    }
}
