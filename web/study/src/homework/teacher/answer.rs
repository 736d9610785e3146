//! One pupil's answer to one task, at its first mistake.

use plyground_homework::{Markbook, Ruling, Table};
use plyground_model::{HomeworkPage, ItemPage, Stage};
use plyground_play::{Shell, StudyScreens};
use plyground_ui::{Button, Icon, typed};
use plyground_words::{Lang, say};
use yew::prelude::*;

use super::inbox::rule;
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
    let lang = shell.lang;
    let (number, place) = (page.of?, page.task? - 1);
    let row = table.rows.iter().find(|row| row.number == number)?;
    let task = open.book.assignment.tasks.get(place)?;
    let cell = &row.cells[place];
    let drawn = cell.task?.to_owned();
    let so_far = cell.link(task.activity()?)?;

    let is_named = page.stage != Some(Stage::Mistake);
    let remark = cell.mark.map(|it| words::remark(&it.remark, false, lang));
    let title =
        Vec::from_iter(is_named.then(|| row.hand_in.name.clone()).into_iter().chain(remark))
            .join(" · ");
    let back =
        (book::href(shell, HomeworkPage::item(&open.id, Some(Stage::Mark))), say!(lang, "Marks"));

    let task_key = open.book.assignment.key(task);
    let onshare = open.setter(move |book, share: Option<f64>| {
        let changed = book.changed.entry(number).or_default();
        match share {
            Some(share) => changed.insert(task_key, share),
            None => changed.remove(&task_key),
        };
    });
    let (goer, marks) = (shell.clone(), HomeworkPage::item(&open.id, Some(Stage::Mark)));
    let leave_out =
        rule(open, vec![number], Ruling::LeftOut).reform(move |()| book::go(&goer, marks.clone()));
    let bin =
        Button::new(say!(lang, "Leave this hand-in out")).icon(Icon::Bin).class("quiet icon-only");
    let key = format!("{number} {so_far}");
    Some(html! {
        <><TaskScreen {key} shell={shell.clone()} screens={screens.clone()} task={drawn} {so_far}
            is_test=false {back} {title}>
            if is_named {
                <Points {lang} points={cell.points} most={task.points} {onshare}/>
                {bin.on_press(leave_out)}
            }
        </TaskScreen></>
    })
}

#[derive(Properties, PartialEq)]
struct PointsProps {
    lang: Lang,
    points: Option<f64>,
    most: u32,
    /// An empty field gives none, which goes back to the engine's mark.
    onshare: Callback<Option<f64>>,
}

/// A mark is saved as it is typed.
#[function_component]
fn Points(&PointsProps { lang, points, most, ref onshare }: &PointsProps) -> Html {
    let points = points.map(|it| lang.decimal(&it.to_string())).unwrap_or_default();
    let text = use_state(|| points.clone());
    let share_of = move |text: &str| {
        let points: f64 = text.trim().replace(',', ".").parse().ok()?;
        (0.0..=f64::from(most)).contains(&points).then(|| points / f64::from(most.max(1)))
    };
    let is_refused = move |text: &str| !text.trim().is_empty() && share_of(text).is_none();
    let (set, onshare) = (text.setter(), onshare.clone());
    let oninput = move |event| {
        let text = typed(event);
        if !is_refused(&text) {
            onshare.emit(share_of(&text));
        }
        set.set(text);
    };
    let refusal = is_refused(&text).then(|| say!(lang, "From 0 to {most}. It is still {points}."));
    html! {
        <>
            {refusal.map(|it| html! { <span class="error" role="alert">{it}</span> }).unwrap_or_default()}
            <label class="given-points">
                <input value={(*text).clone()} placeholder={points} inputmode="decimal" {oninput}
                    aria-label={say!(lang, "Points")}/>
                {format!(" /{most}")}
            </label>
        </>
    }
}
