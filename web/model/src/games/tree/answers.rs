//! What the student has filled in. The link holds it, as `v:3,v2:≤2,a2:3,x2.2`.

use plyground_jobs::trace::Trace;

use crate::notation::Printed;

#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub enum Blank {
    Value,
    Alpha,
    Beta,
    /// The edge above the node is marked as cut.
    Cut,
}

#[derive(Clone, Default, PartialEq)]
pub struct Answers(Vec<(String, String)>);

/// The branches that lead to a node: `2.1`.
pub fn address(trace: &Trace, node: usize) -> String {
    trace.path(node).join(".")
}

/// A typed number as a link writes it.
pub fn plain(typed: &str) -> String {
    typed.trim().replace(',', ".").replace('−', "-")
}

fn key(blank: Blank, address: &str) -> String {
    format!("{}{address}", ["v", "a", "b", "x"][blank as usize])
}

impl Answers {
    pub fn read(text: &str) -> Self {
        let pairs = text.split(',').map(str::trim).filter(|pair| !pair.is_empty());
        let pairs = pairs.map(|pair| pair.split_once(':').unwrap_or((pair, "yes")));
        Self(pairs.map(|(key, value)| (key.trim().to_owned(), value.replace(';', ","))).collect())
    }

    pub fn get(&self, blank: Blank, address: &str) -> Option<&str> {
        let wanted = key(blank, address);
        self.0.iter().find(|(key, _)| *key == wanted).map(|(_, value)| value.as_str())
    }

    /// The blanks that are filled.
    pub fn filled(&self) -> impl Iterator<Item = String> {
        self.0.iter().map(|(key, _)| key.clone())
    }

    pub fn with(&self, blank: Blank, address: &str, value: &str) -> Self {
        let (mut pairs, key) = (self.0.clone(), key(blank, address));
        pairs.retain(|(other, _)| *other != key);
        pairs.extend((!value.is_empty()).then(|| (key, value.to_owned())));
        Self(pairs)
    }
}

impl Printed for Answers {
    /// A French decimal comma is kept apart from the commas between answers.
    fn print(&self) -> String {
        let pairs = self.0.iter().map(|(key, value)| match key.starts_with('x') {
            true => key.clone(),
            false => format!("{key}:{}", value.replace(',', ";")),
        });
        pairs.collect::<Vec<_>>().print()
    }
}
