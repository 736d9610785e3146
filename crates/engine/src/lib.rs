//! The rules, notation and searches of Plyground's games.
//!
//! The engine is pure: it has no browser, clock, thread, file or sentence for a user. A game is
//! a [`Record`], which is read from and printed as a [`Link`].
//!
//! ```
//! use plyground_engine::search::{Options, search};
//! use plyground_engine::{Link, Record, nim::Nim};
//!
//! let record = Record::<Nim>::read(&Link::parse("nim?heaps=14&moves=3")?)?;
//! let found = search(record.rules(), record.position(), Options::MINIMAX, &mut ())?;
//! assert_eq!((found.value, found.nodes), (-1, 600)); // MIN, who is to move, wins.
//! # Ok::<(), plyground_engine::Error>(())
//! ```
//!
//! Start reading at [`Rules`], then [`nim`], then [`search`].

#![deny(missing_docs)]

pub mod checkers;
pub mod computer;
pub mod letters;
pub mod mastermind;
pub mod nim;
pub mod search;
pub mod tictactoe;
pub mod tree;

mod decimal;
mod error;
mod fact;
mod fraction;
mod link;

mod random;
mod record;
mod rules;
mod seat;
mod text_file;

pub use decimal::Decimal;
pub use error::{Error, Fault, Items, Limit, Place};
pub use fact::Fact;
pub use fraction::Fraction;
pub use link::Link;
pub use record::Record;
pub use rules::{Game, Outcome, Rules};
pub use seat::{Seat, Strategy};
pub use text_file::{decode, decode_any_length};
