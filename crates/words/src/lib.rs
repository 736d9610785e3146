//! English and French, and the engine's errors worded in both for the page and the command line.
//!
//! This crate is the app's insides: it promises nothing to other programs.

#[cfg(feature = "engine")]
mod faults;
mod lang;
#[cfg(feature = "engine")]
mod remarks;

#[cfg(feature = "engine")]
pub use faults::{explain, reason};
pub use lang::Lang;
#[cfg(feature = "engine")]
pub use remarks::remarks;

/// Formats one sentence in the reader's language. Both wordings must be given, and each may name
/// variables as `format!` does.
///
/// ```
/// # use plyground_words::{Lang, say};
/// let row = 3;
/// assert_eq!(say!(Lang::Fr, "Row {row}", "Ligne {row}"), "Ligne 3");
/// ```
#[macro_export]
macro_rules! say {
    ($lang:expr, $english:literal, $french:literal $(,)?) => {
        match $lang {
            $crate::Lang::En => format!($english),
            $crate::Lang::Fr => $crate::Lang::french_spacing(format!($french)),
        }
    };
}
