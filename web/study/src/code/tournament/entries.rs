//! Gathering the programs, from files and from links.

use plyground_coding::{Program, Tournament};
use plyground_engine::{Error, Link};
use plyground_model::Snapshot;
use plyground_model::view::Source;
use plyground_ui::files::{files_button, read_text, use_dropped_files};
use plyground_ui::kept::use_kept;
use plyground_ui::{Button, Icon, cards, typed};
use plyground_words::{Lang, count, explain, say};
use wasm_bindgen_futures::spawn_local;
use web_sys::File;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub lang: Lang,
    pub programs: Vec<Program>,
    /// The one in the editor.
    pub own: Option<Source>,
    pub onadd: Callback<Vec<Program>>,
    pub onremove: Callback<String>,
}

/// A name, and its program or what is wrong with it.
type Entry = (String, Result<Source, String>);

#[function_component]
pub fn Entries(Props { lang, programs, own, onadd, onremove }: &Props) -> Html {
    let (lang, pasted, refused) =
        (*lang, use_kept("pasted links", String::new), use_kept("refused entries", Vec::new));
    let enter = {
        let (onadd, refused, room) = (
            onadd.clone(),
            refused.setter(),
            Tournament::MOST_PROGRAMS.saturating_sub(programs.len()),
        );
        Callback::from(move |entries: Vec<Entry>| {
            let (mut taken, mut complaints) = (Vec::new(), Vec::new());
            for (name, source) in entries {
                let most = Tournament::MOST_PROGRAMS;
                match source {
                    Ok(_) if taken.len() == room => {
                        complaints.push(say!(lang, "{name}: a tournament takes {most} programs."))
                    }
                    Ok(source) => taken.push(Program::new(&name, source.text())),
                    Err(why) => complaints.push(say!(lang, "{name}: {why}")),
                }
            }
            refused.set(complaints);
            onadd.emit(taken);
        })
    };
    let onfiles = enter.clone();
    let onfiles = Callback::from(move |files| {
        let enter = onfiles.clone();
        spawn_local(async move { enter.emit(from_files(files, lang).await) });
    });
    use_dropped_files(onfiles.clone());

    let own = own.clone().map(|source| {
        let add = enter.reform(move |()| vec![(say!(lang, "Mine"), Ok(source.clone()))]);
        Button::new(say!(lang, "Add mine")).on_press(add)
    });
    let (text, clear, set) = ((*pasted).clone(), pasted.setter(), pasted.setter());
    let add_links = enter.reform(move |()| {
        let entries = from_links(&text, lang);
        if entries.iter().all(|(_, source)| source.is_ok()) {
            clear.set(String::new());
        }
        entries
    });
    let listed = programs.iter().map(|Program { name, source }| {
        let (removed, label) = (name.clone(), say!(lang, "Remove {name}"));
        let remove = Button::new(label).icon(Icon::Close).class("quiet icon-only");
        html! {
            <li key={name.clone()}>
                <details><summary>{name}</summary><pre class="quoted-code">{source}</pre></details>
                {remove.on_press(onremove.reform(move |()| removed.clone()))}
            </li>
        }
    });
    let label = say!(lang, "Or paste links, one to a line, each after a name");
    let content = html! {
        <>
            <div class="presets filled">{files_button(say!(lang, "Add files"), onfiles)}{own}</div>
            <textarea rows="2" value={(*pasted).clone()} placeholder={label.clone()} aria-label={label}
                spellcheck="false" oninput={move |event| set.set(typed(event))}/>
            {(!pasted.trim().is_empty()).then(|| Button::new(say!(lang, "Add the links")).on_press(add_links))}
            <div role="alert">{for refused.iter().map(|line: &String| html! { <p class="error">{line}</p> })}</div>
            <ul class="entries">{for listed}</ul>
        </>
    };
    cards::card(
        "",
        count!(lang, programs.len() as u64, "{count} program", "{count} programs"),
        content,
    )
}

async fn from_files(files: Vec<File>, lang: Lang) -> Vec<Entry> {
    let mut entries = Vec::new();
    for file in files {
        let source =
            read_text(&file).await.and_then(|text| Source::read(&text).map_err(Error::from));
        let name = file.name();
        let name = name.rsplit_once('.').map_or(&*name, |(stem, _)| stem).to_owned();
        entries.push((name, source.map_err(|error| explain(&error, lang))));
    }
    entries
}

/// A link's name is the text before it, on its own line or else on the last line that has any.
fn from_links(text: &str, lang: Lang) -> Vec<Entry> {
    let (mut entries, mut name) = (Vec::new(), Vec::new());
    for line in text.lines().filter(|line| !line.trim().is_empty()) {
        let mut words = Vec::new();
        for word in line.split_whitespace() {
            if !word.contains("#/") {
                words.push(word);
                continue;
            }
            let name = if words.is_empty() {
                std::mem::take(&mut name)
            } else {
                std::mem::take(&mut words)
            }
            .join(" ");
            let (name, number) =
                (name.trim_end_matches([':', ',', ';', '-', ' ']), entries.len() + 1);
            let name = if name.is_empty() { say!(lang, "Link {number}") } else { name.to_owned() };
            entries.push((name, from_link(word, lang)));
        }
        name = words;
    }
    if entries.is_empty() {
        entries.push((say!(lang, "This text"), Err(say!(lang, "It holds no link to Plyground."))));
    }
    entries
}

fn from_link(address: &str, lang: Lang) -> Result<Source, String> {
    let link = Link::parse(address.trim_end_matches(|it: char| !it.is_alphanumeric()))
        .map_err(|it| explain(&it, lang))?;
    // Every link that the site writes ends with its version.
    if link.get("v").is_none() && link.get("program").is_some() {
        return Err(say!(lang, "The link has been cut short."));
    }
    Snapshot::read(&link)
        .and_then(|it| it.view.code.program)
        .ok_or_else(|| say!(lang, "The link holds no program."))
}
