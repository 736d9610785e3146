//! The two ways to choose a game's rules: presets, and the fields of its form.

use plyground_engine::Link;

/// A named set of options.
pub struct Preset {
    pub label: String,
    pub query: &'static str,
}

impl Preset {
    pub fn new(label: String, query: &'static str) -> Self {
        Self { label, query }
    }

    pub fn link(&self, game: &str) -> Link {
        Link::parse(&format!("{game}?{}", self.query)).unwrap_or_default()
    }
}

/// One key of the link, as the options form shows it. The engine checks what is entered.
pub struct Field {
    pub key: &'static str,
    pub label: String,
    pub control: Control,
    /// A preset keeps it as it is, unless it names it.
    pub is_a_house_rule: bool,
}

pub enum Control {
    /// A whole number, from the first to the second.
    Number(u32, u32),
    /// Each value with its label.
    Choice(Vec<(&'static str, String)>),
    /// Free text, with a line of help.
    Text(String),
}

impl Field {
    pub fn new(key: &'static str, label: String, control: Control) -> Self {
        Self { key, label, control, is_a_house_rule: false }
    }

    pub fn house_rule(self) -> Self {
        Self { is_a_house_rule: true, ..self }
    }
}
