//! A tree as the editor holds it: a flat list, with each node before its children.

use std::ops::Range;

use plyground_engine::Link;
use plyground_engine::search::Side;

#[derive(Clone, Debug, PartialEq)]
pub struct Outline {
    pub items: Vec<Node>,
    pub root: Side,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Node {
    pub ply: usize,
    /// A leaf's number, as a link writes it.
    pub leaf: Option<String>,
}

impl Outline {
    /// From the link of a record, which the engine has checked and printed.
    pub fn of(link: &Link) -> Self {
        let (mut items, mut ply) = (Vec::new(), 0);
        for part in link.get("nodes").unwrap_or("0").split(',') {
            for _ in part.matches('[') {
                items.push(Node { ply, leaf: None });
                ply += 1;
            }
            items.push(Node { ply, leaf: Some(part.trim_matches(['[', ']']).to_owned()) });
            ply -= part.matches(']').count();
        }
        Self { items, root: if link.get("root") == Some("min") { Side::Min } else { Side::Max } }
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
        link.set("root", if self.root == Side::Max { "max" } else { "min" });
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
            kept.into_iter().chain(["0".to_owned()]).map(|leaf| Node { ply, leaf: Some(leaf) });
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
