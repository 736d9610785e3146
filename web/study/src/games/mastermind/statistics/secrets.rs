//! The hardest and the easiest secrets, each a link to its game.

use plyground_engine::mastermind::{Mastermind, Row, Secret};
use plyground_engine::{Link, Record, Strategy};
use plyground_jobs::mastermind::Summary;
use plyground_model::games::mastermind::links;
use plyground_play::Shell;
use plyground_play::games::mastermind::words::guesses;
use plyground_play::players::strategy_name;
use plyground_ui::figures::{Figure, Sheet};
use plyground_words::{Lang, say};
use yew::prelude::*;

use super::report::Report;
use crate::games::mastermind::pieces;

pub fn view(shell: &Shell, record: &Record<Mastermind>, report: &Report) -> Html {
    let lang = shell.lang;
    let lists =
        report.plan.strategies.iter().zip(report.summaries).filter(|(_, it)| it.games() > 0).map(
            |(&strategy, summary)| {
                let list = |(title, games): (String, &[Vec<Row>])| {
                    let links = games.iter().filter_map(|rows| {
                    let href = shell.href(&game(record, strategy, rows)?.to_string());
                    let (code, length) =
                        (pieces::code(rows.last()?.guess), guesses(rows.len(), lang));
                    Some(html! { <li><a class="move secret-game" {href}>{code}{length}</a></li> })
                });
                    html! { <div><h3>{title}</h3><ul>{for links}</ul></div> }
                };
                html! {
                    <section class="secrets">
                        <h2>{strategy_name(strategy, lang)}</h2>
                        {for extremes(summary, lang).map(list)}
                        <p class="note">{caveat(summary, lang)}</p>
                    </section>
                }
            },
        );
    html! { <div class="card field-of-view">{for lists}</div> }
}

fn extremes(summary: &Summary, lang: Lang) -> [(String, &[Vec<Row>]); 2] {
    let (longest, shortest) = match summary.is_sample() {
        true => (say!(lang, "Longest games"), say!(lang, "Shortest games")),
        false => (say!(lang, "Hardest secrets"), say!(lang, "Easiest secrets")),
    };
    [(longest, &summary.longest), (shortest, &summary.shortest)]
}

fn caveat(summary: &Summary, lang: Lang) -> String {
    let (count, most) =
        (summary.distribution.last().copied().unwrap_or(0), summary.distribution.len());
    let (count, most) = (lang.number(count.into()), guesses(most, lang));
    match (summary.by_chance, summary.is_sample()) {
        (true, _) => say!(
            lang,
            "This strategy draws lots, so these games were unlucky or lucky: their secrets are \
             not the hardest or the easiest."
        ),
        (_, true) => say!(lang, "Only some secrets were played. Others may be harder or easier."),
        _ => say!(lang, "Secrets that take {most}: {count}."),
    }
}

fn game(record: &Record<Mastermind>, strategy: Strategy, rows: &[Row]) -> Option<Link> {
    // Only a careless breaker on a large board goes past this.
    let most = Mastermind::MOST_ROWS as usize;
    let mut link = links::after(record, &[]);
    Secret::Set(rows.last()?.guess).write(&mut link);
    link.set("seats", format!("human,{}", strategy.name()));
    link.set("rows", record.rules().rows().max(rows.len()).min(most));
    let guesses: Vec<String> = rows.iter().take(most).map(|row| row.guess.to_string()).collect();
    link.set("moves", guesses.join(","));
    Some(link)
}

pub fn sheet(report: &Report) -> Sheet {
    let lang = report.lang;
    let headings =
        [say!(lang, "Strategy"), say!(lang, "List"), say!(lang, "Secret"), say!(lang, "Guesses")];
    let mut sheet = vec![Figure::headings(headings)];
    for (name, summary) in report.named() {
        for (list, games) in extremes(summary, lang) {
            sheet.extend(games.iter().filter_map(|rows| {
                let words =
                    [name.clone(), list.clone(), rows.last()?.guess.to_string()].map(Figure::Words);
                Some([&words[..], &[Figure::count(rows.len() as u64, lang)]].concat())
            }));
        }
    }
    sheet
}
