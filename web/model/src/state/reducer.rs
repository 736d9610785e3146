//! What each action does.

use std::rc::Rc;

use plyground_engine::{Link, Seat, Strategy};

use super::action::Action;
use super::data::{Arrival, Edit, Screen, State};
use crate::dialog::Dialog;
use crate::input::{Input, Intent};
use crate::progress::Progress;
use crate::record::AnyRecord;
use crate::session::{GameAction, Session};
use crate::view::{ContestView, Effort, Help};
use crate::work::tracker::Cause;

/// How far an editor's Undo goes back.
const MOST_EDITS: usize = 100;

impl State {
    pub fn apply(&mut self, action: Action) {
        self.reduce(action);
        self.note_what_is_shown();
        self.keep_work();
    }

    fn reduce(&mut self, action: Action) {
        match action {
            Action::Visit(address) => {
                self.visit(&address);
                self.keep_reply();
            }
            Action::Dealt { asked, dealt } => self.receive_deal(&asked, &dealt),
            Action::Start(link) => self.start_another(link),
            Action::Amend(link) => self.amend(link),
            Action::NewGame if self.view.contest.daily.is_some() => self.start_the_daily_again(),
            Action::NewGame => self.with_record(|state, record| {
                state.start_another(record.rematch(state.lang_is_new.then(|| state.lang())));
            }),
            Action::RestoreReplaced => {
                if let Some(link) = self.replaced.take() {
                    self.start_another(Link::clone(&link));
                    // Its link may hold another machine or score, which must not be taken for a change to this one.
                    self.cause = Cause::Opened;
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
            Action::Oppose(level) => self.oppose(level),
            Action::RivalPlayed(level, played) => self.note_the_rivals_game(level, &played),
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
            Action::SetSound(is_on) => self.settings.sounds = is_on,
            Action::SetVibration(is_on) => self.settings.vibrates = is_on,
            Action::ReloadProgress => self.progress = Rc::new(Progress::load(&*self.world)),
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

    /// An editor's Undo must not bring the last start back over this one.
    fn start_another(&mut self, link: Link) {
        self.edits.clear();
        self.starts += 1;
        self.start(link);
    }

    /// Its rules are the day's own, so it leads to no other game. A second try knows more than the first.
    fn start_the_daily_again(&mut self) {
        let Some(record) = self.session().map(|session| session.record.clone()) else { return };
        let effort = self.view.contest.effort.map(|_| Effort::Helped);
        let contest = ContestView { effort, ..self.view.contest.clone() };
        self.start_another(record.start().without_future().link());
        self.view.contest = contest;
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
        let (effort, tab) = (self.view.contest.effort, self.tab());
        let is_own_move = matches!(action, GameAction::Play(_));
        let is_a_move =
            is_own_move || matches!(action, GameAction::ComputerPlays(..) | GameAction::MoveNow(_));
        match action {
            GameAction::Play(_) => self.note_effort(),
            GameAction::Hint | GameAction::MoveNow(_) | GameAction::Resume => self.note_help(),
            _ => {}
        }
        let Screen::Playing(session) = &mut self.screen else { return };
        self.faults.clear();
        let before = session.record.clone();
        session.apply(action);
        if Rc::ptr_eq(&before, &session.record) {
            if is_own_move {
                self.view.contest.effort = effort;
            }
            return;
        }
        self.view.leave_position();
        if is_own_move {
            (self.arrival, self.is_looking) = (Arrival::Settled, false);
            self.view.is_unsent = self.view.by.is_some();
            before.note_a_move(tab, &mut self.view.own);
        } else if self.is_looking {
            // Computers that play on in an example have made nothing of the reader's.
            self.cause = Cause::Opened;
        }
        if is_a_move {
            self.note_achievements();
        }
    }

    /// A game that is over keeps its level, and another starts.
    fn oppose(&mut self, level: Strategy) {
        let Some(game) = self.snapshot() else { return };
        match game.record.outcome() {
            Some(_) => self.start_another(game.against(level, game.record.rematch(None))),
            None => self.reseat(game.against(level, game.record.link())),
        }
    }

    /// The game goes on, but it is no longer the one that a friend or the day has set.
    fn reseat(&mut self, link: Link) {
        let Some(before) = self.session().cloned() else { return };
        self.is_looking = false;
        self.open(link);
        if self.session().is_some_and(|session| session.record.seats() != before.record.seats()) {
            let ContestView { rival, effort, .. } = self.view.contest;
            self.view.contest = ContestView {
                rival,
                effort: effort.map(|_| Effort::Helped),
                ..ContestView::default()
            };
        }
        let is_watched = self.session().is_some_and(Session::is_watched);
        self.act(GameAction::Pause(before.paused && is_watched));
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
            link if record.has_rules_of(&link) => self.reseat(link),
            _ => self.start_another(seated(record.rematch(None))),
        }
    }
}
