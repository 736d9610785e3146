//! How long a game of Nim lasts if the winner hurries and the loser holds out: its *remoteness*.
//!
//! No formula gives it, so it is worked out for every position, from the end of the game upwards.

use super::{Amounts, MOST_HEAPS, Nim, Position};

/// Several heaps are worked out only if they have no more positions than this.
const MOST_POSITIONS: usize = 100_000;
const UNKNOWN: u32 = u32::MAX;

/// The plies left in each position that can follow one position.
pub(super) struct Remoteness {
    largest: [u32; MOST_HEAPS],
    /// A position's index is the sum of its sizes times these. A heap that no move fits has 0.
    strides: [usize; MOST_HEAPS],
    plies: Vec<u32>,
}

impl Remoteness {
    /// `None` if there are too many positions. Also for one heap and a range of amounts, where each
    /// round gets to the next lost size whatever is taken, so that there is nothing to choose.
    pub fn new(nim: &Nim, position: &Position) -> Option<Self> {
        let least = nim.amounts.after(0)?;
        let heaps: Vec<usize> = (0..MOST_HEAPS).filter(|&it| position.heap(it) >= least).collect();
        let (mut strides, mut count) = ([0; MOST_HEAPS], 1_usize);
        for &heap in &heaps {
            strides[heap] = count;
            count = count.checked_mul(position.heap(heap) as usize + 1)?;
        }
        let is_worth_it = match heaps[..] {
            [_] => matches!(nim.amounts, Amounts::List(_)),
            _ => count <= MOST_POSITIONS,
        };
        is_worth_it.then(|| {
            let mut table = Self { largest: position.heaps, strides, plies: vec![UNKNOWN; count] };
            table.fill(nim, &heaps);
            table
        })
    }

    fn fill(&mut self, nim: &Nim, heaps: &[usize]) {
        let amounts: Vec<usize> = (nim.amounts)
            .up_to(self.largest.into_iter().max().unwrap_or(0))
            .map(|amount| amount as usize)
            .collect();
        let up_to = |most: usize| amounts.iter().take_while(move |&&amount| amount <= most);
        // Where the last match loses, no move reaches the empty table.
        let first = usize::from(nim.last_loses);
        for index in first..self.plies.len() {
            // A move to a lost position would have marked this one already, so it is lost itself.
            if self.plies[index] != UNKNOWN {
                continue;
            }
            let sizes = heaps.iter().map(|&heap| {
                let (stride, largest) = (self.strides[heap], self.largest[heap] as usize);
                (stride, index / stride % (largest + 1), largest)
            });
            let after = sizes.clone().flat_map(|(stride, size, _)| {
                up_to(size).map(move |amount| index - amount * stride)
            });
            let before = sizes.flat_map(|(stride, size, largest)| {
                up_to(largest - size).map(move |amount| index + amount * stride)
            });
            let lengths = after.filter(|&next| next >= first).map(|next| self.plies[next] + 1);
            let longest = lengths.max().unwrap_or(0);
            self.plies[index] = longest;
            for won in before {
                self.plies[won] = self.plies[won].min(longest + 1);
            }
        }
    }

    pub fn covers(&self, position: &Position) -> bool {
        position.heaps.iter().zip(self.largest).all(|(&size, largest)| size <= largest)
    }

    /// The plies to the end, which are odd just when the player to move wins.
    pub fn of(&self, position: &Position) -> u32 {
        let sizes = position.heaps.iter().zip(self.strides);
        self.plies[sizes.map(|(&size, stride)| size as usize * stride).sum::<usize>()]
    }
}
