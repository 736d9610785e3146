//! The breakers that rate each guess by how it splits the suspects, and look no further.

use std::sync::OnceLock;

use super::breaker::best_guess;
use super::criterion::Criterion;
use super::sliced::{Batch, smallest_worst_case};
use super::split::{Packed, Split};
use super::{Answer, Code, Mastermind, Suspects};
use crate::computer::{Choice, Request};
use crate::random::Random;
use crate::{Fault, Strategy};

/// Past this many comparisons of a guess with a code, under a second's work, a sample is rated.
const MOST_PAIRS: usize = 80_000_000;
/// Against the clock, it allows itself this many for each millisecond,
const PAIRS_PER_MILLI: usize = 100_000;
/// and never fewer than this, which the classic game fits in.
const FEWEST_PAIRS: usize = 2_000_000;
/// Rating a guess costs about as much as this many comparisons, however few the codes.
const PAIRS_PER_GUESS: usize = 60;
/// A sample of the suspects has from this many, as time allows,
const SAMPLED_SUSPECTS: usize = 3_000;
/// up to this many, which is what memory allows.
const MOST_SUSPECTS: usize = 2_000_000;
/// The search for one guess of each kind gives up past this many codes, or against the clock, past
/// its share of them.
const LOOKED_THROUGH: usize = 600_000;

/// `worst-case` goes through every code, with no thought for symmetry, after this many rows,
const ROWS_TO_SPEND_SYMMETRY: usize = 2;
/// if there are no more than this.
const MOST_SWEPT: u32 = 300_000;

/// How much work a rating may take. One game after another can share it.
pub(super) struct Effort {
    most_pairs: usize,
    /// Every code as a guess, laid out when first needed.
    every_guess: OnceLock<Vec<Batch>>,
}

impl Effort {
    /// For a choice that may take this long.
    pub fn within(millis: Option<u32>) -> Self {
        let pairs = millis.map_or(MOST_PAIRS, |it| PAIRS_PER_MILLI.saturating_mul(it as usize));
        Self { most_pairs: pairs.clamp(FEWEST_PAIRS, MOST_PAIRS), every_guess: OnceLock::new() }
    }

    fn most_looked_through(&self) -> usize {
        (LOOKED_THROUGH as u64 * self.most_pairs as u64 / MOST_PAIRS as u64) as usize
    }
}

/// A guess, with what its strategy thinks of it.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Rated {
    /// The guess.
    pub guess: Code,
    /// The codes left at worst or on average, the bits, the groups or the pairs told apart.
    pub score: f64,
}

/// Guesses in the order that ties go: possible codes first, and then the lowest.
struct Pool {
    guesses: Vec<Code>,
    /// False if they are only a sample.
    is_whole: bool,
}

/// What the guesses are tried on.
enum Judge {
    Split(Criterion, Vec<Packed>),
    Pairs(Vec<[Packed; 2]>),
}

/// Everything that one choice is made from.
struct Contest {
    pool: Pool,
    judge: Judge,
    /// The comparisons that one guess takes.
    work: usize,
    exact: bool,
}

impl Mastermind {
    /// The guesses that a strategy rates, best first, and whether that took no sample. Unless
    /// it did, of guesses that are alike by symmetry only the lowest is there.
    pub fn ranking(
        &self,
        suspects: &Suspects,
        request: &Request,
    ) -> Result<(Vec<Rated>, bool), Fault> {
        let mut random = request.random_at(suspects.rows.len());
        let Contest { pool, judge, exact, .. } =
            self.contest(suspects, request.strategy, &mut random, &Effort::within(None))?;
        let mut rated: Vec<_> =
            pool.guesses.into_iter().map(|guess| (judge.rate(guess), guess)).collect();
        rated.sort_by_key(|&((cost, _), _)| cost);
        // A count of sampled codes stands for so many of them all.
        let scale = match &judge {
            Judge::Split(Criterion::WorstCase | Criterion::ExpectedSize, sample) => {
                suspects.codes().len() as f64 / sample.len() as f64
            }
            _ => 1.0,
        };
        let scaled =
            |((_, score), guess): ((i64, f64), Code)| Rated { guess, score: score * scale };
        Ok((rated.into_iter().map(scaled).collect(), exact))
    }

    /// The first guess of the [`ranking`](Self::ranking).
    pub(super) fn rated_guess(
        &self,
        suspects: &Suspects,
        strategy: Strategy,
        random: &mut Random,
        effort: &Effort,
    ) -> Result<Choice<Code>, Fault> {
        if let Some(guess) = perfect_guess(suspects).filter(|_| strategy != Strategy::MonteCarlo) {
            return Ok(Choice::plain(guess));
        }
        let (codes, size) = (suspects.codes(), self.shape.size());
        let pairs = u64::from(size) * codes.len() as u64;
        if Criterion::of(strategy) == Some(Criterion::WorstCase)
            && !self.only_possible_guesses
            && suspects.rows.len() >= ROWS_TO_SPEND_SYMMETRY
            && size <= MOST_SWEPT
            && pairs <= effort.most_pairs as u64
        {
            let every = effort.every_guess.get_or_init(|| Batch::all(&self.shape.all_codes()));
            let best = smallest_worst_case(&[&Batch::all(codes), every], codes);
            return Ok(Choice { nodes: pairs, ..Choice::plain(best.unwrap_or(codes[0])) });
        }
        let Contest { pool, judge, work, exact } =
            self.contest(suspects, strategy, random, effort)?;
        let guesses = pool.guesses.iter().copied();
        let best = match &judge {
            Judge::Split(Criterion::WorstCase, possible) if possible.len() == codes.len() => {
                smallest_worst_case(&[&Batch::all(&pool.guesses)], codes)
            }
            Judge::Split(criterion, possible) => best_guess(guesses, possible, *criterion),
            Judge::Pairs(_) => guesses.min_by_key(|&guess| judge.rate(guess).0),
        };
        let nodes = pool.guesses.len() as u64 * work as u64;
        Ok(Choice { nodes, exact, ..Choice::plain(best.unwrap_or(suspects.codes()[0])) })
    }

    fn contest(
        &self,
        suspects: &Suspects,
        strategy: Strategy,
        random: &mut Random,
        effort: &Effort,
    ) -> Result<Contest, Fault> {
        let codes = suspects.codes();
        if strategy == Strategy::MonteCarlo {
            let pairs: Vec<_> =
                (0..self.samples).filter_map(|_| draw_pair(codes, random)).collect();
            let work = 2 * pairs.len();
            let pool = self.pool(suspects, work, random, effort);
            return Ok(Contest { exact: pool.is_whole, pool, judge: Judge::Pairs(pairs), work });
        }
        let criterion = Criterion::of(strategy).ok_or(Fault::NotSearchable)?;
        let pool = self.pool(suspects, codes.len().min(SAMPLED_SUSPECTS), random, effort);
        let mut judges = codes.to_vec();
        random.sample(&mut judges, MOST_SUSPECTS.min(effort.most_pairs / pool.guesses.len()));
        let exact = pool.is_whole && judges.len() == codes.len();
        Ok(Contest {
            pool,
            judge: Judge::Split(criterion, Packed::all(&judges)),
            work: judges.len(),
            exact,
        })
    }

    /// As many guesses as there is time for, at `work` comparisons each.
    fn pool(&self, suspects: &Suspects, work: usize, random: &mut Random, effort: &Effort) -> Pool {
        let most = effort.most_pairs / (work + PAIRS_PER_GUESS);
        // With two codes left or one, nothing beats guessing one of them.
        let only_possible = self.only_possible_guesses || suspects.codes().len() <= 2;
        let symmetry = suspects.symmetry();
        let kinds = match only_possible && suspects.codes().len() <= most {
            true => Some(
                suspects.codes().iter().copied().filter(|&it| symmetry.is_lowest(it)).collect(),
            ),
            false => symmetry.guesses(
                self.shape,
                suspects.absent_colours(),
                effort.most_looked_through(),
            ),
        };
        let mut is_whole = kinds.is_some();
        let (mut guesses, mut others): (Vec<Code>, Vec<Code>) = match kinds {
            Some(kinds) => kinds.into_iter().partition(|&guess| suspects.has(guess)),
            None => (
                suspects.codes().to_vec(),
                (0..most / 2).map(|_| self.shape.draw(random)).collect(),
            ),
        };
        others.retain(|&other| !only_possible && !suspects.has(other));
        if guesses.len() + others.len() > most {
            is_whole = false;
            random.sample(&mut guesses, most - others.len().min(most / 2));
            random.sample(&mut others, most - guesses.len());
        }
        if !is_whole {
            for drawn in [&mut guesses, &mut others] {
                drawn.sort_unstable();
                drawn.dedup();
            }
        }
        guesses.extend(others);
        Pool { guesses, is_whole }
    }
}

impl Judge {
    /// A cost, of which lower is better, and the same as a score for a person.
    fn rate(&self, guess: Code) -> (i64, f64) {
        match self {
            Self::Split(criterion, possible) => {
                let split = Split::new(possible, guess);
                (criterion.cost(&split), criterion.score(&split))
            }
            Self::Pairs(pairs) => {
                let (pegs, guess) = (guess.len() as u8, Packed::from(guess));
                let told_apart =
                    pairs.iter().filter(|[a, b]| a.answer(guess, pegs) != b.answer(guess, pegs));
                let count = told_apart.count();
                (-(count as i64), count as f64)
            }
        }
    }
}

/// The lowest possible code that gives every suspect an answer of its own. By any measure, no
/// guess is better.
pub(super) fn perfect_guess(suspects: &Suspects) -> Option<Code> {
    let codes = Some(suspects.codes()).filter(|codes| codes.len() <= Answer::COUNT)?;
    let packed = Packed::all(codes);
    codes.iter().copied().find(|&guess| Split::new(&packed, guess).sizes().all(|size| size <= 1))
}

/// Two different codes, if there are two.
fn draw_pair(codes: &[Code], random: &mut Random) -> Option<[Packed; 2]> {
    (codes.len() > 1).then(|| {
        let first = random.below(codes.len());
        let second = (first + 1 + random.below(codes.len() - 1)) % codes.len();
        [codes[first].into(), codes[second].into()]
    })
}
