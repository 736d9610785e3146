use plyground_engine::mastermind::{Answer, BREAKER, Code, MAKER, Mastermind, Move, Secret};
use plyground_engine::{Fault, Link, Outcome, Record, Strategy};

use crate::support::{choose, chosen, open, play_out, refusal};

fn code(digits: &str) -> Code {
    open::<Mastermind>("mastermind").rules().shape().parse_code(digits).unwrap()
}

/// Counts, for each number of guesses, the secrets that take that many.
fn tally(
    record: &Record<Mastermind>,
    strategy: Strategy,
    secrets: &[Code],
    found: &mut Vec<usize>,
) {
    let Move::Guess(guess) = choose(record, strategy).chosen else { panic!("the breaker guesses") };
    let row = record.position().rows().len();
    found.resize(found.len().max(row + 1), 0);
    found[row] += usize::from(secrets.contains(&guess));
    let mut others: Vec<Code> = secrets.iter().copied().filter(|&each| each != guess).collect();
    others.sort_by_key(|&secret| Answer::of(secret, guess));
    for group in others.chunk_by(|&a, &b| Answer::of(a, guess) == Answer::of(b, guess)) {
        let mut next = record.clone();
        next.play(&guess.to_string()).unwrap();
        next.play(&format!(":{}", Answer::of(group[0], guess))).unwrap();
        tally(&next, strategy, group, found);
    }
}

fn over_every_secret(pool: &str, strategy: Strategy) -> (String, usize, Vec<usize>) {
    let record = open::<Mastermind>(&format!("mastermind?seats=human,human&pool={pool}"));
    let mut found = Vec::new();
    tally(&record, strategy, &record.rules().shape().all_codes(), &mut found);
    let total = found.iter().zip(1..).map(|(secrets, guesses)| secrets * guesses).sum();
    (chosen(&record, strategy), total, found)
}

#[test]
fn each_peg_counts_once() {
    assert_eq!(Answer::of(code("1223"), code("1332")), Answer { black: 1, white: 2 });
    assert_eq!(Answer::of(code("1234"), code("1111")), Answer { black: 1, white: 0 });
}

#[test]
fn the_number_and_order_of_codes() {
    let codes =
        |rules| open::<Mastermind>(&format!("mastermind?{rules}")).rules().shape().all_codes();
    assert_eq!(
        ["", "pegs=5&colors=8", "colours=10&repeats=no"].map(|r| codes(r).len()),
        [1296, 32_768, 5040]
    );
    assert_eq!(
        codes("pegs=1&colours=10").iter().map(Code::to_string).collect::<String>(),
        "1234567890"
    );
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
        assert_eq!(
            over_every_secret("all", strategy),
            (opening.into(), total, distribution.into())
        );
        let (_, total, distribution) = over_every_secret("possible", strategy);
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
    let [hard, best] = [Strategy::Hard, Strategy::Best].map(|s| over_every_secret("all", s).1);
    assert!(best < hard && hard * 1000 < medium * 1296);
}

#[test]
fn a_size_too_big_to_rate_exactly_is_sampled_and_says_so() {
    assert!(choose(&open::<Mastermind>("mastermind"), Strategy::WorstCase).exact);
    assert!(!choose(&open::<Mastermind>("mastermind?pegs=6&colours=9"), Strategy::WorstCase).exact);
}

#[test]
fn the_evil_maker_keeps_most_codes_alive() {
    // Three answers to 1122 each keep 256 codes.
    let record = open::<Mastermind>("mastermind?seats=evil,human&moves=1122");
    assert_eq!((record.turn(), chosen(&record, Strategy::Evil)), (MAKER, ":0b0w".to_owned()));
}

#[test]
fn the_breaker_wins_on_the_last_row_and_the_maker_after_it() {
    let ending =
        |pegs| open::<Mastermind>(&format!("mastermind?rows=1&moves=1122:{pegs}")).outcome();
    assert_eq!([ending("4b0w"), ending("3b0w")], [BREAKER, MAKER].map(|s| Some(Outcome::Win(s))));
}

#[test]
fn a_persons_code_travels_scrambled() {
    let rules = "mastermind?pegs=3&colours=10&seats=human,hard";
    for code in open::<Mastermind>(rules).rules().shape().all_codes() {
        let mut link = Link::parse(rules).unwrap();
        Secret::Set(code).write(&mut link);
        assert!(link.get("code").unwrap().bytes().all(|letter| letter.is_ascii_lowercase()));
        assert_eq!(open::<Mastermind>(&link.to_string()).rules().secret(), Secret::Set(code));
    }
}

#[test]
fn a_seed_hides_the_same_secret_for_ever() {
    let secrets = ["seed=0", "seed=7", "seed=4294967295", "seed=7&pegs=7&colours=10&repeats=no"]
        .map(|rules| open::<Mastermind>(&format!("mastermind?{rules}")).rules().secret());
    assert_eq!(
        secrets.map(|secret| secret.code().unwrap().to_string()),
        ["4633", "4552", "2153", "4931058"]
    );
}

#[test]
fn refusals() {
    for (rules, fault) in [
        ("pegs=5&colours=4&repeats=no", Fault::TooFewColours { pegs: 5 }),
        ("moves=112", Fault::CodeLength { found: 3, pegs: 4 }),
        ("moves=1127", Fault::NotAColour { found: '7', colours: 6 }),
        ("repeats=no&moves=1231", Fault::RepeatedColour('1')),
        ("moves=1234:3b1w", Fault::ImpossibleAnswer { black: 3, white: 1, pegs: 4 }),
        ("moves=1234:2b3w", Fault::ImpossibleAnswer { black: 2, white: 3, pegs: 4 }),
        ("seats=evil,human&moves=1122,1234", Fault::MakerToPlay),
        ("code=ask&moves=1122", Fault::MakerToPlay),
        ("seats=random,human&moves=1111:1b0w", Fault::BreakerToPlay),
        ("code=1234", Fault::DamagedCode),
    ] {
        assert_eq!(refusal::<Mastermind>(&format!("mastermind?{rules}")).fault, fault, "{rules}");
    }
}
