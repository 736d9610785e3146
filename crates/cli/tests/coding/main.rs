//! web/coding, with an ordinary Python that asks the command line for the rules.

mod host;
mod ladder;
mod programs;
mod slips;
mod tournament;
