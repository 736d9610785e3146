//! `best`: a tuned search while the armies meet, and a search for the shortest way home once they
//! have passed. Both judge an army by the moves that it is expected to need.

mod crowd;
mod evaluator;
mod search;
mod table;
#[cfg(feature = "tuner")]
pub mod tuner;
mod way_home;
mod weights;

pub(super) use crowd::choose_in_a_crowd;
pub(super) use evaluator::{Evaluator, FULL_ARMY};
pub(super) use search::choose;
pub(super) use way_home::{MOST_WAYS, way_home};
