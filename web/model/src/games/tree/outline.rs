//! A tree as the editor holds it: a flat list, with each node before its children.

use rustc_hash::FxHashSet;
use std::ops::Range;

use plyground_engine::Link;
use plyground_engine::search::{Chooser, Label, Side};
use plyground_engine::tree::{Layers, written_probabilities};

#[derive(Clone, Debug, PartialEq)]
pub struct Outline {
    pub items: Vec<Node>,
    pub layers: Layers,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Node {
    pub ply: usize,
    /// A leaf's number, as a link writes it.
    pub leaf: Option<String>,
    pub label: Label,
}

impl Node {
    fn new(ply: usize, leaf: Option<String>) -> Self {
        Self { ply, leaf, label: Label::default() }
    }
}

impl Outline {
    /// From the link of a record, which the engine has checked and printed.
    pub fn of(link: &Link) -> Self {
        let (mut items, mut ply) = (Vec::new(), 0);
        for part in link.get("nodes").unwrap_or("0").split(',') {
            for _ in part.matches('[') {
                items.push(Node::new(ply, None));
                ply += 1;
            }
            items.push(Node::new(ply, Some(part.trim_matches(['[', ']']).to_owned())));
            ply -= part.matches(']').count();
        }
        items.iter_mut().zip(link.texts("names")).for_each(|(item, name)| item.label.node = name);
        items
            .iter_mut()
            .zip(link.texts("branches"))
            .for_each(|(item, name)| item.label.branch = name);
        items
            .iter_mut()
            .zip(link.texts("probabilities"))
            .for_each(|(item, text)| item.label.probability = text);
        Self { items, layers: Layers::read(link).unwrap_or(Layers::alternating(Side::Max)) }
    }

    pub fn write(&self, link: &mut Link) {
        let mut text = String::new();
        for (index, item) in self.items.iter().enumerate() {
            text += item.leaf.as_deref().unwrap_or("[");
            if item.leaf.is_some() {
                let next = self.items.get(index + 1).map_or(0, |next| next.ply);
                text += &"]".repeat(item.ply - next);
                text += if next > 0 { "," } else { "" };
            }
        }
        link.set("nodes", text);
        self.layers.write(link);
        link.set_texts("names", self.items.iter().map(|item| &item.label.node));
        link.set_texts("branches", self.items.iter().map(|item| &item.label.branch));
        link.set_texts("probabilities", self.items.iter().map(|item| &item.label.probability));
    }

    /// `change` gives each level's chooser, from its ply and its old one.
    pub fn change_levels(&mut self, change: impl Fn(usize, Chooser) -> Chooser) {
        let plies = self.items.iter().map(|item| item.ply).max().unwrap_or(0).max(1);
        let levels = (0..plies).map(|ply| change(ply, self.layers.chooser(ply)));
        self.layers = Layers::starting_with(&Vec::from_iter(levels));
    }

    pub fn is_chance(&self, node: usize) -> bool {
        let item = &self.items[node];
        item.leaf.is_none() && self.layers.chooser(item.ply) == Chooser::Chance
    }

    /// Those of a node's branches as they are written, if it is a chance node.
    pub fn probabilities(&self, node: usize) -> Option<Vec<String>> {
        let texts =
            || self.children(node).map(|child| self.items[child].label.probability.as_str());
        self.is_chance(node).then(|| written_probabilities(&Vec::from_iter(texts())))
    }

    /// Branches past the end of the list get none, and so share what is left.
    pub fn set_probabilities(&mut self, node: usize, texts: Vec<String>) {
        let mut texts = texts.into_iter();
        for child in Vec::from_iter(self.children(node)) {
            self.items[child].label.probability = texts.next().unwrap_or_default();
        }
    }

    /// Gives each node that has no name a letter that is free, level by level.
    pub fn letter(&mut self) {
        let taken = FxHashSet::from_iter(self.items.iter().map(|item| item.label.node.clone()));
        let mut unnamed =
            Vec::from_iter(self.items.iter_mut().filter(|item| item.label.node.is_empty()));
        unnamed.sort_by_key(|item| item.ply);
        let free = (1..).map(letters).filter(|name| !taken.contains(name));
        unnamed.into_iter().zip(free).for_each(|(item, name)| item.label.node = name);
    }

    /// A node and all below it.
    fn span(&self, node: usize) -> Range<usize> {
        let below =
            self.items[node + 1..].iter().take_while(|item| item.ply > self.items[node].ply);
        node..node + 1 + below.count()
    }

    pub fn children(&self, node: usize) -> impl Iterator<Item = usize> {
        self.span(node).filter(move |&other| self.items[other].ply == self.items[node].ply + 1)
    }

    pub fn parent(&self, node: usize) -> Option<usize> {
        self.items[..node].iter().rposition(|item| item.ply < self.items[node].ply)
    }

    /// The sibling just before a node, or just after it.
    pub fn neighbour(&self, node: usize, after: bool) -> Option<usize> {
        let siblings = self.children(self.parent(node)?);
        let mut beyond = siblings.filter(|&other| other != node && (other > node) == after);
        if after { beyond.next() } else { beyond.last() }
    }

    /// A leaf becomes a branch with two leaves, and a branch gains one. Returns the node.
    pub fn add_child(&mut self, node: usize) -> usize {
        let (end, ply) = (self.span(node).end, self.items[node].ply + 1);
        let kept = self.items[node].leaf.take();
        let leaves =
            kept.into_iter().chain(["0".to_owned()]).map(|leaf| Node::new(ply, Some(leaf)));
        self.items.splice(end..end, leaves);
        node
    }

    /// A parent that loses its only child becomes a leaf. Returns the parent.
    pub fn remove(&mut self, node: usize) -> usize {
        let Some(parent) = self.parent(node) else { return node };
        let first_leaf = self.items.drain(self.span(node)).find_map(|item| item.leaf);
        if self.span(parent).len() == 1 {
            self.items[parent].leaf = first_leaf;
        }
        // The last branch takes over the probability of the one that has gone.
        if let Some(last) = self.children(parent).last() {
            self.items[last].label.probability.clear();
        }
        parent
    }

    /// Swaps a node with its neighbour, and returns where it now is.
    pub fn swap(&mut self, node: usize, after: bool) -> usize {
        let Some(other) = self.neighbour(node, after) else { return node };
        let (left, right) = (self.span(node.min(other)), self.span(node.max(other)));
        self.items[left.start..right.end].rotate_left(left.len());
        if after { left.start + right.len() } else { left.start }
    }
}

/// From 1: A to Z, then AA, as in a spreadsheet.
fn letters(number: usize) -> String {
    let Some(index) = number.checked_sub(1) else { return String::new() };
    format!("{}{}", letters(index / 26), char::from(b'A' + (index % 26) as u8))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn edited(nodes: &str, edit: impl Fn(&mut Outline) -> usize) -> (String, usize) {
        let mut link = Link::parse(&format!("tree?nodes={nodes}")).unwrap();
        let mut outline = Outline::of(&link);
        let selected = edit(&mut outline);
        outline.write(&mut link);
        (link.get("nodes").unwrap().to_owned(), selected)
    }

    #[test]
    fn letters_skip_the_names_in_use_and_move_with_their_nodes() {
        let mut link = Link::parse("tree?nodes=[[1,2],3]&names=,,A").unwrap();
        let mut outline = Outline::of(&link);
        outline.letter();
        outline.swap(1, true);
        outline.change_levels(|_, _| Chooser::Max);
        outline.write(&mut link);
        assert_eq!([link.get("names"), link.get("layers")], [Some("B,D,C,A,E"), Some("max")]);
        assert_eq!([26, 27, 703].map(letters), ["Z", "AA", "AAA"]);
    }

    #[test]
    fn each_edit_gives_a_tree_and_keeps_a_node_selected() {
        let tree = "[[1,[-2.5]],3]";
        assert_eq!(edited(tree, |_| 0), (tree.into(), 0));
        assert_eq!(edited("7", |it| it.add_child(0)), ("[7,0]".into(), 0));
        assert_eq!(edited(tree, |it| it.add_child(1)), ("[[1,[-2.5],0],3]".into(), 1));
        assert_eq!(edited(tree, |it| it.remove(4)), ("[[1,-2.5],3]".into(), 3));
        assert_eq!(edited(tree, |it| it.remove(1)), ("[3]".into(), 0));
        assert_eq!(edited(tree, |it| it.swap(1, true)), ("[3,[1,[-2.5]]]".into(), 2));
        assert_eq!(edited(tree, |it| it.swap(3, false)), ("[[[-2.5],1],3]".into(), 2));
    }
}
