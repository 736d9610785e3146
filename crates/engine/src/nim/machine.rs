//! The learning machine of unplugged lessons: a cup of tokens for each position.
//!
//! To move, it draws a token from the position's cup. After a win each token that it drew comes
//! back with a twin, and after a loss it is thrown away. An empty cup is filled afresh.

use std::fmt;

use super::{Move, Nim, Position, Theory};
use crate::link::{items, join, number};
use crate::random::{Purpose, Random};
use crate::{Fault, Game, Limit, Outcome, Rules};

/// A machine for one game of Nim. It prints as its tokens, cup by cup: `2,2.0,1.0.5`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Machine {
    nim: Nim,
    /// A cup for every position, even one with no move, in the order of [`Machine::place`].
    cups: Vec<Cup>,
}

/// The tokens for one position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cup {
    position: Position,
    tokens: Vec<(Move, u32)>,
}

/// Whom a machine trains against.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Opponent {
    /// Plays any move.
    Random,
    /// Plays any winning move, or failing that any move.
    Perfect,
    /// The machine itself, which then learns from both sides.
    Itself,
}

impl Cup {
    /// The matches that this cup is for, whoever is to move.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// Each move, with its number of tokens.
    pub fn tokens(&self) -> &[(Move, u32)] {
        &self.tokens
    }

    fn fill(&mut self) {
        self.tokens.iter_mut().for_each(|(_, count)| *count = Machine::FIRST_TOKENS);
    }

    fn total(&self) -> u32 {
        self.tokens.iter().map(|(_, count)| count).sum()
    }

    fn draw(&self, random: &mut Random) -> Option<Move> {
        let mut tokens =
            self.tokens.iter().flat_map(|&(played, count)| (0..count).map(move |_| played));
        tokens.nth(random.below(self.total().max(1) as usize))
    }
}

impl Machine {
    /// A full cup has this many tokens for each move.
    pub const FIRST_TOKENS: u32 = 2;
    /// A cup has no room for more of one kind, so that a class can still count them.
    pub const MOST_TOKENS: u32 = 12;

    /// A machine that knows nothing. It fails past [`Limit::MachineMoves`].
    pub fn new(nim: &Nim) -> Result<Self, Fault> {
        let sizes = nim.heaps.iter().map(|&size| size as usize + 1);
        let positions = sizes.fold(1, usize::saturating_mul);
        Limit::MachineMoves.check(positions)?;
        let (mut cups, mut moves) = (Vec::new(), 0);
        for mut place in 0..positions as u32 {
            let mut position = nim.start();
            for (heap, &start) in nim.heaps.iter().enumerate().rev() {
                position.heaps[heap] = place % (start + 1);
                place /= start + 1;
            }
            position.total = position.heaps.iter().sum();
            let tokens: Vec<_> = nim.moves(&position).map(|it| (it, Self::FIRST_TOKENS)).collect();
            moves += tokens.len();
            Limit::MachineMoves.check(moves)?;
            cups.push(Cup { position, tokens });
        }
        Ok(Self { nim: nim.clone(), cups })
    }

    /// Reads what a machine for these rules printed.
    pub fn read(nim: &Nim, text: &str) -> Result<Self, Fault> {
        let mut machine = Self::new(nim)?;
        Fault::check_count(items(text).count(), machine.cups().count())?;
        let cups = machine.cups.iter_mut().filter(|cup| !cup.tokens.is_empty());
        for (cup, counts) in cups.zip(items(text)) {
            Fault::check_count(counts.split('.').count(), cup.tokens.len())?;
            for ((_, count), written) in cup.tokens.iter_mut().zip(counts.split('.')) {
                *count = number(written, 0..=Self::MOST_TOKENS)?;
            }
            if cup.total() == 0 {
                cup.fill();
            }
        }
        Ok(machine)
    }

    /// The cups of the positions that have a move, from the end of the game up.
    pub fn cups(&self) -> impl Iterator<Item = &Cup> {
        self.cups.iter().filter(|cup| !cup.tokens.is_empty())
    }

    /// Counts the heaps as the digits of one number.
    fn place(&self, position: &Position) -> usize {
        let digits = self.nim.heaps.iter().zip(position.heaps);
        digits.fold(0, |place, (start, left)| place * (start + 1) + left) as usize
    }

    /// Draws a move for a position of its game, unless that is over.
    pub fn draw(&self, position: &Position, seed: u32) -> Option<Move> {
        self.cups.get(self.place(position))?.draw(&mut chance(seed, position))
    }

    /// Learns from the moves that one seat played in a finished game.
    pub fn learn(&mut self, moves: &[Move], seat: usize) -> Result<(), Fault> {
        let (mut position, mut drawn) = (self.nim.start(), Vec::new());
        for &played in moves {
            if self.nim.turn(&position) == seat {
                drawn.push((self.place(&position), played));
            }
            position = self.nim.try_play(&position, played)?;
        }
        let has_won = self.nim.outcome(&position).ok_or(Fault::Illegal)? == Outcome::Win(seat);
        for (place, played) in drawn {
            let cup = &mut self.cups[place];
            for (_, count) in cup.tokens.iter_mut().filter(|(token, _)| *token == played) {
                *count = match has_won {
                    true => (*count + 1).min(Self::MOST_TOKENS),
                    false => count.saturating_sub(1),
                };
            }
            if cup.total() == 0 {
                cup.fill();
            }
        }
        Ok(())
    }

    /// Plays one game from this seat, learns from it, and tells whether it won.
    pub fn train(&mut self, seat: usize, opponent: Opponent, seed: u32) -> bool {
        let (nim, theory) = (self.nim.clone(), Theory::new(&self.nim));
        let (mut position, mut moves) = (nim.start(), Vec::new());
        loop {
            let mut choices: Vec<Move> = nim.moves(&position).collect();
            if opponent == Opponent::Perfect && theory.is_won(&position) {
                choices.retain(|&played| !theory.is_won(&nim.play(&position, played)));
            }
            let played = match nim.turn(&position) == seat || opponent == Opponent::Itself {
                true => self.draw(&position, seed),
                false => chance(seed, &position).pick(&choices),
            };
            let Some(played) = played else { break };
            moves.push(played);
            position = nim.play(&position, played);
        }
        for learner in [seat].into_iter().chain((opponent == Opponent::Itself).then_some(1 - seat))
        {
            self.learn(&moves, learner).expect("the game was played to its end");
        }
        nim.turn(&position) != seat
    }

    /// Whether it wins from this seat whatever it draws, and whatever the other player does.
    pub fn is_unbeatable(&self, seat: usize) -> bool {
        // A move leads to an earlier cup. For each: is it sure to win if it moves, and if it waits?
        let mut sure: Vec<[bool; 2]> = Vec::new();
        for Cup { position, tokens } in &self.cups {
            let after = |played| sure[self.place(&self.nim.play(position, played))];
            let moving = tokens.iter().all(|&(played, count)| count == 0 || after(played)[1]);
            let waiting = tokens.iter().all(|&(played, _)| after(played)[0]);
            sure.push([moving && !tokens.is_empty(), waiting]);
        }
        let start = self.nim.start();
        sure[self.place(&start)][usize::from(self.nim.turn(&start) != seat)]
    }
}

/// No two positions of one game have as many matches, so each move has a draw of its own.
fn chance(seed: u32, position: &Position) -> Random {
    Random::new(seed, Purpose::Machine, position.total as usize)
}

impl fmt::Display for Machine {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let counts = |cup: &Cup| join(cup.tokens.iter().map(|(_, count)| count), '.');
        out.write_str(&join(self.cups().map(counts), ','))
    }
}
