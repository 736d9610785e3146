//! Reading terms from brackets of any kind, and from the assignments of a Python program.
//!
//! No library reads `A(B(3 5) C(2 9))`, and Python's literals are a small part of the same grammar.

use plyground_engine::{Decimal, Fault, Limit};
use rustc_hash::FxHashSet;

use super::graph::chooser_named;
use super::pairs::zipped;
use super::term::Term;
use crate::text::is_one_of;
use crate::{Refusal, Why};

const OPENERS: [char; 3] = ['(', '[', '{'];
const CLOSERS: [char; 3] = [')', ']', '}'];
/// `Node("A", [...])` is the list `["A", [...]]`.
const CONSTRUCTORS: &str = "node tree leaf treenode gamenode noeud nœud arbre feuille";
const NOTHING: &str = "none null nil true false";
/// A level of the tree may take an object, its entry and a list.
const DEEPEST: usize = 3 * Limit::TreeLevels.most() + 4;

const MOST_STATEMENTS: usize = 2_000;

struct Parser<'a> {
    text: &'a str,
    rest: &'a str,
    has_decimal_commas: bool,
    /// Whether `B (3 5)` is a node and its children. In `(A (B 3 5) (C 2 9))` it is not.
    has_calls: bool,
}

/// What a line starts, if it has brackets or a value.
struct Statement {
    term: Result<Term, Refusal>,
    /// `name = ...`
    is_assigned: bool,
    /// `name(...)`, assigned or not. That is a node with its children, or else a function.
    is_a_call: bool,
}

impl Statement {
    /// `tree = [[3, 5], 2]` or `values = {'D': 6, 'E': 8}`.
    fn is_data(&self) -> bool {
        let Ok(Term::Pair(_, term)) = &self.term else { return false };
        let is_large =
            term.groups() > 1 || matches!(&**term, Term::Map(entries) if entries.len() > 1);
        let is_a_comprehension = term.parts().contains(&&Term::Word("for".to_owned()));
        self.is_assigned && !self.is_a_call && is_large && !is_a_comprehension
    }

    /// `A = max(B, C)`.
    fn is_a_choice(&self) -> bool {
        let Ok(Term::Pair(_, call)) = &self.term else { return false };
        let Term::Pair(callee, arguments) = &**call else { return false };
        chooser_named(callee).is_some()
            && matches!(&**arguments, Term::List(items) if items.len() > 1)
    }
}

/// The terms that start lines. Titles, comments and other code are passed over.
pub fn statements(text: &str, has_decimal_commas: bool) -> Result<Vec<Term>, Refusal> {
    let mut parser = Parser { text, rest: text, has_decimal_commas, has_calls: true };
    let (mut statements, is_a_program) = (Vec::new(), text.contains("def "));
    while !parser.rest.is_empty() {
        let line = parser.rest;
        match parser.statement() {
            // The body of a function is code, but for the data that it may spell out.
            Some(it) if is_a_program && line.starts_with([' ', '\t']) && !it.is_data() => {
                parser.rest = line
            }
            statement => statements.extend(statement),
        }

        if statements.last().is_some_and(|it: &Statement| it.term.is_err() && !it.is_a_call)
            || statements.len() > MOST_STATEMENTS
        {
            break;
        }
        parser.rest = parser.rest.split_once('\n').map_or("", |(_, rest)| rest);
    }
    if statements.len() > MOST_STATEMENTS {
        return Err(Why::TooManyLines(MOST_STATEMENTS).into());
    }
    without_functions(statements).into_iter().map(|statement| statement.term).collect()
}

/// Once a tree has been given to a variable, a call that takes that variable, or stands alone with
/// nothing nested in it, is a function's.
fn without_functions(mut statements: Vec<Statement>) -> Vec<Statement> {
    let variable = |statement: &Statement| match &statement.term {
        Ok(Term::Pair(name, term)) if statement.is_assigned && term.text().is_none() => {
            Some(name.clone())
        }
        _ => None,
    };
    let variables = FxHashSet::from_iter(statements.iter().filter_map(variable));
    let takes_one = |term: &Term| {
        term.parts().into_iter().filter_map(Term::text).any(|it| variables.contains(it))
    };
    let is_a_function = |it: &Statement| {
        let is_a_node = |term: &Term| !takes_one(term) && (it.is_assigned || term.groups() > 1);
        it.is_a_call && !it.is_a_choice() && !it.term.as_ref().is_ok_and(is_a_node)
    };
    statements.retain(|statement| variables.is_empty() || !is_a_function(statement));
    statements
}

fn first_line(text: &str) -> &str {
    text.split('\n').next().unwrap_or_default()
}

/// The numbers within brackets that only spaces or a semicolon part, two by two.
pub fn spaced_numbers(text: &str) -> Vec<[&str; 2]> {
    let lines = text.lines().map(|line| line.split('#').next().unwrap_or_default());
    let groups = lines
        .flat_map(|line| line.split(OPENERS).skip(1))
        .filter_map(|it| it.split(CLOSERS).next());
    let is_number = |item: &&str| crate::text::number(item).is_some() && !item.ends_with(',');
    let pairs = groups.flat_map(|group| {
        let items = group.split([' ', '\t', ';']).filter(|item| !item.is_empty());
        items.clone().zip(items.skip(1)).map(<[&str; 2]>::from)
    });
    pairs.filter(|pair| pair.iter().all(is_number)).collect()
}

impl<'a> Parser<'a> {
    fn statement(&mut self) -> Option<Statement> {
        self.skip_to_the_statement()?;
        let (start, line) = (self.rest, first_line(self.rest));
        let Some(head) = line.find(OPENERS).map(|at| line[..at].trim()) else {
            // With no bracket, only `D = 6` matters.
            let term = Parser { text: line, rest: line, ..*self }.whole_term().ok()?;
            return Some(Statement { term: Ok(term), is_assigned: true, is_a_call: false });
        };
        let (variable, callee) = head
            .rsplit_once(['=', ':'])
            .map_or(("", head), |(it, callee)| (it.trim(), callee.trim()));
        if [variable, callee].iter().any(|words| words.contains([' ', '.', ','])) {
            return None;
        }
        self.has_calls = !callee.is_empty() || self.has_separators();
        let is_a_call = !callee.is_empty() && callee != "dict" && !is_one_of(CONSTRUCTORS, callee);
        let term = self.whole_term().inspect_err(|_| self.rest = start);
        Some(Statement { term, is_assigned: head.contains('='), is_a_call })
    }

    /// Moves past a keyword, or a title such as `Exercise 3:`. A comment has no statement.
    fn skip_to_the_statement(&mut self) -> Option<()> {
        self.rest = self.rest.trim_start_matches([' ', '\t']);
        let keyword = ["let ", "const ", "var ", "\\Tree "]
            .into_iter()
            .find_map(|it| self.rest.strip_prefix(it));
        self.rest = keyword.unwrap_or(self.rest);
        let line = first_line(self.rest);
        if line.trim().is_empty() || line.starts_with(['#', '%', '/', '\\']) {
            return None;
        }
        let head = &line[..line.find(OPENERS).unwrap_or(0)];
        if let Some(end) = head.rfind([':', '=']).filter(|&end| head[..end].trim().contains(' ')) {
            self.rest = self.rest[end + 1..].trim_start_matches([' ', '\t']);
        }
        Some(())
    }

    /// A term with nothing after it on its last line.
    fn whole_term(&mut self) -> Result<Term, Refusal> {
        let term = self.term(0)?;
        match first_line(self.rest).trim_start_matches([' ', '\t', ',', ';', '.']) {
            end if end.is_empty() || end.starts_with(['#', '/']) => Ok(term),
            end => Err(self.refuse(Why::Unexpected(end.to_owned()))),
        }
    }

    /// Whether commas or semicolons part the items of the group that comes next.
    fn has_separators(&self) -> bool {
        let mut depth = 0;
        let is_within = |mark: &char| {
            depth += i32::from(OPENERS.contains(mark)) - i32::from(CLOSERS.contains(mark));
            depth > 0
        };
        let group = self.rest.chars().skip_while(|mark| !OPENERS.contains(mark));
        group
            .take_while(is_within)
            .any(|mark| mark == if self.has_decimal_commas { ';' } else { ',' })
    }

    fn refuse(&self, why: Why) -> Refusal {
        let read = &self.text[..self.text.len() - self.rest.len()];
        why.on_line(
            1 + if self.rest.is_empty() { read.trim_end() } else { read }.matches('\n').count(),
        )
    }

    fn take(&mut self, length: usize) -> &'a str {
        let (taken, rest) = self.rest.split_at(length);
        self.rest = rest;
        taken
    }

    /// Moves past spaces, comments and these marks.
    fn skip(&mut self, marks: &[char]) {
        loop {
            self.rest =
                self.rest.trim_start_matches(|it: char| it.is_whitespace() || marks.contains(&it));
            if !self.rest.starts_with('#') && !self.rest.starts_with("//") {
                return;
            }
            self.take(first_line(self.rest).len());
        }
    }

    fn term(&mut self, depth: usize) -> Result<Term, Refusal> {
        if depth > DEEPEST {
            return Err(Fault::Past(Limit::TreeLevels).into());
        }
        if self.rest.starts_with(OPENERS) {
            return self.group(depth);
        }
        let atom = self.atom()?;
        let next = self.rest.trim_start_matches([' ', '\t']);
        let Some(name) = atom.text().map(str::to_owned) else { return Ok(atom) };
        if let Some(value) = next.strip_prefix([':', '=']) {
            self.rest = value;
            self.skip(&[]);
            return Ok(Term::Pair(name, self.term(depth + 1)?.into()));
        }
        // Haskell and OCaml write `Leaf 3`.
        if is_one_of("leaf feuille", &name) && next.starts_with(|it: char| it.is_ascii_digit()) {
            self.rest = next;
            return Ok(constructed(vec![self.atom()?]));
        }
        if !(self.has_calls && next.starts_with(OPENERS) && matches!(atom, Term::Word(_))) {
            return Ok(atom);
        }
        self.rest = next;
        Ok(match self.group(depth)? {
            Term::List(items) if name == "dict" => map_or_list(items),
            Term::List(items) if is_one_of(CONSTRUCTORS, &name) => constructed(items),
            // `max([3, 5])` and `Chance([8, 4], [0.25, 0.75])` are written as a program would.
            Term::List(mut items)
                if chooser_named(&name).is_some() && matches!(items[..], [Term::List(_)]) =>
            {
                Term::Pair(name, items.remove(0).into())
            }
            Term::List(items) if let Some(outcomes) = zipped(&name, &items) => {
                Term::Pair(name, outcomes.into())
            }
            // `D(6)` is a leaf.
            Term::List(mut items) if matches!(items[..], [Term::Number(_)]) => {
                Term::Pair(name, items.remove(0).into())
            }
            children => Term::Pair(name, children.into()),
        })
    }

    fn group(&mut self, depth: usize) -> Result<Term, Refusal> {
        let kind = OPENERS.iter().position(|&it| self.rest.starts_with(it)).unwrap_or(0);
        self.take(1);
        let mut items = Vec::new();
        loop {
            self.skip(&[',', ';']);
            if self.rest.is_empty() {
                return Err(self.refuse(Why::Engine(Fault::Unclosed)));
            }
            if let Some(rest) = self.rest.strip_prefix(CLOSERS[kind]) {
                self.rest = rest;
                return Ok(if OPENERS[kind] == '{' {
                    map_or_list(items)
                } else {
                    Term::List(items)
                });
            }
            items.push(self.term(depth + 1)?);
        }
    }

    fn atom(&mut self) -> Result<Term, Refusal> {
        if let Some(quote) = self.rest.chars().next().filter(|it| ['"', '\''].contains(it)) {
            let Some(length) = first_line(&self.rest[1..]).find(quote) else {
                return Err(self.refuse(Why::Unexpected(first_line(self.rest).to_owned())));
            };
            return Ok(Term::quoted(&self.take(length + 2)[1..=length]));
        }
        let is_number = self
            .rest
            .trim_start_matches(['-', '+', '.'])
            .starts_with(|it: char| it.is_ascii_digit());
        let goes_on = |(at, mark): (usize, char)| match mark {
            ',' => {
                is_number
                    && self.has_decimal_commas
                    && self.rest[at + 1..].starts_with(|it: char| it.is_ascii_digit())
            }
            _ => !mark.is_whitespace() && !"()[]{};:=#\"".contains(mark),
        };
        let length =
            self.rest.char_indices().find(|&it| !goes_on(it)).map_or(self.rest.len(), |(at, _)| at);
        if length == 0 {
            return Err(self.refuse(Why::Unexpected(self.rest.chars().take(1).collect())));
        }
        match self.take(length) {
            number if is_number && number.contains(['/', '%']) => Ok(Term::Word(number.to_owned())),
            number if is_number => match Decimal::parse(&number.replace(',', ".")) {
                Ok(number) => Ok(Term::Number(number.to_string())),
                Err(fault) => Err(self.refuse(Why::Engine(fault))),
            },
            word if is_one_of(NOTHING, word) => Ok(Term::Nothing),
            // The qtree package of LaTeX starts a name with a full stop.
            word => Ok(Term::Word(word.trim_start_matches('.').to_owned())),
        }
    }
}

fn map_or_list(items: Vec<Term>) -> Term {
    let entry = |item: &Term| {
        if let Term::Pair(key, term) = item { Some((key.clone(), (**term).clone())) } else { None }
    };
    items.iter().map(entry).collect::<Option<_>>().map_or(Term::List(items), Term::Map)
}

/// The arguments of a constructor, as an object.
fn constructed(arguments: Vec<Term>) -> Term {
    let numbers = arguments.iter().filter(|it| matches!(it, Term::Number(_))).count();
    let entry = |argument| match argument {
        Term::Pair(key, term) => (key, *term),
        Term::Word(_) => ("name".to_owned(), argument),
        Term::Number(_) if numbers == 1 => ("value".to_owned(), argument),
        children => ("children".to_owned(), children),
    };
    Term::Map(arguments.into_iter().filter(|it| *it != Term::Nothing).map(entry).collect())
}
