mod exact;
mod puzzle;
mod strategies;

use plyground_engine::mastermind::{
    Answer, BREAKER, Code, MAKER, Mastermind, Row, Secret, Shape, Suspects,
};
use plyground_engine::{Fault, Link, Outcome};
use proptest::prelude::*;

use crate::support::{open, refusal, seeded, try_open};

fn all_codes(shape: Shape) -> Vec<Code> {
    Suspects::new(shape, &[]).unwrap().codes().to_vec()
}

fn shape(rules: &str) -> Shape {
    open::<Mastermind>(&format!("mastermind?{rules}")).rules().shape()
}

fn code(digits: &str) -> Code {
    shape("").parse_code(digits).unwrap()
}

#[test]
fn each_peg_counts_once() {
    assert_eq!(Answer::of(code("1223"), code("1332")), Answer { black: 1, white: 2 });
    assert_eq!(Answer::of(code("1234"), code("1111")), Answer { black: 1, white: 0 });
}

#[test]
fn the_number_and_order_of_codes() {
    let codes = |rules| all_codes(shape(rules));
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
fn the_breaker_wins_on_the_last_row_and_the_maker_after_it() {
    let ending =
        |pegs| open::<Mastermind>(&format!("mastermind?rows=1&moves=1122:{pegs}")).outcome();
    assert_eq!([ending("4b0w"), ending("3b0w")], [BREAKER, MAKER].map(|s| Some(Outcome::Win(s))));
}

#[test]
fn a_persons_code_travels_scrambled() {
    let rules = "mastermind?pegs=3&colours=10&seats=human,hard";
    for code in all_codes(open::<Mastermind>(rules).rules().shape()) {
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
        ("moves=1111:0b1w", Fault::UnearnedAnswer("1111".into())),
    ] {
        assert_eq!(refusal::<Mastermind>(&format!("mastermind?{rules}")).fault, fault, "{rules}");
    }
}

#[test]
fn pegs_are_refused_just_when_no_code_earns_them() {
    for rules in ["pegs=4&colours=3", "pegs=3&colours=2", "pegs=4&colours=5&repeats=no", "pegs=1"] {
        let codes = all_codes(shape(rules));
        for (&guess, pegs) in codes.iter().flat_map(|code| (0..25).map(move |pegs| (code, pegs))) {
            let row = Row { guess, answer: Answer { black: pegs / 5, white: pegs % 5 } };
            let is_taken =
                try_open::<Mastermind>(&format!("mastermind?{rules}&moves={row}")).is_ok();
            assert_eq!(is_taken, codes.iter().any(|&code| row.fits(code)), "{rules} {row}");
        }
    }
}

#[test]
fn a_contradiction_names_the_rows_that_could_each_be_the_wrong_one() {
    let doubtful = |moves| {
        let record = open::<Mastermind>(&format!("mastermind?moves={moves}"));
        match Suspects::new(shape(""), record.position().rows()) {
            Err(Fault::NoCodeFits { doubtful_rows }) => doubtful_rows,
            other => panic!("{other:?}"),
        }
    };
    assert_eq!(doubtful("1111:1b0w,2222:1b0w,1111:0b0w"), [1, 3]);
    assert_eq!(doubtful("1111:1b0w,1111:0b0w,1111:0b0w"), [1]);
    assert_eq!(doubtful("1111:1b0w,1111:0b0w,2222:1b0w,2222:0b0w"), []);
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn no_filter_drops_the_secret(
        pegs in 1..=5_u8, spare in 0..=3_u8, repeats in "yes|no", picks: [prop::sample::Index; 5], gaps: u8,
    ) {
        let shape = shape(&format!("pegs={pegs}&colours={}&repeats={repeats}", (pegs + spare).max(2)));
        let codes = all_codes(shape);
        let [secret, guesses @ ..] = picks.map(|pick| *pick.get(&codes));
        let rows = guesses.map(|guess| Row::of(secret, guess));
        let suspects = Suspects::new(shape, &rows[..3]).unwrap();
        prop_assert!(suspects.has(secret));
        prop_assert_eq!(codes.len(), shape.size() as usize);

        let (_, group) = suspects.split(rows[3].guess).into_iter().find(|it| it.0 == rows[3].answer).unwrap();
        prop_assert!(group.has(secret));
        prop_assert_eq!(Some(group), suspects.after(rows[3]));

        let part: Vec<_> = (0..).zip(secret.colours()).map(|(at, it)| (gaps >> at & 1 == 0).then_some(it)).collect();
        prop_assert!(!rows[0].rules_out(&part));
        let whole: Vec<_> = guesses[1].colours().map(Some).collect();
        prop_assert_eq!(rows[0].rules_out(&whole), !rows[0].fits(guesses[1]));
    }
}
