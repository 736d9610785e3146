//! A feature: a folder of code with catalogues of its own.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, ensure};
use walkdir::WalkDir;

use crate::message::messages_in;
use crate::{Catalogue, Message};

const LOCALES: &str = "locales";
/// Where the project's code is.
const CODE_FOLDERS: [&str; 2] = ["crates", "web"];

#[derive(PartialEq)]
pub struct Feature {
    folder: PathBuf,
}

impl Feature {
    /// A file belongs to the nearest folder above it that has catalogues.
    pub fn of(file: &Path) -> Option<Self> {
        let folder = file.ancestors().find(|folder| folder.join(LOCALES).is_dir())?;
        Some(Self { folder: folder.to_owned() })
    }

    pub fn locales(&self) -> PathBuf {
        self.folder.join(LOCALES)
    }

    pub fn catalogue_files(&self) -> Vec<PathBuf> {
        files(&self.locales(), "po").collect()
    }

    /// What its code asks for, each message once, with the first file that does.
    pub fn messages(&self) -> Result<Vec<(Message, String)>> {
        let mut messages: Vec<(Message, String)> = Vec::new();
        for file in files(&self.folder, "rs").filter(|it| Self::of(it).as_ref() == Some(self)) {
            let name = file.strip_prefix(&self.folder)?.to_string_lossy().replace('\\', "/");
            let tokens =
                fs::read_to_string(&file)?.parse().map_err(|why| anyhow!("{name}: {why}"))?;
            for message in messages_in(tokens).with_context(|| file.display().to_string())? {
                if messages.iter().all(|(known, _)| *known != message) {
                    messages.push((message, name.clone()));
                }
            }
        }
        Ok(messages)
    }

    /// Makes its catalogues list just what its code asks for, and starts one for each of these
    /// languages that has none.
    pub fn update(&self, languages: &[String]) -> Result<()> {
        let messages = self.messages()?;
        for language in languages {
            let catalogue = Catalogue::new(&self.locales(), language)?;
            if !catalogue.path.exists() {
                catalogue.rewrite(&[])?;
            }
        }
        self.catalogue_files().iter().try_for_each(|it| Catalogue::read(it)?.rewrite(&messages))
    }
}

fn files(folder: &Path, ending: &str) -> impl Iterator<Item = PathBuf> {
    let entries = WalkDir::new(folder).sort_by_file_name().into_iter().flatten();
    entries.map(|entry| entry.into_path()).filter(|path| path.extension() == Some(ending.as_ref()))
}

/// Every feature of the project in this folder.
pub fn features(project: &Path) -> Vec<Feature> {
    let entries = CODE_FOLDERS.iter().flat_map(|it| WalkDir::new(project.join(it))).flatten();
    let locales = entries.filter(|entry| entry.file_name() == LOCALES);
    locales.filter_map(|entry| Feature::of(entry.path())).collect()
}

/// Fails on a message that no code asks for. The compiler finds every other fault, but not that one.
pub fn check(project: &Path) -> Result<()> {
    for feature in features(project) {
        let used = feature.messages()?;
        for file in feature.catalogue_files() {
            for message in Catalogue::read(&file)?.messages() {
                ensure!(
                    used.iter().any(|(it, _)| *it == message),
                    "{} holds {message}, which no code uses: run `cargo catalogues`",
                    file.display()
                );
            }
        }
    }
    Ok(())
}
