//! What can be seen of a position, for a program that does not know the game's types.

/// A value that any language can hold, as JSON does.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[allow(missing_docs, reason = "the names say it")]
pub enum Fact {
    Flag(bool),
    Number(u32),
    Text(String),
    List(Vec<Fact>),
    Fields(Vec<(&'static str, Fact)>),
}

impl Fact {
    pub(crate) fn text(text: impl ToString) -> Self {
        Self::Text(text.to_string())
    }

    pub(crate) fn list(items: impl IntoIterator<Item = Self>) -> Self {
        Self::List(items.into_iter().collect())
    }
}
