//! The list of the exercises. Each leads back to the reader's last program for it.

use plyground_engine::Link;
use plyground_model::view::Exercise;
use plyground_model::work::{Item, Kind};
use plyground_model::{Action, Snapshot};
use plyground_play::Shell;
use plyground_play::browser::Browser;
use plyground_words::say;
use yew::prelude::*;

use super::exercises::title;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub shell: Shell,
    pub open: Option<Exercise>,
    pub has_passed: bool,
}

struct Attempt {
    item: Item,
    exercise: Exercise,
    has_passed: bool,
}

/// The newest is first.
fn attempts() -> Vec<Attempt> {
    let programs = Item::all(&Browser).into_iter().filter(|item| item.kind == Kind::Program);
    let attempt = |item: Item| {
        let code = Snapshot::read(&Link::parse(&item.link).ok()?)?.view.code;
        Some(Attempt { item, exercise: code.exercise?, has_passed: code.has_passed })
    };
    programs.filter_map(attempt).collect()
}

fn link(shell: &Shell, exercise: Exercise, attempts: &[Attempt], content: Html) -> Html {
    let last = attempts.iter().find(|it| it.exercise == exercise).map(|it| &it.item);
    let fresh = plyground_coding::ladder::link(exercise);
    let href = shell.href(last.map_or(&fresh, |item| &item.link));
    let onclick =
        last.map(|item| shell.send(Action::Choose { item: item.id.clone() }).reform(|_| ()));
    html! { <a class="rung not-in-task" {href} {onclick}>{content}</a> }
}

/// A link to the exercise after this one.
pub fn next(shell: &Shell, open: Option<Exercise>) -> Option<Html> {
    let next = *Exercise::ALL.iter().skip_while(|&&it| Some(it) != open).nth(1)?;
    Some(html! { <Next shell={shell.clone()} exercise={next}/> })
}

#[derive(Properties, PartialEq)]
struct NextProps {
    shell: Shell,
    exercise: Exercise,
}

#[function_component]
fn Next(NextProps { shell, exercise }: &NextProps) -> Html {
    let title = title(*exercise, shell.lang);
    link(shell, *exercise, &attempts(), say!(shell.lang, "Next: {title}").into())
}

#[function_component]
pub fn Ladder(Props { shell, open, .. }: &Props) -> Html {
    let (lang, attempts) = (shell.lang, attempts());
    let rungs = Exercise::ALL.iter().map(|&exercise| {
        let has_passed = attempts.iter().any(|it| it.exercise == exercise && it.has_passed);
        let title = title(exercise, lang);
        let name = if Some(exercise) == *open {
            html! { <b>{title}</b> }
        } else {
            link(shell, exercise, &attempts, title.into())
        };
        html! { <li>{name}{has_passed.then(|| format!(" ✓ {}", say!(lang, "passed")))}</li> }
    });
    html! {
        <details class="card drawer not-in-task" open={open.is_none()}>
            <summary>{say!(lang, "Exercises")}</summary>
            <ol class="ladder">{for rungs}</ol>
        </details>
    }
}
