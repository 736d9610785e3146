//! Reading words, with or without points and a pile, as people type and save them.

mod entries;
mod flashcards;
mod headword;
mod parts;
mod table;
mod top;

use super::{Letters, Word, add_to_pile, add_word, write_words};
use crate::link::number;
use crate::text_file::{self, Line, whole};
use crate::{Error, Fault, Items, Limit, Link, Place, Rules};
use entries::{Columns, Layout, has_points, is_number, is_phrase};
use flashcards::Header;
use table::Table;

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
    /// What was taken for a title or a total, each with the number of its line.
    pub titles: Vec<(usize, String)>,
    /// The phrases and repeats that were left out.
    pub left_out: Vec<Error>,
    /// The columns that could give the words, if there are several.
    pub columns: Vec<Column>,
    /// The heading of a column of numbers that are no points.
    pub other_numbers: Option<String>,
}

/// A column of text.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Column {
    /// From 1.
    pub number: usize,
    /// Its heading, or else its first cell.
    pub name: String,
    /// Whether the words came from it.
    pub is_used: bool,
}

impl WordList {
    /// Reads a puzzle file (`N Q`, N letters, Q words with their points), or else a list or a table.
    pub fn read(text: &str) -> Result<Self, Error> {
        Self::read_column(text, None)
    }

    /// The same, with the words of this column, counted from 1.
    pub fn read_column(text: &str, column: Option<usize>) -> Result<Self, Error> {
        let (lines, mut list) = (text_file::lines(text)?, Self::default());
        match top::counts(&lines) {
            Some(at) => {
                lines[..at].iter().for_each(|line| list.pass_over(line, &line.text));
                list.read_puzzle(&lines[at], &lines[at + 1..])?;
            }
            None => list.read_list(lines, column)?,
        }
        Ok(list)
    }

    /// The link of a game with these words. Without a pile, it [needs a deal](Rules::needs_deal).
    pub fn link(&self) -> Link {
        let mut link = Link::new(Letters::NAME);
        if !self.pile.is_empty() {
            link.set("pile", self.pile.iter().collect::<String>());
        }
        write_words(&self.words, &mut link);
        link
    }

    fn pass_over(&mut self, line: &Line, title: &str) {
        self.titles.push((line.number, title.trim_matches([',', ';', '\t', ' ']).to_owned()));
    }

    fn add_letters(&mut self, line: &Line, items: &[String]) -> Result<(), Error> {
        add_to_pile(&mut self.pile, &items.concat()).map_err(|fault| line.blame(fault))
    }

    fn read_list(&mut self, mut lines: Vec<Line>, column: Option<usize>) -> Result<(), Error> {
        let header = Header::take(&mut lines);
        flashcards::join_broken_cells(&mut lines);
        if let Some(line) = top::pile(&lines).map(|at| lines.remove(at)) {
            self.add_letters(&line, &line.items()[1..])?;
        }
        lines.iter_mut().for_each(|line| line.text = headword::without_notes(&line.text));
        lines.retain(|line| !line.items().is_empty());
        flashcards::part_cards(&mut lines);
        flashcards::part_at_joints(&mut lines);
        let is_alone = lines.len() == 1;
        let columns = self.read_the_top(&mut lines, header, column)?;
        self.read_rows(&lines, columns, is_alone)?;

        if let [_, _, .., last] = &self.words[..]
            && let Some(line) = lines.last()
            && last.text().eq_ignore_ascii_case("total")
            && 2 * last.points() == self.words.iter().map(Word::points).sum()
            && has_points(line)
        {
            self.words.pop();
            self.pass_over(line, &line.text);
        }
        if self.words.is_empty() {
            Err(self.left_out.first().cloned().unwrap_or(Fault::Empty.into()))
        } else {
            Ok(())
        }
    }

    /// Takes the titles and headings away. Returns the columns, if the rest is to be read as a table.
    fn read_the_top(
        &mut self,
        lines: &mut Vec<Line>,
        header: Header,
        wanted: Option<usize>,
    ) -> Result<Option<Columns>, Error> {
        let (mut titles, headed) = top::titles_and_columns(lines);
        let mark = headed
            .map(|it| it.mark)
            .or(header.mark)
            .or(table::mark_of(&lines[titles..]))
            .or(table::mark_of(lines));
        let is_parted = headed.is_some() || header.mark.is_some() || mark == Some('\t');
        let is_likely = wanted.is_some() || lines[titles..].iter().any(is_phrase);
        if let Some(mark) = mark.filter(|_| headed.is_none() && (is_parted || is_likely)) {
            // A row with a long translation looks like a title.
            titles = lines[..titles].iter().take_while(|line| !table::is_a_row(line, mark)).count();
        }
        lines.drain(..titles).for_each(|line| self.pass_over(&line, &line.text));
        let headings = headed.map(|_| lines.remove(0));
        let label = lines.first().and_then(top::label).filter(|_| !is_parted);
        if let Some((title, words)) = label {
            self.pass_over(&lines[0], &title);
            lines[0].text = words;
        }
        let table = mark
            .filter(|&it| it != ' ')
            .map(|mark| Table::new(headings.as_ref(), lines, mark, header));
        let width = table.as_ref().map_or(1, Table::width).max(1);
        if let Some(wanted) = wanted {
            let place = Place::Key { key: "column", value: wanted.to_string() };
            number(&wanted.to_string(), 1..=width as u32).map_err(|fault| fault.at(place))?;
        }
        let Some(table) = table else { return Ok(headed) };
        // Commas and semicolons also part the words of a plain list, so they need some other sign.
        let guessed =
            table.guess_columns().filter(|it| is_parted || wanted.is_some() || it.points.is_some());
        let columns = headed.or(guessed).map(|it| {
            let word = wanted.map_or(it.word, |wanted| wanted - 1);
            Columns { word, translation: table.translation(word), ..it }
        });
        self.note_columns(&table, columns);
        // With nothing else to show that they are headings, they could have been words.
        let is_unexplained = self.columns.is_empty() && !lines.iter().any(has_points);
        headings
            .filter(|_| is_unexplained)
            .iter()
            .for_each(|line| self.pass_over(line, &line.text));
        Ok(columns)
    }

    fn note_columns(&mut self, table: &Table, used: Option<Columns>) {
        let column = |at: usize| Column {
            number: at + 1,
            name: table.name(at),
            is_used: used.is_none_or(|it| it.word == at),
        };
        if table.text_columns().nth(1).is_some() {
            self.columns = table.text_columns().map(column).collect();
        }
        self.other_numbers = used.and_then(|it| table.other_numbers(it));
    }

    fn read_puzzle(&mut self, counts: &Line, rest: &[Line]) -> Result<(), Error> {
        let items = counts.items();
        let count = |place: usize, range| {
            number(&whole(&items[place]), range).map_err(|it| counts.blame(it))
        };
        let letters = count(0, 1..=Limit::Letters.most() as u32)? as usize;
        let words = count(1, 0..=Limit::Words.most() as u32)? as usize;

        // `2 1 A B AB 3` is a whole puzzle on one line.
        let mut rows = rest.to_vec();
        if items.len() > 2 {
            let first_word = items[2..]
                .iter()
                .position(|it| is_number(it))
                .map_or(items.len(), |at| (at + 1).max(2));
            let parts = [&items[2..first_word], &items[first_word..]]
                .into_iter()
                .filter(|part| !part.is_empty());
            rows.splice(..0, parts.map(|part| Line { text: part.join(" "), ..counts.clone() }));
        }
        // The letters take one line, or several if each stands alone.
        let (mut rows, mut last) = (&rows[..], counts);
        while let [row, after @ ..] = rows
            && !has_points(row)
            && (self.pile.is_empty()
                || self.pile.len() < letters
                    && row.items().iter().all(|it| it.chars().count() == 1))
        {
            self.add_letters(row, &row.items())?;
            (rows, last) = (after, row);
        }
        Items::Letters.check(letters, self.pile.len()).map_err(|fault| last.blame(fault))?;
        let columns = top::columns(rows).filter(|_| rows.len() > words);
        self.read_rows(&rows[usize::from(columns.is_some())..], columns, false)?;
        // A puzzle has counted its words, so none may be left out.
        self.left_out.first().cloned().map_or(Ok(()), Err)?;
        Items::Words.check(words, self.words.len()).map_err(|fault| counts.blame(fault))
    }

    fn read_rows(
        &mut self,
        rows: &[Line],
        columns: Option<Columns>,
        is_alone: bool,
    ) -> Result<(), Error> {
        let layout = Layout::of(rows, columns, is_alone);
        for row in rows {
            for (text, points) in layout.entries(row).map_err(|fault| row.blame(fault))? {
                let word = match headword::of(&text, points.is_some()) {
                    word if word.contains(char::is_whitespace) => {
                        Err(Fault::SeveralWords(text.clone()))
                    }
                    word => Word::parse(word, points.as_deref()),
                };
                let added = word.and_then(|mut word| {
                    word.translate(&layout.translation(row).unwrap_or_default());
                    add_word(&mut self.words, word)
                });
                match added {
                    Err(fault @ (Fault::SeveralWords(_) | Fault::Twice(_))) => {
                        self.left_out.push(row.blame(fault))
                    }
                    added => added.map_err(|fault| row.blame(fault))?,
                }
            }
        }
        Ok(())
    }
}
