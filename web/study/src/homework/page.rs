//! What the pages of homework have in common.

use plyground_homework::{Assignment, Task};
use plyground_model::HomeworkPage;
use plyground_play::{Shell, Ways, browser, thumbnail};
use plyground_ui::export::download;
use plyground_ui::{Button, Icon, calendar};
use plyground_words::{Lang, count, say};
use yew::prelude::*;

use super::{book, words};
use crate::games;

pub fn frame(title: String, content: Html) -> Html {
    html! { <main class="homework"><h1 class="not-printed">{title}</h1>{content}</main> }
}

/// A page that only says what has gone wrong.
pub fn refusal(shell: &Shell, line: String) -> Html {
    let (lang, href) = (shell.lang, book::href(shell, HomeworkPage::Start));
    let back = html! { <a class="button" {href}>{say!(lang, "All homework")}</a> };
    frame(
        say!(lang, "Homework"),
        html! { <><p class="error" role="alert">{line}</p><div class="presets">{back}</div></> },
    )
}

/// Its date, its kind and its instructions.
pub fn brief(assignment: &Assignment, lang: Lang) -> Html {
    let due = assignment
        .due()
        .map(|date| calendar::day(date, lang))
        .map(|day| say!(lang, "Due on {day}."));
    let kind = match assignment.is_test {
        true => say!(lang, "A test: no checks or hints, and one try at each game."),
        false => say!(lang, "Practice: you can check your answers, and try again."),
    };
    html! { <><p class="note">{due}{" "}{kind}</p><p class="instructions">{&assignment.instructions}</p></> }
}

pub fn points(points: u32, lang: Lang) -> String {
    count!(lang, points.into(), "{count} point", "{count} points")
}

/// A line of a list of tasks. A task that is drawn for each pupil would have a misleading picture.
pub fn task(task: &Task, has_a_picture: bool, more: Html, lang: Lang) -> Html {
    let snapshot = task.snapshot().filter(|_| has_a_picture);
    let picture = snapshot.map(|it| thumbnail(&it, games::picture(&it, lang), lang));
    html! { <li class="card homework-task">{picture}<div><b>{words::task(task, lang)}</b>{more}</div></li> }
}

/// A link to send: copied, as a QR code, or as a file that holds it under a heading.
pub fn ways(page: HomeworkPage, heading: String, file: String, lang: Lang) -> Html {
    let text = format!("{heading}\n{}\n", browser::address::absolute(Some(&page.link())));
    let name = file.replace(|it: char| !it.is_alphanumeric(), "-") + ".txt";
    let save = Button::new(say!(lang, "Save it as a file")).icon(Icon::Save);
    html! {
        <section class="card panel">
            <Ways {lang} link={page.link()} message="">
                {save.on_press((move |()| drop(download(&name, "text/plain", &text))).into())}
            </Ways>
        </section>
    }
}

/// A field that reports each key, and keeps its own text meanwhile.
pub fn field(
    id: &'static str,
    label: String,
    kind: &'static str,
    value: String,
    most: usize,
    oninput: Callback<String>,
) -> Html {
    let (oninput, maxlength) = (oninput.reform(plyground_ui::typed), most.to_string());
    let input = match kind {
        "lines" => html! { <textarea {id} rows="3" {value} {maxlength} {oninput}/> },
        _ => html! { <input {id} type={kind} {value} {maxlength} {oninput} autocomplete="off"/> },
    };
    html! { <div class="setting"><label for={id}>{label}</label>{input}</div> }
}
