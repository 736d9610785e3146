//! The dialogs that may cover the page.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Dialog {
    Menu,
    Rules,
    Options,
    Share,
    Keys,
    /// The other tabs, for a phone.
    Tabs,
}
