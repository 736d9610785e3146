//! What is worth pointing out about a list of words that was read without fault.

use plyground_engine::Rules;
use plyground_engine::letters::{Letters, WordList};

use crate::faults::quote;
use crate::{Lang, say};

const MOST_NAMED: usize = 6;

/// A sentence each for the titles passed over, and for the words that can never score in `game`.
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
    titles.chain(unspelt).chain(out_of_reach).collect()
}

fn some_of(mut words: Vec<String>, lang: Lang) -> Option<String> {
    if words.len() > MOST_NAMED + 1 {
        let more = words.split_off(MOST_NAMED).len();
        words.push(say!(lang, "{more} more"));
    }
    (!words.is_empty()).then(|| lang.all_of(&words))
}
