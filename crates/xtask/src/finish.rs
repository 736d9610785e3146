//! What Trunk leaves undone, done in its staging folder before the site is moved to dist/.

use std::path::{Path, PathBuf};
use std::{fs, io};

use anyhow::{Context, Result};
use plyground_words::Lang;

use crate::process::{command, files, finish, root};
use crate::release::{self, stem};
use crate::site::SIMD_WORKER;
use crate::weight::LATER;
use crate::{python, styles};

const FONT_PACKAGE: &str = "node_modules/@fontsource-variable/atkinson-hyperlegible-next";
const FONT_FILES: [(&str, &str); 2] = [
    (
        "files/atkinson-hyperlegible-next-latin-wght-normal.woff2",
        "atkinson-hyperlegible-next.woff2",
    ),
    ("LICENSE", "font-licence.txt"),
];

/// The scripts of every page, the lessons too.
const SHARED_SCRIPTS: [&str; 4] = ["offline", "focus", "taps", "lesson-board"];

/// What a first visit waits for. `boot.js` stays as written, since old browsers must read it.
const MINIFIED: [&str; 3] = ["style-", "shared-", "play-"];

pub fn run() -> Result<()> {
    let staging =
        PathBuf::from(std::env::var_os("TRUNK_STAGING_DIR").context("run Trunk instead")?);
    let index = staging.join("index.html");
    let head = shared_head(&staging)?;
    let mut page = fs::read_to_string(&index)?
        .replace(
            r#"<meta name="shared-head">"#,
            &head.replace("ROOT/", "").replace("TITLE", "Plyground"),
        )
        .replace("BOOT_SCRIPT", &built(&staging, "boot", "js")?)
        .replace(
            "STUDY_SHEET",
            &write_named(&staging, "study-style", "css", &styles::of_study()?)?,
        );
    let simd = std::env::var_os(SIMD_WORKER).map_or(staging.clone(), PathBuf::from);
    for ending in [".js", "_bg.wasm"] {
        fs::copy(simd.join(format!("worker{ending}")), staging.join(format!("simd{ending}")))?;
    }
    for program in LATER {
        let blank = format!("{}_STEM", program.to_uppercase());
        page = page.replace(&blank, &name_for_content(&staging, program)?);
    }
    for program in ["play", "study"] {
        let blank = format!("{}_BYTES", program.to_uppercase());
        // For the progress bar. A response's own length is that of the compressed file.
        let bytes = staging.join(built(&staging, program, "wasm")?).metadata()?.len();
        page = page.replace(&blank, &bytes.to_string());
    }
    // `trunk serve` reloads the page through an inline script, which the policy would block.
    if page.contains("__TRUNK_ADDRESS__") {
        page = page.replace("Content-Security-Policy", "No-Policy-While-Developing");
    }
    fs::write(index, python::add(&staging, &page)?)?;

    fs::copy(root().join("LICENSE"), staging.join("licence.txt"))?;
    let font = root().join(FONT_PACKAGE);
    for (from, to) in FONT_FILES.into_iter().filter(|_| font.is_dir()) {
        fs::copy(font.join(from), staging.join(to))?;
    }
    minify(&staging)?;
    add_lessons(&staging, &head)?;

    release::seal(&staging)
}

/// What the site's page and the lessons' have in common. `ROOT/` is the way to the site's folder.
fn shared_head(staging: &Path) -> Result<String> {
    // Most chat programs want the preview's whole address.
    let public = std::env::var("PLYGROUND_URL").unwrap_or_else(|_| "ROOT".to_owned());
    Ok(fs::read_to_string(root().join("web/assets/head.html"))?
        .replace("PUBLIC", public.trim_end_matches('/'))
        .replace("STYLE_SHEET", &write_named(staging, "style", "css", &styles::of_play()?)?)
        .replace("SHARED_SCRIPT", &join_scripts(staging)?))
}

/// Like the font, the minifier comes from npm, and the site works without it.
fn minify(staging: &Path) -> Result<()> {
    if !root().join("node_modules/esbuild").is_dir() {
        return Ok(());
    }
    let mut esbuild = command("npx esbuild --minify --allow-overwrite --log-level=warning");
    esbuild.arg(format!("--outdir={}", staging.display()));
    let is_wanted = |file: &PathBuf| {
        let name = file.file_name().unwrap_or_default().to_string_lossy();
        MINIFIED.iter().any(|start| name.starts_with(start))
    };
    esbuild.args(files(staging, &["css", "js"]).into_iter().filter(is_wanted));
    finish(&mut esbuild, "esbuild")
}

fn add_lessons(staging: &Path, head: &str) -> Result<()> {
    let folder = staging.join("learn");
    for lang in Lang::all() {
        fs::create_dir_all(folder.join(lang.tag()))?;
    }
    let (sheet, script) = (
        copy_named(&folder, "web/styles", "lesson", "css")?,
        copy_named(&folder, "web/assets", "lesson", "js")?,
    );
    let head = format!(
        r#"{head}<link rel="stylesheet" href="../{sheet}"><script src="../{script}"></script>"#
    );
    for (name, text) in plyground_lessons::build(&root().join("lessons"), &head)?.files {
        fs::write(folder.join(name), text)?;
    }
    Ok(())
}

/// Writes a file under a name that depends on its content, and returns that name.
fn write_named(folder: &Path, name: &str, ending: &str, content: &str) -> Result<String> {
    let name = format!("{}.{ending}", stem(name, content.as_bytes()));
    fs::write(folder.join(&name), content)?;
    Ok(name)
}

fn copy_named(to: &Path, from: &str, name: &str, ending: &str) -> Result<String> {
    let content = fs::read_to_string(root().join(format!("{from}/{name}.{ending}")))?;
    write_named(to, name, ending, &content)
}

fn join_scripts(staging: &Path) -> Result<String> {
    let read = |name| fs::read_to_string(root().join(format!("web/assets/{name}.js")));
    let scripts = SHARED_SCRIPTS.into_iter().map(read).collect::<io::Result<String>>()?;
    write_named(staging, "shared", "js", &scripts)
}

/// Renames a program's files, so that no cached copy meets a newer page.
fn name_for_content(staging: &Path, program: &str) -> Result<String> {
    let files = [(format!("{program}.js"), "js"), (format!("{program}_bg.wasm"), "wasm")];
    let content = [fs::read(staging.join(&files[0].0))?, fs::read(staging.join(&files[1].0))?];
    let stem = stem(program, &content.concat());
    for (file, ending) in files {
        fs::rename(staging.join(file), staging.join(format!("{stem}.{ending}")))?;
    }
    Ok(stem)
}

/// The whole name of a file that has a hash in it.
fn built(staging: &Path, name: &str, ending: &str) -> Result<String> {
    let files = files(staging, &[ending]);
    let mut names = files.iter().filter_map(|file| file.file_name()?.to_str());
    let found = names.find(|it| it.starts_with(name));
    Ok(found.with_context(|| format!("Trunk built no `{name}`"))?.to_owned())
}
