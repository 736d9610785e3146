//! What each action does.

use std::rc::Rc;

use plyground_engine::{Link, Seat};

use super::action::Action;
use super::data::{Arrival, Edit, Screen, State};
use crate::dialog::Dialog;
use crate::input::{Input, Intent};
use crate::record::AnyRecord;
use crate::session::{GameAction, Session};
use crate::view::Help;
use crate::work::tracker::Cause;

/// How far an editor's Undo goes back.
const MOST_EDITS: usize = 100;

impl State {
    pub fn apply(&mut self, action: Action) {
        self.reduce(action);
        self.keep_work();
    }

    fn reduce(&mut self, action: Action) {
        match action {
            Action::Visit(address) => {
                self.visit(&address);
                self.keep_reply();
            }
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
            Action::Edit(link) => self.edit(link, false),
            Action::EditFurther(link) => self.change_the_start(link),
            Action::Make(link) => self.edit(link, true),
            Action::UndoEdit => match self.edits.pop() {
                Some(edit) if edit.made_another => self.start(edit.before.clone()),
                Some(edit) => self.change_the_start(edit.before.clone()),
                None => {}
            },
            Action::Type { before, after } => {
                if let Some(game) = self.game().filter(|_| !self.display.is_embedded()) {
                    self.tracker.follow_typing(&*self.world, game.name, &before, &after);
                }
            }
            Action::Open(tab) => {
                self.faults.clear();
                // Help that was earned in a game is not lost by going to an exercise.
                self.view.is_finished |= tab.is_an_exercise()
                    && self.view.help == Some(Help::Forbidden)
                    && !self.is_unaided();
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
            Action::Choose { item } => self.chosen = Some(item),
            Action::Filter(filter) => {
                if let Screen::MyWork(shown) = &mut self.screen {
                    *shown = filter;
                }
            }
            Action::ShareItem(link) => {
                (self.shared_item, self.dialog) = (Some(link), Some(Dialog::Share))
            }
            Action::StorageRefused => self.tracker.was_refused = true,
            Action::DismissStorageWarning => self.has_dismissed_warning = true,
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

    /// An edit in the middle of a game makes another start, and leaves the game's own alone.
    fn edit(&mut self, link: Link, makes_another: bool) {
        let Some(record) = self.session().map(|session| session.record.clone()) else { return };
        let made_another = makes_another || record.length() > 0;
        self.edits.push(Rc::new(Edit { before: record.link(), made_another }));
        self.edits.drain(..self.edits.len().saturating_sub(MOST_EDITS));
        if made_another {
            self.start(link);
            self.cause = Cause::Made;
        } else {
            self.change_the_start(link);
        }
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
            if Rc::ptr_eq(&before, &session.record) {
                return;
            }
            self.view.leave_position();
            if is_a_move {
                (self.arrival, self.is_looking) = (Arrival::Settled, false);
                self.view.is_unsent = self.view.by.is_some();
            } else if self.is_looking {
                // Computers that play on in an example have made nothing of the reader's.
                self.cause = Cause::Opened;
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
                self.is_looking = false;
                self.open(link);
                let is_watched = self.session().is_some_and(Session::is_watched);
                self.act(GameAction::Pause(paused && is_watched));
            }
            _ => self.start(seated(record.rematch(None))),
        }
    }
}
