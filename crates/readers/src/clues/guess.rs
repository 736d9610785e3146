//! The guess that a line starts with.

use crate::text::is_one_of;

pub const COLOURS: &str = "red blue green yellow orange purple violet pink brown black white grey gray cyan magenta \
    turquoise rouge bleu vert jaune rose marron brun noir blanc gris mauve";
const ROW_WORDS: &str = "row guess try clue line turn ligne essai proposition indice coup tour";
/// More than the engine takes, so that a guess that is too long is refused as such.
const LONGEST: usize = 12;

fn is_a_gap(character: char) -> bool {
    character.is_whitespace() || ",;:|-=>→()[]\"'/.\u{fe0f}".contains(character)
}

/// The first word, and what follows it.
fn first_word(text: &str) -> Option<(&str, &str)> {
    let text = text.trim_start_matches(is_a_gap);
    Some(text.split_at(text.find(is_a_gap).unwrap_or(text.len())))
        .filter(|(word, _)| !word.is_empty())
}

/// Without its `1.`, `a)` or `Row 1:`.
fn unnumbered(line: &str) -> &str {
    let Some((word, rest)) = first_word(line) else { return line };
    let is_count = |word: &str| word.len() <= 2 && (word.parse::<u8>().is_ok() || word.len() == 1);
    match first_word(rest) {
        Some((count, rest)) if is_one_of(ROW_WORDS, word) && is_count(count) => rest,
        _ if is_count(word) && (rest.starts_with(") ") || rest.starts_with(". ")) => rest,
        _ => line.trim_start_matches(['•', '*']),
    }
}

/// Each guess that the line could start with, and the rest of the line after it.
pub fn starts(line: &str) -> Vec<(Vec<String>, &str)> {
    let line = unnumbered(line);
    let Some((first, after)) = first_word(line) else { return Vec::new() };
    let is_named = is_one_of(COLOURS, first);
    if !is_named && first.chars().nth(1).is_some() {
        let guess = Vec::from_iter(first.chars().map(|it| it.to_uppercase().collect()));
        return Vec::from_iter((guess.len() <= LONGEST).then_some((guess, after)));
    }
    let (mut starts, mut guess, mut rest) = (Vec::new(), Vec::new(), line);
    while let Some((word, after)) = first_word(rest).filter(|_| guess.len() < LONGEST) {
        match is_named {
            true if is_one_of(COLOURS, word) => guess.push(word.to_lowercase()),
            false if word.chars().count() == 1 => guess.push(word.to_uppercase()),
            _ => break,
        }
        rest = after;
        starts.push((guess.clone(), rest));
    }
    starts
}

/// Whether a line is meant as a clue. A title starts with a word in small letters.
pub fn starts_like_one(line: &str, length: usize) -> bool {
    let is_a_word = first_word(unnumbered(line)).is_some_and(|(word, _)| {
        word.chars().nth(1).is_some()
            && word.contains(char::is_lowercase)
            && !is_one_of(COLOURS, word)
    });
    let longest = starts(line).last().map_or(0, |(guess, _)| guess.len());
    !is_a_word && longest >= length.min(3) && (longest <= length + 2)
}
