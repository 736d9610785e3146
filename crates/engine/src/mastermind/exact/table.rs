//! The answer that each suspect gives to each guess, and the guesses worth trying.

use std::sync::OnceLock;

use super::fingerprint::{Fingerprint, Pegs, fingerprint};
use crate::computer::{Budget, Resources};
use crate::mastermind::sliced::Census;
use crate::mastermind::split::Packed;
use crate::mastermind::symmetry::{Symmetry, lowest};
use crate::mastermind::{Answer, Code, Mastermind, Shape, Suspects};

const MOST_GUESSES: usize = 300_000;
/// Threads share the making of a table in blocks of this size. The clock is read after so many blocks.
const BLOCK_OF_ANSWERS: usize = 1 << 16;
const BLOCKS_AT_A_TIME: usize = 16;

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

pub(super) struct Table {
    shape: Shape,
    guesses: Vec<Code>,
    palettes: Vec<u16>,
    /// Each suspect as a guess, and as its colours.
    as_guess: Vec<Guess>,
    as_pegs: Vec<Pegs>,
    /// A line for each guess, with the index of the answer that each suspect gives it.
    answers: Vec<u8>,
    /// A quicker way through all the guesses, if there is room for it.
    pub census: Option<Census>,
    pub winning_answer: usize,
    only_possible: bool,
}

/// The guesses so far, as far as they matter to the next. All the answers to a guess share one.
pub(super) struct Path {
    symmetry: Symmetry,
    kinds: OnceLock<Vec<Guess>>,
}

impl From<Symmetry> for Path {
    fn from(symmetry: Symmetry) -> Self {
        Self { symmetry, kinds: OnceLock::new() }
    }
}

impl Table {
    /// `None` if it would hold more answers than this, or the budget runs out while it is made.
    pub fn new(
        game: &Mastermind,
        suspects: &Suspects,
        most_answers: usize,
        resources: Resources,
        budget: &mut Budget,
    ) -> Option<Self> {
        let (shape, codes, only_possible) =
            (game.shape, suspects.codes(), game.only_possible_guesses);
        let guesses = match only_possible {
            true => codes.to_vec(),
            false => Symmetry::none().guesses(shape, suspects.absent_colours(), MOST_GUESSES)?,
        };
        if guesses.len().saturating_mul(codes.len()) > most_answers {
            return None;
        }
        let (secrets, pegs) = (Packed::all(codes), shape.pegs());
        let mut answers = Vec::with_capacity(guesses.len() * codes.len());
        let lines = |guesses: &[Code]| {
            let mut lines = Vec::with_capacity(guesses.len() * secrets.len());
            for guess in Packed::all(guesses) {
                lines.extend(secrets.iter().map(|secret| secret.answer(guess, pegs).index() as u8));
            }
            lines
        };
        let blocks = Vec::from_iter(guesses.chunks(BLOCK_OF_ANSWERS.div_ceil(codes.len())));
        for blocks in blocks.chunks(BLOCKS_AT_A_TIME) {
            for block in resources.share(blocks, budget.watcher, |block, _| lines(block)) {
                answers.extend(&block);
                budget.spend(block.len() as u64).ok()?;
            }
        }
        Some(Self::with(shape, guesses, codes, answers, only_possible))
    }

    fn with(
        shape: Shape,
        guesses: Vec<Code>,
        codes: &[Code],
        answers: Vec<u8>,
        only_possible: bool,
    ) -> Self {
        let as_guess = |code| guesses.partition_point(|it| it < code) as Guess;
        let as_pegs = |code: &Code| {
            let mut colours = code.colours();
            std::array::from_fn(|_| colours.next().unwrap_or(0))
        };
        Self {
            shape,
            census: (!only_possible).then(|| Census::new(&guesses, codes)).flatten(),
            palettes: guesses.iter().map(|guess| guess.palette()).collect(),
            as_guess: codes.iter().map(as_guess).collect(),
            as_pegs: codes.iter().map(as_pegs).collect(),
            guesses,
            answers,
            winning_answer: Answer { black: shape.pegs(), white: 0 }.index(),
            only_possible,
        }
    }

    /// A table for this set alone, if it would be much smaller. It then fits the processor's cache.
    pub fn narrowed(&self, set: &[Suspect]) -> Option<Self> {
        let is_worth_it =
            self.only_possible && set.len() >= 24 && self.guesses.len() > 4 * set.len().max(64);
        is_worth_it.then(|| {
            let guesses = set.iter().map(|&suspect| self.as_guess(suspect));
            let codes: Vec<Code> = guesses.clone().map(|guess| self.code(guess)).collect();
            let mut answers = Vec::with_capacity(set.len() * set.len());
            guesses.for_each(|guess| answers.extend(self.answers(set, guess).map(|it| it as u8)));
            Self::with(self.shape, codes.clone(), &codes, answers, true)
        })
    }

    pub fn everyone(&self) -> Vec<Suspect> {
        (0..self.as_guess.len() as Suspect).collect()
    }

    pub fn guess_count(&self) -> usize {
        self.guesses.len()
    }

    pub fn code(&self, guess: Guess) -> Code {
        self.guesses[guess as usize]
    }

    pub fn as_guess(&self, suspect: Suspect) -> Guess {
        self.as_guess[usize::from(suspect)]
    }

    pub fn fingerprint(&self, set: &[Suspect]) -> Fingerprint {
        fingerprint(set.iter().map(|&it| &self.as_pegs[usize::from(it)]), self.shape.pegs().into())
    }

    pub fn after(&self, path: &Path, guess: Guess) -> Path {
        path.symmetry.after(self.code(guess)).into()
    }

    /// One guess of each kind.
    pub fn guesses(&self, set: &[Suspect], path: &Path) -> Vec<Guess> {
        let is_lowest = |&guess: &Guess| self.is_lowest(guess, path);
        if self.only_possible {
            return set.iter().map(|&suspect| self.as_guess(suspect)).filter(is_lowest).collect();
        }
        let (all, absent) = (0..self.guesses.len() as Guess, self.absent(set));
        let kinds = path.kinds.get_or_init(|| all.filter(is_lowest).collect()).iter().copied();
        kinds.filter(|&guess| self.takes_the_lowest(guess, absent)).collect()
    }

    /// Tells whether a guess is among those that [`guesses`](Self::guesses) gives.
    pub fn stands_for_its_kind(&self, set: &[Suspect], path: &Path) -> impl Fn(Guess) -> bool {
        let absent = self.absent(set);
        move |guess| self.takes_the_lowest(guess, absent) && self.is_lowest(guess, path)
    }

    /// Whether a guess stands for its kind, by the symmetry that the path has left.
    fn is_lowest(&self, guess: Guess, path: &Path) -> bool {
        path.symmetry.is_spent() || path.symmetry.is_lowest(self.code(guess))
    }

    /// The colours that no suspect has, as bits.
    fn absent(&self, set: &[Suspect]) -> u16 {
        !set.iter().fold(0, |present, &it| present | self.palettes[self.as_guess(it) as usize])
    }

    /// Absent colours are all alike. This tells whether a guess takes the lowest of them.
    fn takes_the_lowest(&self, guess: Guess, absent: u16) -> bool {
        let palette = self.palettes[guess as usize];
        let (taken, left) = (palette & absent, absent & !palette);
        if self.shape.repeats() {
            taken <= lowest(absent)
        } else {
            left == 0 || taken < lowest(left)
        }
    }

    /// The index of the answer that each suspect gives to a guess.
    #[inline]
    fn answers(&self, set: &[Suspect], guess: Guess) -> impl Iterator<Item = usize> {
        let width = self.as_guess.len();
        let line = &self.answers[guess as usize * width..][..width];
        set.iter().map(|&suspect| usize::from(line[usize::from(suspect)]))
    }

    /// The answers that a guess can get, as bits.
    #[inline]
    pub fn answer_set(&self, set: &[Suspect], guess: Guess) -> u64 {
        self.answers(set, guess).fold(0, |seen, answer| seen | 1 << answer)
    }

    /// The size of each answer's group. The winning group is left empty: it needs no more guesses.
    #[inline]
    pub fn sizes(&self, set: &[Suspect], guess: Guess) -> [u16; Answer::COUNT] {
        let mut sizes = [0; Answer::COUNT];
        if self.winning_answer < ONE_IN_EACH_BYTE.len() && set.len() > 64 {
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

    /// The groups that a guess leaves to be solved. They are put side by side in `buffer`.
    pub fn groups<'r>(
        &self,
        set: &[Suspect],
        guess: Guess,
        buffer: &'r mut Vec<Suspect>,
    ) -> impl Iterator<Item = &'r [Suspect]> + use<'r> {
        let (sizes, mut ends, mut end) = (self.sizes(set, guess), [0; Answer::COUNT], 0);
        for answer in 0..=self.winning_answer {
            (ends[answer], end) = (end, end + sizes[answer]);
        }
        buffer.resize(set.len(), 0);
        for (&suspect, answer) in set.iter().zip(self.answers(set, guess)) {
            buffer[usize::from(ends[answer])] = suspect;
            ends[answer] += 1;
        }
        let filled = (0..self.winning_answer).filter(move |&answer| sizes[answer] > 0);
        let buffer = &buffer[..];
        filled
            .map(move |answer| &buffer[(ends[answer] - sizes[answer]).into()..ends[answer].into()])
    }
}
