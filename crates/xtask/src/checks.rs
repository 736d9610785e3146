//! Every check, the quickest first.

use std::{panic, thread};

use anyhow::Result;

use crate::process::{command, finish, run};
use crate::tools::{self, WASM};
use crate::{browsers, site, tidy};

pub fn run_all() -> Result<()> {
    tools::cargo_component("fmt", "rustfmt")?;
    tools::cargo_component("clippy", "clippy")?;
    tools::wasm_target()?;
    tools::node_packages()?;
    let browsers = browsers::all()?;

    run("cargo fmt --all --check")?;
    tidy::check()?;
    run("npx biome ci --error-on-warnings")?;
    run("npx tsc")?;
    run("npx tsc --project web/service-worker")?;
    run("npx pyright")?;
    // Linking the site keeps only one core busy.
    thread::scope(|scope| {
        let site = scope.spawn(site::build);
        check_rust()?;
        site.join().unwrap_or_else(|panic| panic::resume_unwind(panic))
    })?;
    let line = "npx playwright test";
    finish(command(line).envs(browsers), line)
}

fn check_rust() -> Result<()> {
    let clippy = "cargo clippy --locked --all-targets";
    run(&format!("{clippy} --workspace --all-features -- -D warnings"))?;
    // Only these two have code that is for the browser alone.
    run(&format!(
        "{clippy} --target {WASM} -p plyground-worker -p plyground-rules -- -D warnings"
    ))?;
    // Cargo would rebuild this very program, which Windows forbids while it runs.
    run("cargo test --locked --workspace --exclude xtask")?;
    run("cargo test --locked -p xtask --bins")
}
