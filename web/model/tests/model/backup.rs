//! Export, and import by merging.

use std::rc::Rc;

use plyground_model::work::{BadBackup, Item, Kind, Merged, export, import};
use plyground_model::{FakeWorld, Snapshot};

use crate::{link, open, type_keys};

const GOLDEN: &str = include_str!("../../../../tests/golden/work-v1.json");

fn counts(world: &FakeWorld, file: &str) -> [usize; 3] {
    let Merged { added, updated, known, .. } = import(world, file.as_bytes()).unwrap();
    [added, updated, known]
}

fn go_on(world: &Rc<FakeWorld>, keys: &str) {
    type_keys(&mut open(world, &Item::all(&**world)[0].link), keys);
}

fn moves(world: &FakeWorld) -> Vec<String> {
    let mut moves = Vec::from_iter(
        Item::all(world).iter().map(|it| link(&it.link).get("moves").unwrap().to_owned()),
    );
    moves.sort();
    moves
}

#[test]
fn a_file_of_version_1_opens_whole_and_is_written_back_the_same() {
    let world = FakeWorld::default();
    assert_eq!(counts(&world, GOLDEN), [8, 0, 0]);
    assert_eq!(export(&world), GOLDEN);
    for item in Item::all(&world).iter().filter(|item| item.kind != Kind::Text) {
        assert!(Snapshot::read(&link(&item.link)).is_some(), "{}", item.link);
    }
}

#[test]
fn the_later_copy_wins_and_two_that_went_their_own_ways_are_both_kept() {
    let (home, school) = (Rc::new(FakeWorld::default()), Rc::new(FakeWorld::default()));
    type_keys(&mut open(&home, "nim?seats=human,human"), "1");
    let sunday = export(&*home);
    assert_eq!([counts(&school, &sunday), counts(&school, &sunday)], [[1, 0, 0], [0, 0, 1]]);

    go_on(&school, "2 2");
    assert_eq!(counts(&school, &sunday), [0, 0, 1]);
    assert_eq!(counts(&home, &export(&*school)), [0, 1, 0]);
    assert_eq!(moves(&home), ["1,2,2"]);

    go_on(&home, "1 1");
    go_on(&school, "3");
    let tuesday = export(&*school);
    assert_eq!([counts(&home, &tuesday), counts(&home, &tuesday)], [[1, 0, 0], [0, 0, 1]]);
    assert_eq!(moves(&home), ["1,2,2,1,1", "1,2,2,3"]);

    go_on(&school, "3");
    for length in 1..40 {
        Item::all(&*school)[0].renamed(&*school, &"a".repeat(length), length == 1).save(&*school);
    }
    assert_eq!(counts(&home, &export(&*school)), [0, 1, 0]);
    assert_eq!(counts(&school, &export(&*home)), [1, 0, 1]);
    assert_eq!([moves(&home), moves(&school)], [["1,2,2,1,1", "1,2,2,3,3"]; 2]);
}

#[test]
fn a_file_that_an_editor_saved_again_reads_the_same() {
    let with_crlf = GOLDEN.replace('\n', "\r\n");
    let utf_16: Vec<u8> = "\u{feff}"
        .encode_utf16()
        .chain(with_crlf.encode_utf16())
        .flat_map(u16::to_le_bytes)
        .collect();
    for file in [format!("\u{feff}{with_crlf}").into_bytes(), utf_16] {
        let world = FakeWorld::default();
        import(&world, &file).unwrap();
        assert_eq!(export(&world), GOLDEN);
    }
}

#[test]
fn a_damaged_or_foreign_file_changes_nothing() {
    let cut: String = GOLDEN.split_inclusive('\n').take(20).collect();
    for (file, fault) in [
        ("", BadBackup::Foreign),
        ("rose 4", BadBackup::Foreign),
        ("%PDF-1.7", BadBackup::Foreign),
        (r#"{"format": "other", "version": 1, "items": []}"#, BadBackup::Foreign),
        (&GOLDEN.replace(r#""version": 1"#, r#""version": 2"#), BadBackup::Newer),
        (&cut, BadBackup::Broken { line: 21 }),
        (&GOLDEN.replace("checkers?", "chess?"), BadBackup::BadItem { number: 2 }),
        (&GOLDEN.replace("a-3", "../x"), BadBackup::BadItem { number: 6 }),
    ] {
        let world = FakeWorld::default();
        assert_eq!((import(&world, file.as_bytes()), Item::all(&world)), (Err(fault), vec![]));
    }
}
