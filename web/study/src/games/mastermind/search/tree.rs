//! A strategy's decision tree: a column for each guess, and a branch for each answer.

use plyground_engine::mastermind::{Answer, BREAKER, Row};
use plyground_engine::{Rules, Strategy};
use plyground_jobs::Choose;
use plyground_jobs::mastermind::{Groups, Weigh};
use plyground_model::games::mastermind::{MastermindView, links};
use plyground_play::Presented;
use plyground_play::games::mastermind::words::{codes, spaced};
use plyground_play::players::strategy_name;
use plyground_ui::reveal;
use plyground_ui::worker::{Run, use_job};
use plyground_ui::{cards, trouble};
use plyground_words::say;
use yew::prelude::*;

use super::aim::Aim;
use super::why;
use crate::games::mastermind::pieces;

/// A search that needs longer gives its best so far. `best` has a limit of its own.
const PATIENCE_MILLIS: u32 = 30_000;

#[function_component]
pub(super) fn Tree(aim: &Aim) -> Html {
    let (lang, record) = (aim.shell.lang, &aim.record);
    let name = strategy_name(aim.strategy, lang);
    let headline = cards::headline(
        "",
        say!(lang, "How “{name}” plays"),
        say!(
            lang,
            "A strategy is a tree: one guess, then a branch for each answer. Open an answer to \
             see the next guess."
        ),
        None,
    );
    let work = html! {
        <div class="card field-of-view branches"><Fork aim={aim.clone()} rows={aim.rows().to_vec()}/></div>
    };
    let settings = aim.settings(&record.rules().strategies(BREAKER), aim.strategy, String::new());
    cards::columns(work, html! { <>{why::card(aim)}{headline}{settings}</> })
}

#[derive(Properties, PartialEq)]
struct ForkProps {
    aim: Aim,
    /// The game's rows, then those of the branch so far.
    rows: Vec<Row>,
}

/// The guess after some rows, its answers, and whatever is open below them.
#[function_component]
fn Fork(ForkProps { aim, rows }: &ForkProps) -> Html {
    let (shell, record) = (&aim.shell, &aim.record);
    let link = links::after(record, rows);
    let millis = (aim.strategy != Strategy::Best).then_some(PATIENCE_MILLIS);
    let choice = use_job(Some(Choose { millis, ..Choose::new(&link, aim.strategy) }));
    let chosen = if let Run::Done(chosen) = &choice { Some(chosen) } else { None };
    let guess = chosen.and_then(|it| record.rules().shape().parse_code(it.played.as_ref()?).ok());
    let split =
        use_job(guess.map(|guess| Weigh { link: link.to_string(), guess, wants_rival: false }));
    let node = use_node_ref();
    use_effect_with((node.clone(), guess, rows.len() > aim.after), |(node, _, is_opened)| {
        if *is_opened {
            reveal(node, "header");
        }
    });

    let (content, below) = match (&choice, &split) {
        (Run::Failed(why), _) | (_, Run::Failed(why)) => (trouble::view(why, shell.lang), None),
        (Run::Done(chosen), Run::Done(weighed)) => {
            let doubt =
                (!chosen.exact).then(|| say!(shell.lang, "Not exact: too many guesses to try."));
            let doubt = doubt.map(|doubt| html! { <p class="note">{doubt}</p> });
            let (answers, below) = answers(aim, rows, &weighed.groups);
            (html! { <>{answers}{doubt}</> }, below)
        }
        (Run::Working(Some(thinking)), _) => (
            html! { <p class="note">{record.work_done(thinking.nodes, shell.lang)}{"…"}</p> },
            None,
        ),
        _ => (Html::default(), None),
    };
    let number = rows.len() + 1;
    html! {
        <>
            <section class="fork" ref={node}>
                <header><h2>{say!(shell.lang, "Guess {number}")}</h2>{guess.map(pieces::code)}</header>
                {content}
            </section>
            {below.map(|rows| html! { <Fork aim={aim.clone()} {rows}/> }).unwrap_or_default()}
        </>
    }
}

/// A button for each answer, and the rows that lead on from the one that is open.
fn answers(aim: &Aim, rows: &[Row], groups: &Groups) -> (Html, Option<Vec<Row>>) {
    let (shell, lang, guess) = (&aim.shell, aim.shell.lang, groups.guess);
    let branch = &rows[aim.after..];
    let wins = |answer: Answer| aim.record.rules().shape().wins(answer);
    let named = aim.view.branch.get(branch.len());
    let open =
        groups.sizes.iter().map(|&(answer, _)| answer).find(|it| named == Some(it) && !wins(*it));
    let lines = groups.sizes.iter().map(|&(answer, size)| {
        let bar = pieces::bar(answer, size, groups.largest(), lang);
        if wins(answer) {
            return html! { <li class="bar">{bar}<span class="sign">{"✓"}</span></li> };
        }
        let is_open = open == Some(answer);
        let path = branch.iter().map(|row| row.answer).chain((!is_open).then_some(answer));
        let path: Vec<Answer> = path.collect();
        let toggle = shell
            .change_own(move |view: &mut MastermindView| view.search.branch.clone_from(&path));
        let onclick = toggle.reform(|_| ());
        html! {
            <li><button type="button" class="bar move" aria-expanded={is_open.to_string()} {onclick}>
                {bar}<span class="sign" aria-hidden="true">{"›"}</span>
            </button></li>
        }
    });
    let (left, shown) = (codes(groups.codes(), lang), spaced(guess));
    let list = html! {
        <>
            <p class="note">{say!(lang, "{left} left")}</p>
            <ul aria-label={say!(lang, "Answers to {shown}")}>{for lines}</ul>
        </>
    };
    (list, open.map(|answer| [rows, &[Row { guess, answer }]].concat()))
}
