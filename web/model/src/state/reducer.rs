//! What each action does.

use std::rc::Rc;

use plyground_engine::{Link, Seat};

use super::action::Action;
use super::data::{Arrival, Screen, State};
use crate::input::{Input, Intent};
use crate::record::AnyRecord;
use crate::session::{GameAction, Session};
use crate::tab_state::TabState;

impl State {
    pub fn apply(&mut self, action: Action) {
        match action {
            Action::Visit(address) => self.visit(&address),
            Action::Dealt { asked, dealt } => self.receive_deal(&asked, &dealt),
            Action::Start(link) => self.start(link),
            Action::Amend(link) => self.amend(link),
            Action::NewGame => self.with_record(|state, record| {
                state.start(record.rematch(state.lang_is_new.then(|| state.lang())));
            }),
            Action::RestoreReplaced => {
                if let Some(link) = self.replaced.take() {
                    self.start(Link::clone(&link));
                }
            }
            Action::Edit(link) => self.with_record(|state, record| {
                state.edits.push(record.link().into());
                state.start(link);
            }),
            Action::UndoEdit => {
                if let Some(link) = self.edits.pop() {
                    self.start(Link::clone(&link));
                }
            }
            Action::Open(tab) => {
                self.faults.clear();
                self.view.open(tab);
            }
            Action::ChangeView(change) => {
                self.faults.clear();
                change(&mut self.view);
            }
            Action::Sit(seat, player) => {
                self.with_record(|state, record| state.sit(record, seat, player))
            }
            Action::Board(input) => self.react(&input),
            Action::Game(action) => self.act(action),
            Action::DismissFaults => self.faults.clear(),
            Action::Show(dialog) => self.dialog = dialog,
            Action::SetLang(lang) => {
                self.settings.lang = Some(lang);
                self.lang_is_new = true;
                self.link_lang = self.link_lang.and(Some(lang));
            }
            Action::SetTheme(theme) => self.settings.theme = Some(theme),
            Action::SystemTheme(theme) => self.system_theme = theme,
            Action::Project(is_on) => self.display.projector = is_on,
            Action::All(actions) => actions.into_iter().for_each(|action| self.apply(action)),
        }
    }

    fn with_record(&mut self, act: impl FnOnce(&mut Self, &dyn AnyRecord)) {
        if let Some(record) = self.session().map(|session| session.record.clone()) {
            act(self, &*record);
        }
    }

    /// Goes on from where a tab was before a reload.
    pub fn resume(&mut self, before: TabState) {
        self.visit(&before.address);
        self.dialog = before.passing.dialog;
        self.edits =
            before.passing.edits.iter().flat_map(|it| Link::parse(it)).map(Rc::new).collect();
        let Some(session) = self.session() else { return };
        let draft = session.record.read_draft(&before.draft);
        if before.wants_hint {
            self.act(GameAction::Hint);
        }
        self.act(GameAction::Draft(draft));
        self.act(GameAction::Pause(before.paused));
        self.act(GameAction::Recall(before.last_choice));
    }

    fn react(&mut self, input: &Input) {
        match self.session().and_then(|session| session.react(input, self.lang())) {
            Some(Intent::Play(played)) => self.act(GameAction::Play(played)),
            Some(Intent::Draft(draft)) => self.act(GameAction::Draft(draft)),
            Some(Intent::Refuse(fault)) => self.act(GameAction::Refuse(fault)),
            Some(Intent::Amend(link)) => {
                self.view.leave_position();
                self.amend(link);
            }
            Some(Intent::ChangeView(change)) => change(&mut self.view),
            None => {}
        }
    }

    fn act(&mut self, action: GameAction) {
        if self.is_unaided()
            && matches!(action, GameAction::Undo | GameAction::GoTo(_) | GameAction::Hint)
        {
            return;
        }
        if let Screen::Playing(session) = &mut self.screen {
            self.faults.clear();
            let (before, is_a_move) =
                (session.record.clone(), matches!(action, GameAction::Play(_)));
            session.apply(action);
            if !Rc::ptr_eq(&before, &session.record) {
                self.arrival = match self.arrival {
                    _ if is_a_move => Arrival::Moved,
                    Arrival::Moved => Arrival::Settled,
                    unchanged => unchanged,
                };
                self.view.leave_position();
            }
        }
    }

    /// Changes a seat's player. The game goes on, unless that changes its rules.
    fn sit(&mut self, record: &dyn AnyRecord, seat: usize, player: Seat) {
        let mut names: Vec<&str> = record.seats().iter().map(|seat| seat.name()).collect();
        names[seat] = player.name();
        let seated = |mut link: Link| {
            link.set("seats", names.join(","));
            link
        };
        match seated(record.link()) {
            link if record.has_rules_of(&link) => {
                let paused = self.session().is_some_and(|session| session.paused);
                self.open(link);
                let is_watched = self.session().is_some_and(Session::is_watched);
                self.act(GameAction::Pause(paused && is_watched));
            }
            _ => self.start(seated(record.rematch(None))),
        }
    }
}
