use plyground_engine::checkers::Checkers;
use plyground_engine::letters::Letters;
use plyground_engine::mastermind::Mastermind;
use plyground_engine::nim::Nim;
use plyground_engine::tree::Tree;
use plyground_engine::{Fault, Limit, Link, Place};
use proptest::proptest;

use crate::support::{open, refusal, seeded, try_open};

#[test]
fn a_link_is_split_first_and_decoded_once() {
    let link = Link::parse("http://h/x?y=1#/Letters?A=1%262%3D3&b=%2541&c=x=y&a+=&d").unwrap();
    assert_eq!(link.game(), "letters");
    assert_eq!(
        ["a", "b", "c", "d", "y"].map(|key| link.get(key)),
        [Some("1&2=3"), Some("%41"), Some("x=y"), Some(""), None]
    );
}

#[test]
fn unknown_keys_are_ignored_and_the_last_of_two_wins() {
    assert_eq!(open::<Nim>("NIM?heaps=3&utm=x&HEAPS=5&Last=WINS"), open("nim?heaps=5&last=wins"));
    assert_eq!(open::<Nim>("nim?heaps=5&amp;last=wins"), open("nim?heaps=5&last=wins"));
    assert_eq!(open::<Mastermind>("mastermind?colours=3&colors=8"), open("mastermind?colours=8"));
}

#[test]
fn a_printed_link_survives_mail_and_ends_with_its_version() {
    assert_eq!(
        open::<Letters>("letters?pile=ETA&words=Été:2,t'a-t:1&moves=T&at=0").link().to_string(),
        "letters?pile=ETA&words=%C3%89t%C3%A9:2,t%27a-t:1&seats=human,medium&seed=0&moves=T&at=0&v=1"
    );
}

#[test]
fn an_error_names_its_key_or_move_and_the_link_opens_without_it() {
    for (address, place, kept) in [
        ("nim?heaps=x&moves=1", Place::Key { key: "heaps", value: "x".into() }, "nim?moves=1"),
        ("nim?seats=human", Place::Key { key: "seats", value: "human".into() }, "nim"),
        ("nim?moves=1&v=1).", Place::Key { key: "v", value: "1).".into() }, "nim?moves=1"),
        ("nim?moves=1,2,7,1", Place::Move { number: 3, text: "7".into() }, "nim?moves=1,2"),
    ] {
        assert_eq!(refusal::<Nim>(address).place, place);
        let mended = Link::parse(address).unwrap().without(&place).unwrap();
        assert_eq!(open::<Nim>(&mended.to_string()), open(kept));
    }
}

#[test]
fn a_later_format_and_an_outsize_link_are_refused() {
    assert_eq!(refusal::<Nim>("nim?v=2").fault, Fault::NewerFormat);
    let outsize = format!("nim?x={}", "y".repeat(256 * 1024));
    assert_eq!(refusal::<Nim>(&outsize).fault, Fault::Past(Limit::Bytes));
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn any_value_comes_back_from_a_printed_link(value in "\\S(.*\\S)?") {
        let mut link = Link::new("nim");
        link.set("key", &value);
        assert_eq!(Link::parse(&link.to_string()).unwrap().get("key"), Some(&value[..]));
    }

    #[test]
    fn a_damaged_link_always_mends(
        query in "((heaps|take|pile|words|start|players|pegs|code|nodes|moves|seats|\
            at)=[a-dné0-9,;:.\\[\\]%-]{0,8}&){1,3}"
    ) {
        mends::<Nim>(&query);
        mends::<Checkers>(&query);
        mends::<Mastermind>(&query);
        mends::<Tree>(&query);
        mends::<Letters>(&format!("size=4&pile=ABC&words=A&{query}"));
    }
}

fn mends<G: plyground_engine::computer::Computer>(query: &str) {
    let mut link = Link::parse(&format!("{}?{query}", G::NAME)).unwrap();
    while let Err(error) = try_open::<G>(&link.to_string()) {
        link = link.without(&error.place).unwrap_or_else(|| panic!("{link}: {error:?}"));
    }
}

#[test]
fn an_error_can_be_boxed_and_printed() {
    let link = Link::parse("nim?moves=1,1,9").unwrap();
    let error: Box<dyn std::error::Error> =
        plyground_engine::Record::<Nim>::read(&link).unwrap_err().into();
    assert_eq!(error.to_string(), r#"move 3, "9": AmountNotAllowed(9)"#);
}
