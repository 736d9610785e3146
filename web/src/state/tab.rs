//! The tabs that a game may have.

use plyground_words::Lang;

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
            Self::Play => lang.pick("Play", "Jouer"),
            Self::Edit => lang.pick("Edit", "Modifier"),
            Self::Search => lang.pick("Search", "Explorer"),
            Self::Compare => lang.pick("Compare", "Comparer"),
            Self::Practise => lang.pick("Practise", "S’exercer"),
            Self::Statistics => lang.pick("Statistics", "Statistiques"),
            Self::Puzzles => lang.pick("Puzzles", "Énigmes"),
            Self::Analyse => lang.pick("Analyse", "Analyser"),
            Self::Review => lang.pick("Review", "Bilan"),
            Self::Machine => lang.pick("Machine", "Machine"),
            Self::Simple => lang.pick("Simple mode", "Mode simple"),
        }
    }
}
