//! Reading words, with or without points and a pile, as people type and save them.

mod entries;
mod top;

use super::{Letters, Word, add_to_pile, add_word};
use crate::link::{join, number};
use crate::text_file::{self, Line, whole};
use crate::{Error, Fault, Items, Limit, Link, Rules};
use entries::{Columns, Layout, has_points, is_number};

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
}

impl WordList {
    /// Reads a puzzle file (`N Q`, N letters, Q words with their points), or else a list or a table.
    pub fn read(text: &str) -> Result<Self, Error> {
        let (lines, mut list) = (text_file::lines(text)?, Self::default());
        match top::counts(&lines) {
            Some(at) => {
                lines[..at].iter().for_each(|line| list.pass_over(line, &line.text));
                list.read_puzzle(&lines[at], &lines[at + 1..])?;
            }
            None => list.read_list(lines)?,
        }
        Ok(list)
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

    fn pass_over(&mut self, line: &Line, title: &str) {
        self.titles.push((line.number, title.trim_matches([',', ';', '\t', ' ']).to_owned()));
    }

    fn add_letters(&mut self, line: &Line, items: &[String]) -> Result<(), Error> {
        add_to_pile(&mut self.pile, &items.concat()).map_err(|fault| line.blame(fault))
    }

    fn read_list(&mut self, mut lines: Vec<Line>) -> Result<(), Error> {
        if let Some(line) = top::pile(&lines).map(|at| lines.remove(at)) {
            self.add_letters(&line, &line.items()[1..])?;
        }
        let is_alone = lines.len() == 1;
        let (titles, columns) = top::titles_and_columns(&lines);
        lines.drain(..titles).for_each(|line| self.pass_over(&line, &line.text));
        if columns.is_some() {
            let headings = lines.remove(0);
            // With no points under them, they could have been words.
            if !lines.iter().any(has_points) {
                self.pass_over(&headings, &headings.text);
            }
        } else if let Some((title, words)) = lines.first().and_then(top::label) {
            self.pass_over(&lines[0], &title);
            lines[0].text = words;
        }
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
        if self.words.is_empty() { Err(Fault::Empty.into()) } else { Ok(()) }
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
                let word = match text.contains(char::is_whitespace) {
                    true => Err(Fault::SeveralWords(text)),
                    false => Word::parse(&text, points.as_deref()),
                };
                word.and_then(|word| add_word(&mut self.words, word))
                    .map_err(|it| row.blame(it))?;
            }
        }
        Ok(())
    }
}
