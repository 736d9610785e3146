//! Building the site.

use std::io::{BufRead, BufReader};
use std::path::PathBuf;
use std::process::Stdio;

use anyhow::{Result, bail, ensure};

use crate::process::{command, find, root};
use crate::{tools, weight};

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
    weight::check(&dist())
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
