//! `cargo xtask`: the project's chores. It uses no shell, so that it works on every system.

mod browsers;
mod checks;
mod download;
mod finish;
mod fuzz;
mod gallery;
mod host;
mod process;
mod python;
mod release;
mod selectors;
mod site;
mod styles;
mod tidy;
mod tools;
mod weight;

use std::process::ExitCode;

use anyhow::Result;
use clap::Parser;

#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Build the optimised site, and serve it
    Serve(host::Options),
    /// Build the optimised site into dist/, and check its weight
    Build,
    /// Run every check
    Test,
    /// Check only the length of lines, the imports between modules and the reach of style rules
    Tidy,
    /// Take a picture of every screen, dialog and printout, into target/gallery
    Gallery(gallery::Options),
    /// Time the same jobs natively and in the site's worker
    #[command(disable_help_flag = true)]
    Bench {
        #[arg(trailing_var_arg = true, allow_hyphen_values = true)]
        options: Vec<String>,
    },
    /// Run cargo-fuzz on each reader of links, files and stored data
    Fuzz(fuzz::Options),
    /// Tune the evaluation of Chinese Checkers by self-play, and rewrite its weights
    Tune,
    /// Serve dist/ as it is
    Host(host::Options),
    /// Compile wasm-bindgen into the tool cache, for a machine where Trunk cannot download it
    InstallBindgen,
    /// Trunk's last step: see Trunk.toml
    #[command(hide = true)]
    Finish,
}

fn main() -> ExitCode {
    match run(Task::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("xtask: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn run(task: Task) -> Result<()> {
    match task {
        Task::Serve(options) => site::build().and_then(|()| host::serve(&options)),
        Task::Build => site::build(),
        Task::Test => checks::run_all(),
        Task::Tidy => tidy::check(),
        Task::Gallery(options) => gallery::make(&options),
        Task::Bench { options } => bench(&options),
        Task::Fuzz(options) => fuzz::run_each(&options),
        Task::Tune => {
            process::run("cargo run --release -p plyground-engine --features tuner --example tune")
        }
        Task::Host(options) => host::serve(&options),
        Task::InstallBindgen => tools::compile_bindgen(),
        Task::Finish => finish::run(),
    }
}

fn bench(options: &[String]) -> Result<()> {
    site::build()?;
    process::run("cargo build --release -p plyground")?;
    let browser = browsers::chromium()?;
    let line = "cargo run --release --bin bench --";
    process::finish(process::command(line).args(options).envs(browser), line)
}
