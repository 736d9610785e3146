//! Building the site.

use std::io::{BufRead, BufReader};
use std::path::PathBuf;
use std::process::{Command, Stdio};

use anyhow::{Result, bail, ensure};

use crate::process::{find, root};
use crate::tools::trunk;
use crate::{tools, weight};

/// Tells Trunk's last step where the worker with vector instructions is. `trunk serve` does without it.
pub const SIMD_WORKER: &str = "PLYGROUND_SIMD_WORKER";

pub fn dist() -> PathBuf {
    root().join("dist")
}

pub fn build() -> Result<()> {
    plyground_catalogues::check(&root())?;
    step(1, "finding the tools");
    tools::wasm_target()?;
    tools::install_trunk()?;
    match find("npm") {
        Some(_) => tools::node_packages()?,
        None => {
            eprintln!("xtask: without Node.js, the site has no Python and uses the system's font")
        }
    }
    if tools::has_old_wasm_opt() {
        tools::install_wasm_opt()?;
    }
    step(2, "the worker with vector instructions; about two minutes the first time");
    // Trunk downloads the helpers that it does not find. Only if it cannot are they installed here.
    let mut installed = Vec::new();
    while let Some(helper) = trunk_build(simd_worker())? {
        ensure!(!installed.contains(&helper), "Trunk does not find the tool just installed");
        match helper {
            Missing::Bindgen => tools::compile_bindgen()?,
            Missing::WasmOpt => tools::install_wasm_opt()?,
        }
        installed.push(helper);
    }
    step(3, "the page and its other workers; about five minutes the first time");
    let mut site = trunk("build --release");
    site.env(SIMD_WORKER, root().join("target/simd/dist"));
    ensure!(trunk_build(site)?.is_none(), "`trunk build` failed");
    weight::check(&dist())
}

fn step(number: u32, what: &str) {
    eprintln!("xtask: step {number} of 3: {what}");
}

#[derive(PartialEq)]
enum Missing {
    Bindgen,
    WasmOpt,
}

/// One vector instruction would keep an old browser from loading the worker, so there are two.
fn simd_worker() -> Command {
    let mut trunk = trunk("build --release --config crates/worker/simd/Trunk.toml");
    trunk
        .env("RUSTFLAGS", "-C target-feature=+simd128")
        .env("CARGO_TARGET_DIR", root().join("target/simd"));
    trunk
}

fn trunk_build(mut trunk: Command) -> Result<Option<Missing>> {
    let mut trunk = trunk.stdout(Stdio::piped()).spawn()?;
    let mut log = String::new();
    for line in trunk.stdout.take().into_iter().flat_map(|out| BufReader::new(out).lines()) {
        let line = line?;
        eprintln!("{line}");
        log += &line;
    }
    let could_not_fetch = |tool: &str| log.contains("failed downloading") && log.contains(tool);
    match trunk.wait()?.success() {
        true => Ok(None),
        false if could_not_fetch("binaryen") => Ok(Some(Missing::WasmOpt)),
        false if could_not_fetch("wasm-bindgen") => Ok(Some(Missing::Bindgen)),
        false => bail!("`trunk build` failed"),
    }
}
