//! Damaged input: seeded changes to each reader's samples, and links as chat programs maul them.

use plyground_fuzz::{READERS, Reader, golden_links};
use plyground_study::probe::address;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::{RngSeed, TestRunner};

const SNIPPETS: &str = "0 1 7 99 4294967295 4294967296 - . , ; : = & ? % %2 %FF # [ ] ( ) \" ' \n \
                        \r \t \0 é œ ß İ \u{301} \u{feff} 😀 <script> pass any human best &moves= \
                        &at= &seats= &players=3 &first=2 &code=ask &view=search &levels=2 &size=4";

#[derive(Clone, Debug)]
enum Harm {
    Insert(&'static str),
    Remove(usize),
    Byte(u8),
    Repeat(usize),
    Cut,
}

fn harm() -> impl Strategy<Value = (Index, Harm)> {
    let harm = prop_oneof![
        4 => select(SNIPPETS.split(' ').chain([" "]).collect::<Vec<_>>()).prop_map(Harm::Insert),
        3 => (1..9_usize).prop_map(Harm::Remove),
        1 => any::<u8>().prop_map(Harm::Byte),
        1 => (1..12_usize).prop_map(Harm::Repeat),
        1 => Just(Harm::Cut),
    ];
    (any::<Index>(), harm)
}

fn harmed(sample: &str, harms: Vec<(Index, Harm)>) -> Vec<u8> {
    let mut bytes = sample.as_bytes().to_vec();
    for (at, harm) in harms {
        let rest = bytes.split_off(at.index(bytes.len() + 1));
        match harm {
            Harm::Insert(text) => bytes.extend(text.bytes().chain(rest)),
            Harm::Remove(count) => bytes.extend(rest.iter().skip(count)),
            Harm::Byte(byte) => bytes.extend([byte].into_iter().chain(rest)),
            Harm::Repeat(count) => bytes.extend(rest.iter().take(count).chain(&rest)),
            Harm::Cut => {}
        }
    }
    bytes
}

#[test]
fn no_reader_is_broken_by_damage() {
    for reader in READERS {
        let (rng_seed, usual) = (RngSeed::Fixed(1), ProptestConfig::default());
        let mut runner = TestRunner::new(ProptestConfig {
            cases: if std::env::var_os("PLYGROUND_THOROUGH").is_some() { 3_000 } else { 600 },
            rng_seed,
            failure_persistence: None,
            ..usual
        });
        let inputs = (select((reader.samples)()), prop::collection::vec(harm(), 0..5));
        let outcome =
            runner.run(&inputs.prop_map(|(sample, harms)| harmed(sample, harms)), |bytes| {
                (reader.check)(&bytes);
                Ok(())
            });
        assert_eq!(outcome, Ok(()), "{}", reader.name);
    }
}

#[test]
fn no_reader_is_broken_by_a_file_full_of_one_thing() {
    std::thread::scope(|scope| {
        READERS.iter().for_each(|reader| drop(scope.spawn(|| fill(reader))))
    });
}

fn fill(reader: &Reader) {
    for piece in ["[", "[1,", ",", "1 ", "a\n", "a 1\n", "\"", "&a", ")", "%41", "> ", "## a\n"] {
        for start in ["", "tree?nodes=", "nim?moves=", "26 1000\n"] {
            let filling = piece.repeat((256 * 1024 - start.len()) / piece.len());
            (reader.check)(format!("{start}{filling}").as_bytes());
        }
    }
}

#[test]
fn punctuation_stuck_to_a_link_is_named_and_changes_nothing() {
    for link in golden_links() {
        let (whole, _) = address(link);
        for (stuck, shown) in
            [(".", "."), (").", ")."), ("]", "]"), ("%3E,", ">,"), ("%C2%BB", "»")]
        {
            let said = format!("The link has “{shown}” stuck to its end.");
            // Homework has a checksum, which shows that nothing was lost, so its page says nothing.
            let said = Vec::from_iter(Some(said).filter(|_| !link.starts_with("homework")));
            assert_eq!(address(&format!("{link}{stuck}")), (whole.clone(), said));
        }
    }
}

#[test]
fn a_link_cut_anywhere_after_its_name_opens_a_game() {
    // These two pages are no games.
    for link in golden_links()
        .into_iter()
        .filter(|link| !link.starts_with("daily") && !link.starts_with("homework"))
    {
        let name = link.find('?').unwrap_or(link.len());
        for cut in (name..link.len()).filter_map(|length| link.get(..length)) {
            assert!(address(cut).0.is_some(), "{cut}");
        }
    }
}

#[test]
fn a_link_cut_short_keeps_what_came_before_and_says_so() {
    for (cut, key, kept, said) in [
        ("checkers?moves=n3-m8,c2-e", "moves", "n3-m8", "Move 2"),
        ("letters?pile=ETA&words=TA:2,AT:1,%C3", "words", "TA:2,AT:1", "“words="),
        ("tree?nodes=%5B%5B3,12%5D,%5B2,4", "nodes", "[[3,12],[2]]", "closing bracket"),
        ("tree?nodes=[[3,12],[2,4]%5", "nodes", "[[3,12],[2,4]]", "closing bracket"),
        ("nim?moves=1,x,1&at=3", "moves", "1", "Move 2"),
        ("letters?pile=ASRE&words=SA:2,SE:x,RE:1", "words", "SA:2", "“x”"),
        ("nim?moves=1,2/", "moves", "1,2", "“/” stuck"),
        ("nim?heaps=9&seats=human,med", "heaps", "9", "“seats="),
        ("nim?heaps=9&mov", "heaps", "9", "cut short"),
        ("nim?moves=1,2&v=", "moves", "1,2", "“v=”"),
    ] {
        let (link, faults) = address(cut);
        assert_eq!(link.unwrap().get(key), Some(kept));
        assert!(matches!(&faults[..], [fault] if fault.contains(said)), "{cut}: {faults:?}");
    }
}

#[test]
fn the_sample_lesson_is_a_sound_one() {
    let reader = READERS.iter().find(|reader| reader.name == "lesson").unwrap();
    let glossary = include_str!("../../../lessons/en/glossary.md");
    assert!(plyground_lessons::build_one((reader.samples)()[0], glossary).unwrap().len() >= 2);
}
