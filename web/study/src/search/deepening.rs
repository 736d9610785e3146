//! The rounds of an iterative deepening, as a table.

use plyground_jobs::{Deepen, Deepened, Depth};
use plyground_play::Shell;
use plyground_ui::cards;
use plyground_ui::worker::{Run, use_job};
use plyground_words::{Lang, say};
use std::cmp::Ordering;
use yew::prelude::*;

use super::phrases::{nodes, spell};
use crate::settings::plies;
use crate::subject::Subject;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub shell: Shell,
    pub subject: Subject,
    pub job: Deepen,
    /// That of the round whose tree is on screen.
    pub depth: u32,
}

#[function_component]
pub fn Rounds(Props { shell, subject, job, depth }: &Props) -> Html {
    let (lang, run) = (shell.lang, use_job(Some(job.clone())));
    let Run::Done(rounds) = &run else { return Html::default() };
    let row = |(round, it): (u32, &Deepened)| {
        let show = shell.change(move |view| {
            (view.search.depth, view.search.step) = (Some(Depth::Plies(round)), None)
        });
        let line = spell(it.line.iter().map(String::as_str).collect());
        html! {
            <tr aria-current={(round == *depth).then_some("true")}>
                <th scope="row">
                    <button type="button" aria-label={plies(round, lang)} onclick={show.reform(|_| ())}>{round}</button>
                </th>
                <td>{line}</td>
                <td>{subject.search_info.score(&it.value, it.exact, lang)}</td>
                <td>{lang.number(it.nodes)}</td>
                <td>{lang.number(it.unordered_nodes)}</td>
            </tr>
        }
    };
    let headings = [
        say!(lang, "Plies", context = "a narrow column"),
        say!(lang, "Best line"),
        say!(lang, "Value"),
        say!(lang, "Nodes"),
        say!(lang, "With no line"),
    ];
    let headings = headings.map(|heading| html! { <th scope="col">{heading}</th> });
    let content = html! {
        <>
            <p>{rounds.get(..*depth as usize).map(|rounds| account(rounds, lang))}</p>
            <table class="rounds-table">
                <thead><tr>{for headings}</tr></thead>
                <tbody>{for (1..).zip(rounds).map(row)}</tbody>
            </table>
        </>
    };
    cards::card("takes-the-rest", say!(lang, "Depth after depth"), content)
}

/// What the last of these rounds has cost, and saved.
fn account(rounds: &[Deepened], lang: Lang) -> String {
    let [earlier @ .., last] = rounds else { return String::new() };
    if earlier.is_empty() {
        return say!(
            lang,
            "The first round has no line to follow. Each later one tries the last best line first."
        );
    }
    let repeats = nodes(earlier.iter().map(|round| round.nodes).sum(), lang);
    let gap = nodes(last.nodes.abs_diff(last.unordered_nodes), lang);
    match last.nodes.cmp(&last.unordered_nodes) {
        Ordering::Less => {
            say!(lang, "The earlier rounds cost {repeats}. Trying their line first saves {gap}.")
        }
        Ordering::Equal => say!(
            lang,
            "The earlier rounds cost {repeats}. Trying their line first saves nothing here."
        ),
        Ordering::Greater => say!(
            lang,
            "The earlier rounds cost {repeats}. Their line misleads, and costs {gap} more."
        ),
    }
}
