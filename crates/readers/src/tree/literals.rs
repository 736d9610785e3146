//! From terms to trees: nested ones, and those whose nodes speak of each other by name.

use plyground_engine::Link;
use rustc_hash::FxHashSet;

use super::brackets;
use super::graph::{Graph, chooser_named};
use super::pairs::{Readiness, as_outcomes};
use super::probability;
use super::reading::{Form, Reading};
use super::term::Term;
use crate::text::is_one_of;
use crate::{Refusal, Why};

/// These name a variable, and not a node.
const VARIABLES: &str = "tree game graph arbre jeu graphe game_tree gametree example exemple exercise exercice \
    data values valeurs scores utilities utils leaves feuilles succs successors successeurs";
const ROOT: &str = "root start initial racine";
const NAME_KEYS: &str = "name id label nom";
const VALUE_KEYS: &str = "value val score utility valeur";
const CHILDREN_KEYS: &str = "children kids childs successors enfants fils left right gauche droite";
const SIDE_KEYS: &str = "type player kind joueur";
const BRANCH_KEYS: &str = "move action coup";
const PROBABILITY_KEYS: &str = "p prob proba probability probabilité probabilite";
const PROBABILITIES_KEYS: &str =
    "p prob proba probs probas probabilities probabilités probabilites";
const MOST_READINGS: usize = 6;

pub fn read(text: &str) -> Result<Vec<Reading>, Refusal> {
    if let Ok(json) = serde_json::from_str::<serde_json::Value>(text) {
        return readings(vec![json.into()], text, &Form::Literals);
    }
    let form = if text.contains(['"', '\'', '=']) { Form::Literals } else { Form::Brackets };
    let read = |has_decimal_commas, form| {
        readings(brackets::statements(text, has_decimal_commas)?, text, form)
    };
    let spaced = brackets::spaced_numbers(text);
    if spaced.is_empty() {
        return read(false, &form);
    }
    // A comma after a bracket is no decimal mark, so in `[[3,5],[2 9]]` one is more likely missing.
    let commas_part = ["],", "),"].iter().any(|it| text.contains(it));
    if !commas_part {
        return read(true, &form);
    }
    let mut both = read(false, &form)?;
    let decimal = read(true, &Form::DecimalCommas).into_iter().flatten();
    // But not in `[[1,5 2],[3 4]]`, where the comma and the space stand side by side.
    let at = if spaced.iter().flatten().any(|it| it.contains(',')) { 0 } else { both.len() };
    both.splice(at..at, decimal);

    Ok(both)
}

/// `[1,5, 2,5]` has four leaves, or else two.
pub fn with_decimal_commas(text: &str) -> Option<Reading> {
    let has = |pattern: fn(&[u8]) -> bool| text.as_bytes().windows(4).any(pattern);
    let is_mixed = has(|it| matches!(it, [b'0'..=b'9', b',', b'0'..=b'9', _]))
        && has(|it| matches!(it, [b'0'..=b'9', b',', b' ', b'0'..=b'9' | b'-']));
    let statements = is_mixed.then(|| brackets::statements(text, true).ok())??;
    readings(statements, text, &Form::DecimalCommas).ok()?.into_iter().next()
}

fn readings(statements: Vec<Term>, text: &str, form: &Form) -> Result<Vec<Reading>, Refusal> {
    let [sure, likely] =
        [Readiness::Certain, Readiness::Likely].map(|it| as_outcomes(&statements, it));
    // Tuples within a list are more often outcomes than nodes.
    let has_tuples = text.replace(' ', "").contains("[(");
    let [first, second] = if has_tuples { [likely, sure] } else { [sure, likely] };
    let (second, has_commas) = (Some(second).filter(|it| *it != first), text.contains(','));
    let mut links = trees(first, has_commas)?;
    links.extend(second.and_then(|it| trees(it, has_commas).ok()).unwrap_or_default());
    Ok(links.into_iter().map(|link| Reading::new(link, form.clone())).collect())
}

fn trees(statements: Vec<Term>, has_commas: bool) -> Result<Vec<Link>, Refusal> {
    let mut statements = Vec::from_iter(statements.into_iter().flat_map(unwrapped));
    if let Some(graph) = by_names(&statements) {
        return Ok(vec![graph.link()?]);
    }
    // The largest is the tree, and a nested one before a flat one.
    // The others may be trees too, or titles, or other code.
    statements.retain(|it| it.groups() > 0);
    statements.sort_by_cached_key(|it| std::cmp::Reverse((it.groups() > 1, numbers_in(it))));
    let mut trees = statements.iter().take(MOST_READINGS).map(|it| nested(it, has_commas));
    let first = trees.next().ok_or(Why::NoTree)??;
    let is_a_tree = |link: &Link| link.get("nodes").is_some_and(|nodes| nodes.contains(','));
    Ok([first].into_iter().chain(trees.flatten().filter(is_a_tree)).collect())
}

fn numbers_in(term: &Term) -> usize {
    term.parts().into_iter().filter(|part| matches!(part, Term::Number(_))).count()
}

/// Without `tree =`, or `{"tree": ..., "values": ...}`.
fn unwrapped(statement: Term) -> Vec<Term> {
    let is_variable = |name: &str| is_one_of(VARIABLES, name) || is_one_of(ROOT, name);
    match statement {
        Term::Pair(_, term) if let Some(edges) = edges(&term) => edges,
        Term::Pair(name, term) if is_variable(&name) && !is_root_node(&name, &term) => {
            unwrapped(*term)
        }
        Term::Pair(_, term) if matches!(&*term, Term::Map(entries) if !is_an_object(entries)) => {
            unwrapped(*term)
        }
        Term::Map(entries)
            if entries.iter().all(|(key, _)| is_one_of(VARIABLES, key) || is_one_of(ROOT, key))
                && entries.len() > 1 =>
        {
            entries.into_iter().flat_map(|(_, term)| unwrapped(term)).collect()
        }
        other => vec![other],
    }
}

/// `[('A', 'B'), ('A', 'C')]`, as a definition for each edge.
fn edges(term: &Term) -> Option<Vec<Term>> {
    let Term::List(items) = term else { return None };
    let ends = items.iter().map(|item| match item {
        Term::List(ends) if let [Term::Word(from), Term::Word(to)] = &ends[..] => Some((from, to)),
        _ => None,
    });
    let ends: Vec<_> = ends.collect::<Option<_>>()?;
    // In `[['a', 'b'], ['c', 'd']]` no two meet, so those are leaves.
    let names = FxHashSet::from_iter(ends.iter().flat_map(|&(from, to)| [from, to]));
    let edge = |(from, to): (&String, &String)| {
        Term::Pair(from.clone(), Term::List(vec![Term::Word(to.clone())]).into())
    };
    (names.len() < 2 * ends.len()).then(|| ends.into_iter().map(edge).collect())
}

/// `root = [B, C]` describes a node, where `root = "A"` only points at one.
fn is_root_node(name: &str, term: &Term) -> bool {
    is_one_of(ROOT, name)
        && matches!(term, Term::List(items) if items.iter().all(|it| matches!(it, Term::Word(_))))
}

fn is_an_object(entries: &[(String, Term)]) -> bool {
    let is_known =
        |keys, key: &str| is_one_of(keys, key) && !is_one_of("left right gauche droite", key);
    entries.iter().any(|(key, _)| {
        [NAME_KEYS, VALUE_KEYS, CHILDREN_KEYS].into_iter().any(|keys| is_known(keys, key))
    })
}

/// The graph, if the statements define nodes by name and speak of them.
fn by_names(statements: &[Term]) -> Option<Graph> {
    let (mut definitions, mut anonymous, mut maps) = (Vec::new(), Vec::new(), 0);
    for statement in statements {
        match statement {
            Term::Map(entries) if !is_an_object(entries) => {
                maps += 1;
                definitions.extend(entries.iter().map(|(name, term)| (name, term)));
            }
            Term::Pair(name, term) => definitions.push((name, &**term)),
            other => anonymous.push(other),
        }
    }
    let defined = FxHashSet::from_iter(definitions.iter().map(|(name, _)| name.as_str()));
    // With one dict of children and another of values, numbers too can name nodes.
    let refers = |term: &Term| {
        let names = term.parts().into_iter().filter(|it| maps > 1 || matches!(it, Term::Word(_)));
        term.text().is_none() && names.filter_map(Term::text).any(|name| defined.contains(name))
    };
    anonymous.retain(|term| refers(term));
    if anonymous.is_empty() && !definitions.iter().any(|(_, term)| refers(term)) {
        return None;
    }
    let mut builder = Builder {
        graph: Graph::default(),
        is_nested: false,
        numbers_can_name: maps > 1,
        wraps_leaves: false,
    };
    let nodes = Vec::from_iter(definitions.iter().map(|(name, _)| builder.graph.by_id(name)));
    nodes.into_iter().zip(definitions).for_each(|(node, (_, term))| builder.describe(node, term));
    for term in anonymous {
        builder.child(term);
    }
    Some(builder.graph)
}

fn nested(term: &Term, has_commas: bool) -> Result<Link, Refusal> {
    // In `[[[3][5]][[2][9]]]`, as LaTeX's forest writes a tree, each leaf has brackets of its own.
    let is_wrapped =
        |part: &&Term| matches!(part, Term::List(items) if matches!(items[..], [Term::Number(_)]));
    let wraps_leaves =
        !has_commas && term.parts().into_iter().filter(is_wrapped).count() == numbers_in(term);
    let mut builder =
        Builder { graph: Graph::default(), is_nested: true, numbers_can_name: false, wraps_leaves };
    let (_, root) = match term {
        Term::Map(entries) if entries.len() == 1 && !is_an_object(entries) => {
            builder.entry(&entries[0].0, &entries[0].1)
        }
        _ => builder.child(term),
    };
    let link = builder.graph.unfold(root, usize::MAX)?;
    // In `[[3,5],[x,9]]`, the only name is more likely a leaf that lacks its value.
    let names = link.texts("names");
    match Vec::from_iter(names.iter().filter(|name| !name.is_empty()))[..] {
        [name]
            if names[0].is_empty()
                && term.parts().contains(&&Term::Word(name.clone()))
                && is_plain(term) =>
        {
            Err(Why::Unknown(name.clone()).into())
        }
        _ => Ok(link),
    }
}

fn is_plain(term: &Term) -> bool {
    !term.parts().iter().any(|part| matches!(part, Term::Map(_)))
}

/// As against `?` or `-inf`, which stand where a value should.
fn is_a_name(word: &str) -> bool {
    word.starts_with(char::is_alphanumeric) && !is_one_of("inf infinity nan", word)
}

struct Builder {
    graph: Graph,
    /// Whether a list may start with its own name, as in `['A', 3, 5]`.
    is_nested: bool,
    numbers_can_name: bool,
    wraps_leaves: bool,
}

/// A branch's name, and the node that it leads to.
type Child = (String, usize);

impl Builder {
    fn child(&mut self, term: &Term) -> Child {
        let node = match term {
            Term::Word(id) => self.graph.by_id(id),
            Term::Number(id) if self.numbers_can_name && self.graph.has_id(id) => {
                self.graph.by_id(id)
            }
            Term::Pair(key, term) => return self.entry(key, term),
            _ => {
                let node = self.graph.add();
                self.describe(node, term);
                node
            }
        };
        let field = |keys| match term {
            Term::Map(entries) if is_an_object(entries) => {
                entries.iter().find(|(key, _)| is_one_of(keys, key)).and_then(|(_, it)| it.text())
            }
            _ => None,
        };
        let name = field(BRANCH_KEYS).unwrap_or_default();
        (field(PROBABILITY_KEYS).map_or(name.to_owned(), |it| probability::attach(name, it)), node)
    }

    /// `B: [3, 5]` names a node. `left: "B"` names a branch, and `1/2: 3` gives it a probability.
    fn entry(&mut self, key: &str, term: &Term) -> Child {
        if let Term::Word(id) = term {
            return (key.to_owned(), self.graph.by_id(id));
        }
        if probability::read(key).is_some_and(|it| probability::value(&it).is_some() || it != key) {
            return (key.to_owned(), self.child(term).1);
        }
        let node = self.graph.add();
        self.graph.nodes[node].call(key);
        self.describe(node, term);
        let branch = Some(key)
            .filter(|&key| self.graph.nodes[node].name != key && chooser_named(key).is_none());
        (branch.unwrap_or_default().to_owned(), node)
    }

    fn describe(&mut self, node: usize, term: &Term) {
        self.graph.nodes[node].is_unknown = false;
        let children = match term {
            Term::Number(value) => return self.graph.nodes[node].value = Some(value.clone()),
            Term::Nothing | Term::Word(_) => return,
            Term::Pair(name, term) => {
                self.graph.nodes[node].call(name);
                return self.describe(node, term);
            }
            Term::Map(entries) if is_an_object(entries) => {
                return self.describe_object(node, entries);
            }
            Term::Map(entries) => entries.iter().map(|(key, term)| self.entry(key, term)).collect(),
            Term::List(items) => match &items[..] {
                [Term::Word(name), rest @ ..] if self.is_nested && is_a_name(name) => {
                    return self.describe_named(node, name, rest);
                }
                [leaf @ Term::Number(_)] if self.wraps_leaves => return self.describe(node, leaf),
                _ => self.children(items),
            },
        };
        self.graph.nodes[node].children.extend(children);
    }

    fn children<'a>(&mut self, terms: impl IntoIterator<Item = &'a Term>) -> Vec<Child> {
        terms.into_iter().map(|it| self.child(it)).collect()
    }

    /// `('D', 6)`, `['A', first, second]` or `('A', [first, second])`.
    fn describe_named(&mut self, node: usize, name: &str, rest: &[Term]) {
        self.graph.nodes[node].call(name);
        let rest = Vec::from_iter(
            rest.iter().filter(|it| **it != Term::Nothing && **it != Term::List(Vec::new())),
        );
        match rest[..] {
            [value @ Term::Number(_)] => self.describe(node, value),
            [list @ Term::List(items)] if !matches!(items.first(), Some(Term::Word(_))) => {
                self.describe(node, list)
            }
            _ => self.graph.nodes[node].children = self.children(rest),
        }
    }

    fn describe_object(&mut self, node: usize, entries: &[(String, Term)]) {
        for (key, term) in entries {
            match (term.text(), term) {
                (Some(name), _) if is_one_of(NAME_KEYS, key) => self.graph.nodes[node].call(name),
                (Some(side), _) if is_one_of(SIDE_KEYS, key) => {
                    _ = self.graph.nodes[node].take_side(side)
                }
                (_, Term::Number(_)) if is_one_of(VALUE_KEYS, key) => self.describe(node, term),
                _ if is_one_of(CHILDREN_KEYS, key) => {
                    let children = match term {
                        Term::List(items) => self.children(items),
                        Term::Map(entries) if !is_an_object(entries) => {
                            entries.iter().map(|it| self.entry(&it.0, &it.1)).collect()
                        }
                        Term::Nothing => Vec::new(),
                        _ => self.children([term]),
                    };
                    self.graph.nodes[node].children.extend(children);
                }
                _ => {}
            }
        }
        let listed = entries.iter().find_map(|(key, term)| match term {
            Term::List(list) if is_one_of(PROBABILITIES_KEYS, key) => Some(list),
            _ => None,
        });
        self.graph.nodes[node].probabilities =
            listed.map(|list| list.iter().map(|it| it.text().unwrap_or("?").to_owned()).collect());
    }
}
