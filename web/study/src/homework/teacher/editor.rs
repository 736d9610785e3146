//! Setting an assignment: its words, its rules and its tasks.

use plyground_coding::ladder;
use plyground_homework::{Activity, Assignment, Markbook, Task, Unfit};
use plyground_jobs::Appraise;
use plyground_model::view::Exercise;
use plyground_model::{Date, World};
use plyground_play::Shell;
use plyground_play::browser::Browser;
use plyground_ui::kept::use_kept;
use plyground_ui::worker::{Run, use_job};
use plyground_ui::{Button, Icon, cards, checkbox, select, setting};
use plyground_words::{Lang, say};
use yew::prelude::*;

use crate::code::exercises;
use crate::code::python::Python;
use crate::code::task::use_task;
use crate::homework::book::Open;
use crate::homework::{page, words};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub shell: Shell,
    pub open: Open<Markbook>,
}

#[function_component]
pub fn Editor(props: &Props) -> Html {
    let Props { shell, open } = props;
    let (lang, assignment) = (shell.lang, &open.book.assignment);
    // With the place that it had.
    let removed = use_kept("removed task", || None::<(usize, Task)>);
    let tasks = assignment.tasks.iter().enumerate().map(|(place, task)| {
        let (remove, keep, kept) = (
            open.setter(move |book, ()| book.assignment.tasks.drain(place..=place).for_each(drop)),
            removed.setter(),
            task.clone(),
        );
        let onremove = remove.reform(move |()| keep.set(Some((place, kept.clone()))));
        page::task(task, true, tools(props, place, task, onremove), lang)
    });
    let undo = (*removed).clone().filter(|_| assignment.tasks.len() < Assignment::MOST_TASKS).map(
        |(place, task)| {
            let (forget, name) = (removed.setter(), words::task(&task, lang));
            let restore = open.setter(move |book, ()| {
                let tasks = &mut book.assignment.tasks;
                if !tasks.contains(&task) {
                    tasks.insert(place.min(tasks.len()), task.clone());
                }
            });
            Button::new(say!(lang, "Put back “{name}”"))
                .icon(Icon::Undo)
                .on_press(restore.reform(move |()| forget.set(None)))
        },
    );
    let warning = (!open.book.received.is_empty()).then(|| {
        say!(
            lang,
            "Hand-ins have come. If you change the tasks, or how they are done, you will be asked to count them."
        )
});
    html! {
        <>
            <section class="card panel">{fields(props)}</section>
            <ol class="homework-tasks">{for tasks}</ol>
            <p class="error">{warning}</p>
            {undo}
            <Adder shell={shell.clone()} open={open.clone()}/>
        </>
    }
}

fn fields(Props { shell, open }: &Props) -> Html {
    let (lang, it) = (shell.lang, &open.book.assignment);
    let title = open.setter(|book, text: String| book.assignment.title = text);
    let instructions = open.setter(|book, text: String| book.assignment.instructions = text);
    let due = open
        .setter(|book, text: String| book.assignment.due = Date::parse(&text).ok().map(|_| text));
    let asking = say!(lang, "Ask for an email or a number too, for Moodle’s grades");
    let kind = open.setter(|book, it| book.assignment.is_test = it);
    let draw = open.setter(|book, it| book.assignment.is_personal = it);
    let kinds = [
        (false, say!(lang, "Practice, with checks and hints")),
        (true, say!(lang, "A test, with neither")),
    ];
    let draws = [
        (false, say!(lang, "The same for all")),
        (true, say!(lang, "Drawn from each pupil’s name")),
    ];
    let identifier = open.setter(|book, is_on| book.assignment.asks_identifier = is_on);
    html! {
        <>
            {page::field("title", say!(lang, "Title"), "text", it.title.clone(), Assignment::LONGEST_TITLE, title)}
            {page::field("instructions", say!(lang, "Instructions"), "lines", it.instructions.clone(),
                Assignment::LONGEST_INSTRUCTIONS, instructions)}
            <div class="assignment-choices">
                {setting("kind", say!(lang, "It is"), it.is_test, kinds, kind)}
                {setting("draw", say!(lang, "The tasks are"), it.is_personal, draws,
                    draw)}
                <div class="setting">
                    <label for="due">{say!(lang, "Due on (optional)")}</label>
                    <input id="due" type="date" ~defaultValue={it.due.clone().unwrap_or_default()}
                        oninput={due.reform(plyground_ui::typed)}/>
                </div>
            </div>
            {checkbox(asking, it.asks_identifier, identifier)}
        </>
    }
}

fn tools(Props { shell, open }: &Props, place: usize, task: &Task, onremove: Callback<()>) -> Html {
    let (lang, number) = (shell.lang, place + 1);
    let points = (0..=Task::MOST_POINTS)
        .filter(|&it| it <= 20 || it % 5 == 0)
        .map(|it| (it, page::points(it, lang)));
    let set_points = open.setter(move |book, points| {
        if let Some(task) = book.assignment.tasks.get_mut(place) {
            task.points = points;
        }
    });
    let raise = open.setter(move |book, ()| {
        if let Some(pair) = book.assignment.tasks.get_mut(place.saturating_sub(1)..=place) {
            pair.reverse();
        }
    });
    let tool = |label, icon| Button::new(label).icon(icon).class("quiet icon-only");
    html! {
        <>
            <label class="unseen" for={format!("points-{number}")}>{say!(lang, "Points for task {number}")}</label>
            {select(format!("points-{number}"), task.points, points, set_points)}
            {tool(say!(lang, "Move task {number} up"), Icon::Up).enabled(place > 0).on_press(raise)}
            {tool(say!(lang, "Remove task {number}"), Icon::Bin).on_press(onremove)}
            <Winnable {lang} task={task.clone()}/>
        </>
    }
}

#[derive(Properties, PartialEq)]
struct WinnableProps {
    lang: Lang,
    task: Task,
}

/// Warns of a game that the engine knows to be lost or drawn.
#[function_component]
fn Winnable(WinnableProps { lang, task }: &WinnableProps) -> Html {
    let game = task
        .snapshot()
        .filter(|it| task.activity() == Some(Activity::Game) && !it.record.info().has_a_clock);
    let run = use_job(game.as_ref().map(|_| Appraise {
        link: task.link.clone(),
        nodes: Vec::new(),
        depth: None,
    }));
    let (Run::Done(appraisals), Some(seat)) = (run, game.and_then(|it| it.player())) else {
        return Html::default();
    };
    let is_hopeless = appraisals
        .iter()
        .filter_map(|it| it.value)
        .any(|value| if seat == 0 { value <= 0.0 } else { value >= 0.0 });
    let line =
        say!(*lang, "The pupil can win this only if the computer slips, which “best” never does.");
    html! { if is_hopeless { <p class="error">{line}</p> } }
}

#[function_component]
fn Adder(Props { shell, open }: &Props) -> Html {
    let (lang, work, unfit) = (shell.lang, use_task(), use_state(|| None::<Unfit>));
    let has_room = open.book.assignment.tasks.len() < Assignment::MOST_TASKS;
    let (book, refuse) = (open.clone(), unfit.setter());
    let add = Callback::from(move |link: String| {
        let (book, refuse) = (book.clone(), refuse.clone());
        work.start(async move {
            let task = Task::new(&Python::silent(), &link, Browser.fresh_seed()).await;
            refuse.set(task.map(|task| book.change(|book| book.assignment.add(task))).err());
        });
    });
    let button = |(name, link): (String, String)| {
        Button::new(name).enabled(has_room).on_press(add.reform(move |()| link.clone()))
    };
    let coding = Exercise::ALL.iter().map(|&it| (exercises::title(it, lang), ladder::link(it)));
    let note = say!(
        lang,
        "For your own tree, words, puzzle or position: open it, press Share, then “Add to homework”."
    );
    let content = html! {
        <>
            <div class="presets">{for presets(lang).map(button)}</div>
            <details>
                <summary>{say!(lang, "A coding exercise")}</summary>
                <div class="presets">{for coding.map(button)}</div>
            </details>
            <p class="error" role="alert">{unfit.as_ref().map(|why| words::unfit(why, lang))}</p>
            <p class="note">{note}</p>
        </>
    };
    cards::card(
        "",
        if has_room {
            say!(lang, "Add a task")
        } else {
            say!(lang, "An assignment has 30 tasks at most")
        },
        content,
    )
}

fn presets(lang: Lang) -> [(String, String); 7] {
    [
        (
            say!(lang, "A minimax tree"),
            "tree?levels=3&branching=2&view=practise&exercise=minimax".to_owned(),
        ),
        (
            say!(lang, "An alpha-beta tree"),
            format!("tree?nodes={}&view=practise", super::ready::WITH_CUTS),
        ),
        (
            say!(lang, "A tree with chance"),
            "tree?levels=2&branching=3&layers=max,chance&view=practise".to_owned(),
        ),
        (say!(lang, "A Mastermind puzzle"), "mastermind?view=puzzles".to_owned()),
        (say!(lang, "A Nim position to win"), "nim?heaps=14&seats=human,best".to_owned()),
        (say!(lang, "A game of Letters"), format!("letters?seats=human,easy&lang={}", lang.tag())),
        (say!(lang, "An attractor"), "nim?heaps=7&view=practise".to_owned()),
    ]
}
