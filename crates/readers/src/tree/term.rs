//! What brackets, Python's literals and JSON all come down to.

use serde_json::Value;

use crate::text;

#[derive(Clone, Debug, PartialEq)]
pub enum Term {
    /// As a link writes it.
    Number(String),
    /// A name, quoted or not.
    Word(String),
    List(Vec<Term>),
    /// `name: term`, `name = term` or `name(terms)`.
    Pair(String, Box<Term>),
    /// A dict or an object.
    Map(Vec<(String, Term)>),
    /// `None`, `null`, `True` or `False`.
    Nothing,
}

impl Term {
    /// A number in quotes is a number too.
    pub fn quoted(text: &str) -> Self {
        text::number(text).map_or_else(|| Self::Word(text.to_owned()), Self::Number)
    }

    pub fn text(&self) -> Option<&str> {
        match self {
            Self::Number(text) | Self::Word(text) => Some(text),
            _ => None,
        }
    }

    /// How many lists and maps it is made of.
    pub fn groups(&self) -> usize {
        self.parts().into_iter().filter(|part| matches!(part, Self::List(_) | Self::Map(_))).count()
    }

    /// The term itself, and all within it.
    pub fn parts(&self) -> Vec<&Self> {
        let within = match self {
            Self::List(items) => Vec::from_iter(items),
            Self::Pair(_, term) => vec![&**term],
            Self::Map(entries) => entries.iter().map(|(_, term)| term).collect(),
            _ => Vec::new(),
        };
        [self].into_iter().chain(within.into_iter().flat_map(Self::parts)).collect()
    }
}

impl From<Value> for Term {
    fn from(value: Value) -> Self {
        match value {
            Value::Null | Value::Bool(_) => Self::Nothing,
            Value::Number(number) => {
                // With an exponent, it has to be spelt out.
                let spelt =
                    text::number(&number.to_string()).or(number.as_f64().map(|it| it.to_string()));
                Self::quoted(&spelt.unwrap_or_default())
            }
            Value::String(text) => Self::quoted(&text),
            Value::Array(items) => Self::List(items.into_iter().map(Self::from).collect()),
            Value::Object(entries) => {
                Self::Map(entries.into_iter().map(|(key, it)| (key, it.into())).collect())
            }
        }
    }
}
