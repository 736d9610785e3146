//! The Compare tab, put together.

use plyground_engine::Fault;
use plyground_engine::search::{Conventions, Sampling};
use plyground_jobs::{Cell, MoveOrder};
use plyground_model::view::{CompareView, Form, Growth};
use plyground_play::Shell;
use plyground_play::players::strategy_name;
use plyground_ui::figures::{self, Plot, save_csv};
use plyground_ui::stoppable::use_stoppable;
use plyground_ui::{Button, cards, setting};
use plyground_words::{count, reason, say};
use yew::prelude::*;

use super::plan::Plan;
use super::tables::Results;
use crate::search_info::Scaling;
use crate::settings;
use crate::subject::Subject;

const SECONDS: [u32; 5] = [1, 2, 10, 60, 600];

#[derive(Properties, PartialEq)]
pub struct Props {
    pub shell: Shell,
    pub subject: Subject,
    pub view: CompareView,
    pub order: MoveOrder,
    pub conventions: Conventions,
    pub sampling: Sampling,
}

#[function_component]
pub fn Compare(Props { shell, subject, view, order, conventions, sampling }: &Props) -> Html {
    let plan = Plan::new(subject, view, *order, *conventions, *sampling);
    let run = use_stoppable(Some(plan.job.clone()));
    let waiting = || vec![vec![Cell::Waiting; plan.job.cases.len()]; plan.job.searches.len()];
    let (lang, cells) = (shell.lang, run.results.clone().unwrap_or_else(waiting));
    let results = Results {
        plan: &plan,
        cells: &cells,
        is_stopped: run.is_stopped(),
        search_info: subject.search_info,
        lang,
    };
    let done = match cells.iter().any(|row| matches!(row[0], Cell::Done(_))) {
        true if subject.has_chance() => (say!(lang, "Measured"), reason(&Fault::Chance, lang)),
        true if view.goes_beyond => (
            say!(lang, "Measured"),
            say!(
                lang,
                "Negamax and deepening find alpha-beta’s value. The others count on chance, so they may choose \
                 otherwise."
            ),
        ),
        true => (
            say!(shell.lang, "Measured"),
            say!(
                shell.lang,
                "All the searches find the same value. They differ in the work that it takes."
            ),
        ),
        false => (
            say!(shell.lang, "Too large"),
            say!(shell.lang, "No search finished on this position. Try fewer plies, or more time."),
        ),
    };
    let card = |sheet, caption| html! { <section class="card results">{figures::table(&sheet, caption)}</section> };
    let as_table = view.form == Some(Form::Table);
    let growth = match as_table {
        true => card(results.growth(), say!(shell.lang, "Nodes visited")),
        false => html! { <Plot chart={results.chart()} {lang}/> },
    };
    let work = html! { <>{card(results.position(), say!(shell.lang, "This position"))}{growth}</> };
    let headline = run.headline(progress(&results), done, lang);
    cards::columns(
        work,
        html! { <>{headline}{controls(shell, subject, &plan, view)}{saving(shell, &results)}</> },
    )
}

/// The search that is running, with its nodes so far.
fn progress(Results { plan, cells, lang, .. }: &Results) -> String {
    let running = plan.job.searches.iter().zip(*cells).find_map(|(&search, row)| {
        row.iter().find_map(|cell| {
            if let Cell::Running(nodes) = cell { Some((search, *nodes)) } else { None }
        })
    });
    running.map_or(String::new(), |(search, nodes)| {
        let (search, nodes) =
            (strategy_name(search, *lang), count!(lang, nodes, "{count} node", "{count} nodes"));
        say!(*lang, "{search}: {nodes} so far")
    })
}

fn controls(shell: &Shell, subject: &Subject, plan: &Plan, view: &CompareView) -> Html {
    let (info, lang, seconds) = (subject.search_info, shell.lang, plan.job.millis / 1000);
    let set_depth =
        shell.setter(|view, depth| (view.compare.depth, view.search.step) = (Some(depth), None));

    let limits = SECONDS.into_iter().chain((!SECONDS.contains(&seconds)).then_some(seconds));
    let limits = limits.map(|seconds| (seconds, format!("{seconds} s")));
    let set_seconds = shell.setter(|view, seconds| view.compare.seconds = Some(seconds));

    let forms = [(Form::Chart, say!(lang, "a chart")), (Form::Table, say!(lang, "a table"))];
    let form = view.form.unwrap_or(Form::Chart);
    let set_form = shell.setter(|view, form| view.compare.form = Some(form));

    let groups = [(false, say!(lang, "the usual")), (true, say!(lang, "the others"))];
    let set_group = shell.setter(|view, goes_beyond| view.compare.goes_beyond = goes_beyond);
    let group = (!subject.has_chance())
        .then(|| setting("beyond", say!(lang, "Searches"), view.goes_beyond, groups, set_group));

    let shortcuts = info.scalings.iter().filter_map(|scaling| scaling.shortcut);
    let shortcuts =
        shortcuts.map(|it| Button::new((it.label)(lang)).on_press(shell.change(it.change)));
    let order_note = matches!(plan.job.order, MoveOrder::BestFirst | MoveOrder::WorstFirst)
        .then(|| say!(lang, " Finding the order counts in the time, not in the nodes."));
    html! {
        <section class="card panel">
            <div class="pairs">
                {settings::depth_list("plies", plan.job.cases[0].depth, info.plies.is_none(), set_depth, lang)}
                {settings::order_list(shell, plan.job.order)}
                {setting("seconds", say!(lang, "Time for each"), seconds, limits, set_seconds)}
                {setting("show", say!(lang, "Show growth as"), form, forms, set_form)}
                {(!info.scalings.is_empty()).then(|| what_grows(shell, info.scalings, plan))}
                {group}
            </div>
            <p class="note panel-note">{plan.scaling.map(|scaling| (scaling.note)(lang))}{order_note}</p>
            {for shortcuts}
        </section>
    }
}

fn what_grows(shell: &Shell, scalings: &[Scaling], plan: &Plan) -> Html {
    let choices = scalings.iter().map(|scaling| (scaling.growth, (scaling.label)(shell.lang)));
    let choices = choices.chain([(Growth::Depth, say!(shell.lang, "Depth"))]);
    let current = plan.scaling.map_or(Growth::Depth, |scaling| scaling.growth);
    let onchange = shell.setter(|view, growth| {
        (view.compare.growth, view.compare.sizes) = (Some(growth), Vec::new());
    });
    setting("grow", say!(shell.lang, "What grows"), current, choices, onchange)
}

fn saving(shell: &Shell, results: &Results) -> Html {
    let buttons = html! {
        <div class="presets filled">
            {save_csv(say!(shell.lang, "This position (CSV)"), "position", results.position(), shell.lang)}
            {save_csv(say!(shell.lang, "Growth (CSV)"), "growth", results.growth(), shell.lang)}
            {results.chart().save_button(say!(shell.lang, "Chart (SVG)"), "chart", shell.lang)}
        </div>
    };
    cards::card("not-projected", say!(shell.lang, "Save"), buttons)
}
