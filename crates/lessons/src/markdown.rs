//! Markdown to HTML, with the three kinds of link that lessons have: to the site, to the glossary,
//! and round a figure that the engine can check.

use anyhow::{Context, Result, ensure};
use plyground_catalogues::typeset;
use plyground_words::{Lang, say};
use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd, html};

/// A figure, and how to work it out: `[600](=nodes:minimax:nim?heaps=11)`.
#[derive(Debug)]
pub struct Claim {
    pub lang: Lang,
    pub figure: String,
    pub recipe: String,
}

pub struct Renderer {
    pub lang: Lang,
    pub claims: Vec<Claim>,
    /// The neighbouring files that were linked to.
    pub targets: Vec<String>,
    /// Each term's anchor, name and definition.
    glossary: Vec<[String; 3]>,
    /// The terms used since [`definitions`](Self::definitions) was last asked for.
    used: Vec<String>,
}

impl Renderer {
    pub fn new(lang: Lang, glossary: &str) -> Result<Self> {
        let term = |section| {
            let (heading, definition) = titled(section, "## ")?;
            let (name, anchor) = heading
                .split_once(" {#")
                .with_context(|| format!("the term {heading} needs an {{#anchor}}"))?;
            Ok([anchor.trim_end_matches('}'), name, definition].map(String::from))
        };
        let glossary =
            sections(glossary, "## ").into_iter().skip(1).map(term).collect::<Result<_>>()?;
        Ok(Self { lang, claims: Vec::new(), targets: Vec::new(), glossary, used: Vec::new() })
    }

    pub fn blocks(&mut self, markdown: &str) -> Result<String> {
        let mut parser =
            Parser::new_ext(markdown, Options::ENABLE_TABLES | Options::ENABLE_HEADING_ATTRIBUTES);
        let (mut events, mut is_code) = (Vec::new(), false);
        while let Some(event) = parser.next() {
            events.push(match event {
                Event::Start(Tag::Link { dest_url, .. }) => {
                    let inside =
                        parser.by_ref().take_while(|event| *event != Event::End(TagEnd::Link));
                    let label = inside.filter_map(|event| match event {
                        Event::Text(text) | Event::Code(text) => Some(text.to_string()),
                        Event::SoftBreak => Some(" ".to_owned()),
                        _ => None,
                    });
                    Event::InlineHtml(self.link(&dest_url, label.collect())?.into())
                }
                Event::Start(Tag::CodeBlock(_)) | Event::End(TagEnd::CodeBlock) => {
                    is_code = !is_code;
                    event
                }
                Event::Text(text) if !is_code => {
                    Event::Text(typeset(&text, self.lang.tag()).into())
                }
                // A contributor's markup stays text.
                Event::Html(text) | Event::InlineHtml(text) => Event::Text(text),
                other => other,
            });
        }
        let mut page = String::new();
        html::push_html(&mut page, events.into_iter());
        Ok(page)
    }

    /// One line, with no paragraph round it.
    pub fn inline(&mut self, markdown: &str) -> Result<String> {
        Ok(self
            .blocks(markdown)?
            .trim()
            .trim_start_matches("<p>")
            .trim_end_matches("</p>")
            .to_owned())
    }

    fn link(&mut self, target: &str, label: String) -> Result<String> {
        let text = escape(&typeset(&label, self.lang.tag()));
        if let Some(recipe) = target.strip_prefix('=') {
            self.claims.push(Claim { lang: self.lang, figure: label, recipe: recipe.to_owned() });
            return Ok(text.replace(' ', "\u{a0}"));
        }
        if let Some(term) = target.strip_prefix("glossary.md#") {
            ensure!(
                self.glossary.iter().any(|[anchor, ..]| anchor == term),
                "the glossary has no term {term}"
            );
            self.used.push(term.to_owned());
            return Ok(format!(r#"<a class="term" href="glossary.html#{term}">{text}</a>"#));
        }
        let (address, download) = match target.strip_suffix(".md") {
            _ if target.starts_with("#/") => (self.site_address(target), ""),
            _ if target.starts_with("https://") => (target.to_owned(), ""),
            Some(name) => (format!("{}.html", without_number(name)), ""),
            None => (target.to_owned(), " download"),
        };
        if !address.contains('/') {
            self.targets.push(address.clone());
        }
        Ok(format!(r#"<a href="{}"{download}>{text}</a>"#, escape(&address)))
    }

    /// From a page of the lessons to a `#/…` of the site, in this language.
    pub fn site_address(&self, link: &str) -> String {
        format!(
            "../../index.html{link}{}lang={}",
            if link.contains('?') { '&' } else { '?' },
            self.lang.tag()
        )
    }

    /// A dialog for each term that was used, so that its meaning is one tap away.
    pub fn definitions(&mut self) -> String {
        let used = std::mem::take(&mut self.used);
        let close = say!(self.lang, "Close");
        let terms: Vec<_> =
            self.glossary.iter().filter(|[anchor, ..]| used.contains(anchor)).cloned().collect();
        let dialog = |[anchor, name, definition]: [String; 3]| {
            let (name, definition) = (escape(&name), self.blocks(&definition).unwrap_or_default());
            format!(
                "<dialog id=\"term-{anchor}\" aria-label=\"{name}\"><div class=\"sheet\">\
                 <h2>{name}</h2>{definition}<button class=\"button\">{close}</button></div>\
                 </dialog>"
            )
        };
        terms.into_iter().map(dialog).collect()
    }
}

pub fn escape(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('"', "&quot;")
}

/// `nim`, from `1-nim`.
pub fn without_number(stem: &str) -> &str {
    stem.trim_start_matches(|first: char| first.is_ascii_digit()).trim_start_matches('-')
}

/// What comes before the first heading of this level, then each heading with what follows it.
pub fn sections<'a>(text: &'a str, mark: &str) -> Vec<&'a str> {
    let (mut sections, mut start, mut at, mut is_code) = (Vec::new(), 0, 0, false);
    for line in text.split_inclusive('\n') {
        is_code ^= line.starts_with("```");
        if line.starts_with(mark) && !is_code {
            sections.push(&text[start..at]);
            start = at;
        }
        at += line.len();
    }
    sections.push(&text[start..]);
    sections
}

/// A section's heading, and the rest.
pub fn titled<'a>(section: &'a str, mark: &str) -> Result<(&'a str, &'a str)> {
    let titled = section
        .trim_start()
        .strip_prefix(mark)
        .with_context(|| format!("it must start with a heading: {mark}…"))?;
    Ok(titled.split_once('\n').unwrap_or((titled, "")))
}
