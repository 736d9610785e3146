//! The Compare tab, put together.

use plyground_jobs::Cell;
use plyground_words::{count, say};
use yew::prelude::*;

use super::plan::Plan;
use super::tables::Results;
use crate::games::Table;
use crate::play::players::strategy_name;
use crate::state::Action;
use crate::study::figures::{self, Plot, save_csv};
use crate::study::stoppable::use_stoppable;
use crate::study::{self, settings};
use crate::ui::{Button, Ui, UiProps, options, setting};

const SECONDS: [u32; 5] = [1, 2, 10, 60, 600];

#[function_component]
pub fn Compare(UiProps { ui }: &UiProps) -> Html {
    let table = ui.state.session().map(|session| &*session.table);
    let plan = table.map(|table| Plan::new(table, &ui.state.view));
    let run = use_stoppable(plan.as_ref().map(|plan| plan.job.clone()));
    let (Some(table), Some(plan)) = (table, plan) else { return Html::default() };

    let waiting = || vec![vec![Cell::Waiting; plan.job.cases.len()]; plan.job.searches.len()];
    let (lang, cells) = (ui.lang, run.results.clone().unwrap_or_else(waiting));
    let results = Results {
        plan: &plan,
        cells: &cells,
        is_stopped: run.is_stopped(),
        study: table.info().study,
        lang,
    };
    let done = match cells.iter().any(|row| matches!(row[0], Cell::Done(_))) {
        true => (
            say!(ui.lang, "Measured"),
            say!(
                ui.lang,
                "All the searches find the same value. They differ in the work that it takes."
            ),
        ),
        false => (
            say!(ui.lang, "Too large"),
            say!(ui.lang, "No search finished on this position. Try fewer plies, or more time."),
        ),
    };
    let card = |sheet, caption| html! { <section class="card results">{figures::table(&sheet, caption)}</section> };
    let as_table = ui.state.view.get("show") == Some("table");
    let growth = match as_table {
        true => card(results.growth(), say!(ui.lang, "Nodes visited")),
        false => html! { <Plot chart={results.chart()} {lang}/> },
    };
    let work = html! { <>{card(results.position(), say!(ui.lang, "This position"))}{growth}</> };
    let headline = run.headline(ui, progress(&results), done);
    study::columns(
        work,
        html! { <>{headline}{controls(ui, table, &plan, as_table)}{saving(ui, &results)}</> },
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

fn controls(ui: &Ui, table: &dyn Table, plan: &Plan, as_table: bool) -> Html {
    let (game, lang) = (table.info(), ui.lang);
    let seconds = plan.job.millis / 1000;
    let limits = SECONDS.into_iter().chain((!SECONDS.contains(&seconds)).then_some(seconds));
    let limits = options(limits.map(|seconds| (seconds, format!("{seconds} s"))));
    let growths = game.study.growths;
    let axes = (!growths.is_empty()).then(|| {
        let choices = growths.iter().map(|growth| (growth.name, (growth.label)(lang)));
        let choices = options(choices.chain([("depth", say!(ui.lang, "Depth"))]));
        let current = plan.growth.map_or("depth", |growth| growth.name);
        setting(
            "grow",
            say!(ui.lang, "What grows"),
            current.to_owned(),
            choices,
            ui.setter("grow", &["sizes"]),
        )
    });
    let forms = options([("chart", say!(ui.lang, "a chart")), ("table", say!(ui.lang, "a table"))]);
    let form = if as_table { "table" } else { "chart" };
    let shortcuts = growths.iter().filter_map(|growth| growth.shortcut).map(|shortcut| {
        let preset = shortcut(lang);
        let keys = preset.query.split('&').filter_map(|pair| pair.split_once('='));
        let set = Action::Set(keys.map(|(key, value)| (key, value.to_owned())).collect());
        Button::new(preset.label).on_press(ui.send(set))
    });
    let order_note = ui
        .state
        .view
        .get("order")
        .filter(|&order| order != "listed")
        .map(|_| say!(ui.lang, " Finding the order counts in the time, not in the nodes."));
    html! {
        <section class="card panel">
            <div class="pairs">
                {settings::depth_list(ui, "plies", plan.job.cases[0].depth, game.study.plies.is_none())}
                {settings::order_list(ui)}
                {setting("seconds", say!(ui.lang, "Time for each"), seconds.to_string(), limits, ui.setter("seconds", &[]))}
                {setting("show", say!(ui.lang, "Show growth as"), form.to_owned(), forms, ui.setter("show", &[]))}
                {axes}
            </div>
            <p class="note">{plan.growth.map(|growth| (growth.note)(lang))}{order_note}</p>
            {for shortcuts}
        </section>
    }
}

fn saving(ui: &Ui, results: &Results) -> Html {
    let buttons = html! {
        <div class="presets">
            {save_csv(say!(ui.lang, "This position (CSV)"), "position", results.position(), ui.lang)}
            {save_csv(say!(ui.lang, "Growth (CSV)"), "growth", results.growth(), ui.lang)}
            {results.chart().save_button(say!(ui.lang, "Chart (SVG)"), "chart", ui.lang)}
        </div>
    };
    study::card("", say!(ui.lang, "Save"), buttons)
}
