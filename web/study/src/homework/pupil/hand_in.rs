//! Handing in: a link or a file, and all that it holds.

use plyground_homework::{Assignment, HandIn, Progress, Sealed, Workbook};
use plyground_model::HomeworkPage;
use plyground_play::Shell;
use plyground_play::browser::Browser;
use plyground_ui::{calendar, cards};
use plyground_words::{Lang, count, say};
use yew::prelude::*;

use crate::homework::book::{self, Open};
use crate::homework::{page, words};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub shell: Shell,
    pub open: Open<Workbook>,
}

#[function_component]
pub fn HandingIn(Props { shell, open }: &Props) -> Html {
    let (lang, hand_in, book) = (shell.lang, open.book.current_hand_in(), open.clone());
    use_effect_with(hand_in.is_some(), move |_| book.change(|book| book.hand_in(&Browser)));
    let Some(hand_in) = hand_in else { return Html::default() };
    let (assignment, title) = (&open.book.assignment, words::title(&open.book.assignment, lang));
    let left = assignment
        .tasks
        .iter()
        .filter(|task| open.book.progress(task) != Progress::Answered)
        .count() as u64;
    let warning = (left > 0).then(|| {
        count!(lang, left, "{count} task is not finished.", "{count} tasks are not finished.")
    });
    let back = book::href(shell, HomeworkPage::item(&open.id, None));
    let line = say!(
        lang,
        "Send this link or this file to your teacher, in your school’s usual way. Plyground sends nothing."
    );
    let heading = format!("{} – {title}", hand_in.name);
    let content = html! {
        <>
            <p class="error">{warning}</p>
            <p>{line}</p>
            {page::ways(HomeworkPage::Done(hand_in.seal()), heading, hand_in.name.clone(), lang)}
            {contents(hand_in, Some(assignment), lang)}
            <a class="button" href={back}>{say!(lang, "Back to the tasks")}</a>
        </>
    };
    page::frame(say!(lang, "Hand in"), content)
}

/// With the assignment, each answer stands under its task's name.
pub fn contents(hand_in: &HandIn, assignment: Option<&Assignment>, lang: Lang) -> Html {
    let tasks = assignment
        .into_iter()
        .flat_map(|it| it.tasks.iter().map(|task| (it.key(task), words::task(task, lang))));
    let mut tasks = Vec::from_iter(tasks.filter(|(key, _)| hand_in.answers.contains_key(key)));
    let others =
        Vec::from_iter(hand_in.answers.keys().filter(|&key| tasks.iter().all(|(it, _)| it != key)));
    tasks.extend(others.into_iter().map(|&key| (key, say!(lang, "A task"))));
    let answers = tasks.into_iter().map(|(key, name)| {
        let answer = Some(hand_in.answers[&key].clone())
            .filter(|it| !it.is_empty())
            .unwrap_or(say!(lang, "Not begun"));
        html! { <li>{name}<pre class="quoted-code">{answer}</pre></li> }
    });
    let facts = [
        &hand_in.name,
        &hand_in.identifier,
        &hand_in.title,
        &calendar::moment(u64::from(hand_in.time) * 1_000, lang),
    ];
    let facts = Vec::from_iter(facts.into_iter().filter(|it| !it.is_empty()).map(String::as_str))
        .join(" · ");
    cards::card(
        "",
        say!(lang, "All that it holds"),
        html! { <><p>{facts}</p><ol class="homework-tasks">{for answers}</ol></> },
    )
}
