//! Running programs from the project's root, with the tool cache on the path.

use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;
use walkdir::{DirEntry, WalkDir};

use anyhow::{Context, Result, ensure};

pub fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2).unwrap_or(Path::new(".")).to_owned()
}

/// Tools are kept for the user, not for the clone, so that a fresh clone finds them.
pub fn cache() -> PathBuf {
    dirs::cache_dir().unwrap_or_else(env::temp_dir).join("plyground")
}

fn search_path() -> OsString {
    let path = env::var_os("PATH").unwrap_or_default();
    let folders = [cache().join("bin")].into_iter().chain(env::split_paths(&path));
    env::join_paths(folders).unwrap_or_else(|_| path.clone())
}

/// This also finds `npm.cmd` for `npm`, which Windows would not.
pub fn find(program: &str) -> Option<PathBuf> {
    which::which_in(program, Some(search_path()), root()).ok()
}

/// A command from a line of plain words.
pub fn command(line: &str) -> Command {
    let mut words = line.split_whitespace();
    let program = words.next().unwrap_or_default();
    let mut command = Command::new(find(program).unwrap_or_else(|| program.into()));
    command.args(words).current_dir(root()).env("PATH", search_path());
    command
}

pub fn run(line: &str) -> Result<()> {
    finish(&mut command(line), line)
}

pub fn finish(command: &mut Command, name: &str) -> Result<()> {
    eprintln!("xtask: {name}");
    let status = command.status().with_context(|| format!("cannot start `{name}`"))?;
    ensure!(status.success(), "`{name}` failed");
    Ok(())
}

/// What a command prints, if it runs and succeeds.
pub fn output(line: &str) -> Option<String> {
    let output = command(line).output().ok().filter(|output| output.status.success())?;
    Some(String::from_utf8_lossy(&output.stdout).trim().to_owned())
}

/// The files in a folder and below it that have one of these endings, in the order of their names.
pub fn files(folder: &Path, endings: &[&str]) -> Vec<PathBuf> {
    let paths =
        WalkDir::new(folder).sort_by_file_name().into_iter().flatten().map(DirEntry::into_path);
    paths.filter(|path| endings.iter().any(|it| path.extension() == Some(it.as_ref()))).collect()
}
