//! The style sheets, joined into one file for each program. A new sheet needs no listing.

use std::path::PathBuf;
use std::{fs, io};

use crate::process::{files, root};

/// Cascade layers: a rule of one beats any rule of those before it. So a class that a screen gives
/// to a widget wins over the widget's own.
const ORDER: &str = "@layer base, ui, play, study, display;\n";

pub fn of_play() -> io::Result<String> {
    let layers = [
        layer("base", shared(&["theme", "elements", "text"])),
        layer("ui", beside_the_code("ui")),
        layer("play", beside_the_code("play")),
        layer("display", shared(&["display"])),
    ];
    Ok(ORDER.to_owned() + &layers.into_iter().collect::<io::Result<String>>()?)
}

pub fn of_study() -> io::Result<String> {
    layer("study", beside_the_code("study"))
}

/// The name and the text of each sheet that must keep to its own classes.
pub fn of_components() -> io::Result<Vec<(String, String)>> {
    let own = ["ui", "play", "study"].into_iter().flat_map(beside_the_code);
    let read = |path: PathBuf| Ok((path.display().to_string(), fs::read_to_string(path)?));
    shared(&["theme", "text"]).into_iter().chain(own).map(read).collect()
}

fn shared(names: &[&str]) -> Vec<PathBuf> {
    names.iter().map(|name| root().join(format!("web/styles/{name}.css"))).collect()
}

fn beside_the_code(layer: &str) -> Vec<PathBuf> {
    files(&root().join("web").join(layer), &["css"])
}

fn layer(name: &str, sheets: Vec<PathBuf>) -> io::Result<String> {
    let rules = sheets.into_iter().map(fs::read_to_string).collect::<io::Result<String>>()?;
    Ok(format!("@layer {name} {{\n{rules}}}\n"))
}
