//! Homework without a server. docs/homework.md describes it, and gives its formats.
//!
//! A teacher's [`Markbook`] holds an [`Assignment`], which goes out as a link. A pupil's [`Workbook`]
//! holds their work on it, which comes back as a [`HandIn`]. That has answers only: [`mark`] works
//! out what they are worth. This crate has no browser.

mod assignment;
mod attempt;
mod collect;
mod envelope;
mod hand_in;
mod markbook;
mod marking;
mod partial;
mod stored;
mod table;
mod task;
mod workbook;

pub use assignment::Assignment;
pub use attempt::Attempt;
pub use collect::{MOST_BYTES, Received, Unread, from_file, from_text};
pub use envelope::{Damage, Sealed};
pub use hand_in::HandIn;
pub use markbook::{Markbook, Ruling, Status};
pub use marking::{Mark, Remark, mark, mark_program};
pub use stored::Book;
pub use table::{Cell, CommonMistake, Marks, Row, Table};
pub use task::{Activity, Task, Unfit, puzzle_job};
pub use workbook::{Progress, Workbook};
