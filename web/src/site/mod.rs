//! The site round the games: the root component, the header, the home page and Share.

mod app;
mod edition;
mod faults;
mod header;
mod home;
mod keys;
mod screen;
mod share;
mod sync;

pub use edition::start;
