//! A list with several columns: which of them hold the words, their points and their translations.

use super::entries::{Columns, is_number};
use super::flashcards::Header;
use super::headword::is_article;
use super::top::{NOTE_HEADINGS, is_one_of};
use crate::text_file::Line;

/// Those further right are not looked at.
const MOST_COLUMNS: usize = 50;

/// Rows, cut into cells.
pub struct Table {
    pub mark: char,
    headings: Vec<String>,
    rows: Vec<Vec<String>>,
    not_words: Vec<usize>,
}

fn is_text(cell: &str) -> bool {
    !cell.is_empty() && !is_number(cell)
}

/// Whether a line has two cells of text or more.
pub fn is_a_row(line: &Line, mark: char) -> bool {
    line.split(&[mark]).iter().filter(|cell| is_text(cell)).count() > 1
}

/// What parts most of these lines into columns of text, if anything does.
pub fn mark_of(lines: &[Line]) -> Option<char> {
    let parts_most =
        |&mark: &char| 2 * lines.iter().filter(|it| is_a_row(it, mark)).count() > lines.len();
    ['\t', ';', ',', ':'].into_iter().find(parts_most).filter(|_| lines.len() > 1)
}

impl Table {
    pub fn new(headings: Option<&Line>, rows: &[Line], mark: char, header: Header) -> Self {
        let cells =
            |line: &Line| Vec::from_iter(line.split(&[mark]).into_iter().take(MOST_COLUMNS));
        let (headings, rows) =
            (headings.map(cells).unwrap_or_default(), rows.iter().map(cells).collect());
        Self { mark, headings, rows, not_words: header.not_words }
    }

    pub fn width(&self) -> usize {
        self.rows.iter().map(Vec::len).max().unwrap_or(0)
    }

    fn cells(&self, column: usize) -> impl Iterator<Item = &String> {
        self.rows.iter().filter_map(move |row| row.get(column)).filter(|cell| !cell.is_empty())
    }

    fn holds_text(&self, column: usize) -> bool {
        2 * self.cells(column).filter(|cell| is_text(cell)).count() > self.cells(column).count()
    }

    fn holds_articles(&self, column: usize) -> bool {
        self.rows.len() > 2 && self.cells(column).all(|cell| is_article(cell))
    }

    fn holds_numbers(&self, column: usize) -> bool {
        self.cells(column).next().is_some() && !self.holds_text(column)
    }

    /// Those that could give the words.
    pub fn text_columns(&self) -> impl Iterator<Item = usize> {
        (0..self.width()).filter(|&it| {
            self.holds_text(it) && !self.holds_articles(it) && !self.not_words.contains(&it)
        })
    }

    /// Its heading, or else its first cell.
    pub fn name(&self, column: usize) -> String {
        let heading = self.headings.get(column).filter(|heading| !heading.is_empty());
        heading.or_else(|| self.cells(column).next()).cloned().unwrap_or_default()
    }

    fn is_headed(&self, column: usize, names: &str) -> bool {
        self.headings
            .get(column)
            .is_some_and(|heading| heading.split(' ').any(|word| is_one_of(names, word)))
    }

    /// The heading of the first numbers after the words, if no column gives points.
    pub fn other_numbers(&self, columns: Columns) -> Option<String> {
        let column = (columns.word..self.width()).find(|&column| self.holds_numbers(column))?;
        self.headings.get(column).filter(|_| columns.points.is_none()).cloned()
    }

    /// With no headings to go by, the first text gives the words, and the next numbers their points.
    pub fn guess_columns(&self) -> Option<Columns> {
        let word = self.text_columns().next()?;
        let points =
            (word..self.width()).find(|it| self.holds_numbers(*it) && !self.not_words.contains(it));
        Some(Columns { mark: self.mark, count: self.width(), word, points, translation: None })
    }

    pub fn translation(&self, word: usize) -> Option<usize> {
        self.text_columns().find(|&column| column != word && !self.is_headed(column, NOTE_HEADINGS))
    }
}
