//! What the two exact searches share: a table of answers, the guesses worth trying, and a memo.

use std::cell::OnceCell;
use std::cmp::Reverse;

use rustc_hash::FxHashMap;

use crate::Fault;
use crate::computer::Budget;
use crate::mastermind::sliced::Census;
use crate::mastermind::split::Packed;
use crate::mastermind::symmetry::{Symmetry, lowest};
use crate::mastermind::{Answer, Code, Mastermind, Suspects};

/// The table of answers takes a byte for each guess and suspect.
const MOST_ANSWERS: usize = 64 << 20;
const MOST_GUESSES: usize = 300_000;
/// Past this the memo takes no new entry, so that a long search cannot run out of memory.
const MOST_REMEMBERED: usize = 800_000;

/// A census gets through about this many pairs in the time of one comparison.
const PAIRS_PER_COMPARISON: usize = 8;

const ONE_IN_EACH_BYTE: [u128; 16] = {
    let (mut ones, mut byte) = ([0; 16], 0);
    while byte < 16 {
        ones[byte] = 1 << (8 * byte);
        byte += 1;
    }
    ones
};

/// A suspect, by its place in the list.
pub(super) type Suspect = u16;
/// A guess, by its place in the list.
pub(super) type Guess = u32;

/// One search. Its memo serves one goal only.
pub(in crate::mastermind) struct Solver<'a, 'w> {
    guesses: Vec<Code>,
    palettes: Vec<u16>,
    /// Each suspect, as a guess.
    as_guess: Vec<Guess>,
    /// A line for each guess, with the index of the answer that each suspect gives it.
    answers: Vec<u8>,
    /// A quicker way through all the guesses, if there is room for it.
    pub(super) census: Option<Census>,
    pub(super) winning_answer: usize,
    repeats: bool,
    only_possible: bool,
    memo: FxHashMap<Box<[Suspect]>, Known>,
    pub(super) budget: &'a mut Budget<'w>,
}

/// What the search has learnt about a set of suspects: its cost is from `least` to `most`.
#[derive(Clone, Copy)]
pub(super) struct Known {
    pub least: u32,
    pub most: u32,
}

/// The guesses so far, as far as they matter to the next. All the answers to a guess share one.
pub(super) struct Path {
    symmetry: Symmetry,
    kinds: OnceCell<Vec<Guess>>,
}

impl From<Symmetry> for Path {
    fn from(symmetry: Symmetry) -> Self {
        Self { symmetry, kinds: OnceCell::new() }
    }
}

impl<'a, 'w> Solver<'a, 'w> {
    /// `None` if the table of answers would be too large, or the budget runs out while it is made.
    pub fn new(game: &Mastermind, suspects: &Suspects, budget: &'a mut Budget<'w>) -> Option<Self> {
        let (shape, codes, only_possible) =
            (game.shape, suspects.codes(), game.only_possible_guesses);
        let guesses = match only_possible {
            true => codes.to_vec(),
            false => Symmetry::none().guesses(shape, suspects.absent_colours(), MOST_GUESSES)?,
        };
        if guesses.len().saturating_mul(codes.len()) > MOST_ANSWERS {
            return None;
        }
        let (secrets, pegs) = (Packed::all(codes), shape.pegs());
        let mut answers = Vec::with_capacity(guesses.len() * codes.len());
        for guess in Packed::all(&guesses) {
            answers.extend(secrets.iter().map(|secret| secret.answer(guess, pegs).index() as u8));
            budget.spend(secrets.len() as u64).ok()?;
        }
        Some(Self {
            census: (!only_possible).then(|| Census::new(&guesses, codes)).flatten(),
            palettes: guesses.iter().map(|guess| guess.palette()).collect(),
            as_guess: codes
                .iter()
                .map(|code| guesses.partition_point(|it| it < code) as Guess)
                .collect(),
            guesses,
            answers,
            winning_answer: Answer { black: pegs, white: 0 }.index(),
            repeats: shape.repeats(),
            only_possible,
            memo: FxHashMap::default(),
            budget,
        })
    }

    pub(super) fn everyone(&self) -> Vec<Suspect> {
        (0..self.as_guess.len() as Suspect).collect()
    }

    pub(super) fn code(&self, guess: Guess) -> Code {
        self.guesses[guess as usize]
    }

    pub(super) fn as_guess(&self, suspect: Suspect) -> Guess {
        self.as_guess[usize::from(suspect)]
    }

    pub(super) fn after(&self, path: &Path, guess: Guess) -> Path {
        path.symmetry.after(self.code(guess)).into()
    }

    /// The guesses worth trying on a set. They are paid for here, from the budget.
    pub(super) fn guesses(&mut self, set: &[Suspect], path: &Path) -> Result<Vec<Guess>, Fault> {
        let is_lowest = |&guess: &Guess| self.is_lowest(guess, path);
        let guesses: Vec<Guess> = if self.only_possible {
            set.iter().map(|&suspect| self.as_guess(suspect)).filter(is_lowest).collect()
        } else {
            let (all, absent) = (0..self.guesses.len() as Guess, self.absent(set));
            let kinds = path.kinds.get_or_init(|| all.filter(is_lowest).collect()).iter().copied();
            kinds.filter(|&guess| self.takes_the_lowest(guess, absent)).collect()
        };
        self.budget.spend((guesses.len() * set.len()) as u64)?;
        Ok(guesses)
    }

    /// Pays for a census of a set, which is several times quicker than comparing codes one by one.
    pub(super) fn pay_for_a_census(&mut self, set: &[Suspect]) -> Result<(), Fault> {
        self.budget.spend((self.guesses.len() * set.len() / PAIRS_PER_COMPARISON) as u64)
    }

    /// Whether a guess stands for its kind, by the symmetry that the path has left.
    pub(super) fn is_lowest(&self, guess: Guess, path: &Path) -> bool {
        path.symmetry.is_spent() || path.symmetry.is_lowest(self.code(guess))
    }

    /// The colours that no suspect has, as bits.
    pub(super) fn absent(&self, set: &[Suspect]) -> u16 {
        !set.iter().fold(0, |present, &it| present | self.palettes[self.as_guess(it) as usize])
    }

    /// Absent colours are all alike. This tells whether a guess takes the lowest of them.
    pub(super) fn takes_the_lowest(&self, guess: Guess, absent: u16) -> bool {
        let palette = self.palettes[guess as usize];
        let (taken, left) = (palette & absent, absent & !palette);
        if self.repeats { taken <= lowest(absent) } else { left == 0 || taken < lowest(left) }
    }

    /// The index of the answer that each suspect gives to a guess.
    #[inline]
    pub(super) fn answers(&self, set: &[Suspect], guess: Guess) -> impl Iterator<Item = usize> {
        let width = self.as_guess.len();
        let line = &self.answers[guess as usize * width..][..width];
        set.iter().map(|&suspect| usize::from(line[usize::from(suspect)]))
    }

    /// The size of each answer's group. The winning group is left empty: it needs no more guesses.
    #[inline]
    pub(super) fn sizes(&self, set: &[Suspect], guess: Guess) -> [u16; Answer::COUNT] {
        let mut sizes = [0; Answer::COUNT];
        if self.winning_answer < ONE_IN_EACH_BYTE.len() {
            // All the counts fit in one register, a byte each, which is quicker than memory.
            for part in set.chunks(u8::MAX.into()) {
                let counts: u128 =
                    self.answers(part, guess).map(|answer| ONE_IN_EACH_BYTE[answer % 16]).sum();
                sizes
                    .iter_mut()
                    .zip(counts.to_le_bytes())
                    .for_each(|(size, count)| *size += u16::from(count));
            }
        } else {
            self.answers(set, guess).for_each(|answer| sizes[answer] += 1);
        }
        sizes[self.winning_answer] = 0;
        sizes
    }

    /// The groups that a guess leaves to be solved, largest first.
    pub(super) fn groups(&self, set: &[Suspect], guess: Guess) -> Vec<Vec<Suspect>> {
        let sizes = self.sizes(set, guess);
        let mut groups: Vec<Vec<Suspect>> = sizes[..self.winning_answer]
            .iter()
            .map(|&size| Vec::with_capacity(size.into()))
            .collect();
        for (&suspect, answer) in set.iter().zip(self.answers(set, guess)) {
            if let Some(group) = groups.get_mut(answer) {
                group.push(suspect);
            }
        }
        groups.retain(|group| !group.is_empty());
        groups.sort_by_key(|group| Reverse(group.len()));
        groups
    }

    pub(super) fn recall(&self, set: &[Suspect]) -> Option<Known> {
        self.memo.get(set).copied()
    }

    pub(super) fn remember(&mut self, set: &[Suspect], known: Known) {
        if let Some(old) = self.memo.get_mut(set) {
            *old = Known { least: old.least.max(known.least), most: old.most.min(known.most) };
        } else if self.memo.len() < MOST_REMEMBERED {
            self.memo.insert(set.into(), known);
        }
    }
}
