//! One pupil's answer to one task, at its first mistake.

use plyground_homework::{Markbook, Table};
use plyground_model::{HomeworkPage, ItemPage, Stage};
use plyground_play::{Shell, StudyScreens};
use plyground_ui::{Button, Icon};
use plyground_words::say;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::homework::book::{self, Open};
use crate::homework::task_screen::TaskScreen;
use crate::homework::words;

/// If the page asks for one, and it has been marked.
pub fn view(
    shell: &Shell,
    screens: &StudyScreens,
    open: &Open<Markbook>,
    table: &Table,
    page: &ItemPage,
) -> Option<Html> {
    let (lang, number, place) = (shell.lang, page.of?, page.task? - 1);
    let (row, task) = (
        table.rows.iter().find(|row| row.number == number)?,
        open.book.assignment.tasks.get(place)?,
    );
    let (cell, key) = (&row.cells[place], open.book.assignment.key(task));
    let (drawn, so_far) = (cell.task?.to_owned(), cell.link(task.activity()?)?);

    let is_named = page.stage != Some(Stage::Mistake);
    let remark = cell.mark.map(|it| words::remark(&it.remark, false, lang));
    let title =
        Vec::from_iter(is_named.then(|| row.hand_in.name.clone()).into_iter().chain(remark))
            .join(" · ");
    let back =
        (book::href(shell, HomeworkPage::item(&open.id, Some(Stage::Mark))), say!(lang, "Marks"));

    // An empty field goes back to the engine's mark.
    let most = f64::from(task.points);
    let onchange = open.setter(move |book, text: String| {
        let changed = book.changed.entry(number).or_default();
        match text.trim().replace(',', ".").parse::<f64>() {
            Ok(points) if points.is_finite() => {
                _ = changed.insert(key, (points.clamp(0.0, most) * 100.0).round() / 100.0)
            }
            _ if text.trim().is_empty() => _ = changed.remove(&key),
            _ => {}
        }
    });
    let points = cell.points.map(|it| lang.decimal(&it.to_string())).unwrap_or_default();
    let (leave_out, goer, marks) = (
        open.setter(move |book, ()| _ = book.rulings.insert(number, false)),
        shell.clone(),
        open.id.clone(),
    );
    let leave_out =
        leave_out.reform(move |()| book::go(&goer, HomeworkPage::item(&marks, Some(Stage::Mark))));
    let onchange =
        onchange.reform(|event: Event| event.target_unchecked_into::<HtmlInputElement>().value());
    let bin =
        Button::new(say!(lang, "Leave this hand-in out")).icon(Icon::Bin).class("quiet icon-only");
    let key = so_far.clone();
    Some(html! {
        <><TaskScreen {key} shell={shell.clone()} screens={screens.clone()} task={drawn} {so_far}
            is_test=false {back} {title}>
            if is_named {
                <label class="given-points">
                    <input key={points.clone()} ~defaultValue={points} inputmode="decimal" {onchange}
                        aria-label={say!(lang, "Points")}/>
                    {format!(" /{}", task.points)}
                </label>
                {bin.on_press(leave_out)}
            }
        </TaskScreen></>
    })
}
