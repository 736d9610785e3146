//! The answer to a guess: as numbers, as pegs, or in English or French words.

use plyground_engine::mastermind::Answer;

use super::guess::COLOURS;
use crate::text::is_one_of;

const COUNTS: [&str; 8] = [
    "no none neither nothing zero aucun aucune rien zéro",
    "one un une",
    "two both deux",
    "three trois",
    "four quatre",
    "five cinq",
    "six",
    "seven sept",
];
const BLACK: &str = "black blacks red reds rouge rouges noir noirs noire noires n bull bulls taureau taureaux \
    bien bp well correctly \
    exact exacts";
const WHITE: &str = "white whites w blanc blancs blanche blanches cow cows c vache vaches mal mp misplaced \
    wrongly badly \
    incorrectly elsewhere ailleurs";
const PLACES: &str = "place places placed position positions positioned spot spots endroit placé placée placés placées";
const NEGATIONS: &str = "wrong incorrect incorrecte incorrectes not isn aren don doesn out hors another different pas \
    mauvais mauvaise mauvaises autre";
const RIGHT: &str = "correct corrects correcte correctes right bon bons bonne bonnes juste justes";
const ALL_WRONG: &str = "wrong incorrect faux fausses";

/// What only the whole sheet can tell.
#[derive(Clone, Copy)]
pub struct Style {
    /// B is black in `1B2W`, but white in `1A2B` and in the French `1N2B`.
    b_is_white: bool,
    /// A heading puts the white pegs before the black ones.
    white_comes_first: bool,
}

impl Style {
    pub fn of(sheet: &str) -> Self {
        let b_is_white = sheet.lines().map(words).any(|words| {
            let [.., first, a, second, b] = &words[..] else { return false };
            is_one_of("a n", a) && b == "b" && count(first).and(count(second)).is_some()
        });
        let heading = sheet.lines().map(words).find_map(|words| {
            let [black, white] = [BLACK, WHITE]
                .map(|kind| words.iter().position(|it| it.len() > 1 && is_one_of(kind, it)));
            // A list of the game's colours is no heading.
            let is_out_of_place = |word: &String| {
                count(word).is_some()
                    || is_one_of(COLOURS, word)
                        && !is_one_of(BLACK, word)
                        && !is_one_of(WHITE, word)
            };
            Some(white? < black?).filter(|_| !words.iter().any(is_out_of_place))
        });
        Self { b_is_white, white_comes_first: heading == Some(true) }
    }
}

/// Its runs of letters, and of digits.
fn words(text: &str) -> Vec<String> {
    let characters = Vec::from_iter(text.to_lowercase().chars());
    let runs = characters.chunk_by(|a, b| {
        a.is_alphabetic() && b.is_alphabetic() || a.is_ascii_digit() && b.is_ascii_digit()
    });
    runs.filter(|run| run[0].is_alphanumeric()).map(String::from_iter).collect()
}

fn count(word: &str) -> Option<u8> {
    let spelt = || COUNTS.iter().position(|names| is_one_of(names, word)).map(|it| it as u8);
    word.parse().ok().filter(|&it| it < 10).or_else(spelt)
}

pub fn read(text: &str, style: Style) -> Option<Answer> {
    let pegs = |marks: &[char]| text.matches(marks).count().min(99) as u8;
    let (black, white) = (pegs(&['●', '⚫', '■']), pegs(&['○', '⚪', '□']));
    let words = words(text);
    let numbers = words
        .iter()
        .map(|word| word.parse::<u8>().ok().filter(|&it| it < 10))
        .collect::<Option<Vec<_>>>();
    match numbers.as_deref() {
        Some([]) if black + white > 0 || ["-", "—", "∅"].contains(&text.trim()) => {
            Some(Answer { black, white })
        }
        Some([0]) => Some(Answer { black: 0, white: 0 }),
        Some(&[white, black]) if style.white_comes_first => Some(Answer { black, white }),
        Some(&[black, white]) => Some(Answer { black, white }),
        Some(_) => None,
        None => in_words(words, style),
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Black,
    White,
    /// Right, wherever it stands.
    Either,
}

fn kind(clause: &[String], style: Style) -> Option<Kind> {
    let has = |names| clause.iter().any(|word| is_one_of(names, word));
    let is_only = |letter: &str| clause.len() == 2 && clause.iter().any(|word| word == letter);
    if has(WHITE) || has(PLACES) && has(NEGATIONS) || is_only("b") && style.b_is_white {
        Some(Kind::White)
    } else if has(BLACK) || has(PLACES) || is_only("b") || is_only("a") {
        Some(Kind::Black)
    } else {
        has(RIGHT).then_some(Kind::Either)
    }
}

/// Each count starts a clause, whose other words say what it counts.
fn in_words(mut words: Vec<String>, style: Style) -> Option<Answer> {
    // In `à une mauvaise place`, `une` counts nothing.
    words.dedup_by(|word, before| before == "à" && word == "une");
    // `The others are wrong` adds nothing. `The others are misplaced` has no count, and is refused.
    if let Some(at) = words.iter().position(|it| is_one_of("others rest autres reste", it)) {
        let others = words.split_off(at);
        let is_denied = others.iter().any(|word| is_one_of(NEGATIONS, word));
        if words.is_empty()
            || kind(&others, style).is_some_and(|it| it != Kind::Either || !is_denied)
        {
            return None;
        }
    }
    // `The other` is one more.
    if let Some(at) = words
        .windows(2)
        .position(|it| is_one_of("the l", &it[0]) && is_one_of("other autre", &it[1]))
    {
        words[at + 1] = "one".to_owned();
    }
    // `well placed: 1, misplaced: 2`
    if count(&words[0]).is_none() && words.last().is_some_and(|last| count(last).is_some()) {
        words.reverse();
    }
    let Some(start) = words.iter().position(|word| count(word).is_some()) else {
        let has = |names| words.iter().any(|word| is_one_of(names, word));
        return (has("all everything tout tous") && has(ALL_WRONG) && !has(PLACES))
            .then_some(Answer { black: 0, white: 0 });
    };
    // A lone letter before the answer belongs to the guess.
    if words[..start].iter().any(|word| word.chars().count() == 1 && !is_one_of("y a", word))
        || start == 1 && words[0].len() == 1
    {
        return None;
    }
    let mut counts = [None; 3];
    for clause in words[start..].chunk_by(|_, next| count(next).is_none()) {
        let count = count(&clause[0])?;
        let kind =
            kind(clause, style).or((count == 0 && clause[0] != "0").then_some(Kind::Either))?;
        if counts[kind as usize].replace(count).is_some() {
            return None;
        }
    }
    let [black, white, either] = counts;
    let rest = |known: u8| either.map_or(Some(0), |either| either.checked_sub(known));
    match (black, white) {
        (Some(black), Some(white)) => Some(Answer { black, white }),
        // `None is well placed` does not say how many are misplaced.
        (Some(0), None) if either.is_none() && words.iter().any(|it| is_one_of(PLACES, it)) => None,
        (Some(black), None) => Some(Answer { black, white: rest(black)? }),
        (None, Some(white)) => Some(Answer { black: rest(white)?, white }),
        // `Two are right` does not say where.
        (None, None) => (either == Some(0)).then_some(Answer { black: 0, white: 0 }),
    }
}
