//! The codes that are left after each row.

use plyground_engine::Error;
use plyground_engine::mastermind::{Answer, Code, Suspects};
use serde::{Deserialize, Serialize};

use super::{open, suspects};
use crate::{Job, Monitor};

/// Follows the rows up to the link's cursor.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Survey {
    pub link: String,
    /// The most codes to list at each stage.
    pub listed: usize,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Surveyed {
    /// Before any row, then after each.
    pub stages: Vec<Stage>,
    /// The colours that each place can still have, as bits.
    pub open: Vec<u16>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stage {
    pub left: u32,
    /// How many of them give the next row, if there is one, its black pegs.
    pub right_blacks: u32,
    /// All of them, or else some that are evenly spread.
    pub codes: Vec<Code>,
}

impl Job for Survey {
    type Progress = ();
    type Answer = Surveyed;

    fn run(&self, _monitor: &mut dyn Monitor<()>) -> Result<Surveyed, Error> {
        let record = open(&self.link)?;
        let (shape, rows) = (record.rules().shape(), record.position().rows());
        let mut open = vec![0; shape.pegs().into()];
        for code in suspects(&record)?.codes() {
            open.iter_mut().zip(code.colours()).for_each(|(place, colour)| *place |= 1 << colour);
        }
        let (mut stages, mut left) = (Vec::new(), Some(Suspects::new(shape, &[])?));
        while let Some(now) = left {
            let (codes, next) = (now.codes(), rows.get(stages.len()));
            let right_blacks = next.map_or(0, |row| {
                codes
                    .iter()
                    .filter(|&&it| Answer::of(it, row.guess).black == row.answer.black)
                    .count()
            });
            let (count, listed) = (codes.len() as u64, codes.len().min(self.listed) as u64);
            stages.push(Stage {
                left: count as u32,
                right_blacks: right_blacks as u32,
                codes: (0..listed).map(|place| codes[(place * count / listed) as usize]).collect(),
            });
            left = next.and_then(|&row| now.after(row));
        }
        Ok(Surveyed { stages, open })
    }
}
