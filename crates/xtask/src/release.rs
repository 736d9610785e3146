//! Naming a release for its content, and telling the service worker what it holds.

use std::fs;
use std::hash::{DefaultHasher, Hasher};
use std::path::Path;

use anyhow::Result;
use walkdir::WalkDir;

use crate::process::root;

/// Browsers that hold an earlier release look for it under this name.
pub const SERVICE_WORKER: &str = "keeper.js";
const BLANK: &str = "RELEASE_NAME";

pub fn seal(site: &Path) -> Result<()> {
    let script = fs::read_to_string(root().join("web/service-worker/service-worker.js"))?;
    let (mut names, mut content) = (Vec::new(), script.clone().into_bytes());
    for entry in WalkDir::new(site)
        .sort_by_file_name()
        .into_iter()
        .flatten()
        .filter(|it| it.file_type().is_file())
    {
        names.push(entry.path().strip_prefix(site)?.to_string_lossy().replace('\\', "/"));
        content.extend(fs::read(entry.path())?);
    }
    let release = stem("release", &content);
    for page in names.iter().filter(|name| name.ends_with(".html")).map(|name| site.join(name)) {
        fs::write(&page, fs::read_to_string(&page)?.replace(BLANK, &release))?;
    }
    // Only other sites' servers fetch the preview.
    names.retain(|name| !name.ends_with("card.png"));
    Ok(fs::write(
        site.join(SERVICE_WORKER),
        script.replace(BLANK, &release).replace("RELEASE_FILES", &names.join(" ")),
    )?)
}

/// A name that changes whenever the content does.
pub fn stem(name: &str, content: &[u8]) -> String {
    let mut hasher = DefaultHasher::new();
    hasher.write(content);
    format!("{name}-{:016x}", hasher.finish())
}
