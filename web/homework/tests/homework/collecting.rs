use std::io::{Cursor, Write};

use plyground_homework::{
    Assignment, Damage, HandIn, Markbook, Marks, Received, Ruling, Sealed, Status, Table, Unread,
    from_file, from_text,
};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use zip::write::SimpleFileOptions;

use crate::support::*;

fn link(hand_in: &HandIn) -> String {
    format!("https://school.example/games/#/homework?done={}&v=1", hand_in.seal())
}

fn wrapped(text: &str, width: usize, joint: &str) -> String {
    Vec::from_iter(text.as_bytes().chunks(width).map(String::from_utf8_lossy)).join(joint)
}

fn contents(text: &str) -> Vec<Result<HandIn, Unread>> {
    from_text(text, "").into_iter().map(|it| it.content).collect()
}

#[test]
fn a_hand_in_is_found_however_it_was_sent() {
    let sent = hand_in(&assignment(), "Élève N°1 <b>");
    let link = link(&sent);
    for text in [
        format!("Hello,\n\nhere it is: <{link}>.\nThanks"),
        format!("On Monday, they wrote:\r\n> {}\r\n>", wrapped(&link, 72, "\r\n> ")),
        wrapped(&link.replace('=', "=3D"), 75, "=\r\n"),
        format!("<p><a href=\"{0}\">{1}...</a></p>", link.replace('&', "&amp;"), &link[..90]),
        format!("<p>{}</p>", wrapped(&link, 40, "<br />&gt;&nbsp;")),
        format!(
            "https://safe.example/?url={}&data=05",
            link.replace('#', "%23").replace('=', "%3D").replace('&', "%26")
        ),
        format!("[my work]({link})"),
        link.to_uppercase(),
        sent.seal(),
    ] {
        assert_eq!(contents(&text), [Ok(sent.clone())], "{text}");
    }
    let utf16 = Vec::from_iter(format!("\u{feff}{link}").encode_utf16().flat_map(u16::to_le_bytes));
    assert_eq!(from_file(&utf16, "work.txt")[0].content, Ok(sent));
}

#[test]
fn one_that_is_cut_anywhere_is_named_and_spoils_no_other() {
    let [first, second] = ["Pupil 1", "Pupil 2"].map(|name| hand_in(&assignment(), name));
    let sealed = first.seal();
    for length in "ply0h".len()..sealed.len() {
        let found = contents(&format!(
            "{}\nAnd the next one is here: {}",
            &sealed[..length],
            link(&second)
        ));
        assert!(
            matches!(&found[..], [Ok(it), Err(Unread::Damaged(..))] if *it == second),
            "{length}: {found:?}"
        );
    }
    assert_eq!(
        contents(&sealed[..sealed.len() - 30]),
        [Err(Unread::Damaged(Damage::CutShort, Some("Pupil 1".into())))]
    );
    assert_eq!(
        contents(&sealed.replace("ply0h1", "ply0h2")),
        [Err(Unread::Damaged(Damage::Newer, Some("Pupil 1".into())))]
    );
}

#[test]
fn a_wrong_link_is_named_among_the_right_ones() {
    let sent = hand_in(&assignment(), "Pupil 1");
    assert_eq!(contents(&assignment().seal()), [Err(Unread::Assignment)]);
    let text = format!(
        "{} {} https://school.example/#/homework?item=a&part=send",
        link(&sent),
        assignment().seal()
    );
    assert_eq!(contents(&text), [Ok(sent), Err(Unread::Assignment), Err(Unread::Address)]);
    assert_eq!(Markbook::new(assignment()).receive(from_text(&text, "")), Some(1));
    assert_eq!(from_text(&text, "a reply that quotes the assignment.eml").len(), 1);
}

#[test]
fn two_rows_for_one_pupil_are_noted() {
    let assignment = assignment();
    let earlier = Assignment { tasks: vec![task(NIM), task(NIM)], ..assignment.clone() };
    let first =
        HandIn { identifier: "n@school.example".into(), time: 1, ..hand_in(&earlier, "Élève 1") };
    let second = HandIn {
        identifier: "N@school.example".into(),
        time: 2,
        ..hand_in(&assignment, "élève 1")
    };
    let respelt = HandIn { name: "1 Eleve".into(), ..second.clone() };
    let mut book = Markbook::new(assignment);
    book.receive(from_text(&(link(&first) + " " + &link(&second)), ""));
    let twins = |book: &Markbook| {
        Vec::from_iter(Table::new(book, &Marks::default()).rows.iter().map(|row| row.has_a_twin))
    };
    book.rulings.insert(book.received[0].number, Ruling::Accepted);
    assert_eq!(twins(&book), [false]);
    book.receive(from_text(&link(&respelt), ""));
    assert_eq!(twins(&book), [true; 2]);
    book.rulings.insert(book.received[0].number, Ruling::Kept);
    assert_eq!(twins(&book), [true; 3]);
}

#[test]
fn moodles_zip_gives_a_hand_in_or_a_reason_for_each_pupil() {
    let [first, second] = ["Pupil 1", "Pupil 2"].map(|name| hand_in(&assignment(), name));
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in [
        ("Pupil 1_101_assignsubmission_file/plyground-Pupil-1.txt", link(&first)),
        (
            "Pupil 2_102_assignsubmission_onlinetext/onlinetext.html",
            format!("<a href=\"{0}\">{0}</a>", link(&second)),
        ),
        ("Pupil 3_103_assignsubmission_file/photo.jpg", "\0\0".into()),
        ("Pupil 4_104_assignsubmission_file/film.mp4", "a".repeat(5_000_000)),
        ("__MACOSX/._photo.jpg", String::new()),
    ] {
        zip.start_file(name, SimpleFileOptions::default()).unwrap();
        zip.write_all(text.as_bytes()).unwrap();
    }
    let bytes = zip.finish().unwrap().into_inner();
    let received = from_file(&bytes, "Week 1.ZIP");
    assert!(received[2].source.starts_with("Pupil 3"));
    let found = Vec::from_iter(received.into_iter().map(|it| it.content));
    assert_eq!(found, [Ok(first), Ok(second), Err(Unread::NoHandIn), Err(Unread::TooLarge)]);
    let mut damaged = bytes.clone();
    damaged[120] ^= 0xff;
    let received = from_file(&damaged, "Week 1.zip");
    assert_eq!(
        (&received[0].content, received[1].content.is_ok()),
        (&Err(Unread::BrokenZip), true)
    );
    assert_eq!(from_file(&bytes[..200], "cut.zip")[0].content, Err(Unread::BrokenZip));
}

#[test]
fn nothing_is_dropped_or_counted_in_silence() {
    let assignment = assignment();
    let earlier = Assignment {
        tasks: vec![task("tree?nodes=[1,2]&view=practise"), task(NIM)],
        ..assignment.clone()
    };
    let hand_ins = [
        hand_in(&assignment, "Twice"),
        hand_in(&assignment, "twice"),
        HandIn { day: "1970-01-11".into(), ..hand_in(&assignment, "Late") },
        hand_in(&earlier, "Earlier"),
        hand_in(&Assignment { id: 43, ..assignment.clone() }, "Other"),
    ];
    let mut book = Markbook::new(assignment);
    let text = Vec::from_iter(hand_ins.iter().map(link)).join("\n");
    assert_eq!(book.receive(from_text(&text, "")), Some(5));
    assert_eq!(book.receive(from_text(&link(&hand_ins[2]), "again.txt")), Some(0));
    let [a, b, c, d, e] = &hand_ins;
    let statuses = Vec::from_iter(book.statuses().into_iter().map(|(_, status)| status));
    assert_eq!(
        statuses,
        [
            Status::Replaced(a),
            Status::Counted(b),
            Status::Counted(c),
            Status::OtherVersion(d),
            Status::OtherAssignment(e)
        ]
    );
    assert_eq!((book.is_late(b), book.is_late(c), book.repeated.len()), (false, true, 1));

    book.rulings.insert(book.received[3].number, Ruling::Accepted);
    let key = book.assignment.key(&book.assignment.tasks[0]);
    book.changed.entry(book.received[2].number).or_default().insert(key, 0.3);
    let mut marks = Marks::default();
    block_on(marks.update(&EngineOnly, &book, None)).unwrap();
    let totals = Vec::from_iter(
        Table::new(&book, &marks).rows.iter().map(|row| (&*row.hand_in.name, row.total())),
    );
    assert_eq!(totals, [("Earlier", Some(5.0)), ("Late", Some(6.5)), ("twice", Some(5.0))]);
    book.assignment.tasks[0].points = 10;
    assert_eq!(
        Table::new(&book, &marks).rows[1].cells[0].points,
        Some(3.0),
        "a changed mark keeps its share"
    );
}

#[test]
fn what_is_past_a_limit_is_refused() {
    let (assignment, sent) = (assignment(), hand_in(&assignment(), "Pupil"));
    let refused = |it: Assignment| Assignment::unseal(&it.seal()).err();
    assert_eq!(refused(Assignment { tasks: vec![task(NIM); 30], ..assignment.clone() }), None);
    assert_eq!(
        refused(Assignment { tasks: vec![task(NIM); 31], ..assignment.clone() }),
        Some(Damage::Changed)
    );
    assert_eq!(refused(Assignment { rules: 2, ..assignment.clone() }), Some(Damage::Newer));
    let swollen = HandIn { answers: [(1, " ".repeat(2_000_000))].into(), ..sent.clone() };
    assert_eq!(HandIn::unseal(&swollen.seal()), Err(Damage::Changed));

    let crowd = (0..1_001).flat_map(|time| from_text(&HandIn { time, ..sent.clone() }.seal(), ""));
    let mut book = Markbook::new(assignment);
    assert_eq!((book.receive(crowd.collect()), book.received.len()), (None, 0));
    let large = HandIn { answers: [(1, " ".repeat(999_000))].into(), ..sent };
    let heap = (0..51).map(|number| Received {
        number,
        source: String::new(),
        content: Ok(large.clone()),
    });
    assert_eq!(book.receive(heap.collect()), None);
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn any_text_survives_any_wrapping(name in "\\w\\PC{0,60}", answer in "\\PC{0,200}", width in 5..90_usize) {
        let sent = HandIn { name, answers: [(1, answer)].into(), ..hand_in(&assignment(), "x") };
        prop_assert_eq!(contents(&wrapped(&link(&sent), width, "\n>> ")), [Ok(sent)]);
    }

    #[test]
    fn a_changed_letter_never_gives_another_hand_in(place in 6..150_usize, letter in "[a-z2-7]") {
        let sent = hand_in(&assignment(), "Pupil");
        let mut sealed = sent.seal();
        sealed.replace_range(place..=place, &letter);
        prop_assert!(HandIn::unseal(&sealed).map_or(true, |read| read == sent));
    }
}
