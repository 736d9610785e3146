//! Taking Trunk from its makers, which saves ten minutes of compiling.
//!
//! `curl` and `tar` come with Windows 10, macOS and nearly every Linux.

use std::env::consts::{ARCH, OS};
use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use sha2::{Digest, Sha256};

use crate::process::{cache, command, finish};

/// Trunk 0.22 needs a newer Rust than the project does. The hashes below are of this version.
pub const TRUNK_VERSION: &str = "0.21.14";

/// For each processor and system: the end of the archive's name, and its SHA-256.
const TRUNK_ARCHIVES: [(&str, &str, &str, &str); 5] = [
    (
        "x86_64",
        "linux",
        "unknown-linux-musl.tar.gz",
        "a67f4054b249fe9acc5fabc25de1aebf19783aca3ad6ff64bf34d7da44d0ea20",
    ),
    (
        "aarch64",
        "linux",
        "unknown-linux-musl.tar.gz",
        "e8e2a2bb423ce6702ab9f4f02f8c9ae99d790f0301f7634e986b2dd8706019cc",
    ),
    (
        "x86_64",
        "macos",
        "apple-darwin.tar.gz",
        "f1ba0e3bbe24e0ae219c6d22c33e24e2825c1608dd27c2556e323495110f1a95",
    ),
    (
        "aarch64",
        "macos",
        "apple-darwin.tar.gz",
        "764e299dd50d89442a4e96a236349f57961984b701e74d3dbdb39cd1c9f5101e",
    ),
    (
        "x86_64",
        "windows",
        "pc-windows-msvc.zip",
        "cd6ac15b9daff0365e5695036791ef2ce3c63f61c014f5a8c532363266e4569c",
    ),
];

pub fn trunk() -> Result<()> {
    let (.., ending, hash) = TRUNK_ARCHIVES
        .into_iter()
        .find(|&(arch, os, ..)| (arch, os) == (ARCH, OS))
        .with_context(|| format!("Trunk's makers have no program for {OS} on {ARCH}"))?;
    let releases = "https://github.com/trunk-rs/trunk/releases/download";
    unpack(
        &format!("{releases}/v{TRUNK_VERSION}/trunk-{ARCH}-{ending}"),
        hash,
        &cache().join("bin"),
    )
}

/// Nothing is unpacked unless the archive has this hash.
fn unpack(url: &str, hash: &str, folder: &Path) -> Result<()> {
    eprintln!("xtask: downloading {url}");
    let mut curl = command("curl --fail --location --silent --show-error --max-time 600");
    let fetched = curl.arg(url).output().context("cannot start `curl`")?;
    ensure!(fetched.status.success(), "{}", String::from_utf8_lossy(&fetched.stderr).trim());
    let found = format!("{:x}", Sha256::digest(&fetched.stdout));
    ensure!(found == hash, "{url} has the hash {found}, and should have {hash}");

    fs::create_dir_all(folder)?;
    fs::write(folder.join("archive"), fetched.stdout)?;
    let unpacked = finish(command("tar -xf archive").current_dir(folder), "tar");
    fs::remove_file(folder.join("archive"))?;
    unpacked
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn only_an_archive_with_the_right_hash_is_unpacked() {
        let folder = tempfile::tempdir().unwrap();
        let (archive, bin) = (folder.path().join("tool.tar.gz"), folder.path().join("bin"));
        fs::write(folder.path().join("tool"), "a program").unwrap();
        finish(command("tar -czf tool.tar.gz tool").current_dir(folder.path()), "tar").unwrap();
        let url = format!("file://{}", archive.display());
        let hash = format!("{:x}", Sha256::digest(fs::read(archive).unwrap()));

        let refusal = unpack(&url, &"0".repeat(64), &bin).unwrap_err();
        assert!(refusal.to_string().contains(&format!("has the hash {hash}")));
        assert!(unpack(&format!("{url}.missing"), &hash, &bin).is_err());
        assert!(!bin.exists());

        unpack(&url, &hash, &bin).unwrap();
        assert_eq!(fs::read_to_string(bin.join("tool")).unwrap(), "a program");
        assert_eq!(fs::read_dir(bin).unwrap().count(), 1);
    }
}
