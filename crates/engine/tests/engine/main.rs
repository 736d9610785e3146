//! The engine's tests, as one program so that they link once.

mod beyond;
mod checkers;
mod clock;
mod conformance;
mod files;
mod letters;
mod levels;
mod links;
mod machine;
mod mastermind;
mod nim;
mod search;
mod support;
mod tree;
