//! Running cargo-fuzz on each of the project's readers.

use std::fs;

use anyhow::Result;

use crate::process::{command, finish, root, run};
use crate::tools;

const FOLDER: &str = "target/fuzz";

#[derive(clap::Args)]
pub struct Options {
    /// Only the readers whose name holds this
    #[arg(default_value = "")]
    only: String,
    /// How long each reader gets
    #[arg(long, default_value_t = 60)]
    seconds: u32,
}

pub fn run_each(Options { only, seconds }: &Options) -> Result<()> {
    tools::cargo_fuzz()?;
    run(&format!("cargo run --bin reader -- {FOLDER}/corpus"))?;
    let folders = fs::read_dir(root().join(FOLDER).join("corpus"))?.flatten();
    for name in
        folders.filter_map(|it| it.file_name().into_string().ok()).filter(|it| it.contains(only))
    {
        // The code has no `unsafe` for a sanitizer to watch, and without one stable Rust will do.
        let line = format!(
            "cargo fuzz run --fuzz-dir crates/fuzz --target-dir {FOLDER} --sanitizer none reader \
             {FOLDER}/corpus/{name} -- -max_total_time={seconds} -timeout=20 -max_len=4096 \
             -artifact_prefix={FOLDER}/{name}-"
        );
        // Link-time optimisation would drop the coverage counters' tables.
        finish(
            command(&line).env("PLYGROUND_READER", name).env("CARGO_PROFILE_RELEASE_LTO", "false"),
            &line,
        )?;
    }
    Ok(())
}
