//! What the model may ask of the outside. The page answers with the browser, and tests with a fake.

use crate::date::Today;

/// The browser's two stores of text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Store {
    /// One tab's, until it is closed.
    Session,
    /// Shared by every tab, and kept.
    Local,
}

pub trait World {
    fn fresh_seed(&self) -> u32;
    /// The milliseconds since 1970.
    fn now(&self) -> u64;
    fn today(&self) -> Today;
    fn keys(&self, store: Store) -> Vec<String>;
    fn load(&self, store: Store, key: &str) -> Option<String>;
    /// Returns false if the store is blocked or full. The text can still be loaded, until the page
    /// is closed.
    fn save(&self, store: Store, key: &str, text: &str) -> bool;
    fn remove(&self, store: Store, key: &str);
}
