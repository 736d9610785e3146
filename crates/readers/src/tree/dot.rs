//! Graphviz's DOT.

use layout::gv::DotParser;
use layout::gv::parser::ast::{AttrStmtTarget, AttributeList, Stmt};
use plyground_engine::search::Chooser;
use plyground_engine::{Limit, Link};

use super::graph::{Graph, Node};
use crate::{Refusal, Why, text};

/// The library does not know `A -> {B C}`. It reads `A -> FAN {B C}` as an edge and then a subgraph.
const FAN: &str = "fan_of_edges";

/// The graph in a text, from its keyword to its last brace.
pub fn find(text: &str) -> Option<&str> {
    let starts = text
        .split_inclusive('\n')
        .scan(0, |end, line| Some(std::mem::replace(end, *end + line.len())));
    let is_a_graph = |rest: &&str| {
        let rest = rest.strip_prefix("strict ").unwrap_or(rest);
        let name = rest
            .strip_prefix("digraph")
            .or(rest.strip_prefix("graph"))
            .and_then(|it| it.split_once('{'));
        name.is_some_and(|(name, _)| !name.contains(['=', ':', '(']))
    };
    let graph =
        starts.map(|start| text[start..].trim_start_matches([' ', '\t'])).find(is_a_graph)?;
    Some(graph.rfind('}').map_or(graph, |end| &graph[..=end]))
}

pub fn read(text: &str) -> Result<Link, Refusal> {
    // The library would follow braces until the stack ends.
    let depths = text.chars().scan(0_usize, |depth, mark| {
        *depth = (*depth + usize::from(mark == '{')).saturating_sub(usize::from(mark == '}'));
        Some(*depth)
    });
    Limit::TreeLevels.check(depths.max().unwrap_or(0))?;
    let parsed = DotParser::new(&with_fans(&spaced(text))).process().map_err(|_| Why::BadDot)?;
    let mut graph = Graph::default();
    // Among triangles, a circle is a chance node. Alone, it is just a shape.
    let bare = text.replace([' ', '"'], "").replace("shape=inv", "shape=");
    let has_triangles = ["shape=triangle", "shape=trapezium"].iter().any(|it| bare.contains(it));
    let shapes = Shapes { circle: has_triangles.then_some(Chooser::Chance) };
    add(&mut graph, &parsed.list.list, None, shapes);
    // A number names no node, but it is the value of a leaf that has no other.
    for node in 0..graph.nodes.len() {
        if let Some(number) =
            text::number(&graph.nodes[node].name).filter(|_| graph.goes_by_its_id(node))
        {
            graph.nodes[node].value.get_or_insert(number);
            graph.nodes[node].name.clear();
        }
    }
    graph.link()
}

/// The library drops the character after a negative number, so each bracket gets a space before it.
fn spaced(text: &str) -> String {
    let (mut written, mut is_quoted, mut is_escaped) = (String::new(), false, false);
    for mark in text.chars() {
        is_quoted ^= mark == '"' && !is_escaped;
        is_escaped = mark == '\\' && !is_escaped;
        written.extend((!is_quoted && "[]}".contains(mark)).then_some(' '));
        written.push(mark);
    }
    written
}

fn with_fans(text: &str) -> String {
    let lines =
        Vec::from_iter(text.lines().filter(|line| !line.trim_start().starts_with('#'))).join("\n");
    let (mut written, mut is_a_fan) = (String::new(), false);
    for part in lines.split_inclusive(['{', '}']) {
        let before = part
            .strip_suffix('{')
            .filter(|it| it.trim_end().ends_with("->") || it.trim_end().ends_with("--"));
        written += &match before {
            Some(before) => format!("{before} {FAN} {{"),
            None if is_a_fan => part.replace(',', " "),
            None => part.to_owned(),
        };
        is_a_fan = before.is_some();
    }
    written
}

/// Returns the nodes that the statements name alone. `chooser` is that of `node [shape=...]`.
fn add(
    graph: &mut Graph,
    statements: &[Stmt],
    mut chooser: Option<Chooser>,
    shapes: Shapes,
) -> Vec<usize> {
    let (mut named, mut fan) = (Vec::new(), None);
    for statement in statements {
        let known = graph.nodes.len();
        match statement {
            Stmt::Node(node) => {
                let index = graph.by_id(&node.id.name);
                describe(&mut graph.nodes[index], &node.list, shapes);
                named.push(index);
            }
            // An invisible edge only keeps the drawing in order.
            Stmt::Edge(edge)
                if attribute(&edge.list, "style").is_some_and(|it| it.contains("invis")) => {}
            Stmt::Edge(edge) => {
                let branch = attribute(&edge.list, "label").unwrap_or_default().trim();
                let mut from = graph.by_id(&edge.from.name);
                for (to, _) in &edge.to {
                    if to.name == FAN {
                        fan = Some(from);
                    } else {
                        let to = graph.by_id(&to.name);
                        graph.nodes[std::mem::replace(&mut from, to)]
                            .children
                            .push((branch.to_owned(), to));
                    }
                }
            }
            Stmt::SubGraph(subgraph) => {
                let members = add(graph, &subgraph.list.list, chooser, shapes);
                if let Some(from) = fan.take() {
                    graph.nodes[from]
                        .children
                        .extend(members.into_iter().map(|to| (String::new(), to)));
                }
            }
            Stmt::Attribute(defaults) if matches!(defaults.target, AttrStmtTarget::Node) => {
                chooser =
                    attribute(&defaults.list, "shape").map_or(chooser, |it| shapes.chooser(it));
            }
            Stmt::Attribute(_) => {}
        }
        for node in &mut graph.nodes[known..] {
            (node.is_unknown, node.chooser) = (false, node.chooser.or(chooser));
        }
    }
    named
}

fn attribute<'a>(list: &'a AttributeList, key: &str) -> Option<&'a str> {
    list.iter().rev().find(|(name, _)| name == key).map(|(_, value)| value.as_str())
}

/// What the shapes of a graph stand for.
#[derive(Clone, Copy)]
struct Shapes {
    circle: Option<Chooser>,
}

impl Shapes {
    fn chooser(self, shape: &str) -> Option<Chooser> {
        match shape {
            "triangle" | "trapezium" => Some(Chooser::Max),
            "invtriangle" | "invtrapezium" => Some(Chooser::Min),
            "circle" => self.circle,
            _ => None,
        }
    }
}

/// A label is a value, a name, or both: `6`, `D` or `D = 6`.
fn describe(node: &mut Node, attributes: &AttributeList, shapes: Shapes) {
    node.chooser =
        attribute(attributes, "shape").and_then(|it| shapes.chooser(it)).or(node.chooser);
    let (label, beside) = (attribute(attributes, "label"), attribute(attributes, "xlabel"));
    // Beside a value there is only a name. Beside an empty label there may be either.
    let name = beside.filter(|beside| match label {
        Some("") => text::number(beside).is_none(),
        _ => label.is_some_and(|it| !it.contains(char::is_alphabetic)),
    });
    if let Some(name) = name.and_then(|it| it.lines().next()).filter(|it| !it.starts_with("α ")) {
        node.name = name.replace("&amp;", "&");
    }
    for label in [label, beside.filter(|_| name.is_none()), attribute(attributes, "value")]
        .into_iter()
        .flatten()
    {
        let parts =
            label.split(['\n', '=', ':', '(', ')']).map(str::trim).filter(|part| !part.is_empty());
        for part in parts.rev() {
            match text::number(part) {
                Some(value) => node.value = Some(value),
                // What a search has written on a node is no name.
                None if part.starts_with(['≤', '≥', '?']) => {}
                None => node.call(part),
            }
        }
    }
}
