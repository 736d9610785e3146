//! The jobs' tests, as one program so that they link once.

mod compare;
mod trace;
mod why;
