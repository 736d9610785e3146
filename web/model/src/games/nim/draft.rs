//! A move of Nim that is being put together.

use std::fmt;

use plyground_engine::nim::{Move, Nim};
use plyground_engine::{Record, Rules};

use crate::draft::Draft;

/// Written as a move is, as far as it has got: `b`, `b12`, or with one heap `3`.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct NimDraft {
    /// The heap that has been named. A press on the only heap names none.
    pub heap: Option<usize>,
    /// As it was typed, which may be no number yet.
    pub amount: String,
}

impl NimDraft {
    pub fn as_move(&self, nim: &Nim) -> Option<Move> {
        nim.parse_move(&self.to_string()).ok()
    }

    /// Its move, if that is legal now.
    pub fn legal_move(&self, record: &Record<Nim>) -> Option<Move> {
        legal(record, &self.to_string())
    }

    /// Without what was typed last, if anything was.
    pub(super) fn shortened(mut self) -> Option<Self> {
        self.amount.pop().map(drop).or_else(|| self.heap.take().map(drop))?;
        Some(self)
    }
}

impl Draft for NimDraft {
    fn read(stored: &str) -> Self {
        match stored.bytes().next() {
            Some(letter @ b'a'..=b'z') => {
                Self { heap: Some(usize::from(letter - b'a')), amount: stored[1..].to_owned() }
            }
            _ => Self { heap: None, amount: stored.to_owned() },
        }
    }
}

impl fmt::Display for NimDraft {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.heap.iter().try_for_each(|&heap| Nim::heap_letter(heap).fmt(out))?;
        out.write_str(&self.amount)
    }
}

/// The move that this text stands for, if it is legal now.
pub fn legal(record: &Record<Nim>, text: &str) -> Option<Move> {
    let played = record.rules().parse_move(text).ok()?;
    record.rules().try_play(record.position(), played).ok().map(|_| played)
}
