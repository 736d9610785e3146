//! Turns `lessons/` into pages. docs/lessons.md describes what the files may hold.

mod lab;
mod lesson;
mod markdown;
mod page;

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use plyground_words::Lang;

use lesson::Lesson;
pub use markdown::Claim;
use markdown::Renderer;
use page::Page;

/// The pages and files to publish, each with its path below `learn/`; and the figures in them.
#[derive(Default)]
pub struct Built {
    pub files: Vec<(String, String)>,
    pub claims: Vec<Claim>,
}

/// `head` goes into each page's head. In it, `ROOT/` stands for the way to the site's own folder.
pub fn build(folder: &Path, head: &str) -> Result<Built> {
    let mut built = Built::default();
    let solution = fs::read_to_string(folder.join("codebreaker.py"))?;
    for lang in Lang::all() {
        let sources_in = |lang: Lang| {
            sources(&folder.join(lang.tag())).with_context(|| format!("lessons/{}", lang.tag()))
        };
        let (own, other) = (&sources_in(lang)?, &sources_in(lang.next())?);
        let mut files = lab::files(&solution, lang);
        let mut renderer = Renderer::new(
            lang,
            &own.iter().find(|it| it.name == "glossary").context("no glossary.md")?.text,
        )?;
        for mut page in pages(own, &mut renderer)? {
            page.is_translated =
                other.iter().any(|it| page.name.trim_end_matches("-teacher") == it.name);
            files.push((format!("{}.html", page.name), page.html(lang, head)));
        }
        for target in &renderer.targets {
            ensure!(
                files.iter().any(|(name, _)| name == target),
                "lessons/{}: a link leads to {target}, which does not exist",
                lang.tag()
            );
        }
        built
            .files
            .extend(files.into_iter().map(|(name, text)| (format!("{}/{name}", lang.tag()), text)));
        built.claims.append(&mut renderer.claims);
    }
    Ok(built)
}

/// The pages of one lesson, for `crates/fuzz`.
pub fn build_one(text: &str, glossary: &str) -> Result<Vec<String>> {
    let source = Source { name: "lesson".to_owned(), is_lesson: true, text: text.to_owned() };
    let pages = pages(&[source], &mut Renderer::new(Lang::En, glossary)?)?;
    Ok(pages.iter().map(|page| page.html(Lang::En, "")).collect())
}

struct Source {
    /// Without its number, so that a lesson keeps its address when the order changes.
    name: String,
    is_lesson: bool,
    text: String,
}

fn sources(folder: &Path) -> Result<Vec<Source>> {
    let mut paths: Vec<_> = fs::read_dir(folder)?.flatten().map(|entry| entry.path()).collect();
    paths.retain(|path| path.extension() == Some("md".as_ref()));
    paths.sort();
    let source = |path: &Path| {
        let stem = path.file_stem().unwrap_or_default().to_string_lossy();
        let text = fs::read_to_string(path)
            .with_context(|| format!("{} must be UTF-8 text", path.display()))?;
        let name = markdown::without_number(&stem).to_owned();
        Ok(Source {
            is_lesson: name != stem,
            name,
            text: text.trim_start_matches('\u{feff}').replace("\r\n", "\n"),
        })
    };
    paths.iter().map(|path| source(path)).collect()
}

fn pages(sources: &[Source], renderer: &mut Renderer) -> Result<Vec<Page>> {
    let (mut pages, mut cards) = (Vec::new(), String::new());
    // The lessons have numbers, so they come before the index that lists them.
    for Source { name, is_lesson, text } in sources {
        let place = format!("lessons/{}: {name}", renderer.lang.tag());
        let (title, body) = markdown::titled(text, "# ").context(place.clone())?;
        if *is_lesson {
            let lesson = Lesson::read(name, title, body).context(place.clone())?;
            cards += &lesson.card(renderer)?;
            pages.push(lesson.for_the_class(renderer).context(place.clone())?);
            pages.push(lesson.for_the_teacher(renderer).context(place)?);
        } else {
            let body = renderer
                .blocks(body)
                .context(place)?
                .replace("<p>LESSONS</p>", &format!("<ol class=\"lessons\">{cards}</ol>"));
            pages.push(Page::article(name, title, &body, renderer));
        }
    }
    Ok(pages)
}
