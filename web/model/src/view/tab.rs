//! The tabs that a game may have, and their parts.

use plyground_words::{Lang, say};

use crate::notation::named;

named! {
    pub enum Tab {
        Play = "play",
        Edit = "edit",
        Search = "search",
        Compare = "compare",
        Practise = "practise",
        Statistics = "statistics",
        Puzzles = "puzzles",
        Analyse = "analyse",
        Review = "review",
        Machine = "machine",
        Graph = "graph",
        Code = "code",
        /// Only the board and the score. A button leads to it, and no tab.
        Simple = "simple",
    }
}

named! {
    /// A page within a tab. A tab that lacks the part in the link shows its first.
    pub enum Part {
        Arena = "arena",
        Play = "play",
        Train = "train",
        Elimination = "elimination",
        Ranking = "ranking",
        Tree = "tree",
        Minimax = "minimax",
        Game = "game",
        Calls = "calls",
        Tournament = "tournament",
    }
}

impl Part {
    /// Those of the Code tab, after its editor. Every game has them.
    pub const OF_CODE: [Self; 3] = [Self::Game, Self::Calls, Self::Tournament];
}

named! {
    /// What grows along the chart of the Compare tab.
    pub enum Growth {
        Size = "size",
        /// The size, under the game's classic rules.
        Classic = "classic",
        Depth = "depth",
    }
}

impl Tab {
    /// Whether the reader does something there that is not the game, and that help could spoil.
    pub fn is_an_exercise(self) -> bool {
        matches!(self, Self::Practise | Self::Puzzles | Self::Machine | Self::Code)
    }

    /// Whether what is done there can be a homework task.
    pub fn can_be_set(self) -> bool {
        matches!(self, Self::Play | Self::Practise | Self::Puzzles | Self::Code)
    }

    /// Whether it stays open when help is forbidden.
    pub fn is_an_activity(self) -> bool {
        self.is_an_exercise() || matches!(self, Self::Play | Self::Simple)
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
            Self::Graph => say!(lang, "Graph"),
            Self::Code => say!(lang, "Code", context = "a tab"),
            Self::Simple => say!(lang, "Simple mode"),
        }
    }
}
