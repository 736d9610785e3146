//! Whatever can take longer than a frame is a [`Job`]: it reports progress, then gives an answer.
//! The web worker and the command line both come in here.
//!
//! This crate is the app's insides: it promises nothing to other programs.

pub mod mastermind;
pub mod review;
pub mod trace;

mod arena;
mod check;
mod choose;
mod compare;
mod deal;
mod games;
mod job;
mod mean;
mod message;
mod meter;
mod ordered;
mod perft;
mod puzzle;
mod qr;
mod watch;
mod worksheets;

pub use arena::{Match, Played, Standings};
pub use check::Check;
pub use choose::{Choose, Chosen, Thinking};
pub use compare::{Case, Cell, Compare, Measured};
pub use deal::Deal;
pub use job::{Divisible, Job, Monitor};
pub use mean::Mean;
pub use message::{Failure, Message, Order, Port, pack, unpack};
pub use ordered::MoveOrder;
pub use perft::Perft;
pub use puzzle::{Foresee, SolveLetters, SolveTree};
pub use qr::Qr;
pub use watch::{Depth, Watch};
pub use worksheets::Worksheets;
