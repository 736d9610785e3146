//! One game being played: its record, and what the player is in the middle of. It knows no game.

use std::rc::Rc;

use plyground_engine::{Fault, Seat, Strategy};
use plyground_jobs::{Check, Choose, Chosen};
use plyground_words::Lang;

use crate::draft::AnyDraft;
use crate::input::{Input, Intent};
use crate::playable::Duty;
use crate::record::AnyRecord;

#[derive(Clone)]
pub struct Session {
    pub record: Rc<dyn AnyRecord>,
    pub draft: AnyDraft,
    /// Why the last thing tried was not allowed.
    pub refusal: Option<Fault>,
    pub wants_hint: bool,
    pub paused: bool,
    /// How the last move was chosen, if a computer has just played it.
    pub last_choice: Option<Rc<Chosen>>,
    /// The game before a correction, until a person moves on from that.
    pub uncorrected: Option<Rc<dyn AnyRecord>>,
    /// One computer move may be played although the game is paused.
    stepping: bool,
}

/// Something that only the current game need know about.
#[derive(Clone, PartialEq)]
pub enum GameAction {
    Play(String),
    /// The worker's answer, with the job that it answers.
    ComputerPlays(Choose, Chosen),
    /// The computer's best move so far, for a player who will not wait.
    MoveNow(Chosen),
    Draft(AnyDraft),
    Refuse(Fault),
    Undo,
    Redo,
    GoTo(usize),
    /// Drops the moves after the cursor, so that a computer goes on from there.
    Resume,
    Hint,
    Pause(bool),
    OneMove,
}

impl Session {
    pub fn new(record: Rc<dyn AnyRecord>) -> Self {
        Self {
            record,
            draft: AnyDraft::EMPTY,
            refusal: None,
            wants_hint: false,
            paused: false,
            last_choice: None,
            uncorrected: None,
            stepping: false,
        }
    }

    pub fn apply(&mut self, action: GameAction) {
        match action {
            GameAction::Play(text) if self.awaits_person() => self.play(&text),
            GameAction::ComputerPlays(job, chosen) if self.computer_job() == Some(job.clone()) => {
                self.land(chosen);
            }
            GameAction::MoveNow(chosen) if self.computer_job().is_some() => self.land(chosen),
            GameAction::Play(_) | GameAction::ComputerPlays(..) | GameAction::MoveNow(_) => {}
            GameAction::Draft(draft) => (self.draft, self.refusal) = (draft, None),
            GameAction::Refuse(fault) => self.refusal = Some(fault),
            GameAction::Undo if let Some(record) = self.uncorrected.take() => self.show(record),
            GameAction::Undo => self.go_to(self.undo_target()),
            GameAction::Redo => self.go_to(self.redo_target()),
            GameAction::GoTo(cursor) => self.go_to(Some(cursor)),
            GameAction::Resume => {
                self.show(self.record.without_future());
                self.paused = false;
            }
            GameAction::Hint if self.can_hint() => {
                (self.wants_hint, self.refusal) = (true, None);
                self.draft = self.draft.beside_a_hint();
            }
            GameAction::Hint => {}
            GameAction::Pause(paused) => (self.paused, self.stepping) = (paused, false),

            GameAction::OneMove if self.is_in_the_past() => self.go_to(self.redo_target()),
            GameAction::OneMove => (self.paused, self.stepping) = (true, true),
        }
    }

    fn play(&mut self, text: &str) {
        match self.record.after(text) {
            Ok(record) => self.show(record),
            Err(fault) => self.refusal = Some(fault),
        }
    }

    fn land(&mut self, chosen: Chosen) {
        let uncorrected = self.uncorrected.take();
        self.play(chosen.played.as_deref().unwrap_or_default());
        (self.last_choice, self.uncorrected) = (Some(chosen.into()), uncorrected);
    }

    fn go_to(&mut self, cursor: Option<usize>) {
        if let Some(cursor) = cursor {
            self.show(self.record.at(cursor));
            self.paused = self.is_watched();
        }
    }

    fn show(&mut self, record: Rc<dyn AnyRecord>) {
        *self = Self { paused: self.paused, ..Self::new(record) };
    }

    /// What the board makes of a press or a key, if a person may move or correct a move.
    pub fn react(&self, input: &Input, lang: Lang) -> Option<Intent> {
        (self.awaits_person() || self.record.is_on_trust())
            .then(|| self.record.react(&self.draft, input, lang))?
    }

    fn player_at(&self, cursor: usize) -> Option<Seat> {
        self.record.mover_at(cursor).map(|seat| self.record.seats()[seat])
    }

    pub fn awaits_person(&self) -> bool {
        self.player_at(self.record.cursor()) == Some(Seat::Human)
    }

    pub fn is_in_the_past(&self) -> bool {
        self.record.cursor() < self.record.length()
    }

    /// Whether computers make every move, so that the game needs pause and step.
    pub fn is_watched(&self) -> bool {
        let mut seats = self.record.seats().iter().enumerate();
        !seats
            .any(|(seat, &player)| player == Seat::Human && self.record.duty(seat) != Duty::Watches)
    }

    /// Undo and redo stop at a person's turn, or at every move if no person plays.
    fn is_a_stop(&self, cursor: usize) -> bool {
        self.is_watched() || self.player_at(cursor) == Some(Seat::Human)
    }

    pub fn can_undo(&self) -> bool {
        self.uncorrected.is_some() || self.undo_target().is_some()
    }

    fn undo_target(&self) -> Option<usize> {
        (0..self.record.cursor()).rfind(|&cursor| self.is_a_stop(cursor))
    }

    pub fn redo_target(&self) -> Option<usize> {
        let end = self.record.length();
        (self.record.cursor() + 1..=end).find(|&cursor| cursor == end || self.is_a_stop(cursor))
    }

    /// Whether no person has moved yet, so that there is nothing of this game to undo.
    pub fn is_untouched(&self) -> bool {
        (0..self.record.length()).all(|cursor| !self.is_a_stop(cursor))
    }

    pub fn can_hint(&self) -> bool {
        let has_best = |seat| self.record.strategies(seat).contains(&Strategy::Best);
        self.awaits_person() && self.record.mover().is_some_and(has_best)
    }

    /// The search for the computer whose turn it is, unless it must wait.
    pub fn computer_job(&self) -> Option<Choose> {
        let Seat::Computer(strategy) = self.player_at(self.record.cursor())? else { return None };
        let waits = self.is_in_the_past() || (self.paused && !self.stepping);
        (!waits).then(|| Choose::new(&self.record.link(), strategy))
    }

    pub fn check_job(&self) -> Option<Check> {
        self.record.is_on_trust().then(|| Check { link: self.record.link().to_string() })
    }

    pub fn hint_job(&self) -> Option<Choose> {
        self.wants_hint.then(|| Choose::new(&self.record.link(), Strategy::Best))
    }
}

/// Written out, since it cannot be derived for a field of type `Rc<dyn …>`.
impl PartialEq for Session {
    fn eq(&self, other: &Self) -> bool {
        let Self { record, draft, refusal, wants_hint, paused, last_choice, uncorrected, stepping } =
            self;
        (record, draft, refusal) == (&other.record, &other.draft, &other.refusal)
            && (last_choice, uncorrected) == (&other.last_choice, &other.uncorrected)
            && [*wants_hint, *paused, *stepping] == [other.wants_hint, other.paused, other.stepping]
    }
}
