//! Three rules of the source that no formatter or linter checks.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use anyhow::{Result, ensure};
use syn::{Item, UseTree};

use crate::process::{files, root};
use crate::{selectors, styles};

/// rustfmt aims at 100, but leaves long strings and `html!` as they are.
const MOST_COLUMNS: usize = 120;
const SOURCE_FOLDERS: [&str; 5] = ["crates", "web", "tests", "lessons", "index.html"];
const SOURCE_ENDINGS: [&str; 6] = ["rs", "ts", "js", "css", "html", "py"];
const LAYERS: [&str; 4] = ["model", "ui", "play", "study"];

/// The names that lead to a module from its crate's root.
type Module = Vec<String>;
type Imports = BTreeMap<Module, BTreeSet<Module>>;

pub fn check() -> Result<()> {
    let mut faults = Vec::new();
    for file in SOURCE_FOLDERS.iter().flat_map(|it| files(&root().join(it), &SOURCE_ENDINGS)) {
        for (number, line) in (1..).zip(fs::read_to_string(&file)?.lines()) {
            if line.chars().count() > MOST_COLUMNS {
                faults.push(format!("{}:{number} passes {MOST_COLUMNS} columns", file.display()));
            }
        }
    }
    for layer in LAYERS {
        let imports = imports(&root().join("web").join(layer).join("src"))?;
        for module in imports.keys().filter(|module| is_in_a_circle(module, &imports)) {
            faults.push(format!("{layer}::{} is in a circle of imports", module.join("::")));
        }
    }
    faults.extend(selectors::faults(&styles::of_components()?));
    ensure!(faults.is_empty(), "\n{}", faults.join("\n"));
    Ok(())
}

/// The modules that each module of a crate declares or imports from.
fn imports(folder: &Path) -> Result<Imports> {
    let mut paths = BTreeMap::new();
    for file in files(folder, &["rs"]).iter().filter(|file| !file.ends_with("main.rs")) {
        let name = file.strip_prefix(folder)?.with_extension("");
        let names = name.iter().map(|name| name.to_string_lossy().into_owned());
        let module: Module = names.filter(|name| name != "mod" && name != "lib").collect();
        let mut found = Vec::new();
        for item in syn::parse_file(&fs::read_to_string(file)?)?.items {
            match item {
                Item::Use(item) => follow(&item.tree, module.clone(), &mut found),
                Item::Mod(item) => found.push([&module[..], &[item.ident.to_string()]].concat()),
                _ => {}
            }
        }
        paths.insert(module, found);
    }
    let holder = |path: &Vec<String>| {
        (0..=path.len()).rev().map(|end| path[..end].to_vec()).find(|it| paths.contains_key(it))
    };
    let holders = |(module, found): (&Module, &Vec<_>)| {
        (module.clone(), found.iter().filter_map(holder).filter(|it| it != module).collect())
    };
    Ok(paths.iter().map(holders).collect())
}

/// Lists the paths of a `use`. One into another crate seems to be in the module itself.
fn follow(tree: &UseTree, mut path: Vec<String>, found: &mut Vec<Vec<String>>) {
    match tree {
        UseTree::Path(step) => {
            match step.ident.to_string() {
                name if name == "crate" => path.clear(),
                name if name == "super" => drop(path.pop()),
                name if name == "self" => {}
                name => path.push(name),
            }
            follow(&step.tree, path, found);
        }
        UseTree::Group(group) => group.items.iter().for_each(|it| follow(it, path.clone(), found)),
        UseTree::Name(last) => found.push([path, vec![last.ident.to_string()]].concat()),
        UseTree::Rename(last) => found.push([path, vec![last.ident.to_string()]].concat()),
        UseTree::Glob(_) => found.push(path),
    }
}

fn is_in_a_circle(start: &Module, imports: &Imports) -> bool {
    let (mut seen, mut next) = (BTreeSet::new(), Vec::from_iter(&imports[start]));
    while let Some(module) = next.pop() {
        if seen.insert(module) {
            next.extend(&imports[module]);
        }
    }
    seen.contains(start)
}
