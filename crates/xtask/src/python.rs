//! Adding Python and its editor to the site, for the Code tab.

use std::fs;
use std::path::Path;
use std::process::Stdio;

use anyhow::{Context, Result, ensure};

use crate::process::{command, root};

/// Returns the page with its two blanks filled. Without the npm packages they are left empty, and
/// the Code tab says that it has no Python.
pub fn add(staging: &Path, page: &str) -> Result<String> {
    let printed =
        if root().join("node_modules/pyodide").is_dir() { build(staging)? } else { String::new() };
    for file in ["rules.js", "rules_bg.wasm"] {
        fs::remove_file(staging.join(file))?;
    }
    let (script, hash) = printed.trim().split_once('\n').unwrap_or_default();
    Ok(page.replace("PYTHON_SCRIPT", script).replace("SANDBOX_HASH", hash))
}

fn build(staging: &Path) -> Result<String> {
    let mut node = command("node web/python/build.js");
    let output =
        node.arg(staging).stderr(Stdio::inherit()).output().context("cannot start `node`")?;
    ensure!(output.status.success(), "web/python/build.js failed");
    Ok(String::from_utf8(output.stdout)?)
}
