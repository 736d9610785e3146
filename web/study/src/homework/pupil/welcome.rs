//! What an assignment's link opens: who is doing it?

use plyground_homework::{Assignment, Book, HandIn, Sealed, Workbook};
use plyground_model::HomeworkPage;
use plyground_play::Shell;
use plyground_play::browser::Browser;
use plyground_ui::kept::use_kept;
use plyground_ui::{Button, cards};
use plyground_words::{count, say};
use yew::prelude::*;

use crate::homework::{book, page, words};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub shell: Shell,
    pub sealed: String,
}

#[function_component]
pub fn Welcome(Props { shell, sealed }: &Props) -> Html {
    let (lang, name, identifier) =
        (shell.lang, use_kept("name", String::new), use_kept("identifier", String::new));
    let assignment = match Assignment::unseal(sealed) {
        Ok(assignment) => assignment,
        Err(damage) => return page::refusal(shell, words::damage(damage, lang)),
    };
    let starter = |name: &str, identifier: &str| {
        // One keyboard writes é as one character, and another as two.
        let name = String::from(js_sys::JsString::from(name).normalize("NFC"));
        let (shell, book) = (shell.clone(), Workbook::new(assignment.clone(), &name, identifier));
        Callback::from(move |()| begin(&shell, book.clone()))
    };
    let known =
        Workbook::all(&Browser).into_iter().filter(|(_, book)| book.assignment.id == assignment.id);
    let known = known.map(|(_, Workbook { name, identifier, .. })| {
        Button::new(say!(lang, "Go on as {name}")).on_press(starter(&name, &identifier))
    });

    let is_complete =
        !(name.trim().is_empty() || assignment.asks_identifier && identifier.trim().is_empty());
    let start = starter(&name, &identifier);
    let onsubmit = move |event: SubmitEvent| {
        event.prevent_default();
        if is_complete {
            start.emit(());
        }
    };
    let field = |id, label, text: &UseStateHandle<String>| {
        let set = text.setter();
        page::field(
            id,
            label,
            "text",
            (**text).clone(),
            HandIn::LONGEST_NAME,
            (move |it| set.set(it)).into(),
        )
    };
    let second_field = assignment
        .asks_identifier
        .then(|| field("identifier", say!(lang, "Your school email or number"), &identifier));
    let waits = (!is_complete).then_some("true");
    let tasks = count!(lang, assignment.tasks.len() as u64, "{count} task", "{count} tasks");
    let content = html! {
        <>
            <p>{tasks}{" · "}{page::points(assignment.points(), lang)}</p>
            {page::brief(&assignment, lang)}
            <div class="presets">{for known}</div>
            <form class="card panel" {onsubmit}>
                {field("name", say!(lang, "Your first name and surname"), &name)}
                {second_field}
                <button class="button primary" aria-disabled={waits}>{say!(lang, "Begin")}</button>
                {cards::note(say!(lang, "Your work stays on this device until you hand it in."))}
            </form>
        </>
    };
    page::frame(words::title(&assignment, lang), content)
}

/// A pupil who comes back keeps their work, and gets this version of the assignment.
fn begin(shell: &Shell, new: Workbook) {
    let id =
        match Workbook::all(&Browser).into_iter().find(|(_, book)| book.is_the_same_pupils(&new)) {
            Some((item, _)) => {
                Workbook::change(&Browser, &item.id, |book| {
                    (book.assignment, book.identifier) = (new.assignment, new.identifier)
                });
                item.id
            }
            None => book::add(shell, &new),
        };
    book::go(shell, HomeworkPage::item(&id, None));
}
