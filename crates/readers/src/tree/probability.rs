//! Finding the probabilities in a tree's text. They travel as a part of their branch's name.

use plyground_engine::Fraction;

use super::graph::chooser_named;
use super::term::Term;
use plyground_engine::search::Chooser;

/// Marks a number as a probability, even a whole one.
const MARK: &str = "p=";

/// `1/3`, `25%`, `0,5` or `p=1`, as a link writes it. `1` alone, and `1.2`, are more likely names.
pub fn read(word: &str) -> Option<String> {
    let bare = word.trim().trim_matches(['(', ')']).replace(',', ".").replace(' ', "");
    let (is_marked, text) = bare.strip_prefix(MARK).map_or((false, &*bare), |text| (true, text));
    let number = Fraction::parse(text).ok()?;
    let is_a_part = text.contains('.') && (0.into()..=1.into()).contains(&number);
    (is_marked || is_a_part || text.contains(['/', '%'])).then(|| text.to_owned())
}

/// A branch's name, with a probability.
pub fn attach(name: &str, probability: &str) -> String {
    format!("{name} {MARK}{}", probability.replace(' ', ""))
}

/// `heads (1/2)` is a name and a probability. Either may be empty.
pub fn split(branch: &str) -> (String, String) {
    let joined = branch.replace(" %", "%").replace("p = ", MARK);
    let mut words = Vec::from_iter(joined.split_whitespace());
    match words.iter().enumerate().rev().find_map(|(at, word)| Some((at, read(word)?))) {
        Some((at, probability)) => {
            words.remove(at);
            (words.join(" ").trim_end_matches([':', ',']).to_owned(), probability)
        }
        None => (branch.to_owned(), String::new()),
    }
}

/// Rewrites each `[(0.5, a), (0.5, b)]` as `[0.5: a, 0.5: b]`. Such pairs could also be nodes with
/// two children, unless the text has called their parent a chance node.
pub fn with_pairs_read(term: &Term, is_chance: bool) -> Term {
    let says_chance = |word: &str| chooser_named(word) == Some(Chooser::Chance);
    let has_the_word = |terms: &[&Term]| terms.iter().filter_map(|it| it.text()).any(says_chance);
    match term {
        Term::Pair(key, term) => {
            Term::Pair(key.clone(), with_pairs_read(term, says_chance(key)).into())
        }
        Term::Map(entries) => {
            let is_chance = has_the_word(&Vec::from_iter(entries.iter().map(|(_, term)| term)));
            let read = |(key, term): &(String, Term)| {
                (key.clone(), with_pairs_read(term, is_chance || says_chance(key)))
            };
            Term::Map(entries.iter().map(read).collect())
        }
        Term::List(items) => {
            let (name, children) =
                items.split_at(usize::from(matches!(items[..], [Term::Word(_), ..])));
            let is_named_chance = has_the_word(&Vec::from_iter(name));
            let paired =
                [0, 1].into_iter().find_map(|at| pairs(children, at, is_chance || is_named_chance));
            let children = paired.as_deref().unwrap_or(children).iter();
            Term::List(
                name.iter()
                    .cloned()
                    .chain(children.map(|it| with_pairs_read(it, is_named_chance)))
                    .collect(),
            )
        }
        _ => term.clone(),
    }
}

/// If each item is a pair with a probability at this place.
fn pairs(items: &[Term], at: usize, is_chance: bool) -> Option<Vec<Term>> {
    let pair = |item: &Term| match item {
        Term::List(pair) if pair.len() == 2 => {
            Some((pair[at].text()?.to_owned(), pair[1 - at].clone()))
        }
        _ => None,
    };
    let pairs: Vec<(String, Term)> = items.iter().map(pair).collect::<Option<_>>()?;
    let numbers = pairs.iter().map(|(text, _)| {
        Fraction::parse(text).ok().filter(|it| (0.into()..=1.into()).contains(it))
    });
    let sum: Fraction = numbers.collect::<Option<Vec<_>>>()?.into_iter().sum();
    let has = |marks: &[char]| pairs.iter().any(|(text, _)| text.contains(marks));
    let is_meant = has(&['/', '%']) || has(&['.']) && (is_chance || sum == 1.into());
    let is_sure = is_chance && pairs.len() == 1 && sum == 1.into();
    let rewrite = |(text, term): (String, Term)| Term::Pair(attach("", &text), term.into());
    (is_meant || is_sure).then(|| pairs.into_iter().map(rewrite).collect())
}
