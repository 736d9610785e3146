//! The browser's services, each behind a few functions that cannot fail.

pub mod address;
pub mod clipboard;
pub mod feedback;
pub mod reload;
mod storage;
mod system;

pub use storage::Browser;
pub use system::{
    DARK, ask_to_persist, full_screen, has_share_sheet, lang, open_share_sheet, theme,
};
