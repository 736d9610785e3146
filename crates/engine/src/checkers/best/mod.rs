//! `best`: while the armies meet, a tuned alpha-beta for two players and playouts for more. Once they
//! have passed, a search for the shortest way home. All judge an army by the moves that it should need.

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
