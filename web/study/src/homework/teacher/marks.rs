//! The table of pupils by tasks, its CSV, and the commonest mistakes.

use plyground_coding::Halt;
use plyground_homework::{Cell, Markbook, Remark, Row, Table, mark_program};
use plyground_model::{HomeworkPage, ItemPage, Stage};
use plyground_play::Shell;
use plyground_ui::figures::{Figure, Sheet, save_csv};
use plyground_ui::{Button, cards};
use plyground_words::{Lang, count, say};
use yew::prelude::*;

use crate::code::python::{self, Python};
use crate::code::task::use_task;
use crate::homework::book::{self, Open};
use crate::homework::words;

const MOST_MISTAKES: usize = 5;

pub fn view(shell: &Shell, open: &Open<Markbook>, table: &Table) -> Html {
    let lang = shell.lang;
    let limits = say!(
        lang,
        "Marks are worked out here, from the answers. That cannot stop a pupil from asking the engine in \
         another tab, and a date comes from the pupil’s own clock."
    );
    let cells = table
        .rows
        .iter()
        .flat_map(|row| row.cells.iter().zip(&open.book.assignment.tasks).map(move |it| (row, it)));
    let unrun =
        cells.filter(|(_, (cell, _))| cell.awaits_a_run()).map(|(row, (cell, task))| Unrun {
            hand_in: row.number,
            key: open.book.assignment.key(task),
            task: task.link.clone(),
            program: cell.answer.to_owned(),
        });
    let is_marking = table.rows.iter().flat_map(|row| &row.cells).any(|cell| cell.task.is_none());
    html! {
        <>
            if !table.rows.is_empty() {
                <Programs {lang} open={open.clone()} unrun={Vec::from_iter(unrun)}/>
                <section class="card panel not-projected">
                    {grid(shell, open, table)}
                    if is_marking {
                        <p class="late" role="status">{say!(lang, "Marking…")}</p>
                    } else {
                        {save_csv(say!(lang, "Marks (CSV)"), "marks", sheet(table, lang), lang)}
                    }
                </section>
                // Its place is kept, or its coming would make `Programs` anew and stop their run.
                {mistakes(shell, open, table).unwrap_or_default()}
            }
            <p class="note not-projected">{limits}</p>
        </>
    }
}

fn answer(shell: &Shell, open: &Open<Markbook>, stage: Stage, hand_in: u32, task: usize) -> String {
    let page = ItemPage {
        id: open.id.clone(),
        stage: Some(stage),
        task: Some(task + 1),
        of: Some(hand_in),
    };
    book::href(shell, HomeworkPage::Item(page))
}

fn figure(points: Option<f64>, lang: Lang) -> Figure {
    points
        .map_or(Figure::none(), |it| Figure::Number(lang.decimal(&it.to_string()), it.to_string()))
}

/// What the teacher should know of a row, besides its marks.
fn notes(book: &Markbook, row: &Row, lang: Lang) -> String {
    let has = |test: fn(&Cell) -> bool| row.cells.iter().any(test);
    let keys = Vec::from_iter(book.assignment.tasks.iter().map(|task| book.assignment.key(task)));
    let is_suspect = |cell: &Cell| {
        cell.mark.is_some_and(|it| matches!(it.remark, Remark::Forged(_) | Remark::Unreadable))
    };
    let notes = [
        (book.is_late(row.hand_in), say!(lang, "late")),
        (book.repeated.contains(&row.number), say!(lang, "received twice")),
        (row.has_a_twin, say!(lang, "another row may be the same pupil’s")),
        (
            keys.len() != row.hand_in.answers.len()
                || keys.iter().any(|it| !row.hand_in.answers.contains_key(it)),
            say!(lang, "another version"),
        ),
        (has(is_suspect), say!(lang, "an answer has been tampered with")),
        (has(|cell| cell.awaits_a_run()), say!(lang, "a program has not been run")),
        (has(|cell| cell.is_changed), say!(lang, "a mark has been changed")),
    ];
    Vec::from_iter(notes.into_iter().filter(|(is_so, _)| *is_so).map(|(_, note)| note)).join(", ")
}

fn heading(name: String, title: Option<String>, points: u32) -> Html {
    html! { <th scope="col" {title}>{name}<small>{format!(" /{points}")}</small></th> }
}

fn grid(shell: &Shell, open: &Open<Markbook>, table: &Table) -> Html {
    let (lang, assignment) = (shell.lang, &open.book.assignment);
    let headings = assignment.tasks.iter().zip(1..).map(|(task, number): (_, u32)| {
        heading(number.to_string(), Some(words::task(task, lang)), task.points)
    });
    let rows = table.rows.iter().map(|row| {
        let cells = row.cells.iter().enumerate().map(|(task, cell)| {
            let remark = cell.mark.map(|it| words::remark(&it.remark, false, lang));
            let (href, points) = (answer(shell, open, Stage::Mark, row.number, task), figure(cell.points, lang));
            let star = cell.is_changed.then_some("*");
            html! { <td><a class="button link" {href} title={remark}>{points.text()}{star}</a></td> }
        });
        html! {
            <tr key={row.number}>
                <th scope="row">{&row.hand_in.name}<small class="row-notes">{notes(&open.book, row, lang)}</small></th>
                {for cells}
                <td><b>{figure(row.total(), lang).text()}</b></td>
            </tr>
        }
    });
    let caption = count!(lang, table.rows.len() as u64, "{count} pupil", "{count} pupils");
    let total = heading(say!(lang, "Total"), None, assignment.points());
    html! {
        <div class="figures marks" tabindex="0" role="region" aria-label={caption.clone()}>
            <table>
                <caption>{caption}</caption>
                <thead><tr><th scope="col">{say!(lang, "Name")}</th>{for headings}{total}</tr></thead>
                <tbody>{for rows}</tbody>
            </table>
        </div>
    }
}

/// One row for each pupil and nothing else, as Moodle's import of grades wants it.
fn sheet(table: &Table, lang: Lang) -> Sheet {
    let assignment = &table.book.assignment;
    let tasks = (1..=assignment.tasks.len()).map(|number| say!(lang, "Task {number}"));
    let first = [say!(lang, "Name")]
        .into_iter()
        .chain(assignment.asks_identifier.then(|| say!(lang, "Email or number")));
    let last =
        [say!(lang, "Total"), say!(lang, "Out of"), say!(lang, "Handed in"), say!(lang, "Notes")];
    let rows = table.rows.iter().map(|row| {
        let names = [&row.hand_in.name]
            .into_iter()
            .chain(assignment.asks_identifier.then_some(&row.hand_in.identifier));
        let points = row
            .cells
            .iter()
            .map(|cell| cell.points)
            .chain([row.total(), Some(assignment.points().into())]);
        let notes = [row.hand_in.day.clone(), notes(table.book, row, lang)];
        names
            .cloned()
            .map(Figure::Words)
            .chain(points.map(|it| figure(it, lang)))
            .chain(notes.map(Figure::Words))
            .collect()
    });
    [Figure::headings(first.chain(tasks).chain(last))].into_iter().chain(rows).collect()
}

fn mistakes(shell: &Shell, open: &Open<Markbook>, table: &Table) -> Option<Html> {
    let (lang, mistakes) = (shell.lang, table.common_mistakes());
    let lines = mistakes.iter().take(MOST_MISTAKES).map(|it| {
        let (number, what) = (it.task + 1, words::remark(it.remark, open.book.assignment.is_personal, lang));
        let pupils = count!(lang, it.made_by.len() as u64, "{count} pupil", "{count} pupils");
        let href = answer(shell, open, Stage::Mistake, it.made_by[0], it.task);
        html! { <li><a class="button link" {href}>{say!(lang, "Task {number}: {what}")}</a>{" · "}{pupils}</li> }
    });
    let note = cards::note(say!(
        lang,
        "Each opens one pupil’s work, without their name. A projector shows only this list."
    ));
    (!mistakes.is_empty()).then(|| {
        cards::card(
            "",
            say!(lang, "The commonest mistakes"),
            html! { <><ol>{for lines}</ol>{note}</> },
        )
    })
}

#[derive(Clone, PartialEq)]
struct Unrun {
    hand_in: u32,
    key: u32,
    task: String,
    program: String,
}

#[derive(Properties, PartialEq)]
struct ProgramsProps {
    lang: Lang,
    open: Open<Markbook>,
    unrun: Vec<Unrun>,
}

/// Pupils' programs run only when the teacher asks.
#[function_component]
fn Programs(ProgramsProps { lang, open, unrun }: &ProgramsProps) -> Html {
    let (lang, work, halt) = (*lang, use_task(), use_state(|| None::<Halt>));
    if unrun.is_empty() {
        return Html::default();
    }
    let (open, programs, runner, stopped) =
        (open.clone(), unrun.clone(), work.clone(), halt.setter());
    let run = move |()| {
        let (open, programs, stopped) = (open.clone(), programs.clone(), stopped.clone());
        stopped.set(None);
        runner.start(async move {
            for Unrun { hand_in, key, task, program } in programs {
                match mark_program(&Python::silent(), &task, &program).await {
                    Ok(mark) => open.change(move |book| {
                        drop(book.programs.entry(hand_in).or_default().insert(key, mark))
                    }),
                    Err(halt) => return stopped.set(Some(halt)),
                }
            }
        });
    };
    let heading = count!(
        lang,
        unrun.len() as u64,
        "{count} program is still to run",
        "{count} programs are still to run"
    );
    let line = halt
        .as_ref()
        .map_or(say!(lang, "Each runs in a sandbox, and takes a few seconds."), |it| {
            python::explain(it, lang)
        });
    match work.is_running() {
        true => cards::headline(
            "thinking",
            heading,
            line,
            Some(Button::new(say!(lang, "Stop")).on_press(work.stopper())),
        ),
        false => cards::headline(
            "hint",
            heading,
            line,
            Some(Button::new(say!(lang, "Run them")).on_press(run.into())),
        ),
    }
}
