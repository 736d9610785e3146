//! A tree for Graphviz. The editor can read it back.

use plyground_engine::search::Chooser;

use super::figure::Figure;

pub fn graph(tree: &Figure) -> String {
    let mut lines = vec![
        "digraph tree {".to_owned(),
        "  ordering=out; forcelabels=true; nodesep=0.6;".to_owned(),
    ];
    add(tree, &mut 0, &mut lines);
    lines.join("\n") + "\n}\n"
}

/// Nodes are numbered in order, so that no name has to be unique. Returns the node's number.
fn add(figure: &Figure, count: &mut usize, lines: &mut Vec<String>) -> usize {
    let number = std::mem::replace(count, *count + 1);
    let shape = match figure.chooser {
        Some(Chooser::Max) => "triangle",
        Some(Chooser::Min) => "invtriangle",
        Some(Chooser::Chance) => "circle",
        None => "box",
    };
    let style = |figure: &Figure| if figure.is_cut { ", style=dashed, color=gray" } else { "" };
    let bounds = figure
        .bounds
        .iter()
        .map(|[alphas, betas]| format!("α {}\\nβ {}", alphas.join(" → "), betas.join(" → ")));
    let notes = Vec::from_iter(
        [quoted(&figure.name)].into_iter().chain(bounds).filter(|it| !it.is_empty()),
    );
    let notes = if notes.is_empty() {
        String::new()
    } else {
        format!(", xlabel=\"{}\"", notes.join("\\n"))
    };
    lines.push(format!(
        "  {number} [shape={shape}, label=\"{}\"{notes}{}];",
        figure.value,
        style(figure)
    ));
    for child in &figure.children {
        let (to, width) = (add(child, count, lines), if child.is_best { 3 } else { 1 });
        lines.push(format!(
            "  {number} -> {to} [label=\"{}\", arrowhead=none, penwidth={width}{}];",
            quoted(&child.branch),
            style(child)
        ));
    }
    number
}

fn quoted(name: &str) -> String {
    name.replace('&', "&amp;").replace('\\', "\\\\").replace('"', "\\\"")
}

#[test]
fn the_editor_reads_back_what_is_written() {
    let leaf = |name: &str, value: &str| Figure {
        name: name.into(),
        value: value.into(),
        ..Figure::default()
    };
    let bounds = Some([vec!["−∞".into(), "3".into()], vec!["+∞".into()]]);
    let children = vec![
        leaf(r#"say "hi" \N"#, "−2,5"),
        leaf("f(2) &alpha;", "3"),
        leaf("1", "6"),
        leaf("", "0"),
    ];
    let tree = Figure { chooser: Some(Chooser::Min), bounds, children, ..leaf("A", "≤3") };
    let link = plyground_readers::tree::read(&graph(&tree), None).unwrap().remove(0).link;
    assert_eq!([link.get("nodes"), link.get("root")], [Some("[-2.5,3,6,0]"), Some("min")]);
    assert_eq!(link.texts("names"), ["A", r#"say "hi" \N"#, "f(2) &alpha;", "1"]);
}
