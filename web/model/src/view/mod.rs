//! The open tab, and what each tab shows.
//!
//! A view is a struct and not an enum, since a tab keeps its settings while another is open.

mod code;
mod compare;
mod contest;
mod graph;
mod keys;
mod own;
mod search;
mod shared;
pub(crate) mod tab;

pub use code::{CodeView, Exercise, Source};
pub use compare::{ArenaView, CompareView, Form};
pub use contest::{ContestView, Effort};
pub use graph::{GraphView, Marks, Stage};
pub use keys::{Allowed, Keys};
pub use own::OwnView;
pub use search::{Exploration, Pane, Phase, SearchView};
pub use shared::{By, Help, View, ViewChange};
pub use tab::{Growth, Part, Tab};
