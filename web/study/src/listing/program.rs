//! A program, line by line.

use plyground_engine::search::Side;

/// What a line does.
#[derive(Clone, Copy, PartialEq)]
pub enum Does {
    Other,
    Result,
    Estimate,
    LookUp,
    Begin,
    Compare,
    Narrow,
    Test,
    Break,
    Return,
    Weigh,
    Select,
    Expand,
    Simulate,
    Backpropagate,
}

pub struct Line {
    pub text: String,
    /// Where MAX and MIN have a function each, whose it is in.
    pub side: Option<Side>,
    pub does: Does,
}

#[derive(Default)]
pub struct Program(pub(super) Vec<Line>);

impl Program {
    /// Adds one line or several, if they are wanted.
    pub(super) fn write_if(&mut self, is_wanted: bool, side: Option<Side>, does: Does, text: &str) {
        let lines = text.split('\n').filter(|_| is_wanted);
        self.0.extend(lines.map(|text| Line { text: text.to_owned(), side, does }));
    }

    /// From its parts, each with whether it is wanted.
    pub(super) fn of<const N: usize>(parts: [(bool, Does, &str); N]) -> Self {
        let mut program = Self::default();
        parts
            .into_iter()
            .for_each(|(is_wanted, does, text)| program.write_if(is_wanted, None, does, text));
        program
    }
}
