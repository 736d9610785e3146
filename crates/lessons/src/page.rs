//! What every page of the lessons has round its content.

use plyground_catalogues::typeset;
use plyground_words::{Lang, say};

use crate::markdown::{Renderer, escape};

const POLICY: &str = "default-src 'none'; script-src 'self'; worker-src 'self'; connect-src \
    'self'; style-src 'self'; font-src 'self'; img-src 'self'; frame-src 'self'; manifest-src \
    'self'; base-uri 'none'; form-action 'none'";

pub struct Page {
    pub name: String,
    pub is_translated: bool,
    title: String,
    body: String,
}

impl Page {
    pub fn new(name: &str, title: &str, body: String) -> Self {
        Self { name: name.to_owned(), is_translated: false, title: title.to_owned(), body }
    }

    /// A page to read or to print.
    pub fn article(name: &str, title: &str, body: &str, renderer: &mut Renderer) -> Self {
        let (heading, print) =
            (escape(&typeset(title, renderer.lang.tag())), say!(renderer.lang, "Print"));
        let body = format!(
            "<main class=\"article\"><header><h1>{heading}</h1><button class=\"button\" \
             id=\"print\">{print}</button></header>{body}</main>"
        );
        Self::new(name, title, body + &renderer.definitions())
    }

    pub fn html(&self, lang: Lang, head: &str) -> String {
        let other = lang.next();
        let (tag, other_tag, other_name) = (lang.tag(), other.tag(), other.name());
        let (twin, body) = (if self.is_translated { &self.name } else { "index" }, &self.body);
        let title = escape(&self.title);
        let head = head.replace("ROOT/", "../../").replace("TITLE", &title);
        let [lessons, glossary, projector] =
            [say!(lang, "Lessons"), say!(lang, "Glossary"), say!(lang, "Projector")];
        format!(
            r##"<!doctype html>
<html lang="{tag}">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="{POLICY}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title} · Plyground</title>
{head}
</head>
<body id="app">
<header class="top">
<a class="logo" href="../../index.html#/?lang={tag}"><span>Ply</span>ground</a>
<div class="tools">
<a class="button quiet" href="index.html">{lessons}</a>
<a class="button quiet" href="glossary.html">{glossary}</a>
<a class="button quiet" id="language" href="../{other_tag}/{twin}.html" lang="{other_tag}">{other_name}</a>
<button class="button quiet project" id="projector" aria-pressed="false">{projector}</button>
</div>
</header>
{body}
</body>
</html>
"##
        )
    }
}
