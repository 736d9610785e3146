//! The part, put together.

use std::rc::Rc;

use plyground_coding::{Halt, Invocation, Runner, Search, Verdict, follow, ladder};
use plyground_model::view::{CodeView, Exercise, Tab};
use plyground_model::{Action, Printed};
use plyground_play::Shell;
use plyground_ui::diagram::Canvas;
use plyground_ui::stepper::{Steps, use_stepper};
use plyground_ui::{Button, cards, transport};
use plyground_words::{Lang, say};
use yew::prelude::*;

use super::drawing::{Drawing, Node, Walk};
use super::words;
use crate::code::board;
use crate::code::console::use_console;
use crate::code::python::{self, Readiness};
use crate::code::task::use_task;
use crate::listing::Listing;
use crate::subject::Subject;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub shell: Shell,
    pub subject: Subject,
    pub view: CodeView,
    pub source: String,
    pub readiness: Readiness,
    /// A check's case that the reader has just asked to see, in place of the position on screen.
    pub case: Option<Invocation>,
}

#[function_component]
pub fn Calls(props: &Props) -> Html {
    let Props { shell, subject, view, source, readiness, case } = props;
    let (lang, task, console) = (shell.lang, use_task(), use_console());
    let invocation = case.clone().unwrap_or_else(|| ladder::search(view.exercise, &**subject));
    // With the program that it is of.
    let found = use_state(|| None::<(Result<Rc<Search>, Halt>, String)>);
    let onrun = {
        let (task, console, found) = (task.clone(), console.clone(), found.setter());
        let (source, invocation, must_cut) =
            (source.clone(), invocation.clone(), view.exercise == Some(Exercise::AlphaBeta));
        Callback::from(move |()| {
            let (python, found, source, invocation) =
                (console.python(), found.clone(), source.clone(), invocation.clone());
            console.clear();
            task.start(async move {
                let search =
                    follow(&python, &mut Runner::new(&python, &source, 1), &invocation, must_cut)
                        .await;
                found.set(Some((search.map(Rc::new), source)));
            });
        })
    };
    let run_at_once = onrun.clone();
    use_effect_with(case.clone(), move |case| case.iter().for_each(|_| run_at_once.emit(())));

    let found = found
        .as_ref()
        .filter(|(_, about)| about == source && !task.is_running())
        .map(|(found, _)| found);
    let search =
        found.and_then(|it| it.as_ref().ok()).filter(|search| search.invocation == invocation);
    let drawn = search.filter(|search| search.verdict != Verdict::NoSearch);
    let steps = drawn.map(|search| Rc::new(Walk(search.clone())) as Rc<dyn Steps>);
    let last = steps.as_ref().map_or(0, |steps| steps.last());
    let at = view
        .step
        .map(|step| step as usize - 1)
        .or(drawn.and_then(|it| first_difference(it)))
        .unwrap_or(last)
        .min(last);
    let onstep = shell.setter(|view, at: usize| view.code.step = Some(at as u32 + 1));
    let stepper = use_stepper(steps, at, onstep.clone());

    let headline = match (found, search) {
        _ if let Some(headline) = readiness.headline(lang) => headline,
        _ if task.is_running() => cards::headline(
            "thinking",
            say!(lang, "Running…"),
            "",
            Some(Button::new(say!(lang, "Stop")).on_press(task.stopper())),
        ),
        (Some(Err(halt)), _) => python::halted(halt, lang),
        (_, Some(search)) => {
            let (mood, heading, line) = words::verdict(search, lang);
            let show = first_difference(search).filter(|&step| step != at).map(|step| {
                Button::new(say!(lang, "Show me")).on_press(onstep.reform(move |()| step))
            });
            cards::headline(mood, heading, line, show)
        }
        _ => cards::headline(
            "",
            say!(lang, "See your own search"),
            say!(
                lang,
                "Each call of your recursive function becomes a node. You add nothing to it."
            ),
            None,
        ),
    };
    let Some(search) = drawn else {
        let side = html! { <>{headline}{listing(source, 0, lang)}{console.view(lang)}</> };
        return cards::columns(invitation(props, &invocation, onrun, !task.is_running()), side);
    };
    let drawing = Drawing::new(search.clone(), at, lang);
    let line = search.recording.steps.get(at).map_or(0, |step| step.line);
    let side = html! { <>{headline}{moment(&drawing)}{listing(source, line, lang)}{console.view(lang)}</> };
    let work = html! { <>{tree(drawing, onstep)}{legend(shell, search)}{transport::view(&stepper, lang)}</> };
    cards::columns(work, side)
}

/// The step at which it shows.
fn first_difference(search: &Search) -> Option<usize> {
    let Verdict::Differs(finding) = &search.verdict else { return None };
    let call = &search.recording.calls[finding.call];
    Some(call.left.unwrap_or(call.entered))
}

fn invitation(
    Props { shell, subject, readiness, .. }: &Props,
    invocation: &Invocation,
    onrun: Callback<()>,
    is_idle: bool,
) -> Html {
    let (lang, call) = (shell.lang, invocation.written());
    let run = Button::new(say!(lang, "Run {call}"))
        .class("primary")
        .enabled(is_idle && *readiness == Readiness::Ready);
    let smaller = subject.search_info.example.map(|example| {
        let preset = example(lang);
        let start = shell.send(Action::Start(preset.link(subject.info().name)));
        Button::new(preset.label).class("link").on_press(start)
    });
    let position = invocation.link.as_ref().and_then(|link| board::subject_at(link, &[""; 0]));
    cards::placeholder(
        html! { <>{position.map(|it| board::view(&it, lang))}{run.on_press(onrun)}{smaller}</> },
    )
}

/// Pressing a node goes to the step at which its call returns.
fn tree(drawing: Drawing, onstep: Callback<usize>) -> Html {
    let (lang, layout, focus) =
        (drawing.lang, Rc::new(drawing.layout()), drawing.place_of(drawing.current()));
    let (search, drawing) = (drawing.search.clone(), Rc::new(drawing));
    let oncall = onstep.reform(move |call: usize| {
        search.recording.calls.get(call).map_or(0, |it| it.left.unwrap_or(it.entered))
    });
    let (told, onpick) = (drawing.clone(), oncall.reform(|name: String| name.parse().unwrap_or(0)));
    let describe = Callback::from(move |place: usize| {
        let node = &told.shown[place].0;
        let (&Node::Call(call) | &Node::Skipped(call, _)) = node;
        let onclick = oncall.reform(move |_| call);
        html! { <button type="button" class="move" {onclick}>{words::node(&told, node)}</button> }
    });
    let draw = Callback::from(move |lens| drawing.draw(&lens));
    html! { <Canvas {lang} name={say!(lang, "The calls of your search")} {layout} {draw} {describe} {focus} {onpick}/> }
}

fn legend(shell: &Shell, search: &Search) -> Html {
    let link = search
        .invocation
        .link
        .as_deref()
        .and_then(|link| board::subject_at(link, &[""; 0]))
        .map(|it| it.link());
    let ours = link.map(|mut link| {
        link.set("view", Tab::Search.print());
        search.depth.iter().for_each(|depth| link.set("depth", depth));
        let (href, label) =
            (shell.href(&link.to_string()), say!(shell.lang, "Open the engine’s search"));
        html! { <a class="button link" {href} target="_blank">{label}</a> }
    });
    let line = say!(
        shell.lang,
        "In brackets: the engine’s exact value. After a cut, yours may be only a bound."
    );
    html! { <p class="legend-line not-projected"><span>{line}</span>{ours}</p> }
}

/// What happens at this step, and the call's variables.
fn moment(drawing: &Drawing) -> Html {
    let variables =
        drawing.search.recording.steps.get(drawing.at).map(|step| step.variables.clone());
    html! {
        <section class="card panel call-moment" aria-live="polite">
            <p>{words::step(drawing)}</p>
            <p class="note"><code>{variables}</code></p>
        </section>
    }
}

fn listing(source: &str, lit: u32, lang: Lang) -> Html {
    let lines = source.lines().zip(1..).map(|(text, number)| {
        let current = (number == lit).then_some("step");
        let line = format!("{number:>3}  {text}\n");
        html! { <span class="running" aria-current={current}>{line}</span> }
    });
    html! { <Listing name={say!(lang, "Your program")} class="">{for lines}</Listing> }
}
