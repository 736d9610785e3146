//! One feature's messages in one language: a `.po` file.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use polib::catalog::Catalog;
use polib::message::{Message as Entry, MessageMutView, MessageView};
use polib::metadata::CatalogMetadata;
use polib::po_file;

use crate::{Message, placeholders, typeset};

/// The one placeholder that a translation may leave out, as in "a game" for "1 game".
const COUNT: &str = "count";

pub struct Catalogue {
    pub path: PathBuf,
    /// The file's name, such as `fr`.
    pub language: String,
    entries: Catalog,
}

impl Catalogue {
    pub fn read(path: &Path) -> Result<Self> {
        let entries = po_file::parse(path).with_context(|| path.display().to_string())?;
        let language = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        Ok(Self { path: path.to_owned(), language, entries })
    }

    /// With no entries, and the plural forms of English until a translator sets them.
    pub fn new(folder: &Path, language: &str) -> Result<Self> {
        let header = format!(
            "Project-Id-Version: Plyground\nLanguage: {language}\nMIME-Version: 1.0\n\
             Content-Type: text/plain; charset=UTF-8\nContent-Transfer-Encoding: 8bit\n\
             Plural-Forms: nplurals=2; plural=(n != 1);"
        );
        let (path, language) = (folder.join(format!("{language}.po")), language.to_owned());
        Ok(Self { path, language, entries: Catalog::new(CatalogMetadata::parse(&header)?) })
    }

    /// A message's translation, or its plural forms; or what is wrong with them.
    pub fn translate(&self, message: &Message) -> Result<Vec<String>> {
        let file = self.path.display();
        let Some(entry) = self.find(message) else {
            bail!("{file} lacks {message}: run `cargo catalogues`, then translate it there");
        };
        let forms = match entry.msgstr() {
            Ok(only) => vec![only.to_owned()],
            Err(_) => entry.msgstr_plural()?.clone(),
        };
        let needed =
            if entry.is_plural() { self.entries.metadata.plural_rules.nplurals } else { 1 };
        let is_finished = forms.len() == needed && !forms.contains(&String::new());
        ensure!(
            is_finished && !entry.is_fuzzy(),
            "{file} has no finished translation of {message}"
        );

        let wanted = placeholders(message.plural.as_ref().unwrap_or(&message.english));
        for form in &forms {
            let mut found = placeholders(form);
            found.extend(wanted.get(COUNT).filter(|_| entry.is_plural()).cloned());
            ensure!(found == wanted, "in {file}, “{form}” must name just {wanted:?} in braces");
        }
        Ok(forms.iter().map(|form| typeset(form, &self.language)).collect())
    }

    fn find(&self, Message { context, english, plural }: &Message) -> Option<&dyn MessageView> {
        self.entries.find_message(context.as_deref(), english, plural.as_deref())
    }

    pub fn messages(&self) -> impl Iterator<Item = Message> {
        self.entries.messages().map(|entry| Message {
            context: entry.msgctxt().filter(|it| !it.is_empty()).map(String::from),
            english: entry.msgid().to_owned(),
            plural: entry.msgid_plural().ok().map(String::from),
        })
    }

    /// Writes the file with these messages and no others. Each comes with the file that uses it.
    pub fn rewrite(mut self, messages: &[(Message, String)]) -> Result<()> {
        let mut entries = Catalog::new(self.entries.metadata.clone());
        for (message @ Message { context, english, plural }, source) in messages {
            let known = self.entries.detach_message(context.as_deref(), english, plural.as_deref());
            let mut entry = known.unwrap_or_else(|| self.blank_entry(message));
            source.clone_into(entry.source_mut());
            entries.append_or_update(entry);
        }
        Ok(po_file::write_to_file(&entries, &self.path)?)
    }

    fn blank_entry(&self, message: &Message) -> Entry {
        let plural = message.plural.as_deref();
        let mut entry =
            if plural.is_some() { Entry::build_plural() } else { Entry::build_singular() };
        if let Some(plural) = plural {
            let forms = vec![String::new(); self.entries.metadata.plural_rules.nplurals];
            entry.with_msgid_plural(plural.to_owned()).with_msgstr_plural(forms);
        }
        if let Some(context) = &message.context {
            entry.with_msgctxt(context.clone());
        }
        entry.with_msgid(message.english.clone()).done()
    }
}
