//! What is worth pointing out about a list of words that was read without fault.

use plyground_engine::letters::{Column, Letters, WordList};
use plyground_engine::{Fault, Rules};

use crate::faults::quote;
use crate::{Lang, say};

const MOST_NAMED: usize = 6;

/// Sentences on the column used, on what was passed over or left out, and on the words that can never score in `game`.
pub fn remarks(list: &WordList, game: &Letters, lang: Lang) -> Vec<String> {
    let titles = list.titles.iter().map(|(line, title)| {
        let title = quote(title, lang);
        say!(lang, "Line {line}, {title}, is taken as a title.")
    });
    let (mut unspelt, mut out_of_reach) = (Vec::new(), Vec::new());
    for word in game.words() {
        let (text, lacking) = (quote(word.text(), lang), game.lacks(word));
        if !lacking.is_empty() {
            let lacking = lang.any_of(&lacking.iter().map(char::to_string).collect::<Vec<_>>());
            unspelt.push(say!(lang, "{text} (no {lacking})"));
        } else if !(0..2).any(|seat| game.can_make(&game.start(), seat, word)) {
            out_of_reach.push(text);
        }
    }
    let unspelt = some_of(unspelt, lang)
        .map(|words| say!(lang, "Kept, though the pile cannot spell: {words}."));
    let out_of_reach = some_of(out_of_reach, lang).map(|words| {
        say!(lang, "Kept, though with this pile no player can collect all the letters of: {words}.")
    });
    let numbers = list.other_numbers.as_ref().map(|heading| {
        let heading = quote(heading, lang);
        say!(lang, "The numbers under {heading} are not taken for points.")
    });
    let read = columns(&list.columns, lang)
        .into_iter()
        .chain(numbers)
        .chain(titles)
        .chain(left_out(list, lang));
    read.chain(unspelt).chain(out_of_reach).collect()
}

fn columns(columns: &[Column], lang: Lang) -> Option<String> {
    let named = |is_used: bool| {
        let columns = columns.iter().filter(|column| column.is_used == is_used);
        some_of(
            columns.map(|it| format!("{} ({})", it.number, quote(&it.name, lang))).collect(),
            lang,
        )
    };
    let used = named(true)?;
    Some(match named(false) {
        Some(others) => {
            say!(lang, "The words come from column {used}. Others to choose from: {others}.")
        }
        None => {
            say!(lang, "All the words are used. If these are columns, you can choose one: {used}.")
        }
    })
}

fn left_out(list: &WordList, lang: Lang) -> Vec<String> {
    let (mut phrases, mut repeats) = (Vec::new(), Vec::new());
    for error in &list.left_out {
        match &error.fault {
            Fault::SeveralWords(text) => phrases.push(quote(text, lang)),
            Fault::Twice(word) => repeats.push(quote(word, lang)),
            _ => {}
        }
    }
    let phrases =
        some_of(phrases, lang).map(|all| say!(lang, "Left out, as several words: {all}."));
    let repeats =
        some_of(repeats, lang).map(|all| say!(lang, "Given twice, and used once: {all}."));
    phrases.into_iter().chain(repeats).collect()
}

fn some_of(mut words: Vec<String>, lang: Lang) -> Option<String> {
    if words.len() > MOST_NAMED + 1 {
        let more = words.split_off(MOST_NAMED).len();
        words.push(say!(lang, "{more} more"));
    }
    (!words.is_empty()).then(|| lang.all_of(&words))
}
