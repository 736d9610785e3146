//! The one state, and the one reducer that changes it.

mod action;
mod data;
mod earning;
mod keeping;
mod opening;
mod reducer;

pub use action::Action;
pub use data::{Arrival, PlayState, Screen, State};
