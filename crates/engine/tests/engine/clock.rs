//! A choice against the clock. The clock here is a count of its own readings, so nothing is timed.

use plyground_engine::computer::{Choice, Computer, Request, Watcher};
use plyground_engine::mastermind::{Mastermind, Move};
use plyground_engine::nim::Nim;
use plyground_engine::{Record, Strategy};

use crate::support::{choose, open};

/// Each reading takes a millisecond.
#[derive(Default)]
struct Readings(u32);

impl Watcher for Readings {
    fn tick(&mut self, _nodes: u64) -> u32 {
        self.0 += 1;
        self.0
    }
}

/// The choice, once it is checked that the search watched the clock, and stopped in time.
fn hurried<G: Computer>(record: &Record<G>, strategy: Strategy) -> Choice<G::Move> {
    let (mut request, mut clock) = (Request::new(record, strategy), Readings::default());
    request.millis = Some(20);
    let choice = record.rules().choose(record.position(), &request, &mut clock).unwrap();
    assert!((10..25).contains(&clock.0), "{strategy:?} read the clock {} times", clock.0);
    assert!(record.rules().try_play(record.position(), choice.chosen).is_ok() && !choice.exact);
    choice
}

#[test]
fn millions_of_moves_are_not_all_looked_at() {
    let record = open::<Nim>("nim?heaps=1000000,1000000,1000000&take=any");
    assert_eq!(hurried(&record, Strategy::Minimax).value, None);
    hurried(&record, Strategy::Hard);
}

#[test]
fn millions_of_codes_are_not_all_listed_or_compared() {
    let record = open::<Mastermind>("mastermind?pegs=7&colours=10&moves=1123456");
    for strategy in [Strategy::Hard, Strategy::Entropy, Strategy::Optimal, Strategy::Best] {
        assert!(hurried(&record, strategy).nodes <= 2_000_000, "{strategy:?}");
    }
    let Move::Guess(guess) = hurried(&record, Strategy::Medium).chosen else { panic!() };
    assert!(record.position().rows()[0].fits(guess));
    hurried(
        &open::<Mastermind>("mastermind?pegs=7&colours=10&seats=evil,human&moves=1123456"),
        Strategy::Evil,
    );
}

#[test]
fn a_short_time_changes_nothing_in_the_classic_game() {
    let record = open::<Mastermind>("mastermind?moves=1122");
    let mut request = Request::new(&record, Strategy::Hard);
    request.millis = Some(1);
    let choice = record.rules().choose(record.position(), &request, &mut Readings(9)).unwrap();
    assert_eq!(choice, choose(&record, Strategy::Hard));
}

#[test]
fn a_short_time_hides_no_win_in_one() {
    let record = open::<Nim>("nim?heaps=1000000&take=any&last=wins");
    for level in Strategy::LEVELS {
        let mut request = Request::new(&record, level);
        request.millis = Some(1);
        let choice = record.rules().choose(record.position(), &request, &mut Readings(9)).unwrap();
        assert_eq!(choice.chosen.amount, 1_000_000, "{level:?}");
    }
}
