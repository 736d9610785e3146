//! Which items the page of My work lists.

use plyground_engine::Link;

use super::kind::Kind;
use crate::notation::{Printed, one_of};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Filter {
    pub kind: Option<Kind>,
    pub search: String,
}

impl Filter {
    /// The page's name in a link.
    pub const PAGE: &str = "mine";

    pub(crate) fn read(link: &Link) -> Self {
        Self {
            kind: link.get("kind").and_then(|name| one_of(name, Kind::ALL).ok()),
            search: link.get("find").unwrap_or_default().to_owned(),
        }
    }

    pub(crate) fn link(&self) -> Link {
        let mut link = Link::new(Self::PAGE);
        for (key, value) in [("kind", &self.kind.print()), ("find", &self.search)] {
            if !value.is_empty() {
                link.set(key, value);
            }
        }
        link
    }
}
