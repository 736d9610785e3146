//! Finding each tool, or installing it, or naming what to install.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use crate::process::{self, cache, command, find, output, root, run};

pub const WASM: &str = "wasm32-unknown-unknown";
/// Trunk 0.22 needs a newer Rust than the project does.
const TRUNK_VERSION: &str = "0.21.14";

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

pub fn trunk() -> Result<()> {
    if output("trunk --version").is_some() {
        return Ok(());
    }
    let package = format!("trunk@{TRUNK_VERSION} --locked");
    if find("cargo-binstall").is_some() && install(&format!("cargo binstall -y {package}")).is_ok()
    {
        return Ok(());
    }
    install(&format!("cargo install {package}"))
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

pub fn cargo_fuzz() -> Result<()> {
    find("cargo-fuzz").map_or_else(|| install("cargo install cargo-fuzz"), |_| Ok(()))
}

fn install(line: &str) -> Result<()> {
    eprintln!("xtask: installing a tool into {}; this can take ten minutes", cache().display());
    process::finish(command(line).arg("--root").arg(cache()), line)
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

/// A browser for the tests: the variable that may name it, then its names on the path. The first
/// of those is also Playwright's.
pub struct Browser(&'static str, &'static [&'static str]);

pub const CHROMIUM: Browser =
    Browser("PLYGROUND_BROWSER", &["chromium", "chromium-browser", "google-chrome", "msedge"]);
pub const FIREFOX: Browser = Browser("PLYGROUND_FIREFOX", &["firefox", "firefox-esr"]);

/// The variable with its value. With `None`, Playwright's own browser has been installed.
pub fn browser(Browser(variable, names): Browser) -> Result<Option<(&'static str, PathBuf)>> {
    let chosen = std::env::var_os(variable).map(PathBuf::from);
    let found = chosen.or_else(|| names.iter().copied().find_map(find));
    if found.is_none() {
        run(&format!("npx playwright install {}", names[0]))
            .context(format!("install {}", names[0]))?;
    }
    Ok(found.map(|path| (variable, path)))
}
