//! One assignment's pages, put together.

use plyground_coding::Halt;
use plyground_homework::{Markbook, Marks, Sealed, Table};
use plyground_model::{HomeworkPage, ItemPage, Stage};
use plyground_play::{Shell, StudyScreens};
use plyground_ui::cards;
use plyground_words::say;
use std::rc::Rc;
use yew::prelude::*;

use super::editor::Editor;
use super::inbox::Inbox;
use super::{answer, marks, paper};
use crate::code::python::{self, Python};
use crate::code::task::use_task;
use crate::homework::book::{self, Open, use_book};
use crate::homework::{page, words};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub shell: Shell,
    pub page: ItemPage,
    pub screens: StudyScreens,
}

#[function_component]
pub fn Teacher(Props { shell, page, screens }: &Props) -> Html {
    let (lang, open) = (shell.lang, use_book::<Markbook>(shell, &page.id));
    let is_marking = matches!(page.stage, Some(Stage::Mark | Stage::Mistake));
    let (found, halt) = use_marks(open.clone().filter(|_| is_marking), page.of);
    let Some(open) = open else {
        return page::refusal(shell, say!(lang, "This assignment has been deleted."));
    };
    let table = Table::new(&open.book, &found);
    if let Some(answer) = answer::view(shell, screens, &open, &table, page) {
        return answer;
    }

    let content = match page.stage {
        None => html! { <Editor shell={shell.clone()} open={open.clone()}/> },
        Some(_) if open.book.assignment.tasks.is_empty() => {
            html! { <p>{say!(lang, "It has no task yet.")}</p> }
        }
        Some(Stage::Send) => send(shell, &open),
        Some(Stage::Print) => paper::view(&open.book.assignment, lang),
        Some(Stage::Mark | Stage::Mistake) => html! {
            <>
                <Inbox {lang} open={open.clone()}/>
                {halt.map(|halt| html! { <p class="error" role="alert">{python::explain(&halt, lang)}</p> })}
                {marks::view(shell, &open, &table)}
            </>
        },
    };
    let parts = [
        (None, say!(lang, "Set")),
        (Some(Stage::Send), say!(lang, "Send")),
        (Some(Stage::Print), say!(lang, "Print")),
        (Some(Stage::Mark), say!(lang, "Mark")),
    ];
    let (goer, id) = (shell.clone(), open.id.clone());
    let onpart = move |stage| book::go(&goer, HomeworkPage::item(&id, stage));
    page::frame(
        words::title(&open.book.assignment, lang),
        html! { <>{cards::parts(&parts, page.stage, onpart.into(), lang)}{content}</> },
    )
}

/// Marks each hand-in as it comes, or `only` one. What has been worked out stays while the assignment is open.
#[hook]
fn use_marks(open: Option<Open<Markbook>>, only: Option<u32>) -> (Rc<Marks>, Option<Halt>) {
    let (found, task) = (use_state(<(Rc<Marks>, Option<Halt>)>::default), use_task());
    let known = found.clone();
    use_effect_with((open.map(|it| it.book), only), move |(book, only)| {
        let (Some(book), only, mut marks) = (book.clone(), *only, Marks::clone(&known.0)) else {
            return;
        };
        task.start(async move {
            let halt = marks.update(&Python::silent(), &book, only).await.err();
            known.set((marks.into(), halt));
        });
    });
    (*found).clone()
}

fn send(shell: &Shell, open: &Open<Markbook>) -> Html {
    let (lang, assignment) = (shell.lang, &open.book.assignment);
    let line = say!(
        lang,
        "Give the class this link, its QR code or its file. It holds no answers. If you change the assignment, \
         send it again."
    );
    let (set, title) = (HomeworkPage::Set(assignment.seal()), words::title(assignment, lang));
    html! {
        <>
            <p>{line}</p>
            {page::ways(set.clone(), title.clone(), title, lang)}
            <a class="button" href={book::href(shell, set)} target="_blank">{say!(lang, "Try it as a pupil")}</a>
        </>
    }
}
