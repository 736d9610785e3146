//! What a searchable game tells the Search and Compare tabs.

use plyground_engine::{Fraction, Link, Strategy};
use plyground_jobs::Depth;
use plyground_model::AnyRecord;
use plyground_model::view::{Growth, View};
use plyground_play::Preset;
use plyground_words::{Lang, say};
use yew::Html;

/// In characters. A longer fraction is shown rounded.
pub const LONGEST_FRACTION: usize = 7;

pub struct SearchInfo {
    /// The search that the Search tab opens on.
    pub search: Strategy,
    /// How deep that goes.
    pub depth: Depth,
    /// How deep the Compare tab goes, in a game that cannot be read to its end.
    pub plies: Option<u32>,
    /// Whether a value above zero is written with its sign.
    pub plus_sign: bool,
    /// The shape of the board that the Search tab shows for a node, if it shows one.
    pub miniature: Option<Miniature>,
    /// What the values of a search mean.
    pub meaning: fn(Strategy, Lang) -> String,
    /// A move as the tree shows it, given its notation.
    pub move_name: fn(&str, Lang) -> String,
    /// In a review: what a value means for the mover, given as a link would write it.
    pub assessment: fn(&str, Lang) -> String,
    /// A start whose tree can be taken in whole.
    pub example: Option<fn(Lang) -> Preset>,
    /// One for each of the game's growths but the depth. The first is the usual one.
    pub scalings: &'static [Scaling],
    /// A line or two that name the position after these moves from the cursor, for a search tree.
    /// With two, one is for each side.
    pub caption: AlongAPath<Vec<String>>,
    /// A picture of that position, 50 wide about the origin, for a node that is its board.
    pub tile: Option<AlongAPath<Html>>,
    /// Whether the game has chance nodes.
    pub has_chance: fn(&dyn AnyRecord) -> bool,
    /// The link of a set-up position after these moves, for a search that plays out of turn.
    pub sketch: AlongAPath<Link>,
    /// The most plies that the game can still last, where that is plain to see.
    pub longest_game: fn(&dyn AnyRecord) -> Option<usize>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Miniature {
    Usual,
    Square,
}

type AlongAPath<T> = fn(&dyn AnyRecord, &[&str]) -> Option<T>;

/// A way to make the game larger, for the chart of nodes.
pub struct Scaling {
    pub growth: Growth,
    /// What is counted along the axis.
    pub label: fn(Lang) -> String,
    pub note: fn(Lang) -> String,
    pub sizes: &'static [u32],
    /// Gives this size to the link of a game with no moves.
    pub link: fn(Link, u32) -> Link,
    pub shortcut: Option<Shortcut>,
}

/// A button that sets up the Compare tab.
#[derive(Clone, Copy)]
pub struct Shortcut {
    pub label: fn(Lang) -> String,
    pub change: fn(&mut View),
}

impl SearchInfo {
    pub const USUAL: Self = Self {
        search: Strategy::AlphaBeta,
        depth: Depth::Fitting,
        plies: None,
        plus_sign: true,
        miniature: Some(Miniature::Usual),
        meaning: |_, lang| say!(lang, "MAX wants the highest value, and MIN the lowest."),
        move_name: |notation, _| notation.to_owned(),

        assessment: |value, lang| {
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
        scalings: &[],
        caption: |_, _| None,
        tile: None,
        has_chance: |_| false,
        sketch: |_, _| None,
        longest_game: |_| None,
    };

    /// The same as [`value`](Self::value), marked if it rests on estimates.
    pub fn score(&self, plain: &str, is_exact: bool, lang: Lang) -> String {
        format!("{}{}", if is_exact { "" } else { "≈" }, self.value(plain, lang))
    }

    /// The same for a value of expectimax.
    pub fn fraction(&self, value: &Fraction, lang: Lang) -> String {
        let exact = value.to_string();
        match value
            .rounded(3)
            .filter(|&it| exact.len() > LONGEST_FRACTION && Fraction::from(it) != *value)
        {
            Some(rounded) => self.score(&rounded.to_string(), false, lang),
            None => self.value(&exact, lang),
        }
    }

    /// A value for MAX, given as a link would write it.
    pub fn value(&self, plain: &str, lang: Lang) -> String {
        let sign = if self.plus_sign && plain != "0" && !plain.starts_with('-') { "+" } else { "" };
        format!("{sign}{}", lang.decimal(plain))
    }
}
