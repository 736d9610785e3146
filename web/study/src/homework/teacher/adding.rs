//! Where “Add to homework” leads: which assignment is it for?

use plyground_homework::{Assignment, Book, Markbook, Task, Unfit};
use plyground_model::{HomeworkPage, World};
use plyground_play::Shell;
use plyground_play::browser::Browser;
use plyground_ui::Button;
use plyground_words::say;
use yew::prelude::*;

use crate::code::python::Python;
use crate::code::task::use_task;
use crate::homework::{book, page, words};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub shell: Shell,
    /// Its link.
    pub activity: String,
}

#[function_component]
pub fn AddTask(Props { shell, activity }: &Props) -> Html {
    let (lang, made, work) = (shell.lang, use_state(|| None::<Result<Task, Unfit>>), use_task());
    let set = made.setter();
    use_effect_with(activity.clone(), move |link| {
        let link = link.clone();
        work.start(async move {
            set.set(Some(Task::new(&Python::silent(), &link, Browser.fresh_seed()).await))
        });
    });
    let task = match &*made {
        None => {
            return page::frame(
                say!(lang, "Add to homework"),
                html! { <p class="late">{say!(lang, "Dealing…")}</p> },
            );
        }
        Some(Err(why)) => return page::refusal(shell, words::unfit(why, lang)),
        Some(Ok(task)) => task,
    };
    let (adder, added) = (shell.clone(), task.clone());
    let add = Callback::from(move |id: Option<String>| {
        let new = || {
            book::add(&adder, &Markbook::new(Assignment::new(Browser.fresh_seed(), String::new())))
        };
        let id = id.unwrap_or_else(new);
        Markbook::change(&Browser, &id, |book| book.assignment.add(added.clone()));
        book::go(&adder, HomeworkPage::item(&id, None));
    });
    let known = Markbook::all(&Browser).into_iter().map(|(item, book)| {
        let (title, has_room) = (
            words::title(&book.assignment, lang),
            book.assignment.tasks.len() < Assignment::MOST_TASKS,
        );
        Button::new(say!(lang, "Add it to “{title}”"))
            .enabled(has_room)
            .on_press(add.reform(move |()| Some(item.id.clone())))
    });
    let content = html! {
        <>
            <ul>{page::task(task, true, Html::default(), lang)}</ul>
            {for known}
            {Button::new(say!(lang, "Start a new assignment with it")).on_press(add.reform(|()| None))}
        </>
    };
    page::frame(say!(lang, "Add to homework"), content)
}
