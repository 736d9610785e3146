//! Nodes and the branches between them, as a text gives them, and their unfolding into a tree.

use plyground_engine::search::{Chooser, Side};
use plyground_engine::tree::{Layers, Tree};
use plyground_engine::{Fault, Fraction, Limit, Link, Rules};
use rustc_hash::FxHashMap;

use super::probability::{self, Branch};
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
    pub chooser: Option<Chooser>,
    /// As a link writes it. With children, it counts only where the search goes no deeper.
    pub value: Option<String>,
    /// Each branch's name, and the node that it leads to.
    pub children: Vec<(String, usize)>,
    /// Those of its branches, where the text lists them apart.
    pub probabilities: Option<Vec<String>>,
    /// Whether the text has only spoken of it, and never described it.
    pub is_unknown: bool,
}

/// `MAX`, `min` or `Maximizer`.
pub fn side_named(word: &str) -> Option<Side> {
    match word.to_ascii_lowercase().as_str() {
        "max" | "maxnode" | "maximizer" | "maximiser" => Some(Side::Max),
        "min" | "minnode" | "minimizer" | "minimiser" => Some(Side::Min),
        _ => None,
    }
}

/// The same, or a word for chance.
pub fn chooser_named(word: &str) -> Option<Chooser> {
    let is_chance = is_one_of(
        "chance chancenode expect expectation random avg average hasard aléa moyenne",
        word,
    );
    side_named(word).map(Chooser::from).or(is_chance.then_some(Chooser::Chance))
}

impl Node {
    /// `MAX`, `MIN` and `chance` say who chooses, and are no names.
    pub fn call(&mut self, name: &str) {
        if !self.take_side(name) {
            self.name = name.trim().to_owned();
        }
    }

    /// Returns whether the word says who chooses.
    pub fn take_side(&mut self, word: &str) -> bool {
        self.chooser = chooser_named(word).or(self.chooser);
        chooser_named(word).is_some()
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
        tree.add(Default::default(), root)?;
        // One node's probabilities tell that its whole level is chance, which may change the others.
        if let Some(layers) = tree.layers().filter(Layers::has_chance) {
            tree = Unfolding { graph: self, plies, known: Some(layers), ..Unfolding::new(self) };
            tree.add(Default::default(), root)?;
        }
        let mut link = Link::new(Tree::NAME);
        link.set("nodes", &tree.nodes);
        tree.layers().iter().for_each(|layers| layers.write(&mut link));
        link.set_texts("names", tree.names);
        link.set_texts("branches", tree.branches.iter().map(|(name, _)| name));
        link.set_texts("probabilities", tree.branches.iter().map(|(_, probability)| probability));
        Limit::Bytes.check(link.to_string().len())?;
        Tree::read(&link).map_err(|error| error.fault)?;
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
    branches: Vec<Branch>,
    /// The levels, if the tree has been unfolded before.
    known: Option<Layers>,
    /// Who chooses at each level, where the text says.
    choosers: Vec<Option<Chooser>>,
}

impl<'a> Unfolding<'a> {
    fn new(graph: &'a Graph) -> Self {
        let (path, names, branches, choosers) = Default::default();
        Self {
            graph,
            plies: 0,
            known: None,
            path,
            nodes: String::new(),
            leaves: 0,
            names,
            branches,
            choosers,
        }
    }

    fn add(&mut self, branch: Branch, index: usize) -> Result<(), Refusal> {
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
        let branches = self.branches_of(node)?;
        let has_probabilities = branches.iter().any(|(_, probability)| !probability.is_empty());
        self.note_chooser(
            node,
            has_probabilities.then_some(Chooser::Chance).or(node.chooser),
            ply,
        )?;
        self.path.push(index);
        for (place, (branch, (_, child))) in branches.into_iter().zip(&node.children).enumerate() {
            self.nodes.push(if place == 0 { '[' } else { ',' });
            self.add(branch, *child)?;
        }
        self.nodes.push(']');
        self.path.pop();
        Ok(())
    }

    fn branches_of(&self, node: &Node) -> Result<Vec<Branch>, Fault> {
        let level = self.known.as_ref().map(|layers| layers.chooser(self.path.len()));
        let chooser = node.chooser.or(level.filter(|&it| it == Chooser::Chance));
        let labels = node.children.iter().map(|(label, _)| label.as_str());
        if let Some(listed) = &node.probabilities {
            let (found, expected) = (listed.len(), node.children.len());
            let branch = |(label, text): (&str, &String)| {
                (label.to_owned(), probability::read(text).unwrap_or(text.clone()))
            };
            return (found == expected)
                .then(|| labels.zip(listed).map(branch).collect())
                .ok_or(Fault::WrongCount { found, expected });
        }
        // In `chance(1: 4, 0: 6)`, the labels were taken for the children's names.
        let names = node.children.iter().map(|&(_, child)| self.graph.nodes[child].name.as_str());
        let is_a_number =
            |name: &str| chooser == Some(Chooser::Chance) && Fraction::parse(name).is_ok();
        let are_numbers = names
            .clone()
            .zip(labels.clone())
            .all(|(name, label)| !label.is_empty() || is_a_number(name));
        let labels = labels
            .zip(names)
            .map(|(label, name)| if label.is_empty() && are_numbers { name } else { label });
        Ok(probability::branches(&Vec::from_iter(labels), chooser))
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

    fn note_chooser(
        &mut self,
        node: &Node,
        chooser: Option<Chooser>,
        ply: usize,
    ) -> Result<(), Why> {
        self.choosers.resize(self.choosers.len().max(ply + 1), None);
        match (self.choosers[ply], chooser) {
            (Some(level), Some(own)) if level != own => {
                return Err(Why::MixedLevel(self.title(node)));
            }
            (level, own) => self.choosers[ply] = level.or(own),
        }
        Ok(())
    }

    /// Levels that the text says nothing of take turns with their neighbours. Chance takes no turn.
    fn layers(&self) -> Option<Layers> {
        self.choosers.iter().flatten().next()?;
        let turns = self.choosers.iter().filter(|&&it| it != Some(Chooser::Chance));
        let first = turns.enumerate().find_map(|(turn, it)| Some((turn, (*it)?.side())));
        let (turn, side) = first.unwrap_or((0, Side::Max));
        let mut next = Layers::alternating(side).chooser(turn).side();
        let choosers = self.choosers.iter().map(|chooser| {
            let chooser = chooser.unwrap_or(next.into());
            if chooser != Chooser::Chance {
                next = chooser.side().other();
            }
            chooser
        });
        Some(Layers::starting_with(&Vec::from_iter(choosers)))
    }
}
