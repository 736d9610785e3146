//! The page's state, and all that can change it. It is plain Rust, with no Yew and no browser.
//!
//! A link becomes a [`State`] in `state/opening.rs`, and a state becomes a link in `state/data.rs`.
//! All the code between the two works on types. docs/architecture.md is the map.

mod any_playable;
mod contest;
pub mod daily;
mod damage;
mod date;
mod dialog;
mod display;
mod draft;
mod fake_world;
mod feat;
pub mod games;
mod homework;
mod input;
mod key;
mod notation;
mod offer;
mod playable;
mod progress;
mod record;
mod session;
mod settings;
mod snapshot;
mod state;
mod storage;
mod tab_state;
pub mod view;
pub mod work;
mod world;

pub use any_playable::AnyPlayable;
pub use date::{Date, Today};
pub use dialog::Dialog;
pub use display::{Display, Embed};
pub use draft::{AnyDraft, Draft};
pub use fake_world::FakeWorld;
pub use feat::{Ending, Feat, Measure};
pub use homework::{HomeworkPage, ItemPage, Stage};
pub use input::{Input, Intent};
pub use notation::{Named, Printed};
pub use offer::Offer;
pub use playable::{Duty, GameInfo};
pub use progress::{DailyResult, Fact, Progress};
pub use record::{AnyRecord, position_after};
pub use session::{GameAction, Session};
pub use settings::{Settings, Theme};
pub use snapshot::Snapshot;
pub use state::{Action, Arrival, PlayState, Screen, State};
pub use storage::Stored;
pub use tab_state::TabState;
pub use world::{Store, World};
