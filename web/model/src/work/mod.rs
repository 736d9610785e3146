//! My work: all that a person has made or played. docs/my-work.md says how it behaves.
//!
//! What is on screen is cut into *artefacts*, such as a game and the word list that it is played on.
//! The tracker saves each artefact that changes as an *item*, which is a link with a name and a date.

pub(crate) mod artefact;
mod backup;
mod deletion;
pub(crate) mod filter;
pub(crate) mod item;
pub(crate) mod kind;
mod migration;
pub(crate) mod tracker;
pub(crate) mod typed;

pub use backup::{BadBackup, MOST_BACKUP_BYTES, Merged, export, import};
pub use deletion::delete;
pub use filter::Filter;
pub use item::Item;
pub use kind::Kind;
pub use migration::{migrate_games, migrate_texts};
pub use typed::Typed;
