//! The exercise: mark each position of an attractor with its round.

use plyground_engine::search::Side;
use plyground_jobs::SolvedGraph;
use plyground_model::view::{GraphView, Marks, Stage, Tab};
use plyground_model::{Action, Printed, Snapshot};
use plyground_play::Shell;
use plyground_play::games::present;
use plyground_ui::diagram::glyph::side_name;
use plyground_ui::kept::use_kept;
use plyground_ui::worker::{Run, use_job};
use plyground_ui::{Button, Icon, cards, setting};
use plyground_words::{Lang, count, say};
use yew::prelude::*;

use super::drawing::Drawing;
use super::{reason, shared};
use crate::label::Label;
use crate::subject::Subject;
use crate::unaided;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub shell: Shell,
    pub subject: Subject,
    pub view: GraphView,
    pub is_unaided: bool,
    /// Whether the marks are checked as soon as they are shown.
    pub is_finished: bool,
}

#[function_component]
pub fn Practise(props: &Props) -> Html {
    let Props { shell, subject, view, is_unaided, is_finished } = props;
    let (lang, player) = (shell.lang, view.player.unwrap_or(Side::Max));
    let run = use_job(Some(shared::job(subject)));
    let round = use_kept("round to mark", || view.marks.0.values().copied().max().unwrap_or(0));
    // A verdict stands until anything that it was about changes.
    let attempt = (shared::job(subject), player, view.marks.print());
    let checked = use_kept("graph checked", || is_finished.then(|| attempt.clone()));
    let Run::Done(solved) = &run else {
        return cards::columns(shared::waiting(shell, subject, &run), Html::default());
    };

    let verdict = (*checked == Some(attempt.clone()) && !is_unaided)
        .then(|| view.marks.first_mistake(solved, player));
    let badges =
        Vec::from_iter((0..solved.joins.len()).map(|it| Some((player, *view.marks.0.get(&it)?))));
    let now = *round;
    let onpick = shell.setter(move |view, vertex| {
        if view.graph.marks.0.insert(vertex, now) == Some(now) {
            view.graph.marks.0.remove(&vertex);
        }
    });
    let check = Callback::from(move |()| checked.set(Some(attempt.clone())));
    let lit = Vec::from_iter(verdict.flatten());
    let work = html! {
        <>
            <Drawing {lang} subject={subject.clone()} solved={solved.clone()} {badges} {lit} {onpick}/>
            {shared::legend(subject, lang)}
            {buttons(props, &round, solved.joins.len() as u32, check)}
        </>
    };
    let headline = match verdict {
        None => instructions(player, now, lang),
        Some(None) => {
            let (name, size) = (side_name(player), solved.count(Some(player)) as u64);
            let line = count!(
                lang,
                size,
                "{name}’s attractor has {count} position.",
                "{name}’s attractor has {count} positions."
            );
            cards::headline("over", say!(lang, "All correct!"), line, None)
        }
        Some(Some(vertex)) if is_unfinished(solved, player, &view.marks, vertex) => {
            cards::headline(
                "hint",
                say!(lang, "Right so far"),
                say!(lang, "More positions join in the next round."),
                None,
            )
        }
        Some(Some(vertex)) => mistake(props, solved, player, vertex),
    };
    let card = if *is_unaided { unaided::card(lang) } else { choices(shell, player) };
    cards::columns(work, html! { <>{headline}{card}</> })
}

/// Whether the first mistake is only that its round has not been begun.
fn is_unfinished(solved: &SolvedGraph, player: Side, marks: &Marks, vertex: usize) -> bool {
    let last = marks.0.values().copied().max();
    last.is_some() && !marks.0.contains_key(&vertex) && solved.round(vertex, player) > last
}

fn instructions(player: Side, round: u32, lang: Lang) -> Html {
    let name = side_name(player);
    let line = match round {
        0 => say!(lang, "Press each ending that {name} has won. Then go to the next round."),
        _ => say!(lang, "Press each position that joins now. Check when no more can join."),
    };
    cards::headline("", say!(lang, "{name}’s attractor, round {round}"), line, None)
}

fn mistake(
    Props { shell, subject, view, .. }: &Props,
    solved: &SolvedGraph,
    player: Side,
    vertex: usize,
) -> Html {
    let (lang, round) = (shell.lang, solved.round(vertex, player));
    let start = match round {
        Some(round) if view.marks.0.contains_key(&vertex) => {
            say!(lang, "Wrong round: it joins in round {round}.")
        }
        Some(round) => say!(lang, "You missed it: it joins in round {round}."),
        None => say!(lang, "Wrongly marked: it never joins."),
    };
    let line = format!("{start} {}", reason::why(solved, vertex, player, lang));
    let show = shell.change(move |view| {
        view.open(Tab::Graph);
        view.graph.stage = Some(round.map_or(Stage::Solved, |round| Stage::Round(player, round)));
    });
    let title = reason::title(subject, solved, vertex, &solved.paths()[vertex], lang);
    cards::headline("refused", title, line, Some(Button::new(say!(lang, "Show me")).on_press(show)))
}

fn buttons(
    Props { shell, is_unaided, .. }: &Props,
    round: &UseStateHandle<u32>,
    most: u32,
    check: Callback<()>,
) -> Html {
    let (lang, now) = (shell.lang, **round);
    let go_to = |to: u32| {
        let set_round = round.setter();
        Callback::from(move |()| set_round.set(to))
    };
    let back = Button::new(say!(lang, "Round before"))
        .icon(Icon::Back)
        .class("icon-only")
        .enabled(now > 0);
    let next = Button::new(say!(lang, "Next round")).enabled(now < most);
    let (clear, restart) = (shell.change(|view| view.graph.marks = Marks::default()), go_to(0));
    let check = match is_unaided {
        true => unaided::finish_button(shell, check),
        false => Button::new(say!(lang, "Check")).class("primary").on_press(check),
    };
    html! {
        <div class="toolbar">
            {back.on_press(go_to(now.saturating_sub(1)))}
            {next.on_press(go_to(now + 1))}
            {check}
            {Button::new(say!(lang, "Clear")).on_press(clear.reform(move |()| restart.emit(())))}
        </div>
    }
}

fn choices(shell: &Shell, player: Side) -> Html {
    let lang = shell.lang;
    let players = [Side::Max, Side::Min].map(|side| (side, side_name(side).to_owned()));
    let set_player = shell.setter(|view, side| {
        (view.graph.player, view.graph.marks) = (Some(side), Marks::default())
    });
    let content = html! {
        <>
            <p>{say!(lang, "Press a position again to take its mark away.")}</p>
            <div class="pairs">
                {setting("attractor", say!(lang, "Whose attractor"), player, players, set_player)}
                {Button::new(say!(lang, "Watch it grow")).on_press(shell.send(Action::Open(Tab::Graph)))}
            </div>
        </>
    };
    cards::card("not-in-task", say!(lang, "The exercise"), content)
}

/// For My work.
pub fn label(snapshot: &Snapshot, lang: Lang) -> Label {
    let game = (present(&snapshot.record).listing().title)(lang);
    let marks = snapshot.view.graph.marks.0.len() as u64;
    Label {
        name: say!(lang, "Exercise: an attractor in {game}"),
        detail: count!(lang, marks, "{count} answer", "{count} answers"),
    }
}
