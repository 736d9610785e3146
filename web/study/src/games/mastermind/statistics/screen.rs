//! The Statistics tab, put together.

use std::rc::Rc;

use plyground_engine::mastermind::{BREAKER, Mastermind};
use plyground_engine::{Record, Rules, Strategy};
use plyground_jobs::mastermind::{Series, Stats, Summary};
use plyground_model::Named;
use plyground_model::games::mastermind::{
    MOST_SIDE_BY_SIDE, MastermindView, StatisticsView, Topic,
};
use plyground_play::players::strategy_name;
use plyground_play::{Presented, Shell};
use plyground_ui::figures::{self, Plot, save_csv};
use plyground_ui::stoppable::{Stoppable, use_stoppable};
use plyground_ui::{Button, cards, setting};
use plyground_words::{Lang, say};
use yew::prelude::*;

use super::plan::{Plan, chosen_strategies};
use super::report::{Breakdown, Report};
use super::secrets;
use crate::games::mastermind::pool::pool_list;

const GAMES: [u32; 4] = [100, 1_000, 10_000, 100_000];

#[derive(Properties, PartialEq)]
pub struct Props {
    pub shell: Shell,
    pub record: Rc<Record<Mastermind>>,
    pub view: StatisticsView,
    /// How many each strategy plays, if the reader has said.
    pub games: Option<u32>,
}

#[function_component]
pub fn Statistics(props: &Props) -> Html {
    let (shell, lang) = (&props.shell, props.shell.lang);
    let plan = Plan::new(&props.record, &props.view, props.games);
    let (run, summaries) = use_summaries(&plan.job);
    let report = Report { plan: &plan, summaries: &summaries, lang };
    let breakdowns = report.breakdowns();

    let table = |sheet, caption| {
        html! { <section class="card results below-a-chart">{figures::table(&sheet, caption)}</section> }
    };
    let plots = breakdowns.iter().map(|it| html! { <Plot chart={it.chart()} {lang}/> });
    let below = match (plan.topic, breakdowns.first()) {
        (Topic::Guesses, _) => table(report.overview(), say!(shell.lang, "Guesses in a game")),
        (_, Some(first)) => table(first.sheet(lang), first.title()),
        (_, None) => secrets::view(shell, &props.record, &report),
    };
    let headline = run.headline(progress(props, &report), conclusion(&report), lang);
    let side = html! { <>{headline}{controls(props, &plan)}{saving(&report, &breakdowns)}</> };
    cards::columns(html! { <>{for plots}{below}</> }, side)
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
    let rest = use_memo(job.clone(), |job| {
        let unplayed = job.series.iter().filter(|it| recall(it).is_none());
        Stats::new(unplayed.cloned().collect(), job.millis)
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

fn topic_name(topic: Topic, lang: Lang) -> String {
    match topic {
        Topic::Guesses => say!(lang, "Guesses in a game"),
        Topic::Turns => say!(lang, "Codes eliminated at each guess"),
        Topic::Answers => say!(lang, "Codes eliminated by each answer"),
        Topic::Secrets => say!(lang, "Hardest and easiest secrets"),
        Topic::Variety => say!(lang, "By the colours in the secret"),
        Topic::Colours => say!(lang, "As the colours grow"),
        Topic::Pegs => say!(lang, "As the pegs grow"),
        Topic::Samples => say!(lang, "Monte Carlo: quality and time"),
    }
}

fn controls(props: &Props, plan: &Plan) -> Html {
    let (shell, lang) = (&props.shell, props.shell.lang);
    let topics = Topic::ALL.iter().map(|&topic| (topic, topic_name(topic, lang)));
    let set_topic =
        shell.own_setter(|view: &mut MastermindView, it| view.statistics.topic = Some(it));
    let counts = GAMES.into_iter().chain(props.games.filter(|games| !GAMES.contains(games)));
    let counts = counts.map(|games| (Some(games), lang.number(games.into())));
    let counts = [(None, say!(lang, "automatic"))].into_iter().chain(counts);
    let set_games = shell.setter(|view, games| view.arena.games = games);
    html! {
        <section class="card panel choices-first">
            {setting("figure", say!(shell.lang, "Show"), plan.topic, topics, set_topic)}
            {(plan.topic != Topic::Samples).then(|| strategies(props))}
            <div class="pairs">
                {setting("games", say!(shell.lang, "Games"), props.games, counts, set_games)}
                {pool_list(shell, &props.record)}
            </div>
        </section>
    }
}

/// A switch for each strategy.
fn strategies(Props { shell, record, view, .. }: &Props) -> Html {
    let chosen = chosen_strategies(view);
    let mut offered = record.rules().strategies(BREAKER);
    // These two are `random` and `worst-case` by other names.
    offered.retain(|it| chosen.contains(it) || ![Strategy::Medium, Strategy::Hard].contains(it));
    let switches = offered.into_iter().map(|strategy| {
        let is_on = chosen.contains(&strategy);
        let others =
            chosen.iter().filter(|&&other| other != strategy).chain((!is_on).then_some(&strategy));
        let mut list: Vec<Strategy> = others.copied().collect();
        list.drain(..list.len().saturating_sub(MOST_SIDE_BY_SIDE));
        let press = match list.is_empty() {
            true => Callback::noop(),
            false => shell.change_own(move |it: &mut MastermindView| {
                it.statistics.strategies.clone_from(&list)
            }),
        };
        Button::new(strategy_name(strategy, shell.lang)).pressed(is_on).on_press(press)
    });
    let name = say!(shell.lang, "Strategies");
    let limit =
        say!(shell.lang, "{MOST_SIDE_BY_SIDE} at most. One more takes the place of the first.");
    html! {
        <>
            <div class="presets filled switches" role="group" aria-label={name}>{for switches}</div>
            {(chosen.len() >= MOST_SIDE_BY_SIDE).then(|| cards::note(limit))}
        </>
    }
}

fn saving(report: &Report, breakdowns: &[Breakdown]) -> Html {
    let (topic, lang) = (report.plan.topic, report.lang);
    let sheets = breakdowns
        .iter()
        .map(|it| [vec![vec![figures::Figure::Words(it.title())]], it.sheet(lang)].concat());
    let sheet = match (topic, breakdowns) {
        (Topic::Guesses, _) => {
            std::iter::once(report.overview()).chain(sheets).collect::<Vec<_>>().join(&Vec::new())
        }
        (_, []) => secrets::sheet(report),
        _ => sheets.collect::<Vec<_>>().join(&Vec::new()),
    };
    let charts = breakdowns.iter().enumerate().map(|(place, it)| {
        let (label, file) = match place {
            0 => (say!(lang, "Chart (SVG)"), topic.name()),
            _ => (say!(lang, "Times (SVG)"), "times"),
        };
        it.chart().save_button(label, file, lang)
    });
    let csv = save_csv(say!(lang, "Table (CSV)"), topic.name(), sheet, lang);
    let buttons = html! {
        <div class="presets filled">{csv}{for charts}</div>
    };
    cards::card("not-projected", say!(lang, "Save"), buttons)
}
