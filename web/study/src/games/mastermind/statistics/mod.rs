//! The Statistics tab: breakers side by side, over many secrets.

mod plan;
mod report;
mod screen;
mod secrets;

pub use screen::Statistics;
