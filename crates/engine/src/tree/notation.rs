//! The two ways to write a tree: a nested list, and a puzzle file.

use super::{Layers, Node, Tree};
use crate::link::{join, number};
use crate::search::Side;
use crate::text_file::{self, Line, whole};
use crate::{Decimal, Error, Fault, Items, Limit};

const EXAMPLE: &str = "[[3,5],[2,9]]";

/// The items of a file, each with its line.
type Leaves<'a> = std::vec::IntoIter<(&'a Line, String)>;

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

    fn add_uniform(&mut self, leaves: &mut Leaves, depth: u32, width: u32) -> Result<usize, Error> {
        if depth == 0 {
            let (line, leaf) = leaves.next().ok_or(Fault::Empty)?;
            return self.add_leaf(&leaf).map_err(|fault| line.blame(fault));
        }
        let children = (0..width).map(|_| self.add_uniform(leaves, depth - 1, width));
        let children = children.collect::<Result<_, _>>()?;
        Ok(self.add(Node::Branch(children)))
    }

    fn finish(mut self) -> Result<Tree, Fault> {
        let places = self.leaves.iter().map(|(_, leaf)| leaf.places).max().unwrap_or(0);
        for (node, leaf) in self.leaves {
            self.nodes[node] = Node::Leaf(leaf.units_at(places)?);
        }
        Ok(Tree {
            nodes: self.nodes,
            places,
            layers: Layers::alternating(Side::Max),
            labels: Vec::new(),
            has_chance: false,
        })
    }
}

/// Moves past `mark` if it comes next.
fn skip(rest: &mut &str, mark: char) -> bool {
    rest.trim_start().strip_prefix(mark).map(|after| *rest = after).is_some()
}

pub(super) fn parse(text: &str) -> Result<Tree, Fault> {
    parse_from(&mut &*text)
}

/// After a fault, `rest` is what had not been read.
fn parse_from(rest: &mut &str) -> Result<Tree, Fault> {
    if rest.is_empty() {
        return Err(Fault::Empty);
    }
    let (mut builder, text) = (Builder::default(), *rest);
    builder.add_nested(rest, 0)?;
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
    /// will do too. Titles and headings are passed over.
    pub fn from_puzzle(text: &str) -> Result<Self, Error> {
        let lines = text_file::lines(text)?;
        let is_words = |line: &Line| line.first_item().starts_with(char::is_alphabetic);
        let is_title = |line: &&Line| is_words(line) && !line.text.contains('[');
        match &lines[lines.iter().take_while(is_title).count()..] {
            [] => Err(match lines.first() {
                Some(line) => line.blame(Fault::not_like(line.text.trim(), EXAMPLE)),
                None => Fault::not_like("", EXAMPLE).into(),
            }),
            lines @ [first, ..] if first.text.contains('[') => read_nested(lines),
            [header, rest @ ..] => {
                // One letter alone is more likely a slip than a heading.
                let is_heading = |line: &&Line| {
                    is_words(line)
                        && line.text.trim().len() > 1
                        && !line.text.contains(char::is_numeric)
                };
                read_uniform(header, &rest[rest.iter().take_while(is_heading).count()..])
            }
        }
    }
}

fn read_nested(lines: &[Line]) -> Result<Tree, Error> {
    let text = join(lines.iter().map(|line| line.text.replace('"', "")), '\n');
    // A name may come first, as in `tree = [3, 5]`.
    let mut text = text[text.find('[').unwrap_or(0)..].trim_end_matches([',', ';', ' ']).to_owned();
    // Where semicolons part the leaves, a comma is a decimal mark. `[[3,5];[2,9]]` could be either.
    if text.match_indices(';').any(|(at, _)| !text[..at].trim_end().ends_with(']')) {
        text = text.replace(',', ".").replace(';', ",");
    }
    let mut rest = &text[..];
    parse_from(&mut rest).map_err(|fault| {
        let read = text[..text.len() - rest.len()].trim_end();
        lines[read.matches('\n').count()].blame(fault)
    })
}

fn read_uniform(header: &Line, rows: &[Line]) -> Result<Tree, Error> {
    let mut first = header.items().into_iter();
    let mut size = |range| {
        number(&whole(&first.next().unwrap_or_default()), range)
            .map_err(|fault| header.blame(fault))
    };
    let depth = size(0..=Limit::TreeLevels.most() as u32)?;
    let width = size(1..=Limit::TreeLeaves.most() as u32)?;
    let announced = (width as usize).saturating_pow(depth);
    Limit::TreeLeaves.check(announced).map_err(|fault| header.blame(fault))?;

    let split_at = |marks: &[char]| {
        let mut leaves: Vec<_> = first.clone().map(|leaf| (header, leaf)).collect();
        for line in rows {
            for cell in line.split(marks) {
                leaves.extend(text_file::items(&cell).map(|leaf| (line, with_a_point(leaf))));
            }
        }
        leaves
    };
    // A comma parts two leaves or marks a decimal. The header tells which, or else the count does.
    let (parted, decimal) = (split_at(&[';', ':', ',']), split_at(&[';', ':']));
    let has_semicolons = rows.iter().any(|row| row.text.contains(';'));
    let commas_part = header.text.contains(',') || parted.len() == announced && !has_semicolons;
    let leaves = if !commas_part && (has_semicolons || decimal.len() == announced) {
        decimal
    } else {
        parted
    };
    Items::Leaves.check(announced, leaves.len()).map_err(|fault| header.blame(fault))?;
    let mut builder = Builder::default();
    builder.add_uniform(&mut leaves.into_iter(), depth, width)?;
    Ok(builder.finish()?)
}

/// `1,5` as `1.5`. `1,200` may be a thousand or one, so it stays, to be refused.
fn with_a_point(leaf: String) -> String {
    match leaf.split_once(',') {
        Some((units, decimals)) if decimals.len() != 3 || units == "0" => {
            format!("{units}.{decimals}")
        }
        _ => leaf,
    }
}
