//! Whatever can take longer than a frame is a [`Job`]: it reports progress, then gives an answer.
//! The web worker and the command line both come in here.
//!
//! This crate is the app's insides: it promises nothing to other programs.

pub mod daily;
pub mod mastermind;
pub mod review;
pub mod trace;

mod appraise;
mod arena;
mod check;
mod checkers;
mod choose;
mod compare;
mod contrast;
mod deal;
mod deepen;
mod games;
mod graph;
mod guide;
mod job;
mod letters;
mod mean;
mod message;
mod meter;
mod ordered;
mod perft;
mod playout;
mod programs;
mod qr;
mod replay;
mod sample;
mod standings;
mod tree;
mod watch;

pub use appraise::{Appraisal, Appraise};
pub use arena::Match;
pub use check::Check;
pub use choose::{Choose, Chosen, Thinking};
pub use compare::{Case, Cell, Compare, Measured};
pub use contrast::{Contrast, Contrasted};
pub use deal::Deal;
pub use deepen::{Deepen, Deepened};
pub use graph::{SolveGraph, SolvedGraph};
pub use guide::{Described, Guide};
pub use job::{Divisible, Job, Monitor};
pub use letters::{Foresee, SolveLetters};
pub use mean::Mean;
pub use message::{EarlyOrder, Failure, Message, Order, Port, pack, unpack};
pub use ordered::MoveOrder;
pub use perft::Perft;
pub use playout::Playout;
pub use programs::{Accept, Programs, Turn, is_left_to_chance, open_link};
pub use qr::Qr;
pub use replay::Replay;
pub use sample::{Sample, SampledIteration, Samples};
pub use standings::{Entrant, Standings};
pub use tree::{Redraw, Worksheets};
pub use watch::{Depth, Watch};
