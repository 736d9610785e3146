//! From an entry of a vocabulary list to its bare word.

use super::entries::is_number;

const ARTICLES: &str =
    "the a an to le la les un une des du se der die das ein eine el los las il lo gli uno una";
const ABBREVIATIONS: &str =
    "n m f nm nf nt v vb t i vt vi tr adj adv prep prép conj pron pl sg inv fam masc fem fém";
const ELIDED_ARTICLES: [&str; 4] = ["l'", "l’", "L'", "L’"];
const BRACKETS: [(char, char); 4] = [('(', ')'), ('[', ']'), ('{', '}'), ('<', '>')];

/// Without what stands in brackets, HTML's tags included. `rose (4)` keeps its points.
pub fn without_notes(line: &str) -> String {
    let (mut kept, mut rest) = (String::new(), line);
    while let Some(first) = rest.chars().next() {
        let bracket = BRACKETS.iter().find(|(open, _)| *open == first);
        let note = bracket.and_then(|&(_, close)| rest[1..].split_once(close));
        rest = match note {
            Some((note, after)) if !is_number(note.trim()) => after,
            _ => {
                kept.push(first);
                &rest[first.len_utf8()..]
            }
        };
    }
    kept
}

pub fn is_article(word: &str) -> bool {
    ARTICLES.split(' ').any(|article| article.eq_ignore_ascii_case(word))
}

/// `le chat` and `chat / chatte` give `chat`. A word that has points was chosen for the game as it
/// is, so `l'or` keeps its `l'`.
pub fn of(entry: &str, has_points: bool) -> &str {
    let forms = entry.split(['/', ',', ';']).map(str::trim);
    // In `un / une élève`, the first form is only an article.
    let form = forms.clone().find(|form| !is_article(form)).unwrap_or(entry);
    // As in `chat n.m.`
    let is_a_note = |last: &str| {
        let is_short = |part| ABBREVIATIONS.split(' ').any(|it| it == part);
        last.ends_with('.') && last.split_terminator('.').all(is_short)
    };
    let form =
        form.rsplit_once(' ').filter(|(_, last)| is_a_note(last)).map_or(form, |(word, _)| word);
    let mut word = form.trim_end_matches(['.', '!', '?', '…']).trim_matches('*').trim();
    for start in ["de la ", "de l'", "de l’"] {
        word = word.strip_prefix(start).unwrap_or(word);
    }
    if let Some((_, rest)) = word.split_once(char::is_whitespace).filter(|it| is_article(it.0)) {
        word = rest.trim();
    }
    let bare = ELIDED_ARTICLES.iter().find_map(|article| word.strip_prefix(article));
    Some(bare.filter(|_| !has_points).unwrap_or(word).trim())
        .filter(|it| !it.is_empty())
        .unwrap_or(entry)
}
