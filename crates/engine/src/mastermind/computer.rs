//! How the computer plays Mastermind. Nothing here reads the secret.

use std::cmp::Reverse;

use super::breaker::{best_guess, keep_possible};
use super::criterion::{Criterion, Split};
use super::{Code, MAKER, Mastermind, Move, Position, Row};
use crate::computer::{Choice, Computer, Request, Watcher};
use crate::random::Random;
use crate::{Fault, Rules, Strategy};

/// Past this many pairs of a guess and a code, about half a second's work, both are sampled.
const MOST_PAIRS: usize = 24_000_000;
const SAMPLED_POSSIBLE_CODES: usize = 1_500;
const SAMPLED_OTHER_CODES: usize = 3_000;
/// How often `easy` overlooks each earlier row, out of a hundred.
const OVERLOOKS: usize = 55;

impl Computer for Mastermind {
    fn choose(
        &self,
        position: &Position,
        request: &Request,
        _watcher: &mut dyn Watcher,
    ) -> Result<Choice<Move>, Fault> {
        let possible = keep_possible(self.shape.all_codes(), &position.rows);
        let lowest = *possible.first().ok_or(Fault::NoCodeFits)?;
        if self.turn(position) == MAKER {
            return most_evasive_reply(&possible, position.unanswered.ok_or(Fault::MakerToPlay)?);
        }
        let plain = |guess| Ok(Choice::plain(Move::Guess(guess)));
        if let Some(opening) = self.opening.filter(|_| position.rows.is_empty()) {
            return plain(opening);
        }
        let mut random = request.random();
        let criterion = match request.strategy {
            Strategy::First => return plain(lowest),
            Strategy::Easy => {
                return plain(self.careless_guess(position, &mut random).unwrap_or(lowest));
            }
            Strategy::Random | Strategy::Medium => {
                return plain(random.pick(&possible).unwrap_or(lowest));
            }
            Strategy::WorstCase | Strategy::Hard => Criterion::WorstCase,
            Strategy::ExpectedSize => Criterion::ExpectedSize,
            Strategy::Entropy => Criterion::Entropy,
            // On the classic board, this is the criterion that needs the fewest guesses.
            Strategy::MostParts | Strategy::Best => Criterion::MostParts,
            _ => return Err(Fault::NotSearchable),
        };
        self.rated_guess(possible, criterion, &mut random)
    }
}

impl Mastermind {
    /// A new guess that fits the last row, and those of the others that happen to be noticed.
    fn careless_guess(&self, position: &Position, random: &mut Random) -> Option<Code> {
        let mut noticed: Vec<Row> = position.rows.last().copied().into_iter().collect();
        noticed.extend(position.rows.iter().filter(|_| !random.chance(OVERLOOKS)));
        let mut codes = keep_possible(self.shape.all_codes(), &noticed);
        codes.retain(|&code| position.rows.iter().all(|row| row.guess != code));
        random.pick(&codes)
    }

    fn rated_guess(
        &self,
        mut possible: Vec<Code>,
        criterion: Criterion,
        random: &mut Random,
    ) -> Result<Choice<Move>, Fault> {
        // Ties go to a possible code, then to the lowest, so the guesses are listed in that order.
        // With two codes left or one, nothing beats guessing the first.
        let mut others = Vec::new();
        if !self.only_possible_guesses && possible.len() > 2 {
            others = self.shape.all_codes();
            let mut next_possible = possible.iter().peekable();
            others.retain(|code| next_possible.next_if_eq(&code).is_none());
        }
        let exact = (possible.len() + others.len()).saturating_mul(possible.len()) <= MOST_PAIRS;
        if !exact {
            sample(&mut possible, SAMPLED_POSSIBLE_CODES, random);
            sample(&mut others, SAMPLED_OTHER_CODES, random);
        }
        let guesses = [&possible[..], &others].concat();
        let guess = best_guess(&guesses, &possible, criterion).ok_or(Fault::NoCodeFits)?;
        let nodes = (guesses.len() * possible.len()) as u64;
        Ok(Choice { nodes, exact, ..Choice::plain(Move::Guess(guess)) })
    }
}

/// Keeps at most `count` of the codes, at random.
fn sample(codes: &mut Vec<Code>, count: usize, random: &mut Random) {
    for kept in 0..count.min(codes.len()) {
        let drawn = kept + random.below(codes.len() - kept);
        codes.swap(kept, drawn);
    }
    codes.truncate(count);
}

/// The pegs that keep most codes alive. Ties go to the fewest blacks, then the fewest whites.
fn most_evasive_reply(possible: &[Code], guess: Code) -> Result<Choice<Move>, Fault> {
    let largest = Split::new(possible, guess).groups().min_by_key(|&(_, size)| Reverse(size));
    let (answer, _) = largest.ok_or(Fault::NoCodeFits)?;
    Ok(Choice { nodes: possible.len() as u64, ..Choice::plain(Move::Reply(answer)) })
}
