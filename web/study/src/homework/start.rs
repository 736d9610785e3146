//! The first page: all the assignments and homework on this device.

use plyground_homework::{Assignment, Book, HandIn, Markbook, Sealed, Workbook};
use plyground_model::work::Item;
use plyground_model::{HomeworkPage, World};
use plyground_play::Shell;
use plyground_play::browser::Browser;
use plyground_ui::files::{file_button, read_text, use_dropped_file};
use plyground_ui::{Button, cards};
use plyground_words::{explain, say};
use wasm_bindgen_futures::spawn_local;
use web_sys::File;
use yew::prelude::*;

use super::{book, page, words};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub shell: Shell,
}

#[function_component]
pub fn Start(Props { shell }: &Props) -> Html {
    let (lang, refusal) = (shell.lang, use_state(|| None::<String>));
    let (opener, refuse) = (shell.clone(), refusal.setter());
    let onfile = Callback::from(move |file: File| {
        let (shell, refuse) = (opener.clone(), refuse.clone());
        spawn_local(async move {
            let text = read_text(&file).await.map_err(|error| explain(&error, lang));
            let none = || say!(lang, "This file holds no whole assignment or hand-in.");
            refuse.set(
                text.and_then(|text| page_of(&text).ok_or_else(none))
                    .map(|page| book::go(&shell, page))
                    .err(),
            );
        });
    });
    use_dropped_file(onfile.clone());
    let maker = shell.clone();
    let make = move |()| {
        let id =
            book::add(&maker, &Markbook::new(Assignment::new(Browser.fresh_seed(), String::new())));
        book::go(&maker, HomeworkPage::item(&id, None));
    };
    let line = say!(
        lang,
        "Send a class some tasks as a link. Each pupil sends a link back, and it is marked here. There is no \
         account, and no server."
    );
    let content = html! {
        <>
            <p>{line}</p>
            <div class="presets">
                {Button::new(say!(lang, "New assignment")).class("primary").on_press(make.into())}
                <a class="button" href={shell.lessons("teach")}>{say!(lang, "Ready-made ones")}</a>
                {file_button(say!(lang, "Open a file"), onfile)}
            </div>
            <p class="error" role="alert">{(*refusal).clone()}</p>
            {list(shell, say!(lang, "Set by you"), Markbook::all(&Browser).into_iter().map(|(item, _)| item))}
            {list(shell, say!(lang, "To do"), Workbook::all(&Browser).into_iter().map(|(item, _)| item))}
        </>
    };
    page::frame(say!(lang, "Homework"), content)
}

fn page_of(text: &str) -> Option<HomeworkPage> {
    let set = Assignment::unseal(text).map(|it| HomeworkPage::Set(it.seal()));
    set.or_else(|_| HandIn::unseal(text).map(|it| HomeworkPage::Done(it.seal()))).ok()
}

fn list(shell: &Shell, title: String, items: impl Iterator<Item = Item>) -> Option<Html> {
    let lines = Vec::from_iter(items.filter_map(|item| {
        let (label, href) = (
            words::label(&item, shell.lang)?,
            book::href(shell, HomeworkPage::item(&item.id, None)),
        );
        let name = if item.name.is_empty() { label.name } else { item.name };
        Some(html! { <li><a class="button link" {href}>{name}</a>{" · "}{label.detail}</li> })
    }));
    (!lines.is_empty()).then(|| cards::card("", title, html! { <ul>{for lines}</ul> }))
}
