//! One game being played: its record, and what the player is in the middle of. It knows no game.

use std::rc::Rc;

use plyground_engine::{Fault, Seat, Strategy};
use plyground_jobs::{Check, Choose, Chosen};

use crate::games::{Input, Intent, Table};

#[derive(Clone)]
pub struct Session {
    pub table: Rc<dyn Table>,
    /// A move that is being put together, in a form that only its board reads.
    pub draft: String,
    /// Why the last thing tried was not allowed.
    pub refusal: Option<Fault>,
    pub wants_hint: bool,
    pub paused: bool,
    /// How the last move was chosen, if a computer has just played it.
    pub last_choice: Option<Rc<Chosen>>,
    /// The game before a correction, until a person moves on from that.
    pub uncorrected: Option<Rc<dyn Table>>,
    /// One computer move may be played although the game is paused.
    stepping: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Step {
    Play(String),
    /// The worker's answer, with the job that it answers.
    ComputerPlays(Choose, Chosen),
    /// The computer's best move so far, for a player who will not wait.
    MoveNow(Chosen),
    Draft(String),
    Refuse(Fault),
    Undo,
    Redo,
    GoTo(usize),
    /// Drops the moves after the cursor, so that a computer goes on from there.
    Resume,
    Hint,
    Pause(bool),
    OneMove,
    /// How the last move was chosen, from before a reload.
    Recall(Option<Chosen>),
}

impl Session {
    pub fn new(table: Rc<dyn Table>) -> Self {
        Self {
            table,
            draft: String::new(),
            refusal: None,
            wants_hint: false,
            paused: false,
            last_choice: None,
            uncorrected: None,
            stepping: false,
        }
    }

    pub fn apply(&mut self, step: Step) {
        match step {
            Step::Play(text) if self.awaits_person() => self.play(&text),
            Step::ComputerPlays(job, chosen) if self.computer_job() == Some(job.clone()) => {
                self.land(chosen);
            }
            Step::MoveNow(chosen) if self.computer_job().is_some() => self.land(chosen),
            Step::Play(_) | Step::ComputerPlays(..) | Step::MoveNow(_) => {}
            Step::Draft(draft) => (self.draft, self.refusal) = (draft, None),
            Step::Refuse(fault) => self.refusal = Some(fault),
            Step::Undo if let Some(table) = self.uncorrected.take() => self.show(table),
            Step::Undo => self.go_to(self.undo_target()),
            Step::Redo => self.go_to(self.redo_target()),
            Step::GoTo(cursor) => self.go_to(Some(cursor)),
            Step::Resume => {
                self.show(self.table.without_future());
                self.paused = false;
            }
            Step::Hint if self.can_hint() => {
                (self.wants_hint, self.refusal) = (true, None);
                self.draft = self.table.draft_beside_a_hint(&self.draft);
            }
            Step::Hint => {}
            Step::Pause(paused) => (self.paused, self.stepping) = (paused, false),
            Step::Recall(chosen) => self.last_choice = chosen.map(Rc::new),
            Step::OneMove if self.is_in_the_past() => self.go_to(self.redo_target()),
            Step::OneMove => (self.paused, self.stepping) = (true, true),
        }
    }

    fn play(&mut self, text: &str) {
        match self.table.after(text) {
            Ok(table) => self.show(table),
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
            self.show(self.table.at(cursor));
            self.paused = self.is_watched();
        }
    }

    fn show(&mut self, table: Rc<dyn Table>) {
        *self = Self { paused: self.paused, ..Self::new(table) };
    }

    /// What the board makes of a press or a key, if a person may move or correct a move.
    pub fn react(&self, input: &Input) -> Option<Intent> {
        (self.awaits_person() || self.table.is_on_trust())
            .then(|| self.table.react(&self.draft, input))?
    }

    fn player_at(&self, cursor: usize) -> Option<Seat> {
        self.table.mover_at(cursor).map(|seat| self.table.seats()[seat])
    }

    pub fn awaits_person(&self) -> bool {
        self.player_at(self.table.cursor()) == Some(Seat::Human)
    }

    pub fn is_in_the_past(&self) -> bool {
        self.table.cursor() < self.table.length()
    }

    /// Whether computers make every move, so that the game needs pause and step.
    pub fn is_watched(&self) -> bool {
        let mut seats = self.table.seats().iter().enumerate();
        !seats.any(|(seat, &player)| player == Seat::Human && self.table.has_turns(seat))
    }

    /// Undo and redo stop at a person's turn, or at every move if no person plays.
    fn is_a_stop(&self, cursor: usize) -> bool {
        self.is_watched() || self.player_at(cursor) == Some(Seat::Human)
    }

    pub fn can_undo(&self) -> bool {
        self.uncorrected.is_some() || self.undo_target().is_some()
    }

    fn undo_target(&self) -> Option<usize> {
        (0..self.table.cursor()).rfind(|&cursor| self.is_a_stop(cursor))
    }

    pub fn redo_target(&self) -> Option<usize> {
        let end = self.table.length();
        (self.table.cursor() + 1..=end).find(|&cursor| cursor == end || self.is_a_stop(cursor))
    }

    /// Whether no person has moved yet, so that there is nothing of this game to undo.
    pub fn is_untouched(&self) -> bool {
        (0..self.table.length()).all(|cursor| !self.is_a_stop(cursor))
    }

    pub fn can_hint(&self) -> bool {
        let has_best = |seat| self.table.strategies(seat).contains(&Strategy::Best);
        self.awaits_person() && self.table.mover().is_some_and(has_best)
    }

    /// The search for the computer whose turn it is, unless it must wait.
    pub fn computer_job(&self) -> Option<Choose> {
        let Seat::Computer(strategy) = self.player_at(self.table.cursor())? else { return None };
        let waits = self.is_in_the_past() || (self.paused && !self.stepping);
        (!waits).then(|| Choose::new(&self.table.link(), strategy))
    }

    pub fn check_job(&self) -> Option<Check> {
        self.table.is_on_trust().then(|| Check { link: self.table.link().to_string() })
    }

    pub fn hint_job(&self) -> Option<Choose> {
        self.wants_hint.then(|| Choose::new(&self.table.link(), Strategy::Best))
    }
}
