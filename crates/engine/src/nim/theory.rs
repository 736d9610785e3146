//! Perfect Nim without a search, by Grundy values.
//!
//! A heap's Grundy value is the smallest number that is not the value of a heap it can become.
//! A position is won when its heaps' values XOR to non-zero. Where the last match loses, that
//! turns round once no value exceeds 1.

use super::{Amounts, Move, Nim, Position};
use crate::Game;

pub(super) struct Theory<'a> {
    nim: &'a Nim,
    /// The value of each heap size, where the amounts are a list. Otherwise there is a formula.
    listed: Vec<u8>,
}

impl<'a> Theory<'a> {
    pub fn new(nim: &'a Nim, position: &Position) -> Self {
        let mut listed: Vec<u8> = Vec::new();
        if let Amounts::List(amounts) = &nim.amounts {
            for size in 0..=position.heaps.into_iter().max().unwrap_or(0) {
                let smaller = amounts.iter().filter_map(|&amount| size.checked_sub(amount));
                let reachable = smaller.fold(0_u128, |set, left| set | 1 << listed[left as usize]);
                listed.push(reachable.trailing_ones() as u8);
            }
        }
        Self { nim, listed }
    }

    fn grundy_value(&self, size: u32) -> u32 {
        match self.nim.amounts {
            Amounts::Any => size,
            Amounts::Range(least, most) => size % (least + most) / least,
            Amounts::List(_) => self.listed[size as usize].into(),
        }
    }

    /// Whether the player to move wins with perfect play.
    pub fn is_won(&self, position: &Position) -> bool {
        let values = position.heaps.map(|size| self.grundy_value(size));
        let nim_sum = values.iter().fold(0, |sum, value| sum ^ value);
        let turned_round = self.nim.last_loses && values.iter().all(|&value| value <= 1);
        (nim_sum != 0) != turned_round
    }

    /// The first move that leaves the other player lost.
    pub fn winning_move(&self, position: &Position) -> Option<Move> {
        if !self.is_won(position) {
            return None;
        }
        self.nim.moves(position).find(|&played| !self.is_won(&self.nim.play(position, played)))
    }
}
