//! The textbook search: one alpha-beta, of which minimax and memoisation are options.
//!
//! Read `alpha_beta.rs` first. It runs on anything [`Searchable`] and tells an [`Observer`] what
//! it does.

mod alpha_beta;
mod conventions;
mod observer;
mod options;
mod perft;
mod reversed;
mod searchable;
mod table;
mod window;

pub use alpha_beta::{Found, search};
pub use conventions::{Conventions, Cut, Returns};
pub use observer::{Observer, Source};
pub use options::Options;
pub use perft::perft;
pub(crate) use reversed::Reversed;
pub use searchable::{Evaluation, Label, Searchable, Side};
pub use window::{INFINITY, Value, Window};
