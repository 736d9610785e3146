//! What the Code tab does with a pupil's program: check it, seat it, and follow its search.
//!
//! It has no browser. A [`Host`] runs the programs, so the tests can give it an ordinary Python.
//! Nothing that a program says is trusted: moves are played, and answers judged, on this side.

#![allow(async_fn_in_trait, reason = "the page has one thread, so no future need be Send")]

mod cases;
mod check;
mod diagnosis;
mod game;
mod host;
pub mod ladder;
mod protocol;
mod ranking;
mod runner;
mod search;
mod tournament;

pub use check::{Miss, Problem, check};
pub use diagnosis::{Finding, Signs, Slip};
pub use game::{Ending, Table, play, programs_seats};
pub use host::{EngineOnly, Halt, Host, Sandbox, Silence};
pub use protocol::{Call, Cause, Failure, Recording, Returned, Step};
pub use ranking::{Standing, rank};
pub use runner::{Invocation, Runner};
pub use search::{Search, Verdict, follow};
pub use tournament::{Contestant, Game, Program, Results, Tournament};
