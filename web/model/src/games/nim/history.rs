//! A machine's wins, counted in blocks of games that grow so that the link stays short.

use std::fmt;

const SMALLEST_BLOCK: u32 = 5;
const MOST_BLOCKS: u32 = 40;

/// Written as the number of games, then the wins in each block: `12:1,3,2`.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct History {
    pub games: u32,
    wins: Vec<u32>,
}

impl History {
    pub const MOST_GAMES: u32 = 1_000_000;

    pub fn read(text: &str) -> Option<Self> {
        let (games, wins) = text.split_once(':')?;
        let games = games.parse().ok().filter(|&games| games <= Self::MOST_GAMES)?;
        let wins = wins.split_terminator(',').map(|it| it.parse().ok()).collect::<Option<_>>()?;
        let history = Self { games, wins };
        let is_whole = history.wins.len() as u32 == games.div_ceil(history.block());
        (is_whole && history.blocks().all(|(_, games, wins)| wins <= games)).then_some(history)
    }

    fn block(&self) -> u32 {
        SMALLEST_BLOCK * self.games.div_ceil(SMALLEST_BLOCK * MOST_BLOCKS).next_power_of_two()
    }

    pub fn add(&mut self, has_won: bool) {
        let block = self.block();
        self.games += 1;
        if self.block() > block {
            self.wins = self.wins.chunks(2).map(|pair| pair.iter().sum()).collect();
        }
        let blocks = self.games.div_ceil(self.block()) as usize;
        self.wins.resize(blocks, 0);
        self.wins[blocks - 1] += u32::from(has_won);
    }

    /// For each block: the number of its last game, its games, and its wins.
    pub fn blocks(&self) -> impl Iterator<Item = (u32, u32, u32)> {
        (0..).step_by(self.block() as usize).zip(&self.wins).map(|(before, &wins): (u32, _)| {
            let end = self.games.min(before + self.block());
            (end, end - before, wins)
        })
    }

    /// The games and the wins of the last two blocks.
    pub fn lately(&self) -> (u32, u32) {
        let last = self.blocks().skip(self.wins.len().saturating_sub(2));
        last.fold((0, 0), |sum, (_, games, wins)| (sum.0 + games, sum.1 + wins))
    }
}

impl fmt::Display for History {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let wins: Vec<String> = self.wins.iter().map(u32::to_string).collect();
        write!(out, "{}:{}", self.games, wins.join(","))
    }
}

#[test]
fn blocks_merge_without_losing_a_game() {
    let mut history = History::default();
    for game in 1..=1_000 {
        history.add(game % 4 == 0);
        assert_eq!(history.blocks().map(|(.., wins)| wins).sum::<u32>(), game / 4);
        assert_eq!(History::read(&history.to_string()).as_ref(), Some(&history));
    }
    assert_eq!((history.blocks().count(), history.lately()), (25, (80, 20)));
    assert_eq!(["7:1", "3:4", "x"].map(History::read), [None, None, None]);
}
