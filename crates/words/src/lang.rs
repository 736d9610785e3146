//! The languages, and how each writes numbers and lists.

use plyground_macros::plural_forms;

use crate::say;

/// Declares [`Lang`] from each language's tag, and its name for itself.
macro_rules! languages {
    ($($variant:ident $tag:literal $name:literal,)*) => {
        /// A language of the site.
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
        pub enum Lang {
            #[default]
            $($variant,)*
        }

        const LANGUAGES: &[(Lang, &str, &str)] = &[$((Lang::$variant, $tag, $name),)*];
        const PLURAL_FORMS: &[&[u8]] = &[$(plural_forms!($tag),)*];
    };
}

languages! {
    En "en" "English",
    Fr "fr" "Français",
}

impl Lang {
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        LANGUAGES.iter().map(|&(lang, ..)| lang)
    }

    /// Reads `fr`, or a browser's tag such as `fr-CA`.
    pub fn parse(tag: &str) -> Option<Self> {
        let primary = tag.split('-').next()?;
        Self::all().find(|lang| lang.tag().eq_ignore_ascii_case(primary))
    }

    pub fn tag(self) -> &'static str {
        LANGUAGES[self as usize].1
    }

    /// Its name for itself.
    pub fn name(self) -> &'static str {
        LANGUAGES[self as usize].2
    }

    /// The language that the switch offers. Pressing it goes through them all.
    pub fn next(self) -> Self {
        LANGUAGES[(self as usize + 1) % LANGUAGES.len()].0
    }

    /// For [`count!`](crate::count): the place of a number's plural form, and the number as text.
    pub fn counted(self, number: u64) -> (usize, String) {
        (plural_form(PLURAL_FORMS[self as usize], number), self.number(number))
    }

    /// `23,249` or `23 249`.
    pub fn number(self, number: u64) -> String {
        let digits = number.to_string();
        let (mut grouped, mark) = (String::new(), say!(self, ",", context = "between thousands"));
        for (place, digit) in digits.chars().enumerate() {
            if place > 0 && (digits.len() - place).is_multiple_of(3) {
                grouped += &mark;
            }
            grouped.push(digit);
        }
        grouped
    }

    /// A number as a link writes it (`-2.5`), set as the language does (`−2,5`).
    pub fn decimal(self, plain: &str) -> String {
        plain.replace('-', "−").replace('.', &self.decimal_mark())
    }

    pub fn decimal_mark(self) -> String {
        say!(self, ".", context = "before decimals")
    }

    /// `4.48` or `4,48`.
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
        Self::list(items, [say!(self, ", ", context = "in a list"), say!(self, " or ")])
    }

    /// `1, 2 and 3`.
    pub fn all_of(self, items: &[impl AsRef<str>]) -> String {
        Self::list(items, [say!(self, ", ", context = "in a list"), say!(self, " and ")])
    }

    /// The items with one joint between them, and another before the last.
    pub fn list(items: &[impl AsRef<str>], [joint, last_joint]: [String; 2]) -> String {
        let mut list = String::new();
        for (place, item) in items.iter().enumerate() {
            match place {
                0 => {}
                _ if place + 1 == items.len() => list += &last_joint,
                _ => list += &joint,
            }
            list += item.as_ref();
        }
        list
    }
}

/// From 100 on, a number's form goes by its last two digits.
fn plural_form(forms: &[u8], number: u64) -> usize {
    forms[number.min(100 + number % 100) as usize].into()
}

#[cfg(test)]
mod tests {
    use super::Lang::{En, Fr};
    use super::*;

    #[test]
    fn numbers_and_plurals_follow_the_language() {
        let words =
            |lang: Lang, number| crate::count!(lang, number, "{count} word", "{count} words");
        assert_eq!(words(En, 0), "0\u{a0}words");
        assert_eq!(words(Fr, 0), "0\u{a0}mot");
        assert_eq!(words(En, 1), "1\u{a0}word");
        assert_eq!(words(En, 1_023_249), "1,023,249\u{a0}words");
        assert_eq!(words(Fr, 23_249), "23\u{a0}249\u{a0}mots");
    }

    #[test]
    fn plural_forms_are_numbered_as_gettext_numbers_them() {
        let forms = |forms| [0, 1, 2, 5, 22, 100].map(|number| plural_form(forms, number));
        assert_eq!(forms(plural_forms!("pl")), [2, 0, 1, 2, 1, 2]);
        assert_eq!([1_001, 1_012, 1_022].map(|it| plural_form(plural_forms!("pl"), it)), [2, 2, 1]);
        assert_eq!(forms(plural_forms!("ar")), [0, 1, 2, 3, 4, 5]);
        assert_eq!(forms(plural_forms!("ja")), [0; 6]);
    }

    #[test]
    fn fractions_are_rounded() {
        assert_eq!(
            [En.fixed(4.476, 2), Fr.fixed(1295.04, 1), En.fixed(9.99, 0)],
            ["4.48", "1\u{a0}295,0", "10"]
        );
    }

    #[test]
    fn a_browsers_tag_names_its_language() {
        assert_eq!(["fr-CA", "EN", "de"].map(Lang::parse), [Some(Fr), Some(En), None]);
    }
}
