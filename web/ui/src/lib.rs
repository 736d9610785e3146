//! Widgets, charts and the tree diagram. They know no game, and nothing of the page's state.

mod button;
pub mod calendar;
pub mod cards;
pub mod diagram;
mod dialog;
mod dom;
pub mod export;
pub mod figures;
pub mod files;
mod icon;
mod identity;
pub mod kept;
mod listen;
mod seat;
mod select;
mod size;
mod slide;
pub mod stepper;
pub mod stoppable;
pub mod svg;
mod text_box;
pub mod transport;
pub mod trouble;
pub mod worker;

pub use button::Button;
pub use dialog::Modal;
pub use dom::{focus, is_within, keep_in_view, matches_media, media, reveal, typed};
pub use icon::Icon;
pub use identity::Identity;
pub use listen::use_events;
pub use seat::seat_class;
pub use select::{Select, options, select, setting};
pub use size::{Size, rem, use_size};
pub use slide::{MILLIS_PER_HOP, Slide};
pub use text_box::TextBox;
