//! A language's plural rule as a small table, so that the page need not carry every language's rules.

use intl_pluralrules::{PluralRuleType, PluralRules};
use unic_langid::LanguageIdentifier;

/// The place in a catalogue of the form for each number below 200. A catalogue lists its forms in the
/// order of Unicode's categories, from "zero" to "other", without those that no such number has.
pub fn forms(tag: &str) -> Option<Vec<u8>> {
    let language: LanguageIdentifier = tag.parse().ok()?;
    let rules = PluralRules::create(language, PluralRuleType::CARDINAL).ok()?;
    let category = |number: u32| rules.select(number).ok().map(|category| category as u32);
    let categories: Vec<u32> = (0..200).map(category).collect::<Option<_>>()?;
    let in_use = categories.iter().fold(0_u32, |bits, category| bits | 1 << category);
    Some(
        categories
            .iter()
            .map(|category| (in_use & ((1 << category) - 1)).count_ones() as u8)
            .collect(),
    )
}
