//! Whatever can take longer than a frame is a [`Job`]: it reports progress, then gives an answer.
//! The web worker and the command line both come in here.
//!
//! This crate is the app's insides: it promises nothing to other programs.

mod choose;
mod deal;
mod games;
mod job;
mod message;
mod perft;
mod puzzle;

pub use choose::{Choose, Chosen, Thinking};
pub use deal::Deal;
pub use job::{Job, Monitor};
pub use message::{Failure, Message, Order, Port};
pub use perft::Perft;
pub use puzzle::{SolveLetters, SolveTree};
