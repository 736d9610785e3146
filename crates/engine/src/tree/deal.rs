//! Making a tree from a seed, or from another tree.

use super::{Node, Tree};
use crate::link::Names;
use crate::random::{Purpose, Random, read_seed};
use crate::search::Value;
use crate::{Error, Fault, Limit, Link, Rules};

const KEYS: [&str; 4] = ["levels", "branching", "leaves", "sort"];
const BEST_FIRST: &Names<bool> = &[("best", true), ("worst", false)];
/// Leaves are drawn below this, or below twice their number if that is more.
const LEAVES_BELOW: usize = 20;

/// What a link asks to have done to its tree.
pub(super) struct Recipe {
    /// The levels and the branching of a new tree.
    shape: Option<(u32, u32)>,
    new_leaves: bool,
    best_first: Option<bool>,
}

impl Recipe {
    pub fn read(link: &Link) -> Result<Option<Self>, Error> {
        let levels = link.number("levels", 1..=Limit::TreeLevels.most() as u32)?;
        let branching = link.number("branching", 1..=Limit::TreeLeaves.most() as u32)?;
        let is_asked = link.get("nodes").is_none() && levels.or(branching).is_some();
        let shape = is_asked.then_some((levels.unwrap_or(3), branching.unwrap_or(2)));
        if let Some((plies, width)) = shape {
            let blamed = if levels.is_some() { "levels" } else { "branching" };
            let check = Limit::TreeLeaves.check((width as usize).saturating_pow(plies));
            check.map_err(|fault: Fault| link.blame(blamed, fault))?;
        }
        let new_leaves = link.choice("leaves", &[("random", ())])?.is_some() || is_asked;
        let best_first = link.choice("sort", BEST_FIRST)?;
        if !new_leaves && best_first.is_none() {
            return Ok(None);
        }
        read_seed(link)?;
        Tree::read(link)?;
        Ok(Some(Self { shape, new_leaves, best_first }))
    }
}

/// Writes `nodes` in place of the keys that asked for it.
pub(super) fn deal(link: &mut Link) -> Result<(), Error> {
    let Some(recipe) = Recipe::read(link)? else { return Ok(()) };
    let mut tree = Tree::read(link)?;
    if let Some((levels, branching)) = recipe.shape {
        tree.nodes.clear();
        tree.labels.clear();
        tree.grow(levels, branching);
    }
    if recipe.new_leaves {
        tree.draw_leaves(&mut Random::new(read_seed(link)?, Purpose::Tree, 0));
    }
    if let Some(best_first) = recipe.best_first {
        tree.sort(tree.nodes.len() - 1, 0, best_first);
    }
    KEYS.into_iter().for_each(|key| link.remove(key));
    tree.write(link);
    Ok(())
}

impl Tree {
    fn grow(&mut self, levels: u32, branching: u32) -> usize {
        let node = match levels {
            0 => Node::Leaf(0),
            _ => Node::Branch((0..branching).map(|_| self.grow(levels - 1, branching)).collect()),
        };
        self.nodes.push(node);
        self.nodes.len() - 1
    }

    /// No two are equal, so that the tree has one best order and no cut rests on a tie.
    fn draw_leaves(&mut self, random: &mut Random) {
        let leaves: Vec<&mut Node> =
            self.nodes.iter_mut().filter(|node| matches!(node, Node::Leaf(_))).collect();
        let mut numbers: Vec<Value> = (0..LEAVES_BELOW.max(2 * leaves.len()) as Value).collect();
        random.shuffle(&mut numbers);
        for (leaf, number) in leaves.into_iter().zip(numbers) {
            *leaf = Node::Leaf(number);
        }
        self.places = 0;
    }

    /// Sorts the children of this node and of all below it, and returns its minimax value.
    fn sort(&mut self, node: usize, ply: usize, best_first: bool) -> Value {
        let side = self.layers.chooser(ply).side();
        let children = match &self.nodes[node] {
            Node::Leaf(value) => return *value,
            Node::Branch(children) => children.clone(),
        };
        let worth = |child| (side.own(self.sort(child, ply + 1, best_first)), child);
        let mut ranked: Vec<(Value, usize)> = children.into_iter().map(worth).collect();
        ranked.sort_by_key(|&(worth, _)| if best_first { -worth } else { worth });
        self.nodes[node] = Node::Branch(ranked.iter().map(|&(_, child)| child).collect());
        side.own(ranked.iter().map(|&(worth, _)| worth).max().unwrap_or(0))
    }
}
