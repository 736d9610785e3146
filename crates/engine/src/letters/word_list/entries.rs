//! From one line of a list to its words and their points.

use super::headword::is_article;
use crate::Fault;
use crate::text_file::{Line, whole};

/// A word as typed, and its points if it has any.
pub type Entry = (String, Option<String>);

/// What a table's headings say of its rows.
#[derive(Clone, Copy)]
pub struct Columns {
    pub mark: char,
    pub count: usize,
    pub word: usize,
    pub points: Option<usize>,
    pub translation: Option<usize>,
}

/// What all the lines of a list have in common.
pub struct Layout {
    columns: Option<Columns>,
    /// Some line has points.
    is_scored: bool,
    /// The lines start with 1, 2, 3 and so on.
    is_numbered: bool,
    /// The list is one line, so that spaces part its words.
    is_alone: bool,
}

impl Layout {
    pub fn of(rows: &[Line], columns: Option<Columns>, is_alone: bool) -> Self {
        let is_counted = |(number, row): (u32, &Line)| row.first_item() == number.to_string();
        let is_numbered = rows.len() > 1 && (1..).zip(rows).all(is_counted);
        Self { columns, is_scored: rows.iter().any(has_points), is_numbered, is_alone }
    }

    pub fn translation(&self, row: &Line) -> Option<String> {
        let columns = self.columns?;
        row.split(&[columns.mark]).into_iter().nth(columns.translation?)
    }

    pub fn entries(&self, row: &Line) -> Result<Vec<Entry>, Fault> {
        // Where there are translations, a line of one cell is from the first column.
        if let Some(columns) =
            self.columns.filter(|it| row.text.contains(it.mark) || it.translation.is_some())
        {
            return Ok(Vec::from_iter(
                Some(in_columns(row, columns)).filter(|(word, _)| !word.is_empty()),
            ));
        }
        let text = match self.is_numbered {
            true => row.text.trim_start_matches(|it: char| it.is_ascii_digit() || is_padding(it)),
            false => without_bullet(&row.text),
        };
        let row = Line { text: text.to_owned(), ..row.clone() };
        let mut items = row.items();
        items.retain(|item| !["=", "-", "–", "|"].contains(&item.as_str()));
        let is_pair = |pair: &[String]| matches!(pair, [word, points] if !is_number(word) && is_number(points));
        match (&items[..], items.iter().position(|item| is_number(item))) {
            // `rose 4, lily 3`
            ([_, _, _, ..], _) if items.chunks(2).all(is_pair) => {
                Ok(items.chunks(2).map(|pair| (pair[0].clone(), Some(points(&pair[1])))).collect())
            }
            // `rose 4`. All that follows the word must be its points.
            ([word, ..], Some(1)) => {
                let after = text.split_once(word.as_str()).map_or("", |(_, after)| after);
                Ok(vec![(word.clone(), Some(points(after)))])
            }
            (_, Some(0)) => Err(Fault::not_like(text.trim(), "ROSE 4")),
            // `le chat 4`
            (_, Some(at)) => {
                Ok(vec![(items[..at].join(" "), Some(points(&items[at..].join(" "))))])
            }
            // `rose four`
            ([word, points], None) if self.is_scored && !is_article(word) => {
                Ok(vec![(word.clone(), Some(points.clone()))])
            }
            _ if self.is_alone && row.cells().len() == 1 => {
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
}

fn in_columns(row: &Line, Columns { mark, count, word, points: column, .. }: Columns) -> Entry {
    let mut cells = row.split(&[mark]);
    cells.retain(|cell| mark != ' ' || !cell.is_empty());
    // What spills past the last heading belongs to its column, as in `2,5`.
    if cells.len() > count && count > 0 {
        let last = cells.split_off(count - 1).join(&mark.to_string());
        cells.push(last.trim_end_matches(mark).to_owned());
    }
    let cell = |column: usize| cells.get(column).filter(|cell| !cell.is_empty());
    (
        cell(word).map(|it| without_bullet(it).to_owned()).unwrap_or_default(),
        column.and_then(cell).map(|cell| points(cell)),
    )
}

fn is_padding(character: char) -> bool {
    character.is_whitespace() || ",;:=|()\"'’“”«»".contains(character)
}

/// The number in ` - 4`, `(4)` or `4 pts`.
fn points(text: &str) -> String {
    let text = text.trim_matches(is_padding).trim_start_matches("- ").trim_start_matches("– ");
    let number = ["points", "point", "pts", "pt"].iter().find_map(|unit| text.strip_suffix(unit));
    whole(number.unwrap_or(text).trim())
}

/// Without the `-`, `•`, `3.` or `a)` of a typed list.
pub fn without_bullet(text: &str) -> &str {
    let Some((bullet, rest)) = text.trim().split_once(char::is_whitespace) else { return text };
    let is_count = bullet
        .strip_suffix(['.', ')'])
        .is_some_and(|it| it.len() == 1 || it.parse::<u32>().is_ok());
    if is_count || ["-", "–", "•", "*"].contains(&bullet) { rest } else { text }
}

/// Whether it is meant as one, valid or not.
pub fn is_number(item: &str) -> bool {
    item.trim_start_matches(['-', '−', '+', '.', '('])
        .starts_with(|first: char| first.is_ascii_digit())
}

pub fn has_points(line: &Line) -> bool {
    line.items().iter().skip(1).any(|item| is_number(item))
}

/// Whether it has several words with only spaces between them.
pub fn is_phrase(line: &Line) -> bool {
    let layout = Layout { columns: None, is_scored: false, is_numbered: false, is_alone: false };
    let entries = layout.entries(line).unwrap_or_default();
    entries.iter().any(|(word, _)| word.contains(char::is_whitespace))
}
