//! Perfect Nim without a search, by Grundy values.
//!
//! A heap's Grundy value is the smallest number that is not the value of a heap it can become.
//! A position is won when its heaps' values XOR to non-zero. Where the last match loses, that
//! turns round once no value exceeds 1.

use super::{Amounts, MOST_MATCHES, Move, Nim, Position};

/// Tells won positions from lost ones, at once and for any rules.
///
/// ```
/// # use plyground_engine::{Link, Rules, nim::{Nim, Theory}};
/// let nim = Nim::read(&Link::parse("nim?heaps=1,3,5,7&take=any")?)?;
/// assert!(!Theory::new(&nim).is_won(&nim.start()));
/// # Ok::<(), plyground_engine::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Theory {
    nim: Nim,
}

pub(super) enum GrundyValues {
    /// With `least` to `most` a move, they go 0, 1, 2… in runs of `least`, then start again.
    Runs { least: u32, most: u32 },
    /// By heap size. Past the end of the list, its part from `again` on repeats.
    Listed { values: Vec<u8>, again: usize },
}

impl GrundyValues {
    pub(super) fn new(nim: &Nim) -> Self {
        match &nim.amounts {
            Amounts::Any => Self::Runs { least: 1, most: MOST_MATCHES },
            &Amounts::Range(least, most) => Self::Runs { least, most },
            Amounts::List(amounts) => list_values(amounts, *nim.heaps.iter().max().unwrap_or(&0)),
        }
    }
}

impl Theory {
    /// The theory of every position of this game.
    pub fn new(nim: &Nim) -> Self {
        Self { nim: nim.clone() }
    }

    /// The Grundy value of a heap that is no larger than the game's largest.
    pub fn grundy_value(&self, size: u32) -> u32 {
        match self.nim.grundy_values() {
            GrundyValues::Runs { least, most } => size % (least + most) / least,
            GrundyValues::Listed { values, again } => {
                let past = (size as usize).checked_sub(*again);
                values[past.map_or(size as usize, |past| again + past % (values.len() - again))]
                    .into()
            }
        }
    }

    /// Whether the player to move wins with perfect play.
    pub fn is_won(&self, position: &Position) -> bool {
        self.are_won(&position.heaps)
    }

    /// The same, for heaps of these sizes.
    pub fn are_won(&self, heaps: &[u32]) -> bool {
        let values = || heaps.iter().map(|&size| self.grundy_value(size));
        let nim_sum = values().fold(0, |sum, value| sum ^ value);
        let is_turned_round = self.nim.last_loses && values().all(|value| value <= 1);
        (nim_sum != 0) != is_turned_round
    }

    /// For each heap that has one, the smallest move that leaves the other player lost.
    pub fn winning_moves(&self, position: &Position) -> impl Iterator<Item = Move> {
        self.winning_amounts(position).map(|(heap, (amount, _))| Move { heap, amount })
    }

    /// For each heap that has one, the largest such move.
    pub(super) fn largest_winning_moves(&self, position: &Position) -> impl Iterator<Item = Move> {
        self.winning_amounts(position).map(|(heap, (_, amount))| Move { heap, amount })
    }

    fn winning_amounts(&self, position: &Position) -> impl Iterator<Item = (usize, (u32, u32))> {
        (0..self.nim.heaps.len()).filter_map(|heap| {
            let mut others = position.heaps.map(|size| self.grundy_value(size));
            others[heap] = 0;
            let is_turned_round = self.nim.last_loses && others.iter().all(|&value| value <= 1);
            let wanted = others.iter().fold(u32::from(is_turned_round), |sum, value| sum ^ value);
            Some((heap, self.amounts_to_leave(position.heap(heap), wanted)?))
        })
    }

    /// The smallest and the largest amount that leave a heap with this value.
    fn amounts_to_leave(&self, size: u32, value: u32) -> Option<(u32, u32)> {
        let &GrundyValues::Runs { least, most } = self.nim.grundy_values() else {
            let amounts = self.nim.amounts.up_to(size);
            let mut amounts = amounts.filter(|it| self.grundy_value(size - it) == value);
            return amounts.next().map(|smallest| (smallest, amounts.last().unwrap_or(smallest)));
        };
        let (period, largest) = (least + most, size.checked_sub(least)?);
        let run_start = value.checked_mul(least).filter(|&start| start < period)?;
        let run_length = least.min(period - run_start);
        let into_run = largest.checked_sub(run_start)? % period;
        let smallest = least + into_run.saturating_sub(run_length - 1);
        (smallest <= most).then_some((smallest, most.min(least + into_run)))
    }
}

/// A value depends only on the `reach` before it, so once such a stretch comes back, all repeats.
fn list_values(amounts: &[u32], largest: u32) -> GrundyValues {
    let reach = amounts.last().map_or(1, |&most| most as usize);
    let (mut values, mut again) = (Vec::<u8>::new(), reach);
    for size in 0..=largest as usize {
        let smaller = amounts.iter().filter_map(|&amount| size.checked_sub(amount as usize));
        let reachable = smaller.fold(0_u128, |set, left| set | 1 << values[left]);
        values.push(reachable.trailing_ones() as u8);
        if values.len() > again && values.ends_with(&values[again - reach..again]) {
            return GrundyValues::Listed { values, again };
        }
        if values.len() == 2 * again {
            again = values.len();
        }
    }
    GrundyValues::Listed { values, again: 0 }
}
