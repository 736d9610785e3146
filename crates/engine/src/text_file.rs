//! Users' files, as far as every reader treats them alike: bytes to text, and text to cells.

use yore::code_pages::CP1252;

use crate::{Error, Fault, Limit, Place};

const QUOTES: [char; 5] = ['"', '“', '”', '«', '»'];

/// The text of a file in UTF-8, UTF-16 or Windows-1252.
///
/// ```
/// assert_eq!(plyground_engine::decode(b"c\x9cur")?, "cœur");
/// # Ok::<(), plyground_engine::Error>(())
/// ```
pub fn decode(bytes: &[u8]) -> Result<String, Error> {
    Limit::Bytes.check(bytes.len())?;
    decode_any_length(bytes)
}

/// As [`decode`], for a file that has a limit of its own.
pub fn decode_any_length(bytes: &[u8]) -> Result<String, Error> {
    let utf_16 = |unit: fn([u8; 2]) -> u16| {
        String::from_utf16_lossy(&Vec::from_iter(bytes.as_chunks().0.iter().copied().map(unit)))
    };
    let text = match bytes {
        [0xff, 0xfe, ..] | [1..=255, 0, ..] => utf_16(u16::from_le_bytes),
        [0xfe, 0xff, ..] | [0, 1..=255, ..] => utf_16(u16::from_be_bytes),
        _ => str::from_utf8(bytes).map_or_else(|_| CP1252.decode(bytes).into(), String::from),
    };
    if text.contains('\0') || text.starts_with("%PDF") || text.starts_with("{\\rtf") {
        return Err(Fault::NotText.into());
    }
    // Old DOS programs end a file with this mark.
    Ok(text.trim_start_matches('\u{feff}').trim_end_matches('\u{1a}').to_owned())
}

/// A line that holds something.
#[derive(Clone, Debug)]
pub(crate) struct Line {
    /// From 1.
    pub number: usize,
    pub text: String,
    /// Whether a blank line sets it apart from the next.
    pub stands_apart: bool,
}

/// The lines that hold something: not blanks, empty rows, `#` comments, Excel's `sep=` or
/// Markdown's fences.
pub(crate) fn lines(text: &str) -> Result<Vec<Line>, Error> {
    Limit::Bytes.check(text.len())?;
    let text = text.replace("\r\n", "\n").replace(['\u{feff}', '\u{200b}'], "");
    let mut lines: Vec<Line> = Vec::new();
    for (number, text) in (1..).zip(text.split(['\n', '\r'])) {
        let line = Line { number, text: text.to_owned(), stands_apart: false };
        if line.items().is_empty() {
            lines.last_mut().into_iter().for_each(|last| last.stands_apart = true);
        } else if !text.trim_start().starts_with("# ")
            && !text.starts_with("sep=")
            && !text.starts_with("```")
        {
            lines.push(line);
        }
    }
    Ok(lines)
}

impl Line {
    /// What stands between tabs, commas, semicolons or colons, without its quotes.
    pub fn cells(&self) -> Vec<String> {
        self.split(&['\t', ',', ';', ':'])
    }

    /// The same, split at spaces too, and with nothing empty.
    pub fn items(&self) -> Vec<String> {
        self.cells().iter().flat_map(|cell| items(cell)).collect()
    }

    /// The first of those. A part of a line may have none.
    pub fn first_item(&self) -> String {
        self.items().into_iter().next().unwrap_or_default()
    }

    /// What stands between these marks, except inside quotes.
    pub fn split(&self, marks: &[char]) -> Vec<String> {
        let (mut cells, mut is_quoted) = (vec![String::new()], false);
        for character in self.text.chars() {
            match cells.last_mut() {
                _ if QUOTES.contains(&character) => is_quoted = !is_quoted,
                Some(cell) if is_quoted || !marks.contains(&character) => cell.push(character),
                _ => cells.push(String::new()),
            }
        }
        cells.iter().map(|cell| unquoted(cell.trim()).to_owned()).collect()
    }

    pub fn blame(&self, fault: Fault) -> Error {
        fault.at(Place::Line(self.number))
    }
}

/// What stands between the spaces of a cell.
pub(crate) fn items(cell: &str) -> impl Iterator<Item = String> {
    cell.split_whitespace().map(|item| unquoted(item).to_owned())
}

/// Without single quotes round it, or the one that keeps a spreadsheet from seeing a formula.
fn unquoted(text: &str) -> &str {
    match text.strip_prefix(['\'', '‘']) {
        Some(rest) if rest.starts_with('-') && !rest.ends_with('\'') => rest,
        Some(rest) => rest.strip_suffix(['\'', '’']).unwrap_or(text),
        None => text,
    }
}

/// An item, written so that its own apostrophes are not taken for quotes.
pub(crate) fn protected(item: &str) -> String {
    if unquoted(item) == item { item.to_owned() } else { format!("'{item}'") }
}

/// A whole number as a spreadsheet may write it, such as `1 000` or `4,0`.
pub(crate) fn whole(text: &str) -> String {
    let groups: Vec<&str> = text.split_whitespace().collect();
    let is_grouped = groups.iter().skip(1).all(|group| group.len() == 3);
    let text = if is_grouped { groups.concat() } else { text.to_owned() };
    // With three zeros, the mark may as well group thousands.
    match text.split_once(['.', ',']) {
        Some((units, "0" | "00")) => units.to_owned(),
        _ => text,
    }
}
