//! Finding out whether a sheet of clues makes a puzzle.

use plyground_engine::Error;
use plyground_engine::mastermind::{Code, Row, Suspects};
use plyground_words::{Lang, say};
use serde::{Deserialize, Serialize};

use super::open;
use crate::{Job, Monitor};

const MOST_LISTED: usize = 6;

/// Answers with the codes of the link's shape that fit these rows.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Examine {
    pub link: String,
    pub rows: Vec<Row>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Fit {
    One(Code),
    /// How many, and the first few.
    Several(usize, Vec<Code>),
    /// These rows, from 1, cannot all be true. Without any one of them, the rest of them can.
    Clash(Vec<usize>),
}

impl Fit {
    /// The code in the sheet's own symbols, or else why there is not just one.
    pub fn solution(&self, symbols: &[String], lang: Lang) -> Result<String, String> {
        let joint = if symbols.iter().all(|it| it.chars().count() == 1) { "" } else { " " };
        let spelt = |code: &Code| {
            Vec::from_iter(code.colours().map(|it| symbols[usize::from(it)].as_str())).join(joint)
        };
        match self {
            Self::One(code) => Ok(spelt(code)),
            Self::Several(count, codes) => {
                let more = (*count > codes.len()).then(|| "…".to_owned());
                let (count, codes) = (
                    lang.number(*count as u64),
                    Vec::from_iter(codes.iter().map(spelt).chain(more)).join(", "),
                );
                Err(say!(lang, "{count} codes fit these clues: {codes}"))
            }
            Self::Clash(rows) => {
                let all = lang.all_of(&Vec::from_iter(rows.iter().map(usize::to_string)));
                Err(match rows.len() {
                    1 => say!(lang, "No code fits: row {all} cannot be true."),
                    _ => say!(lang, "No code fits: rows {all} cannot all be true."),
                })
            }
        }
    }
}

impl Job for Examine {
    type Progress = ();
    type Answer = Fit;

    fn run(&self, _monitor: &mut dyn Monitor<()>) -> Result<Fit, Error> {
        let all = Suspects::new(open(&self.link)?.rules().shape(), &[])?;
        let fitting = |rows: &[usize]| {
            rows.iter().try_fold(all.clone(), |left, row| left.after(self.rows[row - 1]))
        };
        let mut rows = Vec::from_iter(1..=self.rows.len());
        if let Some(left) = fitting(&rows) {
            return Ok(match left.codes() {
                [code] => Fit::One(*code),
                codes => {
                    Fit::Several(codes.len(), codes.iter().copied().take(MOST_LISTED).collect())
                }
            });
        }
        for row in (1..=self.rows.len()).rev() {
            let others = Vec::from_iter(rows.iter().copied().filter(|&other| other != row));
            if fitting(&others).is_none() {
                rows = others;
            }
        }
        Ok(Fit::Clash(rows))
    }
}
