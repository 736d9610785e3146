//! The browser's services, each behind a few functions that cannot fail.

pub mod address;
pub mod clipboard;
pub mod reload;
pub mod storage;
mod system;

pub use system::{Browser, DARK, full_screen, has_share_sheet, lang, open_share_sheet, theme};
