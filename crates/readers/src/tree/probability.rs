//! Telling a branch's probability from its name.
//!
//! Until its siblings are known, a probability stays in its branch's label. One that the text has
//! called a probability is marked there as in `p=1`.

use plyground_engine::Fraction;
use plyground_engine::search::Chooser;

const MARK: &str = "p=";
/// A program writes a third with about this many digits, or more.
const FLOAT_DIGITS: usize = 12;

/// A branch's name and its probability. Either may be empty.
pub type Branch = (String, String);

/// With `90 %:` as `90%:`, and `0,9:` as `0.9:`.
pub fn plain(text: &str) -> String {
    let mut written = String::new();
    for (at, mark) in text.char_indices() {
        let (before, after) = (&text[..at], &text[at + mark.len_utf8()..]);
        let is_a_digit = |it: char| it.is_ascii_digit();
        let is_percent = || {
            let next = after.strip_prefix('%').map(|rest| rest.trim_start_matches(' '));
            next.is_some_and(|rest| !rest.starts_with(char::is_alphabetic))
                && before.ends_with(is_a_digit)
        };
        let is_decimal = || {
            before.strip_suffix('0').is_some_and(|it| {
                !it.ends_with(|it| is_a_digit(it) || it == '.')
                    && !it.trim_end_matches(' ').ends_with([':', '='])
            }) && after.starts_with(is_a_digit)
                && after.trim_start_matches(is_a_digit).trim_start_matches(' ').starts_with(':')
        };
        match mark {
            ' ' if is_percent() => {}
            ',' if is_decimal() => written.push('.'),
            _ => written.push(mark),
        }
    }
    written
}

/// A label with a probability.
pub fn attach(name: &str, probability: &str) -> String {
    format!("{name} {MARK}{}", probability.replace(' ', ""))
}

/// `1/3`, `25%`, `0,5` or `p=1`, as a link writes it. `1` alone is more likely a name.
pub fn read(word: &str) -> Option<String> {
    let bare =
        word.trim().trim_matches(['(', ')']).replace(',', ".").replace(' ', "").to_lowercase();
    let (is_marked, text) = bare.strip_prefix(MARK).map_or((false, &*bare), |text| (true, text));
    let is_a_part = Fraction::parse(text).is_ok() && text.contains(['.', '/', '%']);
    as_a_fraction(text).or((is_marked || is_a_part).then(|| text.to_owned()))
}

/// `0.3333333333333333` is `1/3`.
fn as_a_fraction(text: &str) -> Option<String> {
    let number: f64 =
        text.parse().ok().filter(|_| text.len() > FLOAT_DIGITS && text.starts_with("0."))?;
    let times = |below: u32| number * f64::from(below);
    let below = (1..=1_000).find(|&below| (times(below) - times(below).round()).abs() < 1e-9)?;
    Some(format!("{}/{below}", times(below).round()))
}

/// The number, if it is one from 0 to 1.
pub fn value(text: &str) -> Option<Fraction> {
    let number = Fraction::parse(&read(text).unwrap_or(text.to_owned())).ok()?;
    (0.into()..=1.into()).contains(&number).then_some(number)
}

/// Whether these were meant to add up to 1, though they may fail to.
pub fn is_near_one(sum: &Fraction) -> bool {
    (sum - &1.into()).max(&Fraction::from(1) - sum) <= Fraction::one_in(5)
}

/// `heads (1/2)` is a name and a probability.
fn split(label: &str) -> Branch {
    let joined = label.replace(" %", "%").replace(" = ", "=");
    let mut words = Vec::from_iter(joined.split_whitespace());
    match words.iter().enumerate().rev().find_map(|(at, word)| Some((at, read(word)?))) {
        Some((at, probability)) => {
            words.remove(at);
            (words.join(" ").trim_end_matches([':', ',']).to_owned(), probability)
        }
        None => (label.to_owned(), String::new()),
    }
}

/// The branches of one node, from their labels and from whom the text says chooses there.
pub fn branches(labels: &[&str], chooser: Option<Chooser>) -> Vec<Branch> {
    let split = Vec::from_iter(labels.iter().map(|label| split(label)));
    let sum_of = |texts: Vec<&str>| texts.into_iter().map(value).sum::<Option<Fraction>>();
    // Whole numbers are names, such as a die's faces, unless they make 1 or 100.
    let total = labels.iter().map(|label| Fraction::parse(label).ok()).sum::<Option<Fraction>>();
    let unit = [(1, ""), (100, "%")].into_iter().find(|&(whole, _)| total == Some(whole.into()));
    let is_plain = |(label, (name, text)): (&&str, &Branch)| {
        label.contains(MARK) || name.is_empty() && text.contains(['/', '%'])
    };
    let looks_like_chance = || {
        let sum = sum_of(split.iter().map(|(_, text)| text.as_str()).collect());
        sum.is_some_and(|sum| is_near_one(&sum) || labels.iter().zip(&split).all(is_plain))
    };
    match chooser {
        Some(Chooser::Chance) if let Some((_, unit)) = unit => {
            labels.iter().map(|label| (String::new(), format!("{label}{unit}"))).collect()
        }
        Some(Chooser::Chance) => split,
        None if looks_like_chance() => split,
        _ => {
            let name = |label: &&str| {
                label.split(&format!(" {MARK}")).next().unwrap_or_default().to_owned()
            };
            labels.iter().map(|label| (name(label), String::new())).collect()
        }
    }
}
