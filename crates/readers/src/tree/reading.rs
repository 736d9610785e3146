//! One way to read a text, and how to say so.

use plyground_engine::Link;
use plyground_engine::search::Side;
use plyground_engine::tree::Layers;
use plyground_words::{Lang, chooser_name, count, quote, say};

#[derive(Clone, Debug, PartialEq)]
pub struct Reading {
    /// It has `root` only if the text says who chooses. It may have keys of the search too.
    pub link: Link,
    pub form: Form,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Form {
    Puzzle,
    Brackets,
    DecimalCommas,
    /// Another reading, with the other side at its root.
    MinRoot,

    /// Python or JSON.
    Literals,
    Dot,
    Outline,
    Cs188,
    /// A list of leaves, with the branching of each level.
    Leaves(Vec<u32>),
}

impl Reading {
    pub(super) fn new(mut link: Link, form: Form) -> Self {
        if form == Form::Puzzle
            || form == Form::Brackets
                && link.get("root") == Some("max")
                && link.get("layers").is_none()
        {
            link.remove("root");
        }
        Self { link, form }
    }

    pub(super) fn nodes(&self) -> &str {
        self.link.get("nodes").unwrap_or_default()
    }

    pub fn has_chance(&self) -> bool {
        Layers::read(&self.link).is_ok_and(|layers| layers.has_chance())
    }

    fn plies(&self) -> usize {
        let plies = self.nodes().chars().scan(0, |ply, mark| {
            *ply = *ply + usize::from(mark == '[') - usize::from(mark == ']');
            Some(*ply)
        });
        plies.max().unwrap_or(0)
    }

    /// A few words that tell it from the other readings of its text.
    pub fn title(&self, lang: Lang) -> String {
        let (form, nodes) = (self.form_name(lang), quote(self.nodes(), lang));
        if matches!(&self.form, Form::Leaves(widths) if widths.len() > 1)
            || self.form == Form::MinRoot
        {
            form
        } else {
            format!("{form}, {nodes}")
        }
    }

    fn form_name(&self, lang: Lang) -> String {
        match &self.form {
            Form::Puzzle => say!(lang, "a depth and a branching, then the leaves"),
            Form::Brackets => say!(lang, "nested brackets"),
            Form::DecimalCommas => say!(lang, "nested brackets with decimal commas"),
            Form::MinRoot => say!(lang, "a tree with MIN at the root"),
            Form::Literals => say!(lang, "Python or JSON"),
            Form::Dot => say!(lang, "a Graphviz graph"),
            Form::Outline => say!(lang, "an indented outline"),
            Form::Cs188 => say!(lang, "a CS188 test"),
            Form::Leaves(widths) if widths.len() == 1 => say!(lang, "leaves under one root"),
            Form::Leaves(widths) => {
                let widths = Vec::from_iter(widths.iter().map(u32::to_string)).join(" × ");
                say!(lang, "leaves with a branching of {widths}")
            }
        }
    }

    /// How the text was read, in a sentence or two.
    pub fn words(&self, lang: Lang) -> String {
        let names = self.link.texts("names").iter().filter(|name| !name.is_empty()).count() as u64;
        let sizes = [
            Some(count!(lang, self.plies() as u64, "{count} ply", "{count} plies")),
            Some(count!(
                lang,
                self.nodes().split(',').count() as u64,
                "{count} leaf",
                "{count} leaves"
            )),
            (names > 0).then(|| count!(lang, names, "{count} name", "{count} names")),
        ];
        let (form, sizes) =
            (self.form_name(lang), lang.all_of(&Vec::from_iter(sizes.into_iter().flatten())));
        let layers = Layers::read(&self.link)
            .ok()
            .filter(|it| *it != Layers::alternating(Side::Max))
            .map(|layers| {
                let sides = (0..self.plies()).map(|ply| chooser_name(layers.chooser(ply), lang));
                let sides = Vec::from_iter(sides).join(", ");
                say!(lang, "The levels are {sides}.")
            });
        let course = (self.form == Form::Cs188 && !self.has_chance())
            .then(|| say!(lang, "As in that course, a tie cuts nothing."));
        let first = say!(lang, "Read as {form}: {sizes}.");
        Vec::from_iter([Some(first), layers, course].into_iter().flatten()).join(" ")
    }
}
