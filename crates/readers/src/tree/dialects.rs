//! What Lisp, LaTeX, C and Java put round a tree, taken away. Every line stays where it was.

use crate::{Refusal, Why};

/// Python that reaches into a node builds a tree that only running it would show.
const STEPS: [&str; 6] = [".children", ".left", ".right", ".add_child(", ".enfants", ".fils"];

/// Such a line only looks at the tree.
const READS: [&str; 5] = ["print", "for ", "if ", "while ", "assert "];

pub fn plain(text: &str) -> Result<String, Refusal> {
    let builds = |line: &str| {
        let target = line.split(['=', '#']).next().unwrap_or_default();
        line.starts_with(char::is_alphabetic)
            && !READS.iter().any(|start| line.starts_with(start))
            && STEPS.iter().any(|step| target.contains(step))
    };
    if let Some(at) = text.lines().position(builds) {
        return Err(Why::BuiltInSteps.on_line(at + 1));
    }
    let text = without_lisps_quote(text).replace('$', "");
    let text = ["[", "(", ", "]
        .iter()
        .fold(text, |text, start| text.replace(&format!("{start}- "), &format!("{start}-")));
    Ok(Vec::from_iter(text.lines().map(without_its_type)).join("\n"))
}

/// `'((3 5) 2)` or `(define tree '((3 5) 2))`.
fn without_lisps_quote(text: &str) -> String {
    let Some((before, quoted)) = text.split_once("'(") else { return text.to_owned() };
    let (above, start) = before
        .rsplit_once('\n')
        .map_or((String::new(), before), |(it, start)| (format!("{it}\n"), start));
    match quoted.rsplit_once(')') {
        _ if start.trim().is_empty() => format!("{above}({quoted}"),
        Some((tree, _)) if start.starts_with("(def") || start.starts_with("(set") => {
            format!("{above}({tree}")
        }
        _ => text.to_owned(),
    }
}

/// `int[][] tree = {...}`
fn without_its_type(line: &str) -> &str {
    let is_typed = |name: &str| {
        ["int", "double", "float"]
            .contains(&name.trim().split([' ', '[']).next().unwrap_or_default())
    };
    line.split_once('=').filter(|(name, _)| is_typed(name)).map_or(line, |(_, value)| value)
}
