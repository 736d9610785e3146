//! The pages below `#/homework`. web/homework does the work, and docs/homework.md describes it.

mod book;
mod page;
mod pupil;
mod start;
mod task_screen;
mod teacher;
mod words;

use plyground_homework::{Book, Markbook};
use plyground_model::HomeworkPage;
use plyground_play::browser::Browser;
use plyground_play::{Shell, StudyScreens};
use yew::prelude::*;

pub use words::label;

/// `screens` draws a task, which is one of the site's own tabs.
pub fn view(shell: Shell, page: HomeworkPage, screens: StudyScreens) -> Html {
    // Another address is another page, with nothing left over from the last.
    let key = page.link().to_string();
    let content = match page {
        HomeworkPage::Start => html! { <start::Start {key} {shell}/> },
        HomeworkPage::Add(activity) => html! { <teacher::AddTask {key} {shell} {activity}/> },
        HomeworkPage::Ready(name) => html! { <teacher::Ready {key} {shell} {name}/> },
        HomeworkPage::Set(sealed) => html! { <pupil::Welcome {key} {shell} {sealed}/> },
        HomeworkPage::Done(sealed) => html! { <teacher::Delivered {key} {shell} {sealed}/> },
        HomeworkPage::Item(page) if Markbook::load(&Browser, &page.id).is_some() => {
            let key = page.id.clone();
            html! { <teacher::Teacher {key} {shell} {page} {screens}/> }
        }
        HomeworkPage::Item(page) => html! { <pupil::Pupil {key} {shell} {page} {screens}/> },
    };
    html! { <>{content}</> }
}
