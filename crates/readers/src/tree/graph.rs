//! Nodes and the branches between them, as a text gives them, and their unfolding into a tree.

use plyground_engine::search::Side;
use plyground_engine::tree::{Layers, Tree};
use plyground_engine::{Limit, Link, Rules};
use rustc_hash::FxHashMap;

use crate::text::is_one_of;
use crate::{Refusal, Why};

#[derive(Default)]
pub struct Graph {
    pub nodes: Vec<Node>,
    ids: FxHashMap<String, usize>,
}

#[derive(Default)]
pub struct Node {
    pub name: String,
    pub side: Option<Side>,
    /// As a link writes it. With children, it counts only where the search goes no deeper.
    pub value: Option<String>,
    /// Each branch's name, and the node that it leads to.
    pub children: Vec<(String, usize)>,
    /// Whether the text has only spoken of it, and never described it.
    pub is_unknown: bool,
    pub is_chance: bool,
}

/// `MAX`, `min` or `Maximizer`.
pub fn side_named(word: &str) -> Option<Side> {
    match word.to_ascii_lowercase().as_str() {
        "max" | "maximizer" | "maximiser" => Some(Side::Max),
        "min" | "minimizer" | "minimiser" => Some(Side::Min),
        _ => None,
    }
}

impl Node {
    /// `MAX` and `MIN` say who chooses, and are no names.
    pub fn call(&mut self, name: &str) {
        if !self.take_side(name) {
            self.name = name.trim().to_owned();
        }
    }

    /// Returns whether the word says who chooses.
    pub fn take_side(&mut self, word: &str) -> bool {
        let is_chance = is_one_of("chance expect expectation random hasard", word);
        (self.side, self.is_chance) = (side_named(word).or(self.side), self.is_chance || is_chance);
        is_chance || side_named(word).is_some()
    }
}

impl Graph {
    pub fn add(&mut self) -> usize {
        self.nodes.push(Node::default());
        self.nodes.len() - 1
    }

    /// The node that the text calls so. It is added when it is first spoken of.
    pub fn by_id(&mut self, id: &str) -> usize {
        if !self.has_id(id) {
            self.ids.insert(id.to_owned(), self.nodes.len());
            self.nodes.push(Node { name: id.to_owned(), is_unknown: true, ..Node::default() });
        }
        self.ids[id]
    }

    /// Whether a node still goes by the id that the text gave it.
    pub fn goes_by_its_id(&self, node: usize) -> bool {
        self.ids.get(&self.nodes[node].name) == Some(&node)
    }

    pub fn has_id(&self, id: &str) -> bool {
        self.ids.contains_key(id)
    }

    /// The tree below the one node that has children and no parent.
    pub fn link(&self) -> Result<Link, Refusal> {
        let mut parents = vec![None; self.nodes.len()];
        for (parent, node) in self.nodes.iter().enumerate() {
            node.children.iter().for_each(|&(_, child)| parents[child] = Some(parent));
        }
        let branches =
            || (0..self.nodes.len()).filter(|&node| !self.nodes[node].children.is_empty());
        let roots = Vec::from_iter(branches().filter(|&node| parents[node].is_none()));
        // A misspelt name leaves several roots. Unfolding the first says more about it.
        let link = self
            .unfold(roots.first().copied().or(branches().next()).ok_or(Why::NoTree)?, usize::MAX)?;
        // Going up for longer than any tree is deep leads to a circle that hangs from no root.
        let far_above =
            |node| (0..=Limit::TreeLevels.most()).try_fold(node, |below: usize, _| parents[below]);
        if let Some(node) = branches().find_map(far_above) {
            self.unfold(node, usize::MAX)?;
        }
        match roots.len() {
            1 => Ok(link),
            _ => Err(Why::SeveralRoots(
                roots.iter().map(|&root| self.nodes[root].name.clone()).collect(),
            )
            .into()),
        }
    }

    /// The tree below a node, down to so many plies. A node with two parents is in it twice.
    pub fn unfold(&self, root: usize, plies: usize) -> Result<Link, Refusal> {
        let mut tree = Unfolding { graph: self, plies, ..Unfolding::new(self) };
        tree.add("", root)?;
        let mut link = Link::new(Tree::NAME);
        link.set("nodes", &tree.nodes);
        tree.layers().iter().for_each(|layers| layers.write(&mut link));
        link.set_texts("names", tree.names);
        link.set_texts("branches", tree.branches);
        Limit::Bytes.check(link.to_string().len())?;
        Tree::read(&link)?;
        Ok(link)
    }
}

struct Unfolding<'a> {
    graph: &'a Graph,
    plies: usize,
    /// The nodes from the root to the one being added.
    path: Vec<usize>,
    nodes: String,
    leaves: usize,
    names: Vec<&'a str>,
    branches: Vec<&'a str>,
    /// Who chooses at each level, where the text says.
    sides: Vec<Option<Side>>,
}

impl<'a> Unfolding<'a> {
    fn new(graph: &'a Graph) -> Self {
        let (path, names, branches, sides) = Default::default();
        Self { graph, plies: 0, path, nodes: String::new(), leaves: 0, names, branches, sides }
    }

    fn add(&mut self, branch: &'a str, index: usize) -> Result<(), Refusal> {
        let (node, ply) = (&self.graph.nodes[index], self.path.len());
        if let Some(start) = self.path.iter().position(|&above| above == index) {
            let circle = self.path[start..].iter().chain([&index]);
            return Err(
                Why::Circle(circle.map(|&it| self.graph.nodes[it].name.clone()).collect()).into()
            );
        }
        Limit::TreeLevels.check(ply)?;
        self.names.push(&node.name);
        self.branches.push(branch);
        if node.children.is_empty() || ply == self.plies {
            return self.add_leaf(node);
        }
        if node.is_chance {
            return Err(Why::Chance.into());
        }
        self.note_side(node, ply)?;
        self.path.push(index);
        for (place, (branch, child)) in node.children.iter().enumerate() {
            self.nodes.push(if place == 0 { '[' } else { ',' });
            self.add(branch, *child)?;
        }
        self.nodes.push(']');
        self.path.pop();
        Ok(())
    }

    fn add_leaf(&mut self, node: &Node) -> Result<(), Refusal> {
        self.leaves += 1;
        Limit::TreeLeaves.check(self.leaves)?;
        match &node.value {
            Some(value) => self.nodes += value,
            None if node.is_unknown => return Err(Why::Unknown(node.name.clone()).into()),
            None => return Err(Why::NoValue(self.title(node)).into()),
        }
        Ok(())
    }

    /// A leaf with no name goes by its place among the leaves.
    fn title(&self, node: &Node) -> String {
        if node.name.is_empty() { format!("#{}", self.leaves.max(1)) } else { node.name.clone() }
    }

    fn note_side(&mut self, node: &Node, ply: usize) -> Result<(), Why> {
        self.sides.resize(self.sides.len().max(ply + 1), None);
        match (self.sides[ply], node.side) {
            (Some(level), Some(own)) if level != own => {
                return Err(Why::MixedLevel(self.title(node)));
            }
            (level, own) => self.sides[ply] = level.or(own),
        }
        Ok(())
    }

    /// Levels that the text says nothing of take turns with their neighbours.
    fn layers(&self) -> Option<Layers> {
        let first = self.sides.iter().position(Option::is_some)?;
        let above_the_root = Layers::alternating(self.sides[first]?).side(first + 1);
        let sides = self.sides.iter().scan(above_the_root, |above, side| {
            *above = side.unwrap_or(above.other());
            Some(*above)
        });
        Some(Layers::starting_with(&Vec::from_iter(sides)))
    }
}
