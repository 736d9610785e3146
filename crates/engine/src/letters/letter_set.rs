//! The 26 letters: sets of them, and how accented letters fold into them.

/// A set of the letters A to Z, one bit each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct LetterSet(u32);

impl LetterSet {
    /// Whether this capital letter is in the set.
    pub fn contains(self, letter: char) -> bool {
        letter.is_ascii_uppercase() && self.covers(Self::of([letter]))
    }

    /// Whether every letter of the other set is in this one.
    pub fn covers(self, other: Self) -> bool {
        other.0 & !self.0 == 0
    }

    pub(super) fn of(capitals: impl IntoIterator<Item = char>) -> Self {
        Self(capitals.into_iter().fold(0, |bits, letter| bits | 1 << (letter as u8 - b'A')))
    }

    pub(super) fn with(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    pub(super) fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub(super) fn letters(self) -> Vec<char> {
        ('A'..='Z').filter(|&letter| self.contains(letter)).collect()
    }
}

/// The accented letters of Europe's Latin alphabets. A full Unicode table would add to the page's
/// weight for the sake of letters that no pile can hold.
const FOLDS: [(&str, &str); 23] = [
    ("A", "àáâãäåāăą"),
    ("AE", "æ"),
    ("C", "çćĉċč"),
    ("D", "ðďđ"),
    ("E", "èéêëēĕėęě"),
    ("G", "ĝğġģ"),
    ("H", "ĥħ"),
    ("I", "ìíîïĩīĭįı"),
    ("J", "ĵ"),
    ("K", "ķ"),
    ("L", "ĺļľŀł"),
    ("N", "ñńņň"),
    ("O", "òóôõöøōŏő"),
    ("OE", "œ"),
    ("R", "ŕŗř"),
    ("S", "śŝşšș"),
    ("SS", "ß"),
    ("T", "ţťŧț"),
    ("TH", "þ"),
    ("U", "ùúûüũūŭůűų"),
    ("W", "ŵ"),
    ("Y", "ýÿŷ"),
    ("Z", "źżž"),
];

/// The text as plain capitals (`Œuf` is `OEUF`), unless it holds something other than letters.
pub(super) fn fold(text: &str) -> Option<Vec<char>> {
    let is_loose_accent = |character: &char| ('\u{300}'..='\u{36f}').contains(character);
    let mut capitals = Vec::new();
    for small in text.chars().flat_map(char::to_lowercase).filter(|each| !is_loose_accent(each)) {
        if small.is_ascii_lowercase() {
            capitals.push(small.to_ascii_uppercase());
        } else {
            let (plain, _) = FOLDS.iter().find(|(_, accented)| accented.contains(small))?;
            capitals.extend(plain.chars());
        }
    }
    Some(capitals)
}
