use std::collections::{BTreeMap, HashMap};

use plyground_engine::mastermind::{Answer, Code, Duel, Mastermind, Move, Suspects};
use plyground_engine::search::Options;
use plyground_engine::{Fault, Link, Record, Strategy};
use proptest::prelude::{prop_assert_eq, proptest};

use super::strategies::over_every_secret;
use crate::support::{choose, open, play_out, searched, seeded};

fn value(rules: &str, strategy: Strategy) -> u32 {
    let choice = choose(&open::<Mastermind>(&format!("mastermind?{rules}")), strategy);
    choice.value.unwrap().to_string().parse().unwrap()
}

#[test]
fn optimal_totals() {
    for (rules, total) in [
        ("", 5625),
        ("pool=possible", 5660),
        ("pegs=2", 132),
        ("pegs=3&colours=4", 206),
        ("pegs=3", 854),
        ("colours=4", 905),
        ("colours=5", 2463),
    ] {
        assert_eq!(value(rules, Strategy::Optimal), total);
        assert_eq!(over_every_secret(rules, Strategy::Optimal).1, total as usize, "{rules}");
    }
    assert_eq!(value("", Strategy::Best), 5625);
}

#[test]
fn optimal_with_seven_colours() {
    assert_eq!(value("colours=7", Strategy::Optimal), 11_228);
}

#[test]
fn optimal_with_eight_colours_and_for_bulls_and_cows() {
    assert_eq!(value("colours=8", Strategy::Optimal), 20_471);
    assert_eq!(value("colours=10&repeats=no", Strategy::Optimal), 26_274);
}

#[test]
fn a_small_ending_on_a_large_board_is_solved() {
    let rows = (1..=6).map(|last| format!("11111{last}:5b0w")).collect::<Vec<_>>().join(",");
    assert_eq!(value(&format!("pegs=6&colours=9&moves={rows}"), Strategy::Optimal), 6);
}

#[test]
fn of_equal_guesses_optimal_takes_one_that_might_win() {
    let record = open::<Mastermind>("mastermind?moves=1334:0b1w,4623:1b0w");
    let Move::Guess(guess) = choose(&record, Strategy::Optimal).chosen else { panic!() };
    assert!(record.position().rows().iter().all(|row| row.fits(guess)));
}

#[test]
fn minimax_rows() {
    for (rules, rows) in [
        ("", 5),
        ("pool=possible", 6),
        ("pegs=2", 5),
        ("pegs=3&colours=4", 4),
        ("colours=4", 4),
        ("colours=5", 5),
    ] {
        assert_eq!(value(rules, Strategy::Minimax), rows);
        assert_eq!(over_every_secret(rules, Strategy::Minimax).2.len(), rows as usize, "{rules}");
    }
}

#[test]
fn the_minimax_maker_holds_out_as_long_as_can_be() {
    for breaker in ["minimax", "optimal", "hard", "first"] {
        let game = play_out::<Mastermind>(&format!("mastermind?seats=minimax,{breaker}"));
        assert!(game.position().rows().len() >= 5, "{breaker}");
    }
    assert_eq!(
        play_out::<Mastermind>("mastermind?seats=minimax,minimax").position().rows().len(),
        5
    );
}

#[test]
fn the_watched_duel_finds_the_same_value_with_and_without_cuts() {
    for (rules, played) in [("pegs=2&colours=4", 0), ("moves=1122:1b0w,1344:0b1w", 2)] {
        let duel = Record::<Duel>::read(
            &Link::parse(&format!("mastermind?{rules}&seats=minimax,human")).unwrap(),
        )
        .unwrap();
        let [plain, pruned] = [Options::MINIMAX, Options::ALPHA_BETA].map(|it| searched(&duel, it));
        let rows = i64::from(played + value(rules, Strategy::Minimax));
        assert_eq!((plain.value, pruned.value), (rows, rows));
        assert!(pruned.nodes < plain.nodes);
    }
}

#[test]
fn the_duel_takes_rows_that_were_played_with_one_code_left() {
    let link =
        Link::parse("mastermind?pegs=1&colours=2&seats=minimax,human&moves=1:0b0w,1:0b0w").unwrap();
    assert_eq!(searched(&Record::<Duel>::read(&link).unwrap(), Options::ALPHA_BETA).value, 3);
}

#[test]
fn the_duel_names_the_rows_that_contradict_each_other() {
    let link = Link::parse("mastermind?seats=minimax,human&moves=1111:1b0w,2345:0b0w,1112:0b0w");
    let refusal = Record::<Duel>::read(&link.unwrap()).unwrap_err();
    assert_eq!(refusal.fault, Fault::NoCodeFits { doubtful_rows: vec![1, 3] });
}

/// The least total and the fewest rows, by trying everything.
fn naive(
    codes: &[Code],
    pool: Option<&[Code]>,
    memo: &mut HashMap<Vec<Code>, (u32, u32)>,
) -> (u32, u32) {
    if let Some(&known) = memo.get(codes) {
        return known;
    }
    let mut best = (u32::MAX, u32::MAX);
    for &guess in pool.unwrap_or(codes) {
        let mut groups: BTreeMap<Answer, Vec<Code>> = BTreeMap::new();
        for &code in codes.iter().filter(|&&code| code != guess) {
            groups.entry(Answer::of(code, guess)).or_default().push(code);
        }
        if groups.values().all(|group| group.len() < codes.len()) {
            let costs: Vec<_> = groups.values().map(|group| naive(group, pool, memo)).collect();
            let total = codes.len() as u32 + costs.iter().map(|it| it.0).sum::<u32>();
            let rows = 1 + costs.iter().map(|it| it.1).max().unwrap_or(0);
            best = (best.0.min(total), best.1.min(rows));
        }
    }
    memo.insert(codes.to_vec(), best);
    best
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn both_equal_a_naive_search_from_any_position(
        size in "pegs=(2&colours=[4-7]|3&colours=[34]|4&colours=[23])|pegs=(3&colours=[45]|2&colours=7)&repeats=no",
        pool in "all|possible",
        played in 0..3,
        seed: u32,
    ) {
        let rules = format!("mastermind?{size}&pool={pool}&seed={seed}&seats=random,easy");
        let mut record = play_out::<Mastermind>(&rules);
        record.go_to((record.cursor() - 1).min(played as usize));
        let shape = record.rules().shape();
        let (all, suspects) = (super::all_codes(shape), Suspects::new(shape, record.position().rows()).unwrap());
        let (total, rows) = naive(suspects.codes(), (pool == "all").then_some(&all), &mut HashMap::new());
        let found = [Strategy::Optimal, Strategy::Minimax].map(|it| choose(&record, it).value.unwrap().to_string());
        prop_assert_eq!(found, [total.to_string(), rows.to_string()]);
    }
}
