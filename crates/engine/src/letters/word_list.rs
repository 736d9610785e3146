//! Reading words, with or without points and a pile, as people type and save them.

use super::{Letters, Word, add_to_pile, add_word};
use crate::link::{join, number};
use crate::text_file::{self, Line, whole};
use crate::{Error, Fault, Items, Limit, Link, Rules};

/// What the columns of a table may be called, and how a title may begin.
const WORD_HEADINGS: &str = "word words mot mots term terme vocabulary vocabulaire";
const POINT_HEADINGS: &str = "points point pts score scores value valeur";
const TITLES: &str = "list liste spelling spellings dictée lexique week semaine unit unité lesson leçon chapter chapitre";
const PILE_HEADINGS: &str = "pile letters lettres";
/// So many lines of title may stand above a table's headings or a puzzle's counts.
const MOST_TITLES: usize = 5;

/// What a puzzle file or a list of words holds.
///
/// ```
/// # use plyground_engine::letters::WordList;
/// let list = WordList::read("Mot;Points\r\nŒuf;3\r\nfée\r\n")?;
/// assert_eq!(list.link().to_string(), "letters?words=%C5%92uf:3,f%C3%A9e:3&v=1");
/// # Ok::<(), plyground_engine::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct WordList {
    /// Empty unless the text gives one.
    pub pile: Vec<char>,
    /// In the order given.
    pub words: Vec<Word>,
    /// The lines that were taken for titles, each with its number.
    pub titles: Vec<(usize, String)>,
}

/// Where a table has its words, and its points.
type Columns = (usize, Option<usize>);

impl WordList {
    /// Reads a puzzle file (`N Q`, N letters, Q words with their points), or else a list or a table.
    pub fn read(text: &str) -> Result<Self, Error> {
        let (mut lines, mut list) = (text_file::lines(text)?, Self::default());
        let top = || lines.iter().take(MOST_TITLES + 1);
        let is_entry = |line: &Line| matches!(&line.items()[..], [_, points] if is_number(points));
        let is_title =
            |line: &Line| columns(line).is_none() && (!is_entry(line) || is_named(line, TITLES));
        if let Some(counts) =
            top().position(is_counts).filter(|&at| lines[..at].iter().all(is_title))
        {
            list.take_as_titles(&lines[..counts]);
            list.read_puzzle(&lines[counts], &lines[counts + 1..])?;
            return Ok(list);
        }
        if let Some(at) = top().position(is_pile) {
            let line = lines.remove(at);
            add_to_pile(&mut list.pile, &line.items()[1..].concat())
                .map_err(|it| line.blame(it))?;
        }
        let header = lines
            .iter()
            .take(MOST_TITLES + 1)
            .enumerate()
            .find_map(|(at, line)| Some((at, columns(line)?)));
        let titles = header.map_or(usize::from(has_a_title(&lines)), |(at, _)| at);
        list.take_as_titles(&lines[..titles]);
        let rows = &lines[titles + usize::from(header.is_some())..];
        list.read_rows(rows, header.map(|(_, columns)| columns))?;
        if list.words.is_empty() { Err(Fault::Empty.into()) } else { Ok(list) }
    }

    /// The link of a game with these words. Without a pile, it [needs a deal](Rules::needs_deal).
    pub fn link(&self) -> Link {
        let mut link = Link::new(Letters::NAME);
        if !self.pile.is_empty() {
            link.set("pile", self.pile.iter().collect::<String>());
        }
        link.set("words", join(&self.words, ','));
        link
    }

    fn take_as_titles(&mut self, lines: &[Line]) {
        let title =
            |line: &Line| (line.number, line.text.trim_matches([',', ';', '\t', ' ']).to_owned());
        self.titles = lines.iter().map(title).collect();
    }

    fn read_puzzle(&mut self, counts: &Line, rest: &[Line]) -> Result<(), Error> {
        let items = counts.items();
        let count = |place: usize, range| {
            number(&whole(&items[place]), range).map_err(|it| counts.blame(it))
        };
        let letters = count(0, 1..=26)? as usize;
        let words = count(1, 0..=Limit::Words.most() as u32)? as usize;

        // The letters may share a line with the counts or the words, or take several lines.
        let mut rows = vec![Line { text: items[2..].join(" "), ..counts.clone() }];
        rows.extend_from_slice(rest);
        let mut pile_line = counts.clone();
        for row in &mut rows {
            let items = row.items();
            let points = items.iter().position(|item| is_number(item));
            let before_the_words = points.map_or(items.len(), |points| points.saturating_sub(1));
            let goes_on =
                self.pile.len() < letters && items.iter().all(|item| item.chars().count() == 1);
            if before_the_words > 0 && (self.pile.is_empty() || goes_on) {
                add_to_pile(&mut self.pile, &items[..before_the_words].concat())
                    .map_err(|it| row.blame(it))?;
                pile_line = row.clone();
                row.text = items[before_the_words..].join(" ");
            } else if !items.is_empty() {
                break;
            }
        }
        Items::Letters.check(letters, self.pile.len()).map_err(|it| pile_line.blame(it))?;
        rows.retain(|row| !row.items().is_empty());
        let header = rows.first().and_then(columns).filter(|_| rows.len() > words);
        self.read_rows(&rows[usize::from(header.is_some())..], header)?;
        Items::Words.check(words, self.words.len()).map_err(|it| counts.blame(it))
    }

    fn read_rows(&mut self, rows: &[Line], columns: Option<Columns>) -> Result<(), Error> {
        let is_scored = rows.iter().any(has_points);
        for row in rows {
            let entries = match columns {
                Some(columns @ (word, points))
                    if word > 0 || row.cells().len() > 2 && points.is_some() =>
                {
                    Ok(in_columns(row, columns))
                }
                _ => entries(row, is_scored, rows.len() == 1),
            };
            for (text, points) in entries.map_err(|fault| row.blame(fault))? {
                let word = match text.contains(char::is_whitespace) {
                    true => Err(Fault::SeveralWords(text)),
                    false => Word::parse(&text, points.map(|it| whole(&it)).as_deref()),
                };
                word.and_then(|word| add_word(&mut self.words, word))
                    .map_err(|it| row.blame(it))?;
            }
        }
        Ok(())
    }
}

/// A word, and its points if it has any, both as typed.
type Entry = (String, Option<String>);

fn in_columns(row: &Line, (word, points): Columns) -> Vec<Entry> {
    // Beside tabs or semicolons, a comma belongs to its cell.
    let mark = ['\t', ';', ','].into_iter().find(|&mark| row.text.contains(mark));
    let cells = row.split(&[mark.unwrap_or(':')]);
    let cell = |column: usize| cells.get(column).filter(|cell| !cell.is_empty()).cloned();
    let is_overfull = cells.len() == 3 && (word, points) == (0, Some(1)) && is_number(&cells[2]);
    let points = if is_overfull { Some(cells[1..].join(",")) } else { points.and_then(cell) };
    vec![(cell(word).unwrap_or_default(), points)]
}

/// The entries of a line. `is_scored`: some line has points. `is_alone`: there is no other line.
fn entries(row: &Line, is_scored: bool, is_alone: bool) -> Result<Vec<Entry>, Fault> {
    let row = Line { text: without_bullet(&row.text).to_owned(), ..row.clone() };
    let mut items = row.items();
    items.retain(|item| !["=", "-", "–", "|"].contains(&item.as_str()));
    let is_paired = items.len() > 2
        && items
            .chunks(2)
            .all(|pair| matches!(pair, [word, points] if !is_number(word) && is_number(points)));
    match (&items[..], items.iter().position(|item| is_number(item))) {
        _ if is_paired => {
            Ok(items.chunks(2).map(|it| (it[0].clone(), Some(it[1].clone()))).collect())
        }
        ([word, ..], Some(1)) => {
            let after = row.text.split_once(word.as_str()).map_or("", |(_, after)| after);
            let is_padding = |it: char| it.is_whitespace() || ",;:=|\"'’“”«»".contains(it);
            let points =
                after.trim_matches(is_padding).trim_start_matches("- ").trim_start_matches("– ");
            Ok(vec![(word.clone(), Some(points.to_owned()))])
        }
        (_, Some(0)) => Err(Fault::not_like(row.text.trim(), "ROSE 4")),
        (_, Some(points)) => Err(Fault::SeveralWords(items[..points].join(" "))),
        ([word, points], None) if is_scored => Ok(vec![(word.clone(), Some(points.clone()))]),
        _ if is_alone && row.cells().len() == 1 => {
            Ok(items.into_iter().map(|word| (word, None)).collect())
        }
        _ => Ok(row
            .cells()
            .into_iter()
            .filter(|cell| !cell.is_empty())
            .map(|word| (word, None))
            .collect()),
    }
}

/// Without the `-`, `•`, `3.` or `3)` of a typed list.
fn without_bullet(text: &str) -> &str {
    let Some((bullet, rest)) = text.trim().split_once(char::is_whitespace) else { return text };
    let is_count =
        bullet.strip_suffix(['.', ')']).is_some_and(|count| count.parse::<u32>().is_ok());
    if is_count || ["-", "–", "•", "*"].contains(&bullet) { rest } else { text }
}

/// Whether it is meant as one, valid or not.
fn is_number(item: &str) -> bool {
    item.trim_start_matches(['-', '−', '+', '.']).starts_with(|first: char| first.is_ascii_digit())
}

fn has_points(line: &Line) -> bool {
    line.items().iter().skip(1).any(|item| is_number(item))
}

fn is_one_of(names: &str, text: &str) -> bool {
    names.split(' ').any(|name| name == text.to_lowercase())
}

fn is_named(line: &Line, names: &str) -> bool {
    is_one_of(names, &line.items()[0])
}

fn is_counts(line: &Line) -> bool {
    matches!(&line.items()[..], [letters, words, ..] if is_number(letters) && is_number(words))
}

/// `pile: ASRE`, as against the word "pile" or a list that starts with it.
fn is_pile(line: &Line) -> bool {
    let items = line.items();
    let is_spelt_out = items.len() > 2 && items[1..].iter().all(|item| item.chars().count() == 1);
    is_named(line, PILE_HEADINGS) && !has_points(line) && (items.len() == 2 || is_spelt_out)
}

/// The columns, if this line is a table's headings.
fn columns(line: &Line) -> Option<Columns> {
    let cells = if line.cells().len() > 1 { line.cells() } else { line.items() };
    let find = |names| cells.iter().position(|cell| is_one_of(names, cell));
    let points = find(POINT_HEADINGS).filter(|_| cells.len() > 1 && !has_points(line))?;
    Some((find(WORD_HEADINGS).or((points == 1).then_some(0))?, Some(points)))
}

/// A first line that could be a word is kept as one, unless it looks like a title in two ways.
fn has_a_title(lines: &[Line]) -> bool {
    let [first, rest @ ..] = lines else { return false };
    let Some(second) = rest.first() else { return false };
    let is_named = is_named(first, TITLES) || is_named(first, WORD_HEADINGS);
    let is_set_apart = first.stands_apart && !second.stands_apart && rest.len() > 1;
    let is_scored = rest.iter().any(has_points);
    let is_the_odd_one = has_points(first) != is_scored;
    let is_phrase = match entries(first, false, false) {
        Ok(entries) => entries.iter().any(|(word, points)| {
            word.contains(char::is_whitespace)
                || points
                    .as_ref()
                    .is_some_and(|it| it.contains(' ') && it.contains(char::is_alphabetic))
        }),
        Err(_) => is_named || is_set_apart || is_the_odd_one || first.items().len() > 2,
    };
    is_phrase
        || first.text.trim_end().ends_with(':')
        || first.text.starts_with('#')
        || is_named && (is_set_apart || is_the_odd_one || !is_scored && first.items().len() == 1)
        || is_set_apart && is_the_odd_one
}
