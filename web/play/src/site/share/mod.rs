//! Share: a link to copy, to send, to scan or to embed.

mod dialog;
mod offer;

pub use dialog::Share;
pub use offer::Offers;
