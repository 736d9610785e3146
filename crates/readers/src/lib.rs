//! From the text of a course's exercise to a link. The page and the command line both read it here.
//!
//! This crate is the app's insides: it promises nothing to other programs.

pub mod clues;
pub mod tree;

mod refusal;
mod text;

pub use refusal::{Refusal, Why};
