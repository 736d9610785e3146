//! The site's languages, and the engine's errors worded in each, for the page and the command line.
//!
//! This crate is the app's insides: it promises nothing to other programs.

// The macros name this crate, and it uses them itself.
extern crate self as plyground_words;

#[cfg(feature = "engine")]
mod chooser;
#[cfg(feature = "engine")]
mod faults;
mod lang;
#[cfg(feature = "engine")]
mod remarks;
mod spreadsheet;

#[cfg(feature = "engine")]
pub use chooser::chooser_name;
#[cfg(feature = "engine")]
pub use faults::{explain, quote, reason};
pub use lang::Lang;
/// A message that depends on a number, which it calls `count`:
/// `count!(lang, games, "{count} game", "{count} games")`. Otherwise it is like [`say!`].
pub use plyground_macros::count;
/// A message in the reader's language: `say!(lang, "Row {row}")`. It may name variables as `format!`
/// does. Its translations are in the nearest folder `locales`: see docs/translating.md.
///
/// Where one English message needs two translations, tell them apart with
/// `say!(lang, "Play", context = "tab")`.
pub use plyground_macros::say;
#[cfg(feature = "engine")]
pub use remarks::remarks;
pub use spreadsheet::spreadsheet_text;
