//! The Statistics tab: breakers side by side, over many secrets.

mod plan;
mod report;
mod secrets;

use plyground_engine::mastermind::BREAKER;
use plyground_engine::{Rules, Strategy};
use plyground_jobs::mastermind::{Series, Stats, Summary};
use plyground_words::{Lang, say};
use yew::prelude::*;

use super::{Props, pool_list};
use crate::games::Presented;
use crate::games::mastermind::keys::{FIGURES, MOST_SIDE_BY_SIDE};
use crate::play::players::strategy_name;
use crate::study;
use crate::study::figures::{self, Plot, save_csv};
use crate::study::stoppable::{Stoppable, use_stoppable};
use crate::ui::{Button, options, setting};
use plan::{Plan, chosen_strategies};
use report::{Breakdown, Report};

const GAMES: [u32; 4] = [100, 1_000, 10_000, 100_000];

#[function_component]
pub(super) fn Statistics(props: &Props) -> Html {
    let (ui, lang) = (&props.ui, props.ui.lang);
    let plan = Plan::new(&props.record, &ui.state.view);
    let (run, summaries) = use_summaries(&plan.job);
    let report = Report { plan: &plan, summaries: &summaries, lang };
    let breakdowns = report.breakdowns();

    let table = |sheet, caption| html! { <section class="card results">{figures::table(&sheet, caption)}</section> };
    let plots = breakdowns.iter().map(|it| html! { <Plot chart={it.chart()} {lang}/> });
    let below = match (plan.figure, breakdowns.first()) {
        ("guesses", _) => table(report.overview(), say!(ui.lang, "Guesses in a game")),
        (_, Some(first)) => table(first.sheet(lang), first.title()),
        (_, None) => secrets::view(props, &report),
    };
    let headline = run.headline(ui, progress(props, &report), conclusion(&report));
    let side = html! { <>{headline}{controls(props, &plan)}{saving(&report, &breakdowns)}</> };
    study::columns(html! { <>{for plots}{below}</> }, side)
}

/// A summary for each series of a job, empty until it starts. What was finished for an earlier
/// job is not played again.
#[hook]
fn use_summaries(job: &Stats) -> (Stoppable<Vec<Summary>>, Vec<Summary>) {
    let finished = use_mut_ref(Vec::<(Series, Option<u32>, Summary)>::new);
    let recall = |series: &Series| {
        let finished = finished.borrow();
        finished
            .iter()
            .find(|(it, millis, _)| it == series && *millis == job.millis)
            .map(|(.., summary)| summary.clone())
    };
    let rest = use_memo(job.clone(), |job| Stats {
        series: job.series.iter().filter(|it| recall(it).is_none()).cloned().collect(),
        millis: job.millis,
    });
    let run = use_stoppable(Some((*rest).clone()));
    let fresh: Vec<_> = rest.series.iter().zip(run.results.iter().flatten()).collect();
    for &(series, summary) in &fresh {
        if summary.planned > 0 && summary.games() == summary.planned && recall(series).is_none() {
            finished.borrow_mut().push((series.clone(), job.millis, summary.clone()));
        }
    }
    let running = |series: &Series| {
        fresh.iter().find(|(it, _)| *it == series).map(|&(_, summary)| summary.clone())
    };
    let summaries = job
        .series
        .iter()
        .map(|it| recall(it).or_else(|| running(it)).unwrap_or_default())
        .collect();
    (run, summaries)
}

fn progress(Props { record, .. }: &Props, Report { plan, summaries, lang }: &Report) -> String {
    let Some(place) = summaries.iter().position(|it| it.games() < it.planned) else {
        return String::new();
    };
    let (lang, summary) = (*lang, &summaries[place]);
    let name = strategy_name(plan.strategies[place % plan.strategies.len()], lang);
    let [games, planned] =
        [summary.games(), summary.planned].map(|count| lang.number(count.into()));
    let line = match summary.thinking {
        thinking if summary.games() == 0 && thinking > 0 => {
            format!("{name}, {}", record.work_done(thinking, lang))
        }
        _ => {
            say!(lang, "{name}, game {games} of {planned}")
        }
    };
    format!("{}/{} · {line}", place + 1, plan.job.series.len())
}

fn conclusion(Report { summaries, lang, .. }: &Report) -> (String, String) {
    let mut line = match summaries.iter().any(|summary| summary.is_sample()) {
        true => say!(
            lang,
            "A figure from a sample has a margin (±, 95%). A smaller gap than that may be noise."
        ),
        false => say!(lang, "Every secret was played once."),
    };
    if summaries.iter().any(|summary| !summary.exact) {
        line += &say!(lang, " ≈: some guesses were not exact.");
    }
    (say!(lang, "Measured"), line)
}

fn figure_name(figure: &str, lang: Lang) -> String {
    match figure {
        "guesses" => say!(lang, "Guesses in a game"),
        "turns" => say!(lang, "Codes eliminated at each guess"),
        "answers" => say!(lang, "Codes eliminated by each answer"),
        "secrets" => say!(lang, "Hardest and easiest secrets"),
        "variety" => say!(lang, "By the colours in the secret"),
        "colours" => say!(lang, "As the colours grow"),
        "pegs" => say!(lang, "As the pegs grow"),
        _ => say!(lang, "Monte Carlo: quality and time"),
    }
}

fn controls(props: &Props, plan: &Plan) -> Html {
    let (ui, lang) = (&props.ui, props.ui.lang);
    let figures = options(FIGURES.map(|figure| (figure, figure_name(figure, lang))));
    let games = ui.state.view.number("games");
    let counts = GAMES.into_iter().chain(games.filter(|games| !GAMES.contains(games)));
    let counts = counts.map(|games| (games.to_string(), lang.number(games.into())));
    let counts = options([(String::new(), say!(ui.lang, "automatic"))].into_iter().chain(counts));
    let games = games.map(|games| games.to_string()).unwrap_or_default();
    html! {
        <section class="card panel choices-first">
            {setting("figure", say!(ui.lang, "Show"), plan.figure.to_owned(), figures, ui.setter("figure", &[]))}
            {(plan.figure != "samples").then(|| strategies(props))}
            <div class="pairs">
                {setting("games", say!(ui.lang, "Games"), games, counts, ui.setter("games", &[]))}
                {pool_list(props)}
            </div>
        </section>
    }
}

/// A switch for each strategy. One more than the chart can hold takes the place of the first.
fn strategies(Props { ui, record }: &Props) -> Html {
    let chosen = chosen_strategies(record, &ui.state.view);
    let mut offered = record.rules().strategies(BREAKER);
    // These two are `random` and `worst-case` by other names.
    offered.retain(|it| chosen.contains(it) || ![Strategy::Medium, Strategy::Hard].contains(it));
    let switches = offered.into_iter().map(|strategy| {
        let is_on = chosen.contains(&strategy);
        let others =
            chosen.iter().filter(|&&other| other != strategy).chain((!is_on).then_some(&strategy));
        let names: Vec<&str> = others.map(|it| it.name()).collect();
        let list = names[names.len().saturating_sub(MOST_SIDE_BY_SIDE)..].join(",");
        let press =
            if list.is_empty() { Callback::noop() } else { ui.set(&[("strategies", &list)]) };
        Button::new(strategy_name(strategy, ui.lang)).pressed(is_on).on_press(press)
    });
    html! { <div class="presets switches" role="group" aria-label={say!(ui.lang, "Strategies")}>{for switches}</div> }
}

fn saving(report: &Report, breakdowns: &[Breakdown]) -> Html {
    let (figure, lang) = (report.plan.figure, report.lang);
    let sheets = breakdowns
        .iter()
        .map(|it| [vec![vec![figures::Figure::Words(it.title())]], it.sheet(lang)].concat());
    let sheet = match (figure, breakdowns) {
        ("guesses", _) => {
            std::iter::once(report.overview()).chain(sheets).collect::<Vec<_>>().join(&Vec::new())
        }
        (_, []) => secrets::sheet(report),
        _ => sheets.collect::<Vec<_>>().join(&Vec::new()),
    };
    let charts = breakdowns.iter().enumerate().map(|(place, it)| {
        let (label, file) = match place {
            0 => (say!(lang, "Chart (SVG)"), figure),
            _ => (say!(lang, "Times (SVG)"), "times"),
        };
        it.chart().save_button(label, file, lang)
    });
    let buttons = html! {
        <div class="presets">{save_csv(say!(lang, "Table (CSV)"), figure, sheet, lang)}{for charts}</div>
    };
    study::card("", say!(lang, "Save"), buttons)
}
