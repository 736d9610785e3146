//! What is typed in an editor.

use plyground_engine::{Limit, Link};

use super::artefact::Artefact;
use super::kind::Kind;
use crate::storage::Stored;
use crate::world::World;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Typed {
    pub text: String,
    /// The pile of Letters, if one was typed.
    pub pile: Option<String>,
    /// The column of Letters' words, if one was chosen.
    pub column: Option<usize>,
    /// Names the game that it has made, if it has made one.
    pub made: Option<String>,
}

impl Typed {
    /// What this tab last typed in a game's editor.
    pub fn load(world: &dyn World, game: &str) -> Option<Self> {
        Self::read(&Stored::Typed(game).load(world)?)
    }

    pub fn save(&self, world: &dyn World, game: &str) {
        Stored::Typed(game).save(world, &self.link(game).to_string());
    }

    pub fn read(stored: &str) -> Option<Self> {
        let link = Link::parse(stored).ok()?;
        let value = |key| link.get(key).map(String::from);
        Some(Self {
            text: value("text")?,
            pile: value("pile"),
            column: value("column").and_then(|it| it.parse().ok()),
            made: value("of"),
        })
    }

    pub(super) fn link(&self, game: &str) -> Link {
        let mut link = Link::new(game);
        link.set("text", self.text.trim());
        self.pile.iter().for_each(|pile| link.set("pile", pile.trim()));
        self.column.iter().for_each(|column| link.set("column", column));
        self.made.iter().for_each(|made| link.set("of", made));
        link
    }

    pub(crate) fn artefact(&self, game: &str) -> Artefact {
        let link = Self { made: None, ..self.clone() }.link(game);
        let words =
            self.text.split(|sign: char| !sign.is_alphanumeric()).filter(|it| !it.is_empty());
        Artefact::new(Kind::Text, &link).made_of_words(words)
    }

    /// Whether it needs an item of its own, since no game holds it.
    pub(crate) fn is_unfinished(&self, game: &str) -> bool {
        let fits = Limit::Bytes.check(self.link(game).to_string().len()).is_ok();
        self.made.is_none() && !self.text.trim().is_empty() && fits
    }
}
