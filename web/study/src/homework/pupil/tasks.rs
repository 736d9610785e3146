//! A pupil's list of tasks, and each of them.

use plyground_coding::Halt;
use plyground_homework::{Progress, Sealed, Task, Workbook};
use plyground_model::{HomeworkPage, ItemPage, Stage};
use plyground_play::{Shell, StudyScreens};
use plyground_words::{Lang, say};
use yew::prelude::*;

use super::hand_in::HandingIn;
use crate::code::python::{self, Python};
use crate::code::task::use_task;
use crate::homework::book::{self, Open, use_book};
use crate::homework::task_screen::TaskScreen;
use crate::homework::{page, words};

#[derive(Clone, Properties, PartialEq)]
pub struct Props {
    pub shell: Shell,
    pub page: ItemPage,
    pub screens: StudyScreens,
}

#[function_component]
pub fn Pupil(props: &Props) -> Html {
    let Props { shell, page, screens } = props.clone();
    let Some(open) = use_book::<Workbook>(&shell, &page.id) else {
        return page::refusal(
            &shell,
            say!(
                shell.lang,
                "This address works only on the device where it was made. To send homework, use its own link."
            ),
        );
    };
    match page
        .task
        .and_then(|number| Some((number, open.book.assignment.tasks.get(number - 1)?.clone())))
    {
        Some((number, task)) => html! { <Doing {shell} {screens} {open} {number} {task}/> },
        None if page.stage == Some(Stage::Send) => html! { <HandingIn {shell} {open}/> },
        None => list(&shell, &open),
    }
}

fn list(shell: &Shell, Open { id, book, .. }: &Open<Workbook>) -> Html {
    let (lang, assignment, name) = (shell.lang, &book.assignment, &book.name);
    let next = assignment.tasks.iter().position(|task| book.progress(task) != Progress::Answered);
    let tasks = assignment.tasks.iter().enumerate().map(|(place, task)| {
        let page = ItemPage { id: id.clone(), task: Some(place + 1), ..ItemPage::default() };
        let href = book::href(shell, HomeworkPage::Item(page));
        let (number, class) = (place + 1, classes!("button", (next == Some(place)).then_some("primary")));
        let more = html! {
            <>
                <span class="note">{page::points(task.points, lang)}{" · "}{progress(book.progress(task), lang)}</span>
                <a {class} {href}>{say!(lang, "Open task {number}")}</a>
            </>
        };
        page::task(task, !assignment.is_personal, more, lang)
    });
    let state = book.hand_in.as_ref().map(|_| match book.current_hand_in() {
        Some(_) => say!(lang, "Your hand-in is made. It counts only once you have sent it."),
        None => say!(
            lang,
            "You have changed something since your hand-in. Hand in again for it to count."
        ),
    });
    let (hand_in, class) = (
        book::href(shell, HomeworkPage::item(id, Some(Stage::Send))),
        classes!("button", next.is_none().then_some("primary")),
    );
    let other = book::href(shell, HomeworkPage::Set(assignment.seal()));
    let content = html! {
        <>
            <p><b>{name}</b>{" "}<a class="button link inline" href={other}>{say!(lang, "Not you?")}</a></p>
            {page::brief(assignment, lang)}
            <ol class="homework-tasks">{for tasks}</ol>
            <p>{state}</p>
            <a {class} href={hand_in}>{say!(lang, "Hand in")}</a>
        </>
    };
    page::frame(words::title(assignment, lang), content)
}

fn progress(progress: Progress, lang: Lang) -> String {
    match progress {
        Progress::Untouched => say!(lang, "to do"),
        Progress::Begun => say!(lang, "begun"),
        Progress::Answered => say!(lang, "✓ answered"),
    }
}

#[derive(Properties, PartialEq)]
struct DoingProps {
    shell: Shell,
    screens: StudyScreens,
    open: Open<Workbook>,
    number: usize,
    task: Task,
}

#[function_component]
fn Doing(DoingProps { shell, screens, open, number, task }: &DoingProps) -> Html {
    let (lang, drawn, work) = (shell.lang, use_state(|| None::<Result<String, Halt>>), use_task());
    let set = drawn.setter();
    use_effect_with((task.clone(), open.book.drawn_for().map(String::from)), move |asked| {
        let (task, name) = asked.clone();
        work.start(
            async move { set.set(Some(task.drawn(&Python::silent(), name.as_deref()).await)) },
        );
    });
    let link = match &*drawn {
        None => {
            return html! { <main class="apology"><p class="late" role="status">{say!(lang, "Dealing…")}</p></main> };
        }
        Some(Err(halt)) => return page::refusal(shell, python::explain(halt, lang)),
        Some(Ok(link)) => link.clone(),
    };
    let (assignment, key) = (&open.book.assignment, open.book.assignment.key(task));
    let onworked = open.setter(move |book, link| drop(book.attempts.insert(key, link)));
    let so_far = open.book.attempt(task).unwrap_or(&link).clone();
    let back = (book::href(shell, HomeworkPage::item(&open.id, None)), say!(lang, "Tasks"));
    let title = format!("{number}. {}", words::task(task, lang));
    html! {
        <TaskScreen shell={shell.clone()} screens={screens.clone()} task={link} {so_far} is_test={assignment.is_test}
            {back} {title} {onworked}/>
    }
}
