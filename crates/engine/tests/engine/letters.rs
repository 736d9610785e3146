use plyground_engine::letters::{Letters, Position};
use plyground_engine::search::Options;
use plyground_engine::{Fault, Game, Rules, Strategy};
use proptest::proptest;

use crate::support::{choose, open, refusal, searched, seeded, sequences};

fn endings(game: &Letters, position: &Position) -> Vec<Position> {
    match game.outcome(position) {
        Some(_) => vec![*position],
        None => game.moves(position).flat_map(|m| endings(game, &game.play(position, m))).collect(),
    }
}

#[test]
fn known_answers() {
    for (pile, words, answer) in [
        ("ASRE", "SA:2,SE:4,RE:1,A:1", "S 4-1"),
        ("AB", "A:10,B:5", "A 10-5"),
        ("FNWU", "UF:2,N:1", "F 2-1"),
        ("KBAJCXQF", "CX:7,CFK:7,QAJ:4,AKC:7,CB:8,AQB:7", "B 7-7"),
    ] {
        let record = open::<Letters>(&format!("letters?pile={pile}&words={words}"));
        assert_eq!(record.rules().solve().to_string(), answer);
        assert_eq!(searched(&record, Options::ALPHA_BETA_MEMO).best, answer.chars().next());
    }
}

#[test]
fn the_leaves_come_in_move_order() {
    let record = open::<Letters>("letters?pile=ASRE&words=SA:2,SE:4,RE:1,A:1");
    let game = record.rules();
    let scores = |end: &Position| format!("{}-{}", game.score(end, 0), game.score(end, 1));
    let leaves: Vec<_> = endings(game, record.position()).iter().map(scores).collect();
    assert_eq!(leaves.join(" "), "1-4 1-0 3-1 1-0 0-1 4-1 3-1 4-1");
}

#[test]
fn the_size_of_the_tree() {
    assert_eq!(sequences(&open::<Letters>("letters?pile=ABCDEFGHIJ&words="), 10), 512);
    let alphabet = open::<Letters>("letters?pile=ABCDEFGHIJKLMNOPQRSTUVWXYZ&words=");
    assert_eq!(searched(&alphabet, Options::MINIMAX).nodes, 100_663_295);
}

#[test]
fn a_word_shows_as_typed_and_only_its_letters_count() {
    let record =
        open::<Letters>("letters?pile=oxeyuzf&words=Œuf:3,fée-d'u:1,e%CC%81&moves=O,X,é,Y,U,Z,F");
    let words = record.rules().words();
    assert_eq!(words.iter().map(|w| w.text()).collect::<Vec<_>>(), ["Œuf", "fée-d'u", "e\u{301}"]);
    assert_eq!(record.rules().score(record.position(), 0), 3 + 1);
}

#[test]
fn a_word_can_be_made_just_when_some_ending_holds_it() {
    let subsets = (1..256_u32).map(|bits| {
        "ABCDEFGH".chars().enumerate().filter(|(i, _)| bits >> i & 1 == 1).map(|(_, c)| c).collect()
    });
    let words = subsets.collect::<Vec<String>>().join(",");
    for moves in ["", "A", "B", "B,C", "A,C,B", "B,A,D,E"] {
        let record = open::<Letters>(&format!("letters?pile=ABCDEFGH&words={words}&moves={moves}"));
        let (game, position) = (record.rules(), record.position());
        let ends = endings(game, position);
        for (word, seat) in game.words().iter().flat_map(|word| [(word, 0), (word, 1)]) {
            let held = ends.iter().any(|end| end.hand(seat).covers(word.letters()));
            assert_eq!(game.can_make(position, seat, word), held, "{moves}: {word} for {seat}");
        }
    }
}

#[test]
fn a_deal_has_its_size_and_words_that_both_can_make() {
    for (deck, size) in ["en", "fr"].into_iter().flat_map(|deck| (4..=26).map(move |n| (deck, n))) {
        let record = open::<Letters>(&format!("letters?deck={deck}&size={size}&seed={size}"));
        let game = record.rules();
        assert_eq!(game.pile().len(), size);
        assert!((size / 2..=size).contains(&game.words().len()), "{}", record.link());
        for word in game.words() {
            assert!((0..2).all(|seat| game.can_make(record.position(), seat, word)));
        }
    }
}

#[test]
fn at_every_size_the_words_of_a_deal_overlap_and_its_first_pick_matters() {
    for (deck, size) in ["en", "fr"].into_iter().flat_map(|deck| (4..=26).map(move |n| (deck, n))) {
        for seed in 0..if size == 12 { 20 } else { 4 } {
            let record = open::<Letters>(&format!("letters?deck={deck}&size={size}&seed={seed}"));
            let (game, link) = (record.rules(), record.link());
            let solutions = game.solutions(record.position());
            let [first, second] = [0, 1].map(|pick| solutions[pick].lead(0));
            assert_ne!(first, second, "{link}");
            assert!(size > 16 || (first > 0) != (second > 0), "{link}");
            let uses =
                |&letter| game.words().iter().filter(|it| it.letters().contains(letter)).count();
            assert!(
                game.pile().iter().filter(|letter| uses(letter) > 1).count() >= size / 4,
                "{link}"
            );
        }
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn the_solver_plays_as_alpha_beta_does(
        size in 1..=11_usize,
        words in proptest::collection::btree_map("[A-L]{1,4}", 0..9_u32, 0..200),
        opening in 0..4_usize,
    ) {
        let words: Vec<String> = words.iter().map(|(word, points)| format!("{word}:{points}")).collect();
        let mut record = open::<Letters>(&format!("letters?pile={}&words={}", &"KBAJCHDFEGI"[..size], words.join(",")));
        let game = record.rules().clone();
        for _ in 0..opening.min(size - 1) {
            record.play(&game.moves(record.position()).last().unwrap().to_string()).unwrap();
        }
        let (best, textbook) = (choose(&record, Strategy::Best), choose(&record, Strategy::AlphaBeta));
        assert_eq!((best.chosen, best.value), (textbook.chosen, textbook.value));
        for solution in game.solutions(record.position()) {
            let mut record = record.clone();
            record.play(&solution.moves[0].to_string()).unwrap();
            for letter in &solution.moves[1..] {
                assert_eq!(searched(&record, Options::ALPHA_BETA).best, Some(*letter));
                record.play(&letter.to_string()).unwrap();
            }
            assert_eq!([0, 1].map(|seat| game.score(record.position(), seat)), solution.scores);
            assert!(record.outcome().is_some());
        }
    }
}

#[test]
fn best_solves_the_whole_alphabet_with_a_hundred_words() {
    let record = open::<Letters>("letters?size=26&count=100");
    let (best, textbook) = (choose(&record, Strategy::Best), choose(&record, Strategy::AlphaBeta));
    assert_eq!(record.rules().words().len(), 100);
    assert_eq!((best.chosen, best.value, best.exact), (textbook.chosen, textbook.value, true));
    assert!(best.nodes * 10 < textbook.nodes);
}

#[test]
fn a_deal_keeps_what_the_link_gives() {
    let game = open::<Letters>("letters?words=tea,ten").rules().clone();
    let mut pile = game.pile().to_vec();
    pile.sort();
    assert_eq!(pile, ['A', 'E', 'N', 'T', 'Y', 'Z']);
    assert!(game.words().iter().all(|word| (0..2).any(|seat| game.can_make(
        &game.start(),
        seat,
        word
    ))));
    let record = open::<Letters>("letters?pile=TEARSON");
    assert_eq!(String::from_iter(record.rules().pile()), "TEARSON");
    assert!(!record.rules().words().is_empty() && !record.rules().is_dealt());
}

#[test]
fn refusals() {
    for (rules, fault) in [
        ("pile=&words=A:1", Fault::Empty),
        ("pile=ABa&words=A:1", Fault::Twice("A".into())),
        ("pile=AB&words=ab:1,AB:2", Fault::Twice("AB".into())),
        ("pile=AB&words=<b>:1", Fault::NotLike { found: "<b>".into(), example: "ROSE" }),
        ("pile=AB&words=A:-1", Fault::NotInRange { found: "-1".into(), least: 0, most: 1_000_000 }),
        ("pile=ABC&words=A:1&moves=C", Fault::NotOnOffer('C')),
    ] {
        assert_eq!(refusal::<Letters>(&format!("letters?{rules}")).fault, fault, "{rules}");
    }
}
