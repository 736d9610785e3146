//! Why a text could not be read.

use plyground_engine::{Error, Fault, Place};
use plyground_words::{Lang, count, quote, reason, say};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Refusal {
    /// From 1.
    pub line: Option<usize>,
    pub why: Why,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Why {
    Engine(Fault),
    NoTree,
    Unexpected(String),
    BadDot,
    /// The names along it, with the first again at the end.
    Circle(Vec<String>),
    Unknown(String),
    NoValue(String),
    SeveralRoots(Vec<String>),
    /// This node and another on its level have different choosers.
    MixedLevel(String),
    Uneven {
        leaves: usize,
    },
    BuiltInSteps,

    TooManyLines(usize),
    NoClues,

    NotAClue(String),
    NotASymbol(String),
    TooManySymbols(usize),
    TooManyClues,
}

impl Why {
    pub(crate) fn on_line(self, line: usize) -> Refusal {
        Refusal { line: Some(line), why: self }
    }

    fn words(&self, lang: Lang) -> String {
        let quoted = |text: &String| quote(text, lang);
        match self {
            Self::Engine(fault) => reason(fault, lang),
            Self::NoTree => {
                say!(lang, "No tree was found in this text. One looks like A(B(3,5),C(2,9)).")
            }
            Self::Unexpected(found) => {
                let found = quoted(found);
                say!(lang, "{found} was not expected here. Check the brackets and the quotes.")
            }
            Self::BadDot => say!(
                lang,
                "This DOT graph cannot be read. Check its brackets, and put any name that is not plain letters \
                 and digits in double quotes."
            ),
            Self::Circle(names) => {
                let circle = Vec::from_iter(names.iter().map(quoted)).join(" → ");
                say!(lang, "The branches go round in a circle: {circle}.")
            }
            Self::Unknown(name) => {
                let name = quoted(name);
                say!(lang, "{name} is unknown: nothing gives it a value or children.")
            }
            Self::NoValue(name) => {
                let name = quoted(name);
                say!(lang, "The leaf {name} has no value.")
            }
            Self::SeveralRoots(names) => {
                let names = lang.all_of(&Vec::from_iter(names.iter().take(4).map(quoted)));
                say!(lang, "A tree has one root, but no branch leads to {names}.")
            }
            Self::MixedLevel(name) => {
                let name = quoted(name);
                say!(
                    lang,
                    "The level of {name} mixes kinds of node. It must be all MAX, all MIN or all chance."
                )
            }
            Self::Uneven { leaves } => {
                let leaves = count!(lang, *leaves as u64, "{count} leaf", "{count} leaves");
                say!(lang, "No tree with that branching has {leaves}.")
            }
            Self::BuiltInSteps => say!(
                lang,
                "This program builds its tree step by step, and programs are not run here. Have it print the \
                 tree as nested lists, and paste those."
            ),
            Self::TooManyLines(most) => {
                let most = lang.number(*most as u64);
                say!(lang, "The limit is {most} lines that each define a node.")
            }
            Self::NoClues => say!(lang, "No clue was found. One looks like “682 1 well placed”."),
            Self::NotAClue(text) => {
                let text = quoted(text);
                say!(
                    lang,
                    "{text} cannot be read. It needs a guess as long as the others, then how many are well \
                     placed and how many misplaced."
                )
            }
            Self::NotASymbol(symbol) => {
                let symbol = quoted(symbol);
                say!(lang, "{symbol} is not among the symbols.")
            }
            Self::TooManySymbols(found) => {
                say!(lang, "The limit is 10 symbols, and there are {found}.")
            }
            Self::TooManyClues => say!(lang, "The limit is 30 clues."),
        }
    }
}

impl Refusal {
    pub fn words(&self, lang: Lang) -> String {
        let why = self.why.words(lang);
        match self.line {
            Some(line) => say!(lang, "Line {line}: {why}"),
            None => why,
        }
    }
}

impl From<Why> for Refusal {
    fn from(why: Why) -> Self {
        Self { line: None, why }
    }
}

impl From<Fault> for Refusal {
    fn from(fault: Fault) -> Self {
        Why::Engine(fault).into()
    }
}

impl From<Error> for Refusal {
    fn from(Error { place, fault }: Error) -> Self {
        Self {
            line: if let Place::Line(line) = place { Some(line) } else { None },
            why: Why::Engine(fault),
        }
    }
}

impl std::fmt::Display for Refusal {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        out.write_str(&self.words(Lang::En))
    }
}

impl std::error::Error for Refusal {}
