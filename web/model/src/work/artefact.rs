//! Something that a person has made or played, as it stands on screen.

use plyground_engine::Link;
use rustc_hash::FxHashSet;

use super::kind::Kind;

#[derive(Clone, Debug, PartialEq)]
pub struct Artefact {
    pub kind: Kind,
    /// The link that opens it.
    pub link: String,
    /// What it is work on, such as an exercise's tree. Work on something else is another item.
    subject: String,
    /// What it is made of, such as moves or words.
    parts: FxHashSet<String>,
    /// How many of those one change may drop and still be a mere correction.
    slack: usize,
}

impl Artefact {
    pub fn new(kind: Kind, link: &Link) -> Self {
        Self {
            kind,
            link: link.to_string(),
            subject: String::new(),
            parts: FxHashSet::default(),
            slack: 0,
        }
    }

    pub fn on(self, subject: impl ToString) -> Self {
        Self { subject: subject.to_string(), ..self }
    }

    pub fn made_of(self, parts: impl IntoIterator<Item = String>, slack: usize) -> Self {
        Self { parts: parts.into_iter().collect(), slack, ..self }
    }

    /// Typing changes one word at a time. To lose more at once, a text must be cut or pasted over.
    pub fn made_of_words<'a>(self, words: impl IntoIterator<Item = &'a str>) -> Self {
        self.made_of(words.into_iter().map(String::from), 1)
    }

    /// Whether it may take the place of an earlier artefact, with nothing lost that anyone would miss.
    pub(crate) fn continues(&self, earlier: &Self) -> bool {
        self.subject == earlier.subject
            && earlier.parts.difference(&self.parts).count() <= earlier.slack
    }

    pub(crate) fn size(&self) -> usize {
        self.parts.len()
    }

    /// Whether wiping it out would be a mere correction too.
    pub(crate) fn is_slight(&self) -> bool {
        (1..=self.slack).contains(&self.parts.len())
    }
}
