//! The daily challenges: the same for ever, and a year of them fit to be set.

use std::collections::BTreeSet;

use plyground_engine::checkers::{Checkers, Position};
use plyground_engine::letters::Letters;
use plyground_engine::mastermind::Mastermind;
use plyground_engine::nim::Nim;
use plyground_engine::search::{Options, search};
use plyground_engine::{Game, Link, Record, Rules};
use plyground_jobs::Job;
use plyground_jobs::daily::{Challenge, Daily};

/// 1 January 2027.
const NEW_YEAR: u32 = 20_819;

fn challenges(day: u32, deck: &str) -> Vec<Challenge> {
    Daily { day, deck: deck.into() }.run(&mut ()).unwrap()
}

fn record<R: Rules>(challenge: &Challenge) -> Record<R> {
    Record::read(&Link::parse(&challenge.link).unwrap()).unwrap()
}

#[test]
fn a_days_challenges_never_change() {
    let golden = include_str!("../../../../tests/golden/daily.txt");
    let lines: Vec<&str> = golden.lines().filter(|line| !line.starts_with('#')).collect();
    assert!(!lines.is_empty());
    for day in lines.chunks(4) {
        let [number, deck] = [0, 1].map(|place| day[0].split(' ').nth(place).unwrap());
        let made = challenges(number.parse().unwrap(), deck);
        assert_eq!(
            Vec::from_iter(made.iter().map(|it| format!("{number} {deck} {} {}", it.par, it.link))),
            day
        );
    }
}

#[test]
fn a_year_has_no_repeat_and_no_trivial_challenge() {
    let (mut seen, mut checksum) = (BTreeSet::new(), 0_u64);
    for day in NEW_YEAR - 7..NEW_YEAR + 365 {
        let [code, nim, checkers, letters] = &challenges(day, ["en", "fr"][day as usize % 2])[..]
        else {
            panic!()
        };
        for byte in [code, nim, checkers, letters]
            .iter()
            .flat_map(|it| format!("{} {}", it.par, it.link).into_bytes())
        {
            checksum = checksum.wrapping_mul(31).wrapping_add(byte.into());
        }
        assert!(code.par >= 4 && nim.par >= 4 && checkers.par >= 4 && letters.par >= 1, "{day}");
        for puzzle in [
            format!("{:?}", record::<Mastermind>(code).rules().secret()),
            format!("{:?}", record::<Nim>(nim).rules()),
            format!("{:?}", record::<Checkers>(checkers).position()),
            format!("{:?}", record::<Letters>(letters).rules().pile()),
        ] {
            assert!(seen.insert(puzzle.clone()), "{day} repeats {puzzle}");
        }
    }
    assert_eq!(checksum, 2_197_710_672_695_400_641, "a challenge of this year has changed");
}

/// The fewest moves that bring the marbles home, by trying every move at each turn.
fn fewest_moves(game: &Checkers) -> u32 {
    let mut reached: Vec<Position> = vec![game.start()];
    for moves in 1.. {
        reached = reached
            .iter()
            .flat_map(|from| game.moves(from).map(|it| game.play(from, it)))
            .collect();
        if reached.iter().any(|position| game.outcome(position).is_some()) {
            return moves;
        }
        let mut armies = BTreeSet::new();
        reached.retain(|position| {
            armies.insert(Vec::from_iter(position.army(0).map(|hole| hole.place())))
        });
    }
    unreachable!()
}

#[test]
fn a_plain_search_agrees_that_each_can_be_done() {
    for day in [NEW_YEAR + 1, NEW_YEAR + 3, NEW_YEAR + 4] {
        let [_, nim, checkers, letters] = &challenges(day, "en")[..] else { panic!() };
        let (nim, deal) = (record::<Nim>(nim), record::<Letters>(letters));
        assert_eq!(
            search(nim.rules(), nim.position(), Options::ALPHA_BETA_MEMO, &mut ()).unwrap().value,
            1
        );
        assert_eq!(
            search(deal.rules(), deal.position(), Options::MINIMAX, &mut ()).unwrap().value,
            letters.par.into()
        );
        assert_eq!(fewest_moves(record::<Checkers>(checkers).rules()), checkers.par);
    }
}
