//! Building the site, and weighing it.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::path::PathBuf;
use std::process::Stdio;

use anyhow::{Result, bail, ensure};
use flate2::{Compression, write::GzEncoder};

use crate::process::{command, find, root};
use crate::tools;

const MOST_KB: usize = 350;

pub fn dist() -> PathBuf {
    root().join("dist")
}

pub fn build() -> Result<()> {
    tools::wasm_target()?;
    tools::trunk()?;
    match find("npm") {
        Some(_) => tools::node_packages()?,
        None => eprintln!("xtask: the site will use the system's font; its own needs Node.js"),
    }
    // Trunk downloads the helpers that it does not find. Only if it cannot are they compiled.
    if trunk_build()? == Some(Missing::Bindgen) {
        tools::compile_bindgen()?;
        ensure!(trunk_build()?.is_none(), "Trunk does not find the wasm-bindgen just installed");
    }
    check_weight()
}

#[derive(PartialEq)]
enum Missing {
    Bindgen,
}

fn trunk_build() -> Result<Option<Missing>> {
    eprintln!("xtask: trunk build --release");
    let mut trunk = command("trunk build --release").stdout(Stdio::piped()).spawn()?;
    let mut log = String::new();
    for line in trunk.stdout.take().into_iter().flat_map(|out| BufReader::new(out).lines()) {
        let line = line?;
        eprintln!("{line}");
        log += &line;
    }
    let could_not_fetch = |tool: &str| log.contains("failed downloading") && log.contains(tool);
    match trunk.wait()?.success() {
        true => Ok(None),
        false if could_not_fetch("binaryen") => bail!("install binaryen, which brings wasm-opt"),
        false if could_not_fetch("wasm-bindgen") => Ok(Some(Missing::Bindgen)),
        false => bail!("`trunk build` failed"),
    }
}

/// A first visit fetches every file at the top of dist/ but the licences.
fn check_weight() -> Result<()> {
    let mut files: Vec<PathBuf> = fs::read_dir(dist())?.flatten().map(|it| it.path()).collect();
    files.retain(|file| file.is_file() && file.extension().is_some_and(|kind| kind != "txt"));
    files.sort();
    let mut total = 0;
    for file in files {
        let mut zipper = GzEncoder::new(Vec::new(), Compression::default());
        zipper.write_all(&fs::read(&file)?)?;
        let bytes = zipper.finish()?.len();
        total += bytes;
        println!("{:>7.1} KB  {}", bytes as f64 / 1000.0, file.strip_prefix(dist())?.display());
    }
    println!("{:>7.1} KB  a first visit, gzipped (the limit is {MOST_KB})", total as f64 / 1000.0);
    ensure!(total <= MOST_KB * 1000, "a first visit weighs more than {MOST_KB} KB");
    Ok(())
}
