//! A tree for LaTeX's `forest` package.

use plyground_engine::search::Chooser;

use super::figure::Figure;

const START: &str = r"\documentclass[border=4pt]{standalone}
\usepackage[T1]{fontenc}
\usepackage{cancel, forest}
\usetikzlibrary{shapes.geometric}
\forestset{
  max node/.style={draw, regular polygon, regular polygon sides=3, inner sep=-1pt, minimum size=12mm},
  min node/.style={max node, shape border rotate=180},
  chance node/.style={draw, circle, inner sep=1pt, minimum size=9mm},
  leaf node/.style={draw, minimum size=7mm},
  cut node/.style={dashed, gray, edge={dashed, gray}},
  best node/.style={edge={line width=1.5pt}},
}
\begin{document}
\begin{forest}
";
const END: &str = "\\end{forest}\n\\end{document}\n";

pub fn document(tree: &Figure) -> String {
    // `forest` leaves no room for labels by itself.
    let gap = if tree.bounds.is_some() { 9 } else { 4 };
    let shape = format!(
        "for tree={{l sep=9mm, s sep={gap}mm, parent anchor=south, child anchor=north, anchor=center, \
         tier/.pgfmath=level()}}\n"
    );
    [START, &shape, &node(tree, 0), END].concat()
}

fn node(figure: &Figure, ply: usize) -> String {
    let (kind, beside) = match figure.chooser {
        Some(Chooser::Max) => ("max node", "left"),
        Some(Chooser::Min) => ("min node", "left"),
        Some(Chooser::Chance) => ("chance node", "left"),
        None => ("leaf node", "below"),
    };
    let bounds = |[alphas, betas]: &[Vec<String>; 2]| {
        let [alpha, beta] = [alphas, betas].map(|values| struck_out(values));
        format!(
            r"label={{[align=left, font=\scriptsize]right:{{$\alpha\ {alpha}$\\$\beta\ {beta}$}}}}"
        )
    };
    let branch = format!(
        r"edge label={{node[midway, fill=white, inner sep=1pt, font=\scriptsize]{{{}}}}}",
        text(&figure.branch)
    );
    let parts = [
        Some(format!("{{${}{{}}$}}", math(&figure.value))),
        Some(kind.to_owned()),
        figure.is_cut.then(|| "cut node".to_owned()),
        figure.is_best.then(|| "best node".to_owned()),
        (!figure.name.is_empty()).then(|| format!("label={{{beside}:{{{}}}}}", text(&figure.name))),
        figure.bounds.as_ref().map(bounds),
        (!figure.branch.is_empty()).then_some(branch),
    ];
    let (indent, parts) =
        ("  ".repeat(ply), Vec::from_iter(parts.into_iter().flatten()).join(", "));
    match String::from_iter(figure.children.iter().map(|child| node(child, ply + 1))).as_str() {
        "" => format!("{indent}[{parts}]\n"),
        children => format!("{indent}[{parts}\n{children}{indent}]\n"),
    }
}

/// All but the last.
fn struck_out(values: &[String]) -> String {
    let written = values.iter().enumerate().map(|(place, value)| match place + 1 < values.len() {
        true => format!(r"\cancel{{{}}}\ ", math(value)),
        false => format!("{{{}}}", math(value)),
    });
    written.collect()
}

fn math(value: &str) -> String {
    let signs = [
        ("≥", r"{\geq}"),
        ("≤", r"{\leq}"),
        ("≈", r"{\approx}"),
        ("∞", r"\infty"),
        ("−", "-"),
        (",", "{,}"),
    ];
    signs.into_iter().fold(value.to_owned(), |value, (sign, command)| value.replace(sign, command))
}

/// A name, with nothing in it that LaTeX would obey.
fn text(name: &str) -> String {
    let escape = |character| match character {
        '\\' => r"\textbackslash{}".to_owned(),
        '^' => r"\textasciicircum{}".to_owned(),
        '~' => r"\textasciitilde{}".to_owned(),
        '#' | '$' | '%' | '&' | '_' | '{' | '}' => format!(r"\{character}"),
        // Two of these would make a ligature.
        '-' | '<' | '>' | '`' | '\'' | ',' => format!("{{{character}}}"),
        '≥' | '≤' | '≈' | '∞' | '−' => format!("${}$", math(&character.to_string())),
        '₀'..='₉' => format!("$_{}$", u32::from(character) - u32::from('₀')),
        'α' => r"$\alpha$".to_owned(),
        'β' => r"$\beta$".to_owned(),
        _ => character.to_string(),
    };
    name.chars().map(escape).collect()
}

#[test]
fn a_name_stays_text() {
    let leaf =
        Figure { name: r"\input{x} 5% #1".into(), value: "≤−2,5".into(), ..Figure::default() };
    let expected =
        r"[{${\leq}-2{,}5{}$}, leaf node, label={below:{\textbackslash{}input\{x\} 5\% \#1}}]";
    assert_eq!(node(&leaf, 0).trim(), expected);
}
