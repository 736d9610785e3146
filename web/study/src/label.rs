//! What My work calls an item.

const MOST_WORDS: usize = 3;

pub struct Label {
    /// Until its owner gives it one.
    pub name: String,
    pub detail: String,
}

impl Label {
    /// `rose, lys, iris…`
    pub fn first_words<'a>(mut words: impl Iterator<Item = &'a str>) -> String {
        let first = Vec::from_iter(words.by_ref().take(MOST_WORDS)).join(", ");
        if words.next().is_some() { first + "…" } else { first }
    }
}
