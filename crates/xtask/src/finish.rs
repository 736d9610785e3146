//! What Trunk leaves undone, done in its staging folder before the site is moved to dist/.

use std::fs;
use std::hash::{DefaultHasher, Hasher};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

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

pub fn run() -> Result<()> {
    let staging =
        PathBuf::from(std::env::var_os("TRUNK_STAGING_DIR").context("run Trunk instead")?);
    let index = staging.join("index.html");
    let mut page = fs::read_to_string(&index)?;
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
    let mut hasher = DefaultHasher::new();
    for (file, _) in &files {
        hasher.write(&fs::read(staging.join(file))?);
    }
    let stem = format!("{program}-{:016x}", hasher.finish());
    for (file, ending) in files {
        fs::rename(staging.join(file), staging.join(format!("{stem}.{ending}")))?;
    }
    Ok(stem)
}
