//! The engine's tests, as one program so that they link once.

mod checkers;
mod conformance;
mod letters;
mod levels;
mod links;
mod mastermind;
mod nim;
mod search;
mod support;
mod tree;
