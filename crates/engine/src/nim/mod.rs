//! Nim.
//!
//! Two players in turn take an allowed number of matches from one heap, and a player with no move
//! loses. Where the last match loses, no move may empty the table: whoever is left with the last
//! match has no move.

mod amounts;
mod cache;
mod computer;
mod machine;
mod one_heap;
mod remoteness;
mod theory;

pub use amounts::Amounts;
pub use machine::{Cup, Machine, Opponent};
pub use theory::Theory;

use self::cache::Cache;
use crate::link::{Names, items, join, number};
use crate::{Error, Fact, Fault, Game, Limit, Link, Outcome, Rules, Strategy};

const MOST_HEAPS: usize = Limit::Heaps.most();
const MOST_MATCHES: u32 = 1_000_000;
const LONGEST_RACE: u32 = 100;
const COUNTS_UP: &Names<bool> = &[("down", false), ("up", true)];
const LAST_LOSES: &Names<bool> = &[("loses", true), ("wins", false)];

/// The heaps at the start, what may be taken, and what the last match does.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Nim {
    heaps: Vec<u32>,
    amounts: Amounts,
    last_loses: bool,
    first: u8,
    counts_up: bool,
    cache: Cache,
}

/// The matches on the table, and whose turn it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    heaps: [u32; MOST_HEAPS],
    total: u32,
    turn: u8,
}

/// Matches taken from one heap. Written `d3`, or `3` where there is one heap.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    /// The heap, from 0.
    pub heap: usize,
    /// How many matches.
    pub amount: u32,
}

impl Position {
    /// The matches left in a heap.
    pub fn heap(&self, heap: usize) -> u32 {
        self.heaps.get(heap).copied().unwrap_or(0)
    }

    /// The matches left in all.
    pub fn total(&self) -> u32 {
        self.total
    }
}

impl Nim {
    /// The size of each heap at the start.
    pub fn heaps(&self) -> &[u32] {
        &self.heaps
    }

    /// How many matches a move may take.
    pub fn amounts(&self) -> &Amounts {
        &self.amounts
    }

    /// Whether taking the last match loses.
    pub fn last_loses(&self) -> bool {
        self.last_loses
    }

    /// Whether the game is told as a race up to a number, in place of matches that run out.
    pub fn counts_up(&self) -> bool {
        self.counts_up
    }

    /// The letter that names a heap in a move.
    pub fn heap_letter(heap: usize) -> char {
        char::from(b'a' + heap as u8)
    }

    /// The most that the table can spare from a heap, whatever the amounts.
    pub fn spare(&self, position: &Position, heap: usize) -> u32 {
        position.heap(heap).min(position.total.saturating_sub(self.last_loses.into()))
    }
}

impl Rules for Nim {
    const NAME: &'static str = "nim";
    type Position = Position;
    type Move = Move;

    fn read(link: &Link) -> Result<Self, Error> {
        let nim = Self {
            heaps: link.read("heaps", read_heaps)?.unwrap_or_else(|| vec![20]),
            amounts: link.read("take", Amounts::parse)?.unwrap_or(Amounts::Range(1, 3)),
            last_loses: link.choice("last", LAST_LOSES)?.unwrap_or(true),
            first: link.number("first", 1..=2)?.map_or(0, |first| first as u8 - 1),
            counts_up: link.choice("count", COUNTS_UP)?.unwrap_or(false),
            cache: Cache::default(),
        };
        if nim.last_loses && !nim.amounts.allows(1) {
            return Err(link.blame("take", Fault::OneNotAllowed));
        }
        if nim.counts_up && !matches!(nim.heaps[..], [..=LONGEST_RACE]) {
            return Err(link.blame("count", Fault::NotARace { most: LONGEST_RACE }));
        }
        Ok(nim)
    }

    fn write(&self, link: &mut Link) {
        link.set("heaps", join(&self.heaps, ','));
        link.set("take", &self.amounts);
        link.set_choice("last", LAST_LOSES, self.last_loses);
        if self.first > 0 {
            link.set("first", self.first + 1);
        }
        if self.counts_up {
            link.set_choice("count", COUNTS_UP, true);
        }
    }

    fn strategies(&self, _seat: usize) -> Vec<Strategy> {
        Strategy::for_searchable_games(&[Strategy::FirstWin])
    }

    fn start(&self) -> Position {
        let mut heaps = [0; MOST_HEAPS];
        heaps[..self.heaps.len()].copy_from_slice(&self.heaps);
        Position { heaps, total: heaps.iter().sum(), turn: self.first }
    }

    fn restarted_at(&self, position: &Position) -> Option<Self> {
        let heaps = position.heaps[..self.heaps.len()].to_vec();
        (position.turn == self.first && position.total > 0).then(|| Self {
            heaps,
            cache: Cache::default(),
            ..self.clone()
        })
    }

    fn turn(&self, position: &Position) -> usize {
        position.turn.into()
    }

    fn outcome(&self, position: &Position) -> Option<Outcome> {
        self.moves(position).next().is_none().then_some(Outcome::Win(1 - self.turn(position)))
    }

    fn describe(&self, position: &Position) -> Vec<(&'static str, Fact)> {
        vec![(
            "heaps",
            Fact::list((0..self.heaps.len()).map(|heap| Fact::Number(position.heap(heap)))),
        )]
    }

    fn parse_move(&self, text: &str) -> Result<Move, Fault> {
        let single = self.heaps.len() == 1;
        let lower = text.to_ascii_lowercase();
        let lettered = (0..self.heaps.len())
            .find_map(|heap| Some((heap, lower.strip_prefix(Self::heap_letter(heap))?)));
        lettered
            .or(single.then_some((0, text)))
            .and_then(|(heap, amount)| Some(Move { heap, amount: amount.parse().ok()? }))
            .ok_or_else(|| Fault::not_like(text, if single { "2" } else { "b2" }))
    }

    fn print_move(&self, Move { heap, amount }: Move) -> String {
        match self.heaps.len() {
            1 => amount.to_string(),
            _ => format!("{}{amount}", Self::heap_letter(heap)),
        }
    }

    fn try_play(&self, position: &Position, played: Move) -> Result<Position, Fault> {
        if !self.amounts.allows(played.amount) {
            Err(Fault::AmountNotAllowed(played.amount))
        } else if played.amount > position.heap(played.heap) {
            Err(Fault::HeapTooSmall(position.heap(played.heap)))
        } else if played.amount > self.spare(position, played.heap) {
            Err(Fault::TakesLastMatch)
        } else {
            Ok(self.play(position, played))
        }
    }
}

impl Game for Nim {
    fn moves(&self, position: &Position) -> impl Iterator<Item = Move> {
        let mut last = Move { heap: 0, amount: 0 };
        std::iter::from_fn(move || {
            while last.heap < self.heaps.len() {
                match self.amounts.after(last.amount) {
                    Some(amount) if amount <= self.spare(position, last.heap) => {
                        last.amount = amount;
                        return Some(last);
                    }
                    _ => last = Move { heap: last.heap + 1, amount: 0 },
                }
            }
            None
        })
    }

    fn play(&self, position: &Position, Move { heap, amount }: Move) -> Position {
        let mut heaps = position.heaps;
        heaps[heap] -= amount;
        Position { heaps, total: position.total - amount, turn: 1 - position.turn }
    }
}

fn read_heaps(list: &str) -> Result<Vec<u32>, Fault> {
    // `1,000` is more likely a thousand than two heaps.
    if items(list).any(|size| size.len() == 3 && size.starts_with('0')) {
        return Err(Fault::not_like(list, "1000"));
    }
    Limit::Heaps.check(items(list).count())?;
    let heaps: Vec<u32> =
        items(list).map(|size| number(size, 0..=MOST_MATCHES)).collect::<Result<_, _>>()?;
    if heaps.iter().all(|&size| size == 0) { Err(Fault::Empty) } else { Ok(heaps) }
}
