//! All that a breaker knows.

use std::cmp::Reverse;

use super::breaker::{continuations, keep_possible};
use super::split::Packed;
use super::symmetry::Symmetry;
use super::{Answer, Code, Row, Shape};
use crate::Fault;
use crate::computer::Budget;

/// Against the clock, the codes are listed in blocks that differ only in so many last pegs.
const PEGS_IN_A_BLOCK: u8 = 3;
/// So many codes are looked at whatever the clock says, which covers the usual sizes of game.
const ALWAYS_LOOKED_AT: usize = 5_000;

/// The codes that could still be the secret, lowest first, and the rows that left them. There is
/// always at least one.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Suspects {
    pub(super) shape: Shape,
    pub(super) rows: Vec<Row>,
    codes: Vec<Code>,
}

impl Suspects {
    /// Fails if the rows contradict each other, and names those that could be to blame.
    ///
    /// ```
    /// # use plyground_engine::mastermind::{Mastermind, Suspects};
    /// # use plyground_engine::{Link, Record};
    /// let game = Record::<Mastermind>::read(&Link::parse("mastermind?moves=1122:1b0w")?)?;
    /// let suspects = Suspects::new(game.rules().shape(), game.position().rows())?;
    /// assert_eq!(suspects.codes().len(), 256);
    /// # Ok::<(), plyground_engine::Error>(())
    /// ```
    pub fn new(shape: Shape, rows: &[Row]) -> Result<Self, Fault> {
        let all = Self { shape, rows: Vec::new(), codes: shape.all_codes() };
        rows.iter()
            .try_fold(all, |suspects, &row| suspects.after(row))
            .ok_or_else(|| contradiction(shape, rows))
    }

    /// Lists the codes for as long as there is time, and says whether that is all of them.
    pub(super) fn in_time(
        shape: Shape,
        rows: &[Row],
        budget: &mut Budget,
    ) -> Result<(Self, bool), Fault> {
        let last_pegs = shape.pegs().min(PEGS_IN_A_BLOCK);
        let mut suspects = Self { shape, rows: rows.to_vec(), codes: Vec::new() };
        let mut looked_at = 0;
        for start in continuations(shape, Code::default(), shape.pegs() - last_pegs) {
            let places = shape.places(start);
            if rows.iter().any(|row| row.rules_out(&places)) {
                continue;
            }
            if looked_at > ALWAYS_LOOKED_AT && !suspects.codes.is_empty() && budget.is_late() {
                return Ok((suspects, false));
            }
            let block = continuations(shape, start, last_pegs);
            looked_at += block.len();
            suspects.codes.extend(rows.iter().copied().fold(block, keep_possible));
        }
        match suspects.codes.is_empty() {
            true => Err(contradiction(shape, rows)),
            false => Ok((suspects, true)),
        }
    }

    /// These codes, which must be in order and all that the rows leave.
    pub(super) fn among(shape: Shape, rows: Vec<Row>, codes: &[Code]) -> Self {
        Self { shape, rows, codes: codes.to_vec() }
    }

    pub(super) fn into_codes(self) -> Vec<Code> {
        self.codes
    }

    /// Those that one more row leaves, if any.
    pub fn after(mut self, row: Row) -> Option<Self> {
        self.rows.push(row);
        self.codes = keep_possible(self.codes, row);
        (!self.codes.is_empty()).then_some(self)
    }

    /// The same, with the rows that could be to blame if none is left.
    pub(super) fn try_after(&self, row: Row) -> Result<Self, Fault> {
        let rows = || [&self.rows[..], &[row]].concat();
        self.clone().after(row).ok_or_else(|| contradiction(self.shape, &rows()))
    }

    /// The codes.
    pub fn codes(&self) -> &[Code] {
        &self.codes
    }

    /// Whether a code is among them.
    pub fn has(&self, code: Code) -> bool {
        self.codes.binary_search(&code).is_ok()
    }

    /// Each answer that a guess could get, in order, with the suspects that it leaves.
    pub fn split(&self, guess: Code) -> Vec<(Answer, Self)> {
        let mut groups: Vec<Vec<Code>> = vec![Vec::new(); Answer::COUNT];
        let (packed, pegs) = (Packed::from(guess), self.shape.pegs());
        for &code in &self.codes {
            groups[packed.answer(code.into(), pegs).index()].push(code);
        }
        let mut split = Vec::new();
        for codes in groups.into_iter().filter(|codes| !codes.is_empty()) {
            let answer = Answer::of(codes[0], guess);
            let rows = [&self.rows[..], &[Row { guess, answer }]].concat();
            split.push((answer, Self { shape: self.shape, rows, codes }));
        }
        split.sort_by_key(|&(answer, _)| answer);
        split
    }

    /// The same, in the order that a maker would try them.
    pub(super) fn largest_first(&self, guess: Code) -> Vec<(Answer, Self)> {
        let mut split = self.split(guess);
        split.sort_by_key(|(_, group)| Reverse(group.codes.len()));
        split
    }

    pub(super) fn symmetry(&self) -> Symmetry {
        self.rows.iter().fold(Symmetry::new(self.shape), |left, row| left.after(row.guess))
    }

    /// The colours that no suspect has, as bits.
    pub(super) fn absent_colours(&self) -> u16 {
        let mut absent = self.shape.palette();
        for code in &self.codes {
            absent &= !code.palette();
            if absent == 0 {
                break;
            }
        }
        absent
    }
}

/// Blames the rows, counted from 1, that some code disagrees with while it fits all the others.
fn contradiction(shape: Shape, rows: &[Row]) -> Fault {
    let mut is_doubtful = vec![false; rows.len()];
    for code in shape.all_codes() {
        let mut wrong = (0..rows.len()).filter(|&row| !rows[row].fits(code));
        if let (Some(only), None) = (wrong.next(), wrong.next()) {
            is_doubtful[only] = true;
        }
    }
    let doubtful_rows = (1..=rows.len()).filter(|row| is_doubtful[row - 1]).collect();
    Fault::NoCodeFits { doubtful_rows }
}
