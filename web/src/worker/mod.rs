//! Running jobs off the main thread. Components see [`use_job`], never a worker.

mod hook;
mod pool;
mod program;

pub use hook::{Run, Trouble, use_job};
pub use pool::{shut_down, warm_up};
