//! The page's state, and all that can change it. It is plain Rust, with no Yew and no browser.
//!
//! A link becomes a [`State`] in `state/opening.rs`, and a state becomes a link in `state/data.rs`.
//! All the code between the two works on types. docs/architecture.md is the map.

mod damage;
mod dialog;
mod display;
mod draft;
pub mod games;
mod input;
mod key;
mod notation;
mod playable;
mod record;
mod session;
mod settings;
mod state;
mod tab_state;
pub mod view;

pub use dialog::Dialog;
pub use display::{Display, Embed};
pub use draft::{AnyDraft, Draft};
pub use input::{Input, Intent};
pub use notation::{Named, Printed};
pub use playable::{Duty, GameInfo};
pub use record::{AnyRecord, position_after};
pub use session::{GameAction, Session};
pub use settings::{Settings, Theme};
pub use state::{Action, Arrival, PlayState, Screen, State, World};
pub use tab_state::TabState;
