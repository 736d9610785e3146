//! Share: a link to copy, to send, to scan or to embed.

mod dialog;
mod preview;
mod ways;

pub use dialog::Share;
pub use ways::Ways;
