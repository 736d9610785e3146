//! What differs between the two languages, apart from their words.

/// A language of the site.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Lang {
    #[default]
    En,
    Fr,
}

impl Lang {
    /// Reads `fr`, or a browser's tag such as `fr-CA`.
    pub fn parse(tag: &str) -> Option<Self> {
        let primary = tag.split('-').next()?;
        [Self::En, Self::Fr].into_iter().find(|lang| lang.tag().eq_ignore_ascii_case(primary))
    }

    pub fn tag(self) -> &'static str {
        match self {
            Self::En => "en",
            Self::Fr => "fr",
        }
    }

    /// One fixed text in the reader's language. [`say!`](crate::say) is for texts with blanks.
    pub fn pick(self, english: &str, french: &str) -> String {
        match self {
            Self::En => english.to_owned(),
            Self::Fr => Self::french_spacing(french.to_owned()),
        }
    }

    /// Ties French punctuation to its word, so that no line starts with it. Sentences can then be
    /// typed with plain spaces.
    pub fn french_spacing(text: String) -> String {
        let mut spaced = String::new();
        let mut characters = text.chars().peekable();
        while let Some(character) = characters.next() {
            let before_a_mark = matches!(characters.peek(), Some(':' | ';' | '!' | '?' | '»'));
            let is_tied = character == ' ' && (before_a_mark || spaced.ends_with('«'));
            spaced.push(if is_tied { '\u{a0}' } else { character });
        }
        spaced
    }

    /// `23,249` or `23 249`.
    pub fn number(self, number: u64) -> String {
        let digits = number.to_string();
        let mut grouped = String::new();
        for (place, digit) in digits.chars().enumerate() {
            if place > 0 && (digits.len() - place).is_multiple_of(3) {
                grouped.push(if self == Self::En { ',' } else { '\u{a0}' });
            }
            grouped.push(digit);
        }
        grouped
    }

    /// A number as a link writes it (`-2.5`), set as the language does (`−2,5`).
    pub fn decimal(self, plain: &str) -> String {
        plain.replace('-', "−").replace('.', if self == Self::En { "." } else { "," })
    }

    /// A number and its noun, given as singular and plural. In French, 0 takes the singular.
    pub fn count(self, number: u64, english: [&str; 2], french: [&str; 2]) -> String {
        let noun = match self {
            Self::En => english[usize::from(number != 1)],
            Self::Fr => french[usize::from(number > 1)],
        };
        format!("{}\u{a0}{noun}", self.number(number))
    }

    /// `4.48` or `4,48`. It goes through whole numbers: printing floats would weigh on the page.
    pub fn fixed(self, number: f64, places: u32) -> String {
        let plain = Self::plain_fixed(number, places);
        let (whole, fraction) = plain.split_at(plain.find('.').unwrap_or(plain.len()));
        self.number(whole.parse().unwrap_or(0)) + &self.decimal(fraction)
    }

    /// A number that is not negative, rounded and written as a link would.
    pub fn plain_fixed(number: f64, places: u32) -> String {
        let unit = 10_u64.pow(places);
        let units = (number * unit as f64 + 0.5) as u64;
        let fraction = (unit + units % unit).to_string();
        format!("{}{}{}", units / unit, if places > 0 { "." } else { "" }, &fraction[1..])
    }

    /// `1, 2 or 3`.
    pub fn any_of(self, items: &[impl AsRef<str>]) -> String {
        Self::list(items, &self.pick(" or ", " ou "))
    }

    /// `1, 2 and 3`.
    pub fn all_of(self, items: &[impl AsRef<str>]) -> String {
        Self::list(items, &self.pick(" and ", " et "))
    }

    fn list(items: &[impl AsRef<str>], last_joint: &str) -> String {
        let mut list = String::new();
        for (place, item) in items.iter().enumerate() {
            match place {
                0 => {}
                _ if place + 1 == items.len() => list += last_joint,
                _ => list += ", ",
            }
            list += item.as_ref();
        }
        list
    }
}

#[cfg(test)]
mod tests {
    use super::Lang::{En, Fr};
    use super::*;

    #[test]
    fn numbers_and_plurals_follow_the_language() {
        let matches =
            |lang: Lang, n| lang.count(n, ["match", "matches"], ["allumette", "allumettes"]);
        assert_eq!(matches(En, 0), "0\u{a0}matches");
        assert_eq!(matches(Fr, 0), "0\u{a0}allumette");
        assert_eq!(matches(En, 1), "1\u{a0}match");
        assert_eq!(matches(En, 1_023_249), "1,023,249\u{a0}matches");
        assert_eq!(matches(Fr, 23_249), "23\u{a0}249\u{a0}allumettes");
    }

    #[test]
    fn fractions_are_rounded() {
        assert_eq!(
            [En.fixed(4.476, 2), Fr.fixed(1295.04, 1), En.fixed(9.99, 0)],
            ["4.48", "1\u{a0}295,0", "10"]
        );
    }

    #[test]
    fn french_punctuation_stays_with_its_word() {
        assert_eq!(Fr.pick("", "Oui : « non » !"), "Oui\u{a0}: «\u{a0}non\u{a0}»\u{a0}!");
    }

    #[test]
    fn a_browsers_tag_names_its_language() {
        assert_eq!(["fr-CA", "EN", "de"].map(Lang::parse), [Some(Fr), Some(En), None]);
    }
}
