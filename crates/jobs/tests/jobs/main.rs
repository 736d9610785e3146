//! The jobs' tests, as one program so that they link once.

mod beyond;
mod compare;
mod daily;
mod mastermind;
mod review;
mod sharing;
mod timeline;
mod trace;
mod why;
