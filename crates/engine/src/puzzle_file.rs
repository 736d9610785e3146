//! Puzzle files: items apart by white space, where a fault is blamed on its line.

use crate::{Error, Fault, Limit, Place};

pub(crate) struct PuzzleFile<'a> {
    /// What is left to read, each item with its line number.
    items: std::vec::IntoIter<(usize, &'a str)>,
    line: usize,
}

impl<'a> PuzzleFile<'a> {
    pub fn new(text: &'a str) -> Result<Self, Error> {
        Limit::Bytes.check(text.len())?;
        let lines = (1..).zip(text.trim_start_matches('\u{feff}').lines());
        let items = lines
            .flat_map(|(number, line)| line.split_whitespace().map(move |item| (number, item)));
        Ok(Self { items: items.collect::<Vec<_>>().into_iter(), line: 1 })
    }

    /// Reads the next item, which is empty at the end of the file.
    pub fn read<T>(&mut self, parse: impl FnOnce(&'a str) -> Result<T, Fault>) -> Result<T, Error> {
        let (line, item) = self.items.next().unwrap_or((self.line, ""));
        self.line = line;
        parse(item).map_err(|fault| self.blame(fault))
    }

    pub fn items_left(&self) -> usize {
        self.items.len()
    }

    /// The line of the last item read.
    pub fn place(&self) -> Place {
        Place::Line(self.line)
    }

    pub fn blame(&self, fault: Fault) -> Error {
        fault.at(self.place())
    }
}
