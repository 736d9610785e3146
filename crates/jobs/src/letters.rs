//! The jobs that only Letters has.

use plyground_engine::letters::{Letters, Solution, Word, WordList};

use plyground_engine::{Error, Link};
use plyground_words::{Lang, remarks};
use serde::{Deserialize, Serialize};

use crate::games::open;
use crate::{Job, Monitor};

/// Answers with the best first letter and both scores, as `S 4-1`, and with remarks on the file.
pub struct SolveLetters {
    pub file: String,
    /// In place of the file's own.
    pub pile: Option<String>,
    /// The column of the words, from 1.
    pub column: Option<usize>,
}

/// Answers with the end of a perfect game of Letters, after each pick at the link's cursor.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Foresee {
    pub link: String,
}

impl Job for SolveLetters {
    type Progress = ();
    type Answer = (String, Vec<String>);

    fn run(&self, _monitor: &mut dyn Monitor<()>) -> Result<Self::Answer, Error> {
        let list = WordList::read_column(&self.file, self.column)?;
        let mut link = list.link();
        self.pile.iter().for_each(|pile| link.set("pile", pile));
        let is_dealt = link.get("pile").is_none();
        let record = open::<Letters>(link)?;
        let (game, pile) = (record.rules(), String::from_iter(record.rules().pile()));
        let mut remarks = remarks(&list, game, Lang::En);
        remarks.extend(
            is_dealt.then(|| format!("No pile is given, so one is made from the words: {pile}.")),
        );
        remarks.extend((1..).zip(list.parts()).map(|(number, part): (u32, _)| {
            let words = Vec::from_iter(part.words.iter().map(Word::text)).join(", ");
            format!("The list is long for one game. Part {number} covers {words}: {}", part.link())
        }));
        Ok((game.solve().to_string(), remarks))
    }
}

impl Job for Foresee {
    type Progress = ();
    type Answer = Vec<Solution>;

    fn run(&self, _monitor: &mut dyn Monitor<()>) -> Result<Vec<Solution>, Error> {
        let record = open::<Letters>(Link::parse(&self.link)?)?;
        Ok(record.rules().solutions(record.position()))
    }
}
