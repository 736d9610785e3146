//! What a searchable game tells the Search and Compare tabs.

use plyground_engine::{Link, Strategy};
use plyground_jobs::Depth;
use plyground_words::{Lang, say};

use super::Preset;

pub struct Study {
    /// The searches on offer, where they are not the first seat's strategies.
    pub searches: Option<&'static [Strategy]>,
    /// The search that the Search tab opens on.
    pub search: Strategy,
    /// How deep that goes.
    pub depth: Depth,
    /// How deep the Compare tab goes, in a game that cannot be read to its end.
    pub plies: Option<u32>,
    /// Whether a value above zero is written with its sign.
    pub plus_sign: bool,
    /// What the values of a search mean.
    pub meaning: fn(Strategy, Lang) -> String,
    /// A move as the tree shows it, given its notation.
    pub move_name: fn(&str, Lang) -> String,
    /// In a review: what a value means for the mover, given as a link would write it.
    pub outlook: fn(&str, Lang) -> String,
    /// A start whose tree can be taken in whole.
    pub example: Option<fn(Lang) -> Preset>,
    /// The first is the usual one.
    pub growths: &'static [Growth],
}

/// A way to make the game larger, for the chart of nodes.
pub struct Growth {
    /// Its value of the key `grow`.
    pub name: &'static str,
    /// What is counted along the axis.
    pub label: fn(Lang) -> String,
    pub note: fn(Lang) -> String,
    pub sizes: &'static [u32],
    /// Gives this size to the link of a game with no moves.
    pub link: fn(Link, u32) -> Link,
    /// A button that leads to it, with the keys of the Compare tab that it sets.
    pub shortcut: Option<fn(Lang) -> Preset>,
}

impl Study {
    pub const USUAL: Self = Self {
        searches: None,
        search: Strategy::AlphaBeta,
        depth: Depth::Fitting,
        plies: None,
        plus_sign: true,
        meaning: |_, lang| say!(lang, "MAX wants the highest value, and MIN the lowest."),
        move_name: |notation, _| notation.to_owned(),

        outlook: |value, lang| {
            let size = lang.decimal(value.trim_start_matches('-'));
            match value {
                "0" | "0.0" => say!(lang, "a level game"),
                _ if value.starts_with('-') => {
                    say!(lang, "being behind by {size}")
                }
                _ => say!(lang, "a lead of {size}"),
            }
        },
        example: None,
        growths: &[],
    };

    /// The same as [`value`](Self::value), marked if it rests on estimates.
    pub fn score(&self, plain: &str, is_exact: bool, lang: Lang) -> String {
        format!("{}{}", if is_exact { "" } else { "≈" }, self.value(plain, lang))
    }

    /// A value for MAX, given as a link would write it.
    pub fn value(&self, plain: &str, lang: Lang) -> String {
        let sign = if self.plus_sign && plain != "0" && !plain.starts_with('-') { "+" } else { "" };
        format!("{sign}{}", lang.decimal(plain))
    }
}
