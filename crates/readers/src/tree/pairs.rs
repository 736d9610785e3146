//! Reading `[(0.5, a), (0.5, b)]` as two outcomes, where it could also be two nodes of two children.

use plyground_engine::Fraction;
use plyground_engine::search::Chooser;

use super::graph::chooser_named;
use super::probability;
use super::term::Term;

/// How readily pairs are taken for outcomes.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Readiness {
    /// Only below a chance node, or with fractions or percentages, which no leaf is.
    Certain,
    /// Also with decimals that add up to about 1.
    Likely,
    /// Also with a 1 and zeros, since the text has other outcomes.
    Eager,
}

/// Rewrites such pairs as `[p=0.5: a, p=0.5: b]`.
pub fn as_outcomes(statements: &[Term], readiness: Readiness) -> Vec<Term> {
    let rewritten =
        |readiness| Vec::from_iter(statements.iter().map(|it| rewrite(it, None, readiness)));
    if rewritten(readiness) == statements {
        statements.to_vec()
    } else {
        rewritten(Readiness::Eager)
    }
}

/// `chooser` is who the text around the term says chooses there.
fn rewrite(term: &Term, chooser: Option<Chooser>, readiness: Readiness) -> Term {
    let named = |term: &Term| chooser_named(term.text()?);
    match term {
        Term::Pair(key, term) => {
            Term::Pair(key.clone(), rewrite(term, chooser_named(key), readiness).into())
        }
        Term::Map(entries) => {
            let chooser = entries.iter().find_map(|(_, term)| named(term));
            let entry = |(key, term): &(String, Term)| {
                (key.clone(), rewrite(term, chooser_named(key).or(chooser), readiness))
            };
            Term::Map(entries.iter().map(entry).collect())
        }
        Term::List(items) => {
            let (name, children) =
                items.split_at(usize::from(matches!(items[..], [Term::Word(_), ..])));
            let own = name.first().and_then(named);
            let outcomes = [0, 1]
                .into_iter()
                .find_map(|at| outcomes(children, at, own.or(chooser), readiness));
            // In `('max', [a, b])`, the name is that of the list after it.
            let handed_down = own.filter(|_| children.len() == 1);
            let children = outcomes.as_deref().unwrap_or(children).iter();
            let children = children.map(|it| rewrite(it, handed_down, readiness));
            Term::List(name.iter().cloned().chain(children).collect())
        }
        _ => term.clone(),
    }
}

/// If each item is a pair with a probability at this place.
fn outcomes(
    items: &[Term],
    at: usize,
    chooser: Option<Chooser>,
    readiness: Readiness,
) -> Option<Vec<Term>> {
    let pair = |item: &Term| match item {
        Term::List(pair) if pair.len() == 2 => {
            Some((pair[at].text()?.to_owned(), pair[1 - at].clone()))
        }
        _ => None,
    };
    let pairs: Vec<(String, Term)> = items.iter().map(pair).collect::<Option<_>>()?;
    let sum = pairs.iter().map(|(text, _)| probability::value(text)).sum::<Option<Fraction>>()?;
    let has = |marks: &[char]| pairs.iter().any(|(text, _)| text.contains(marks));
    let are_outcomes = match chooser {
        Some(Chooser::Max | Chooser::Min) => false,
        _ if has(&['/', '%']) => true,
        _ if !has(&['.']) => readiness == Readiness::Eager && sum == 1.into(),
        Some(Chooser::Chance) => true,
        None => readiness >= Readiness::Likely && probability::is_near_one(&sum),
    };
    let outcome =
        |(text, term): (String, Term)| Term::Pair(probability::attach("", &text), term.into());
    are_outcomes.then(|| pairs.into_iter().map(outcome).collect())
}

/// The outcomes of a chance node whose two arguments list its children and their probabilities.
pub fn zipped(name: &str, arguments: &[Term]) -> Option<Term> {
    let [Term::List(first), Term::List(second)] = arguments else { return None };
    let pairs = first.iter().zip(second).map(|(a, b)| Term::List(vec![a.clone(), b.clone()]));
    let (pairs, chooser) =
        (Vec::from_iter(pairs), chooser_named(name).filter(|&it| it == Chooser::Chance)?);
    let is_alike = first.len() == second.len()
        && [first, second].iter().any(|list| {
            list.iter().map(|it| probability::value(it.text()?)).sum::<Option<Fraction>>()
                == Some(1.into())
        });
    let outcomes =
        [1, 0].into_iter().find_map(|at| outcomes(&pairs, at, Some(chooser), Readiness::Certain));
    outcomes.filter(|_| is_alike).map(Term::List)
}
