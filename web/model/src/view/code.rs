//! The pupil's program, and what the Code tab does with it.

use plyground_engine::{Fault, Limit, Seat, Strategy};

use super::keys::{Allowed, Keys};
use super::tab::Tab;
use crate::key::{Key, Visitor};
use crate::notation::{Printed, moves, named, number, one_of, yes_or_no};

named! {
    /// The rungs of the ladder, from the lowest.
    pub enum Exercise {
        Random = "random",
        Nim = "nim",
        Minimax = "minimax",
        Memo = "memo",
        AlphaBeta = "alpha-beta",
        Checkers = "checkers",
        Letters = "letters",
        Expectimax = "expectimax",
        Mastermind = "mastermind",
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct CodeView {
    pub exercise: Option<Exercise>,
    /// `None` is the exercise's start, as it was given.
    pub program: Option<Source>,
    /// Whether this very program has passed the exercise's check.
    pub has_passed: bool,
    /// The program's, from 1.
    pub seat: Option<u32>,
    /// Who has the other seats.
    pub against: Option<Seat>,
    /// The moves of its game, from the position on screen.
    pub played: Vec<String>,
    /// The step of its search, from 1.
    pub step: Option<u32>,
}

/// A program's text, with `\n` between its lines.
#[derive(Clone, Debug, PartialEq)]
pub struct Source(String);

impl Source {
    pub fn read(text: &str) -> Result<Self, Fault> {
        Limit::ProgramLength.check(text.chars().count())?;
        Ok(Self(text.replace("\r\n", "\n").replace('\r', "\n")))
    }

    pub fn text(&self) -> &str {
        &self.0
    }
}

/// A link's values are read without the space round them, so they are written without it.
impl Printed for Source {
    fn print(&self) -> String {
        self.0.trim().to_owned()
    }
}

impl Keys for CodeView {
    fn each_key(&mut self, visitor: &mut Visitor, _allowed: &Allowed) {
        let exercise = Key::lasting("task").setting_up(Tab::Code);
        visitor.visit(exercise, &mut self.exercise, |text| one_of(text, Exercise::ALL));
        visitor.visit(Key::lasting("passed").recording(Tab::Code), &mut self.has_passed, yes_or_no);
        visitor.visit(Key::lasting("seat"), &mut self.seat, |text| number(text, 1..=6));
        visitor.visit(Key::lasting("against"), &mut self.against, |text| {
            one_of(text, &Self::opponents())
        });
        let played = Key::of_the_position("since").keeping_case();
        visitor.visit(played, &mut self.played, |text| Ok(moves(text)));
        visitor.visit(Key::of_the_position("call"), &mut self.step, |text| {
            number(text, 1..=1_000_000)
        });
        let program = Key::lasting("program").keeping_case().recording(Tab::Code);
        visitor.visit(program, &mut self.program, Source::read);
    }
}

impl CodeView {
    /// Those that some game offers.
    pub fn opponents() -> Vec<Seat> {
        let others = [Strategy::Random, Strategy::Evil];
        [Seat::Human]
            .into_iter()
            .chain(others.into_iter().chain(Strategy::LEVELS).map(Seat::Computer))
            .collect()
    }

    pub fn restart(&mut self) {
        (self.program, self.has_passed, self.step) = (None, false, None);
    }

    pub fn write(&mut self, program: Source) {
        (self.program, self.has_passed, self.step) = (Some(program), false, None);
    }
}
