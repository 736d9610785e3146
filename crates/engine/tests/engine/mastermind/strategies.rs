use plyground_engine::computer::Request;
use plyground_engine::mastermind::{BREAKER, MAKER, Mastermind, Suspects, Trials};
use plyground_engine::{Rules, Strategy};
use proptest::prelude::{prop_assert, proptest};

use crate::support::{choose, chosen, open, play_out, seeded};

/// The first game's opening, the total of guesses, and the secrets found at each guess.
pub fn over_every_secret(rules: &str, strategy: Strategy) -> (String, usize, Vec<usize>) {
    let record = open::<Mastermind>(&format!("mastermind?{rules}"));
    let mut trials = Trials::new(record.rules(), Request::new(&record, strategy)).unwrap();
    let mut found = Vec::new();
    for _ in 0..record.rules().shape().size() {
        let trial = trials.play(&mut ()).unwrap();
        assert!(trial.exact);
        found.resize(found.len().max(trial.rows.len()), 0);
        found[trial.rows.len() - 1] += 1;
    }
    let total = found.iter().zip(1..).map(|(secrets, guesses)| secrets * guesses).sum();
    (chosen(&record, strategy), total, found)
}

#[test]
fn the_breakers_over_every_secret() {
    for (strategy, opening, total, distribution, with_possible_guesses) in [
        (Strategy::First, "1111", 7471, &[1, 4, 25, 108, 305, 602, 196, 49, 6][..], (7471, 9)),
        (Strategy::WorstCase, "1122", 5801, &[1, 6, 62, 533, 694], (5828, 6)),
        (Strategy::ExpectedSize, "1123", 5696, &[1, 10, 54, 645, 583, 3], (5722, 6)),
        (Strategy::Entropy, "1234", 5722, &[1, 4, 71, 612, 596, 12], (5786, 6)),
        (Strategy::MostParts, "1123", 5668, &[1, 12, 72, 635, 569, 7], (5701, 7)),
    ] {
        assert_eq!(over_every_secret("", strategy), (opening.into(), total, distribution.into()));
        let (_, total, distribution) = over_every_secret("pool=possible", strategy);
        assert_eq!((total, distribution.len()), with_possible_guesses, "{strategy:?}");
    }
}

#[test]
fn each_level_needs_fewer_guesses_than_the_one_below() {
    let guesses = |level| -> usize {
        let game = |seed| format!("mastermind?seats=random,{level}&seed={seed}&rows=30");
        (0..1000).map(|seed| play_out::<Mastermind>(&game(seed)).cursor()).sum()
    };
    let (easy, medium) = (guesses("easy"), guesses("medium"));
    assert!((4_550..4_730).contains(&medium) && easy > medium + 1000, "{easy} {medium}");
    let [hard, best] = [Strategy::Hard, Strategy::Best].map(|s| over_every_secret("", s).1);
    assert!(best < hard && hard * 1000 < medium * 1296);
}

#[test]
fn a_size_too_big_to_rate_exactly_is_sampled_and_says_so() {
    assert!(choose(&open::<Mastermind>("mastermind"), Strategy::WorstCase).exact);
    let large = open::<Mastermind>("mastermind?pegs=6&colours=9&moves=112345:1b2w");
    for strategy in [Strategy::WorstCase, Strategy::Minimax, Strategy::Optimal, Strategy::Best] {
        assert!(!choose(&large, strategy).exact);
    }
}

#[test]
fn the_evil_maker_keeps_most_codes_alive() {
    // Three answers to 1122 each keep 256 codes.
    let record = open::<Mastermind>("mastermind?seats=evil,human&moves=1122");
    assert_eq!((record.turn(), chosen(&record, Strategy::Evil)), (MAKER, ":0b0w".to_owned()));
}

#[test]
fn worst_case_on_larger_boards() {
    assert_eq!(over_every_secret("colours=8", Strategy::WorstCase).1, 21_230);
    // The published total starts from 11223, though 11234 leaves fewer codes at worst.
    assert_eq!(over_every_secret("pegs=5&colours=8&opening=11223", Strategy::WorstCase).1, 183_775);
    assert_eq!(
        chosen(&open::<Mastermind>("mastermind?pegs=5&colours=8"), Strategy::WorstCase),
        "11234"
    );
}

#[test]
fn monte_carlo_gains_from_more_samples() {
    let total = |samples| over_every_secret(&format!("samples={samples}"), Strategy::MonteCarlo).1;
    assert!(total(1) > total(100) + 100);
}

#[test]
fn the_ranking_lists_one_guess_of_each_kind_and_starts_with_the_one_played() {
    let ranking = |rules, strategy| {
        let record = open::<Mastermind>(&format!("mastermind?{rules}"));
        let suspects = Suspects::new(record.rules().shape(), record.position().rows()).unwrap();
        let (ranking, _) =
            record.rules().ranking(&suspects, &Request::new(&record, strategy)).unwrap();
        assert_eq!(ranking[0].guess.to_string(), chosen(&record, strategy));
        ranking.iter().map(|it| format!("{} {:.2}", it.guess, it.score)).collect::<Vec<_>>()
    };
    assert_eq!(
        ranking("", Strategy::WorstCase),
        ["1122 256.00", "1123 276.00", "1234 312.00", "1112 317.00", "1111 625.00"]
    );
    assert_eq!(ranking("", Strategy::ExpectedSize)[0], "1123 185.27");
    assert_eq!(ranking("", Strategy::Entropy)[0], "1234 3.06");
    assert_eq!(ranking("", Strategy::MostParts)[0], "1123 14.00");
    ranking("seed=3&moves=1122,1344", Strategy::MonteCarlo);
}

proptest! {
    #![proptest_config(seeded(25))]

    #[test]
    fn no_guess_breaks_repeats_no(pegs in 1..=4_u8, spare in 0..=2_u8, pool in "all|possible", seed: u32) {
        let rules = format!("pegs={pegs}&colours={}&repeats=no&pool={pool}", (pegs + spare).max(2));
        let start = open::<Mastermind>(&format!("mastermind?{rules}&seed={seed}&rows=30"));
        for strategy in start.rules().strategies(BREAKER) {
            let mut record = start.clone();
            while record.outcome().is_none() {
                let guess = chosen(&record, strategy);
                prop_assert!(guess.chars().all(|digit| guess.matches(digit).count() == 1));
                record.play(&guess).unwrap();
            }
        }
    }
}

#[test]
fn a_sampled_hint_keeps_to_repeats_no() {
    let mut record = open::<Mastermind>("mastermind?pegs=7&colours=10&repeats=no&moves=1234567");
    assert_eq!(record.play(&chosen(&record, Strategy::Best)), Ok(()));
}
