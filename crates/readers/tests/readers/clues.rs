use plyground_engine::Rules;
use plyground_engine::mastermind::{Mastermind, Suspects};
use plyground_readers::Why;
use plyground_readers::clues::{Clue, read};

fn clues(text: &str) -> String {
    let sheet = read(text).unwrap_or_else(|refusal| panic!("{text:?}: {refusal}"));
    let print = |Clue { guess, answer, .. }: &Clue| format!("{}:{answer}", guess.concat());
    Vec::from_iter(sheet.clues.iter().map(print)).join(" ")
}

fn codes(text: &str, repeats: bool) -> Vec<String> {
    let sheet = read(text).unwrap();
    let symbols = sheet.symbols();
    let (link, rows) = sheet.puzzle(&symbols, repeats).unwrap();
    let suspects = Suspects::new(Mastermind::read(&link).unwrap().shape(), &rows).unwrap();
    suspects
        .codes()
        .iter()
        .map(|code| code.colours().map(|it| symbols[usize::from(it)].as_str()).collect())
        .collect()
}

#[test]
fn the_sample_has_one_code_without_repeats_and_three_with_them() {
    let text = include_str!("samples/clues-letters.txt");
    assert_eq!(codes(text, false), ["EIS"]);
    assert_eq!(codes(text, true).len(), 3);
}

#[test]
fn a_lock_puzzle_is_opened() {
    let text = "Crack the code!\n6 8 2 – One number is correct and well placed\n\
        6 1 4 – One number is correct but wrongly placed\n\
        2 0 6 – Two numbers are correct, but in the wrong places\n7 3 8 – Nothing is correct\n\
        7 8 0 – One digit is right but not in the right position";
    assert_eq!(codes(text, false), ["042"]);
}

#[test]
fn answers_are_read_as_numbers_pegs_or_words() {
    for text in [
        "1234 1 2\n5612 0 0\n2211 2 0",
        "1 2 3 4 1 2\n5 6 1 2 0 0\n2 2 1 1 2 0",
        "guess;black;white\r\n1234;1;2\r\n5612;0;0\r\n2211;2;0;;\r\n;;",
        "Guess\tWhite\tBlack\n1234\t2\t1\n5612\t0\t0\n2211\t0\t2",
        "1. 1234 (1, 2)\n2. 5612 → 0\n3. 2211: 2/0",
        "Row 1: 1234:1b2w\nRow 2: 5612:0b0w\nRow 3: 2211:2b0w",
        "1234 1A2B\n5612 0A0B\n2211 2A",
        "1234 2B 1N\n5612 0N 0B\n2211 2N",
        "1234 ●○○\n5612 -\n2211 ●●",
        "1234 1 bull, 2 cows\n5612 no bulls, no cows\n2211 two bulls",
        "1234 three are correct, one of them in the right place\n5612 all wrong\n2211 2 well placed",
        "1234 un chiffre bien placé et deux mal placés\n5612 rien n’est bon\n2211 deux chiffres à la bonne place",
        "1234 bien placés : 1, mal placés : 2\n5612 aucun chiffre n'est correct\n2211 2 noirs",
    ] {
        assert_eq!(clues(text), "1234:1b2w 5612:0b0w 2211:2b0w", "{text:?}");
    }
}

#[test]
fn a_sentence_is_not_read_as_its_opposite() {
    for (words, answer) in [
        ("one correct but isn’t in the right place", "0b1w"),
        ("one correct but out of place", "0b1w"),
        ("two correct, neither well placed", "0b2w"),
        ("un chiffre correct, place incorrecte", "0b1w"),
        ("\nOne number is correct and well placed", "1b0w"),
        ("two correct but they don't have the right position", "0b2w"),
        ("1 rouge 2 blancs", "1b2w"),
        ("One correct digit in the right place, the others are wrong", "1b0w"),
        ("one is well placed and the other is misplaced", "1b1w"),
    ] {
        assert_eq!(clues(&format!("682 {words}")), format!("682:{answer}"), "{words}");
    }
    for words in [
        "no digit is well placed",
        "deux bien placés, les autres mal placés",
        "one well placed and the rest misplaced",
    ] {
        assert!(read(&format!("682 {words}")).is_err(), "{words}");
    }
}

#[test]
fn symbols_are_letters_or_colours_too() {
    assert_eq!(clues("rgby 1 0\nB B W W 1 black 1 white"), "RGBY:1b0w BBWW:1b1w");
    assert_eq!(
        clues("Red, white, black: 1 black, 1 white\nblue blue RED none"),
        "redwhiteblack:1b1w bluebluered:0b0w"
    );
    assert_eq!(clues("Colours: white, red, blue\nwhite red blue 2 0"), "whiteredblue:2b0w");
    assert_eq!(clues("🔴🔵🟢 1 1"), "🔴🔵🟢:1b1w");
}

#[test]
fn a_line_that_is_no_clue_is_named() {
    for (text, line) in [
        ("682 1 0\n614 two are correct\n206 0 2", 2),
        ("682 1 0\n614 0 1\n2061 0 2", 3),
        ("682 3 1\n614 0 1", 1),
        ("682 1\n614 2", 1),
    ] {
        let refusal = read(text).expect_err(text);
        assert!(
            refusal.line == Some(line) && matches!(refusal.why, Why::NotAClue(_)),
            "{text:?}: {refusal}"
        );
    }
    assert_eq!(read("hello there").unwrap_err().why, Why::NoClues);
}
