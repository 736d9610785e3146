//! Finding each tool, or installing it, or naming what to install.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use crate::process::{self, cache, command, find, output, root, run};

pub const WASM: &str = "wasm32-unknown-unknown";
/// Trunk 0.22 needs a newer Rust than the project does.
const TRUNK_VERSION: &str = "0.21.14";
/// An older wasm-opt, such as that of Debian 12, cannot read what wasm-bindgen writes.
const OLDEST_BINARYEN: u32 = 117;
const BINARYEN_VERSION: &str = "121.0.0";
/// The headless shell first: it runs the tests in two thirds of the time.
const CHROMIUMS: [&str; 5] =
    ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome", "msedge"];
const FIREFOXES: [&str; 4] = [
    "firefox",
    "firefox-esr",
    "/Applications/Firefox.app/Contents/MacOS/firefox",
    r"C:\Program Files\Mozilla Firefox\firefox.exe",
];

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

/// An environment variable, and the browser that it names.
type Named = (&'static str, PathBuf);

fn browser(variable: &'static str, names: &[&str]) -> Option<Named> {
    let chosen = std::env::var_os(variable).map(PathBuf::from);
    Some((variable, chosen.or_else(|| names.iter().copied().find_map(find))?))
}

/// `None` is Playwright's own, which is then installed.
pub fn chromium() -> Result<Option<Named>> {
    let found = browser("PLYGROUND_BROWSER", &CHROMIUMS);
    if found.is_none() {
        run("npx playwright install chromium").context("install Chromium")?;
    }
    Ok(found)
}

pub fn firefox() -> Result<Named> {
    browser("PLYGROUND_FIREFOX", &FIREFOXES)
        .context("install Firefox, or give its path in PLYGROUND_FIREFOX")
}
