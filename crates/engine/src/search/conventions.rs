//! The two details of alpha-beta on which courses differ. Neither changes the root's value.

use crate::{Error, Link};

/// When a node's other moves are skipped.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Cut {
    /// When α ≥ β.
    #[default]
    Equal,
    /// Only when α > β.
    Strict,
}

/// What a node returns when its value lies outside its window.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Returns {
    /// The value that it found. This is called fail-soft.
    #[default]
    Value,
    /// The α or the β that the value passed. This is called fail-hard.
    Bound,
}

/// The keys `cut` and `returns`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[allow(missing_docs, reason = "the fields are named for their types")]
pub struct Conventions {
    pub cut: Cut,
    pub returns: Returns,
}

impl Cut {
    /// Its name in a link.
    pub fn name(self) -> &'static str {
        match self {
            Self::Equal => "equal",
            Self::Strict => "strict",
        }
    }
}

impl Returns {
    /// Its name in a link.
    pub fn name(self) -> &'static str {
        match self {
            Self::Value => "value",
            Self::Bound => "bound",
        }
    }
}

impl Conventions {
    /// The defaults, but for what the link says.
    pub fn read(link: &Link) -> Result<Self, Error> {
        let cuts = [Cut::Equal, Cut::Strict].map(|it| (it.name(), it));
        let returns = [Returns::Value, Returns::Bound].map(|it| (it.name(), it));
        Ok(Self {
            cut: link.choice("cut", &cuts)?.unwrap_or_default(),
            returns: link.choice("returns", &returns)?.unwrap_or_default(),
        })
    }
}
