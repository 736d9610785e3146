//! The gettext catalogues that hold the translations. docs/translating.md is the guide to them.
//!
//! English stands in the code, inside `say!` and `count!`. Each feature has a folder `locales` with
//! one `.po` file for each other language. This crate runs only while the site is built.

mod catalogue;
mod feature;
mod message;
mod typeset;

pub use catalogue::Catalogue;
pub use feature::{Feature, check, features};
pub use message::{Call, Macro, Message, placeholders};
pub use typeset::typeset;
