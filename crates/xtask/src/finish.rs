//! What Trunk leaves undone, done in its staging folder before the site is moved to dist/.

use std::hash::{DefaultHasher, Hasher};
use std::path::{Path, PathBuf};
use std::{fs, io};

use anyhow::{Context, Result};
use walkdir::{DirEntry, WalkDir};

use crate::process::root;
use crate::weight::LATER;

const FONT_PACKAGE: &str = "node_modules/@fontsource-variable/atkinson-hyperlegible-next";
const FONT_FILES: [(&str, &str); 2] = [
    (
        "files/atkinson-hyperlegible-next-latin-wght-normal.woff2",
        "atkinson-hyperlegible-next.woff2",
    ),
    ("LICENSE", "font-licence.txt"),
];

/// In the order that they apply. Those that stand beside their code in web/src follow.
const SHARED_STYLES: [&str; 5] = ["theme", "controls", "site", "play", "boards"];

/// The sheets in folders of these names come with the full edition.
const FULL_FOLDERS: [&str; 2] = ["lab", "study"];

pub fn run() -> Result<()> {
    let staging =
        PathBuf::from(std::env::var_os("TRUNK_STAGING_DIR").context("run Trunk instead")?);
    let index = staging.join("index.html");
    let mut page = fs::read_to_string(&index)?;
    for (blank, name, is_full) in
        [("STYLE_SHEET", "style", false), ("FULL_SHEET", "full-style", true)]
    {
        page = page.replace(blank, &join_styles(&staging, name, is_full)?);
    }
    for program in LATER {
        let blank = format!("{}_STEM", program.to_uppercase());
        page = page.replace(&blank, &name_for_content(&staging, program)?);
    }
    // `trunk serve` reloads the page through an inline script, which the policy would block.
    if page.contains("__TRUNK_ADDRESS__") {
        page = page.replace("Content-Security-Policy", "No-Policy-While-Developing");
    }
    fs::write(index, page)?;

    fs::copy(root().join("LICENSE"), staging.join("licence.txt"))?;
    let font = root().join(FONT_PACKAGE);
    for (from, to) in FONT_FILES.into_iter().filter(|_| font.is_dir()) {
        fs::copy(font.join(from), staging.join(to))?;
    }
    Ok(())
}

/// Renames a program's files, so that no cached copy meets a newer page.
fn name_for_content(staging: &Path, program: &str) -> Result<String> {
    let files = [(format!("{program}.js"), "js"), (format!("{program}_bg.wasm"), "wasm")];
    let content = [fs::read(staging.join(&files[0].0))?, fs::read(staging.join(&files[1].0))?];
    let stem = stem(program, &content.concat());
    for (file, ending) in files {
        fs::rename(staging.join(file), staging.join(format!("{stem}.{ending}")))?;
    }
    Ok(stem)
}

/// Makes one file of an edition's style sheets, so that a new one needs no listing.
fn join_styles(staging: &Path, name: &str, is_full: bool) -> Result<String> {
    let shared = SHARED_STYLES.map(|name| root().join(format!("web/styles/{name}.css")));
    let own = WalkDir::new(root().join("web/src")).sort_by_file_name().into_iter().flatten();
    let own = own.map(DirEntry::into_path).filter(|path| path.extension() == Some("css".as_ref()));
    let suits = |path: &PathBuf| {
        FULL_FOLDERS.iter().any(|it| path.with_file_name("").ends_with(it)) == is_full
    };
    let sheets = shared.into_iter().chain(own).filter(suits).map(fs::read_to_string);
    let sheets = sheets.collect::<io::Result<String>>()?;
    let name = format!("{}.css", stem(name, sheets.as_bytes()));
    fs::write(staging.join(&name), sheets)?;
    Ok(name)
}

fn stem(name: &str, content: &[u8]) -> String {
    let mut hasher = DefaultHasher::new();
    hasher.write(content);
    format!("{name}-{:016x}", hasher.finish())
}
