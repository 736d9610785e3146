//! The tabs that a game may have.

use plyground_words::{Lang, say};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tab {
    Play,
    Edit,
    Search,
    Compare,
    Practise,
    Statistics,
    Puzzles,
    Analyse,
    Review,
    Machine,
    /// Only the board and the score. A button leads to it, and no tab.
    Simple,
}

impl Tab {
    pub fn name(self) -> &'static str {
        [
            "play",
            "edit",
            "search",
            "compare",
            "practise",
            "statistics",
            "puzzles",
            "analyse",
            "review",
            "machine",
            "simple",
        ][self as usize]
    }

    pub fn title(self, lang: Lang) -> String {
        match self {
            Self::Play => say!(lang, "Play"),
            Self::Edit => say!(lang, "Edit"),
            Self::Search => say!(lang, "Search"),
            Self::Compare => say!(lang, "Compare"),
            Self::Practise => say!(lang, "Practise"),
            Self::Statistics => say!(lang, "Statistics"),
            Self::Puzzles => say!(lang, "Puzzles"),
            Self::Analyse => say!(lang, "Analyse"),
            Self::Review => say!(lang, "Review"),
            Self::Machine => say!(lang, "Machine"),
            Self::Simple => say!(lang, "Simple mode"),
        }
    }
}
