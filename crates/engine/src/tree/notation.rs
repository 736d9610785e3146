//! The two ways to write a tree: a nested list, and a puzzle file.

use super::{Node, Tree};
use crate::link::{join, number};
use crate::puzzle_file::PuzzleFile;
use crate::search::Side;
use crate::{Decimal, Error, Fault, Limit};

const EXAMPLE: &str = "[[3,5],[2,9]]";

/// A tree whose leaves are not scaled yet: that has to wait for the last of them.
#[derive(Default)]
struct Builder {
    nodes: Vec<Node>,
    leaves: Vec<(usize, Decimal)>,
}

impl Builder {
    fn add(&mut self, node: Node) -> usize {
        self.nodes.push(node);
        self.nodes.len() - 1
    }

    fn add_leaf(&mut self, text: &str) -> Result<usize, Fault> {
        Limit::TreeLeaves.check(self.leaves.len() + 1)?;
        self.leaves.push((self.nodes.len(), Decimal::parse(text)?));
        Ok(self.add(Node::Leaf(0)))
    }

    /// Reads one node from the front of `rest`.
    fn add_nested(&mut self, rest: &mut &str, level: usize) -> Result<usize, Fault> {
        Limit::TreeLevels.check(level)?;
        if !skip(rest, '[') {
            let (leaf, after) = rest.split_at(rest.find([',', '[', ']']).unwrap_or(rest.len()));
            *rest = after;
            return self.add_leaf(leaf.trim());
        }
        if skip(rest, ']') {
            return Err(Fault::Empty);
        }
        let mut children = vec![self.add_nested(rest, level + 1)?];
        // Python allows a comma before the closing bracket.
        while skip(rest, ',') && !rest.trim_start().starts_with(']') {
            children.push(self.add_nested(rest, level + 1)?);
        }
        if !skip(rest, ']') {
            return Err(Fault::Unclosed);
        }
        Ok(self.add(Node::Branch(children)))
    }

    fn add_uniform(
        &mut self,
        file: &mut PuzzleFile,
        depth: u32,
        width: u32,
    ) -> Result<usize, Error> {
        if depth == 0 {
            return file.read(|leaf| self.add_leaf(leaf));
        }
        let children = (0..width).map(|_| self.add_uniform(file, depth - 1, width));
        let children = children.collect::<Result<_, _>>()?;
        Ok(self.add(Node::Branch(children)))
    }

    fn finish(mut self) -> Result<Tree, Fault> {
        let places = self.leaves.iter().map(|(_, leaf)| leaf.places).max().unwrap_or(0);
        for (node, leaf) in self.leaves {
            self.nodes[node] = Node::Leaf(leaf.units_at(places)?);
        }
        Ok(Tree { nodes: self.nodes, places, root: Side::Max })
    }
}

/// Moves past `mark` if it comes next.
fn skip(rest: &mut &str, mark: char) -> bool {
    rest.trim_start().strip_prefix(mark).map(|after| *rest = after).is_some()
}

pub(super) fn parse(text: &str) -> Result<Tree, Fault> {
    if text.is_empty() {
        return Err(Fault::Empty);
    }
    let (mut builder, mut rest) = (Builder::default(), text);
    builder.add_nested(&mut rest, 0)?;
    if rest.trim().is_empty() { builder.finish() } else { Err(Fault::not_like(text, EXAMPLE)) }
}

pub(super) fn print(tree: &Tree, node: usize) -> String {
    match &tree.nodes[node] {
        Node::Leaf(value) => tree.written(*value).to_string(),
        Node::Branch(children) => {
            format!("[{}]", join(children.iter().map(|&child| print(tree, child)), ','))
        }
    }
}

impl Tree {
    /// Reads a puzzle file: `DEPTH BRANCHING`, then the leaves from left to right. A nested list
    /// will do too.
    pub fn from_puzzle(text: &str) -> Result<Self, Error> {
        let mut file = PuzzleFile::new(text)?;
        let list = text.trim_start_matches('\u{feff}').trim();
        if list.starts_with('[') {
            return Ok(parse(list)?);
        }
        if !list.starts_with(|first: char| first.is_ascii_digit() || matches!(first, '-' | '+')) {
            return Err(Fault::not_like(list, EXAMPLE).into());
        }
        let depth = file.read(|item| number(item, 0..=Limit::TreeLevels.most() as u32))?;
        let width = file.read(|item| number(item, 1..=Limit::TreeLeaves.most() as u32))?;
        let leaves = (width as usize).saturating_pow(depth);
        Limit::TreeLeaves
            .check(leaves)
            .and_then(|()| Fault::check_count(file.items_left(), leaves))
            .map_err(|fault| file.blame(fault))?;
        let mut builder = Builder::default();
        builder.add_uniform(&mut file, depth, width)?;
        Ok(builder.finish()?)
    }
}
