//! What may stand above the words: titles, headings, a pile, a puzzle's counts.

use super::entries::{Columns, has_points, is_number, is_phrase};
use crate::text_file::Line;

const WORD_HEADINGS: &str =
    "word words mot mots term terme vocabulary vocabulaire english anglais french français";
/// These are ordinary words too, so they are headings only in a line that has nothing else, or that
/// stands out by its capitals.
const CARD_HEADINGS: &str = "front back recto verso question answer réponse german allemand deutsch englisch \
    spanish espagnol español italian italien latin fr en de es";
const MEANING_HEADINGS: &str = "definition définition translation traduction meaning sens";
/// Numbers under these are no points.
const NOT_POINT_HEADINGS: &str = "week semaine unit unité lesson leçon chapter chapitre level niveau page \
    day jour date year année grade class classe period période rank rang frequency fréquence count id no n° \
    number numéro list liste set série difficulty difficulté length longueur syllables syllabes";
/// Text under these is no translation.
pub const NOTE_HEADINGS: &str = "note notes speech pos tag tags topic theme thème category catégorie type \
    nature gender genre \
    level niveau example exemple comment commentaire remarque unit unité lesson leçon week semaine";
const POINT_HEADINGS: &str = "points point pts score scores value valeur";
const TITLE_WORDS: &str = "list liste spelling spellings dictée lexique week semaine unit unité \
    lesson leçon chapter chapitre";
const PILE_HEADINGS: &str = "pile letters lettres";
const MOST_TITLES: usize = 5;

pub fn is_one_of(names: &str, text: &str) -> bool {
    names.split(' ').any(|name| name == text.to_lowercase())
}

fn starts_with(names: &str, line: &Line) -> bool {
    is_one_of(names, &line.first_item())
}

fn near_the_top(lines: &[Line]) -> std::ops::Range<usize> {
    0..lines.len().min(MOST_TITLES + 1)
}

/// The place of a puzzle file's `N Q`.
pub fn counts(lines: &[Line]) -> Option<usize> {
    let is_counts =
        |&at: &usize| matches!(&lines[at].items()[..], [n, q, ..] if is_number(n) && is_number(q));
    let is_entry = |line: &Line| {
        line.items().len() == 2 && has_points(line) && !starts_with(TITLE_WORDS, line)
    };
    let is_title = |at: usize| columns(&lines[at..]).is_none() && !is_entry(&lines[at]);
    near_the_top(lines).find(is_counts).filter(|&counts| (0..counts).all(is_title))
}

/// The place of `pile: ASRE` or `pile A S R E`.
pub fn pile(lines: &[Line]) -> Option<usize> {
    lines[near_the_top(lines)].iter().position(|line| {
        let items = line.items();
        let is_spelt_out =
            items.len() > 2 && items[1..].iter().all(|item| item.chars().count() == 1);
        let is_labelled = items.len() == 2 && line.text.contains(':');
        starts_with(PILE_HEADINGS, line) && !has_points(line) && (is_spelt_out || is_labelled)
    })
}

/// The two parts of `This week: rose, lily`.
pub fn label(line: &Line) -> Option<(String, String)> {
    let (title, words) = line.text.split_once(':')?;
    let first_word = words.split([' ', ',', ';']).find(|item| !item.is_empty())?;
    let is_title = title.trim().contains(' ')
        || starts_with(TITLE_WORDS, line)
        || starts_with(WORD_HEADINGS, line);
    let is_a_list = !is_number(first_word) && words.contains([',', ';']);
    (is_title && is_a_list).then(|| (title.trim().to_owned(), words.to_owned()))
}

/// The columns, if the first of these lines is a table's headings.
pub fn columns(lines: &[Line]) -> Option<Columns> {
    let [headings, rows @ ..] = lines else { return None };
    let mark =
        ['\t', ';', ',', ':', ' '].into_iter().find(|&mark| headings.text.trim().contains(mark))?;
    let cells = |line: &Line| {
        line.split(&[mark])
            .into_iter()
            .filter(|it| mark != ' ' || !it.is_empty())
            .collect::<Vec<_>>()
    };
    let names = cells(headings);
    let find = |wanted| names.iter().position(|name| is_one_of(wanted, name));
    let holds_numbers = |&column: &usize| {
        rows.iter().any(|row| cells(row).get(column).is_some_and(|it| is_number(it)))
    };
    let is_not_points = |column: usize| {
        names
            .get(column)
            .is_some_and(|it| it.split([' ', '.']).any(|word| is_one_of(NOT_POINT_HEADINGS, word)))
    };
    let is_known = |name: &String| {
        [WORD_HEADINGS, CARD_HEADINGS, MEANING_HEADINGS, NOTE_HEADINGS]
            .iter()
            .any(|it| is_one_of(it, name))
    };
    let are_capitalised =
        |cells: &[String]| cells.iter().all(|it| it.starts_with(char::is_uppercase));
    let stands_out =
        are_capitalised(&names) && !rows.iter().all(|row| are_capitalised(&cells(row)));
    let card = find(CARD_HEADINGS).filter(|_| names.iter().all(is_known) || stands_out);
    let is_beside_the_words =
        |name: &str| is_one_of(NOTE_HEADINGS, name) || is_one_of(MEANING_HEADINGS, name);
    let (word, points) =
        match (find(WORD_HEADINGS).into_iter().chain(card).min(), find(POINT_HEADINGS)) {
            _ if has_points(headings) || label(headings).is_some() => return None,
            (Some(word), Some(points)) => (word, Some(points)),
            (None, Some(1)) if holds_numbers(&1) => (0, Some(1)),
            (None, None) if mark != ' ' && is_not_points(1) && holds_numbers(&1) => (0, None),
            (Some(word), None)
                if mark != ' '
                    && names.len() > 1
                    && !rows.is_empty()
                    && (word == 0 || holds_numbers(&0) || is_beside_the_words(&names[0])) =>
            {
                (word, Some(word + 1).filter(|it| holds_numbers(it) && !is_not_points(*it)))
            }
            _ => return None,
        };
    Some(Columns { mark, count: names.len(), word, points, translation: None })
}

/// How many lines are titles, and the columns if headings follow them.
pub fn titles_and_columns(lines: &[Line]) -> (usize, Option<Columns>) {
    let mut titles = near_the_top(lines)
        .take_while(|&at| is_title(&lines[at], &lines[at + 1..], at == 0))
        .count();
    // Anything may stand above a table with points. Without them, a list could pass for a table.
    let table = near_the_top(lines).find_map(|at| {
        Some((
            at,
            columns(&lines[at..]).filter(|_| lines[at..].iter().any(has_points) || at <= titles)?,
        ))
    });
    if let Some((at, columns)) = table {
        return (at, Some(columns));
    }
    // In a list of phrases the first is no title, and is read like the others.
    while titles > 0
        && lines.get(titles).is_some_and(is_phrase)
        && is_phrase(&lines[titles - 1])
        && !is_named(&lines[titles - 1])
    {
        titles -= 1;
    }
    (titles, None)
}

fn is_named(line: &Line) -> bool {
    starts_with(TITLE_WORDS, line) || starts_with(WORD_HEADINGS, line)
}

fn is_title(line: &Line, below: &[Line], is_first: bool) -> bool {
    let (text, items) = (line.text.trim(), line.items());
    let is_capitalised = text.starts_with(char::is_uppercase) && text.contains(char::is_lowercase);
    let is_scored = below.iter().any(has_points);
    match items.len() {
        _ if below.is_empty() || label(line).is_some() => false,
        // `Animals:`
        _ if text.ends_with(':') || text.starts_with('#') => true,
        // `Week 12`
        2.. if starts_with(TITLE_WORDS, line) && has_points(line) => true,
        // `Words of the week`, but not `le chat`
        count if is_phrase(line) => count > 2 || is_capitalised || is_named(line),
        // `Vocabulary`; or `Monday`, above words that all have points
        1 if is_first && is_named(line) => true,
        1 if is_first && is_capitalised && below.len() > 1 && below.iter().all(has_points) => true,
        // Anything else that is unlike the list, and set apart from it.
        _ => {
            is_first
                && line.stands_apart
                && !below[0].stands_apart
                && below.len() > 1
                && has_points(line) != is_scored
        }
    }
}
