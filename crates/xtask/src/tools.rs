//! Finding each tool, or installing it, or naming what to install.

use std::path::Path;
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result, ensure};

use crate::download::{self, TRUNK_VERSION};
use crate::process::{self, cache, command, find, output, root, run};

pub const WASM: &str = "wasm32-unknown-unknown";
/// An older wasm-opt, such as that of Debian 12, cannot read what wasm-bindgen writes.
const OLDEST_BINARYEN: u32 = 117;
const BINARYEN_VERSION: &str = "121.0.0";

pub fn wasm_target() -> Result<()> {
    let folder = output(&format!("rustc --print target-libdir --target {WASM}"));
    if folder.is_some_and(|folder| Path::new(&folder).is_dir()) {
        return Ok(());
    }
    eprintln!("xtask: installing Rust's {WASM} target");
    run(&format!("rustup target add {WASM}")).context(format!("install Rust's {WASM} target"))
}

pub fn cargo_component(subcommand: &str, component: &str) -> Result<()> {
    if output(&format!("cargo {subcommand} --version")).is_some() {
        return Ok(());
    }
    eprintln!("xtask: installing {component}");
    run(&format!("rustup component add {component}")).context(format!("install {component}"))
}

/// A Trunk command.
pub fn trunk(arguments: &str) -> Command {
    let mut trunk = command(&format!("trunk {arguments}"));
    // By convention any value turns colours off, but Trunk accepts only `true` and `false`.
    if let Some(value) = env::var_os("NO_COLOR") {
        trunk.env("NO_COLOR", (!value.is_empty()).to_string());
    }
    trunk
}

pub fn install_trunk() -> Result<()> {
    if trunk("--version").output().is_ok_and(|output| output.status.success()) {
        return Ok(());
    }
    match download::trunk() {
        Ok(()) => return Ok(()),
        Err(error) => eprintln!("xtask: {error:#}; so Trunk will be compiled"),
    }
    // Unless this is defined, the libdeflate that Trunk locks asks for an option that GCC 16 lacks.
    let flags = format!("{} -D__EVEX512__", env::var("CFLAGS").unwrap_or_default());
    let line = format!("cargo install trunk@{TRUNK_VERSION} --locked");
    process::finish(installer(&line).env("CFLAGS", flags), &line)
}

/// Its version must be that of the library in Cargo.lock.
pub fn compile_bindgen() -> Result<()> {
    let lock = fs::read_to_string(root().join("Cargo.lock"))?;
    let mut entry = lock.lines().skip_while(|line| *line != r#"name = "wasm-bindgen""#);
    let version = entry.nth(1).and_then(|line| line.split('"').nth(1));
    let version = version.context("Cargo.lock has no wasm-bindgen")?;
    if output("wasm-bindgen --version").is_some_and(|found| found.contains(version)) {
        return Ok(());
    }
    install(&format!("cargo install wasm-bindgen-cli@{version} --bin wasm-bindgen --force"))
}

/// Trunk would use it all the same, and fail.
pub fn has_old_wasm_opt() -> bool {
    wasm_opt_version().is_some_and(|version| version < OLDEST_BINARYEN)
}

fn wasm_opt_version() -> Option<u32> {
    output("wasm-opt --version")?.split_whitespace().find_map(|word| word.parse().ok())
}

pub fn install_wasm_opt() -> Result<()> {
    let advice = format!("install binaryen {OLDEST_BINARYEN} or later, which brings wasm-opt");
    // npm puts programs in `bin`, except on Windows.
    let prefix = if cfg!(windows) { cache().join("bin") } else { cache() };
    let line = format!("npm install --global binaryen@{BINARYEN_VERSION}");
    eprintln!("xtask: installing wasm-opt into {}", cache().display());
    process::finish(command(&line).arg("--prefix").arg(prefix), &line).context(advice.clone())?;
    ensure!(wasm_opt_version() >= Some(OLDEST_BINARYEN), advice);
    Ok(())
}

pub fn cargo_fuzz() -> Result<()> {
    find("cargo-fuzz")
        .map_or_else(|| install("cargo install --locked cargo-fuzz@0.13.2"), |_| Ok(()))
}

fn install(line: &str) -> Result<()> {
    process::finish(&mut installer(line), line)
}

fn installer(line: &str) -> Command {
    eprintln!("xtask: installing a tool into {}; this can take ten minutes", cache().display());
    let mut installer = command(line);
    installer.arg("--root").arg(cache());
    installer
}

/// The font, the linter and the browser tests' runner.
pub fn node_packages() -> Result<()> {
    find("npm").context("install Node.js 20 or later, which brings npm")?;
    let modified = |file: &str| fs::metadata(root().join(file)).and_then(|it| it.modified()).ok();
    if modified("node_modules/.package-lock.json") >= modified("package-lock.json") {
        return Ok(());
    }
    eprintln!("xtask: installing the npm packages");
    run("npm ci")
}
