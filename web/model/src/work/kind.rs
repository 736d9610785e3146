//! The kinds of work.

use crate::notation::named;

named! {
    #[derive(PartialOrd, Ord, serde::Serialize, serde::Deserialize)]
    #[serde(rename_all = "lowercase")]
    pub enum Kind {
        Game = "game",
        Position = "position",
        Words = "words",
        Tree = "tree",
        Machine = "machine",
        /// Two teams, and their rounds.
        Score = "score",
        /// The answers to an exercise or a puzzle.
        Attempt = "attempt",
        Program = "program",
        /// A teacher's, with its hand-ins.
        Assignment = "assignment",
        /// A pupil's work on one.
        Homework = "homework",
        /// Text in an editor that makes no game yet.
        Text = "text",
    }
}

impl Kind {
    /// Whether games are played from it.
    pub fn is_a_start(self) -> bool {
        matches!(self, Self::Position | Self::Words | Self::Tree)
    }

    /// Whether its link opens a game.
    pub fn is_a_screen(self) -> bool {
        !matches!(self, Self::Text | Self::Assignment | Self::Homework)
    }

    /// Whether it goes on from one game to the next.
    pub(crate) fn outlasts_a_game(self) -> bool {
        matches!(self, Self::Machine | Self::Score | Self::Program)
    }
}
