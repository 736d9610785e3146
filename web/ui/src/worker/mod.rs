//! Running jobs off the main thread. Components see [`use_job`], never a worker.

mod hook;
mod pool;
mod program;
mod shared;

pub use hook::{Run, Trouble, run, use_job};
pub use pool::{shut_down, warm_up};
pub use shared::use_shared_job;
