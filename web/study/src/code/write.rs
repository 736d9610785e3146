//! Writing a program, running it, and having it checked.

use plyground_coding::{Cause, Invocation, Runner, check};
use plyground_engine::Error;
use plyground_model::view::{CodeView, Exercise, Source};
use plyground_model::{Printed, World};
use plyground_play::Shell;
use plyground_play::browser::Browser;
use plyground_ui::export::download;
use plyground_ui::files::{file_button, read_text, use_dropped_file};
use plyground_ui::kept::use_kept;
use plyground_ui::{Button, Icon, cards};
use plyground_words::{explain, say};
use wasm_bindgen_futures::spawn_local;
use web_sys::File;
use yew::prelude::*;

use super::console::use_console;
use super::editor::Editor;
use super::exercises::Statement;
use super::ladder::{self, Ladder};
use super::python::{Python, Readiness};
use super::reference;
use super::report::Report;
use super::task::use_task;
use crate::subject::Subject;
use crate::unaided;

/// How long a program may think about one move, outside a tournament.
pub const MILLIS_PER_MOVE: u32 = 10_000;

#[derive(Clone, Properties, PartialEq)]
pub struct Props {
    pub shell: Shell,
    pub subject: Subject,
    pub view: CodeView,
    pub source: String,
    pub readiness: Readiness,
    pub is_unaided: bool,
    pub onfollow: Callback<Invocation>,
}

#[function_component]
pub fn Write(props: &Props) -> Html {
    let Props { shell, subject, view, source, readiness, is_unaided, onfollow } = props;
    let (lang, task, console) = (shell.lang, use_task(), use_console());
    // With the program that it is about.
    let report = use_kept("report", || None::<(Report, String)>);
    let progress = use_state_eq(|| None::<(usize, usize)>);
    let refusal = use_state_eq(|| None::<Error>);

    let onwritten = writer(shell, refusal.setter());
    let onfile = onwritten.clone();
    let onfile = Callback::from(move |file: File| {
        let onwritten = onfile.clone();
        spawn_local(async move { onwritten.emit(read_text(&file).await) });
    });
    use_dropped_file(onfile.clone());

    let is_ready = *readiness == Readiness::Ready;
    let start = {
        let (props, task, console) = (props.clone(), task.clone(), console.clone());
        let (report, progress) = (report.setter(), progress.setter());
        Callback::from(move |exercise: Option<Exercise>| {
            let (props, python, report, progress) =
                (props.clone(), console.python(), report.clone(), progress.clone());
            console.clear();
            progress.set(None);
            report.set(None);
            task.start(async move {
                let found = match exercise {
                    Some(exercise) => run_the_check(&python, &props, exercise, progress).await,
                    None => run(&python, &props).await,
                };
                report.set(Some((found, props.source)));
            });
        })
    };
    let checked = view.exercise.filter(|_| !is_unaided);
    let onrun = Callback::from({
        let start = start.clone();
        move |()| {
            if is_ready {
                start.emit(checked)
            }
        }
    });

    let shown = report.as_ref().filter(|_| !task.is_running());
    let marked = shown
        .filter(|(_, about)| about == source)
        .and_then(|(it, _)| it.failure()?.lines.first().copied());
    let run_class = if view.exercise.is_some() { "" } else { "primary" };
    let run = Button::new(say!(lang, "Run", context = "a program"))
        .icon(Icon::Play)
        .class(run_class)
        .enabled(is_ready);
    let check = view.exercise.map(|_| match is_unaided {
        true => unaided::finish_button(shell, Callback::noop()),
        false => Button::new(say!(lang, "Check"))
            .class("primary")
            .enabled(is_ready)
            .on_press(onrun.clone()),
    });
    let work = html! {
        <>
            <Editor {lang} text={source.clone()} {marked} is_python_ready={is_ready}
                ontyped={onwritten.reform(Ok)} {onrun}/>
            <div class="toolbar">
                {check}
                {run.on_press(start.reform(|()| None))}
                {file_button(say!(lang, "Open"), onfile)}
                {save_button(props)}
            </div>
            {console.view(lang)}
        </>
    };

    let headline = match (&*refusal, shown) {
        (Some(error), _) => {
            cards::headline("refused", say!(lang, "Not kept"), explain(error, lang), None)
        }
        _ if let Some(headline) = readiness.headline(lang) => headline,
        _ if task.is_running() => {
            let line =
                progress.map(|(passed, cases)| say!(lang, "{passed} of {cases} cases passed"));
            let stop = Button::new(say!(lang, "Stop")).on_press(task.stopper());
            cards::headline(
                "thinking",
                say!(lang, "Running…"),
                line.unwrap_or_default(),
                Some(stop),
            )
        }
        (_, Some((report, _))) => report.headline(ladder::next(shell, view.exercise), lang),
        (_, None) => invitation(props),
    };
    let onrestart = view.program.as_ref().map(|_| shell.change(|view| view.code.restart()));
    let (shell, exercise) = (shell.clone(), view.exercise);
    let side = html! {
        <>
            {headline}
            {shown.and_then(|(report, about)| report.details(about, onfollow, lang))}
            {exercise.map(|exercise| html! { <Statement {lang} {exercise} is_unaided={*is_unaided} {onrestart}/> })}
            {(!is_unaided).then(|| html! { <Ladder {shell} open={exercise} has_passed={view.has_passed}/> })}
            {reference::view(subject.info().name, lang)}
        </>
    };
    cards::columns(work, side)
}

/// Takes a new text for the program, or the reason why there is none.
fn writer(shell: &Shell, refuse: UseStateSetter<Option<Error>>) -> Callback<Result<String, Error>> {
    let write = shell.setter(|view, source| view.code.write(source));
    Callback::from(move |text: Result<String, Error>| {
        refuse.set(
            text.and_then(|text| Ok(Source::read(&text)?)).map(|source| write.emit(source)).err(),
        );
    })
}

fn invitation(Props { shell, view, .. }: &Props) -> Html {
    let lang = shell.lang;
    let (heading, line) = match view.exercise {
        Some(exercise) if view.has_passed => (
            super::exercises::title(exercise, lang),
            say!(lang, "This program has passed its check."),
        ),
        // Its statement says it all.
        Some(_) => return Html::default(),
        None => (
            say!(lang, "Your own player"),
            say!(
                lang,
                "Write choose(position), which returns a move. Nothing runs until you press Run."
            ),
        ),
    };
    cards::headline("", heading, line, None)
}

fn save_button(Props { shell, subject, view, source, .. }: &Props) -> Html {
    let name = view.exercise.map_or(subject.info().name.to_owned(), |it| it.print());
    let (file, text) = (format!("{name}.py"), format!("{}\n", source.trim_end()));
    let save = move |()| drop(download(&file, "text/x-python", &text));
    Button::new(say!(shell.lang, "Save")).icon(Icon::Save).class("icon-only").on_press(save.into())
}

async fn run(python: &Python, Props { subject, source, .. }: &Props) -> Report {
    let mut runner = Runner::new(python, source, Browser.fresh_seed()).as_main();
    match runner.choose(&**subject, MILLIS_PER_MOVE).await {
        Ok(Ok(returned)) => {
            Report::Chose { text: returned.text, link: subject.seen_by_a_program().to_string() }
        }
        Ok(Err(failure)) if matches!(failure.cause, Cause::Missing(_)) => Report::Ran,
        Ok(Err(failure)) => Report::Failed(failure),
        Err(halt) => Report::Halted(halt),
    }
}

async fn run_the_check(
    python: &Python,
    props: &Props,
    exercise: Exercise,
    progress: UseStateSetter<Option<(usize, usize)>>,
) -> Report {
    match check(python, &props.source, exercise, |passed, cases| {
        progress.set(Some((passed, cases)))
    })
    .await
    {
        Ok(Ok(cases)) => {
            // The reader may have typed on meanwhile.
            let checked = props.view.program.clone();
            props
                .shell
                .change(move |view| view.code.has_passed |= view.code.program == checked)
                .emit(());
            Report::Passed(cases)
        }
        Ok(Err(miss)) => Report::Missed(miss),
        Err(halt) => Report::Halted(halt),
    }
}
