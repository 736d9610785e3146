//! The Compare tab, put together.

use std::cell::RefCell;

use plyground_jobs::Cell;
use plyground_words::say;
use yew::prelude::*;

use super::chart::Chart;
use super::plan::Plan;
use super::tables::{self, Results, Sheet};
use crate::games::Table;
use crate::play::players::strategy_name;
use crate::play::trouble;
use crate::state::Action;
use crate::study::export::{SaveSvg, csv, download};
use crate::study::{self, settings};
use crate::ui::{Button, Icon, Size, Ui, UiProps, options, setting, use_size};
use crate::worker::{Run, use_job};

const SECONDS: [u32; 5] = [1, 2, 10, 60, 600];
const SAVED_CHART: Size = Size { width: 900, height: 520 };

#[function_component]
pub fn Compare(UiProps { ui }: &UiProps) -> Html {
    let table = ui.state.session().map(|session| &*session.table);
    let plan = table.map(|table| Plan::new(table, &ui.state.view));
    let job = plan.as_ref().map(|plan| plan.job.clone());
    let stopped = use_state(|| None);
    let is_stopped = *stopped == job;
    let run = use_job(job.clone().filter(|_| !is_stopped));
    // Stop keeps the cells that were filled.
    let cells = use_memo(job.clone(), |job| {
        RefCell::new(job.as_ref().map_or(Vec::new(), |job| {
            vec![vec![Cell::Waiting; job.cases.len()]; job.searches.len()]
        }))
    });
    if let Run::Working(Some(latest)) | Run::Done(latest) = &run {
        cells.replace(latest.clone());
    }
    let frame = use_node_ref();
    let room = use_size(&frame);
    let (Some(table), Some(plan)) = (table, plan) else { return Html::default() };

    let (lang, cells) = (ui.lang, cells.borrow());
    let results =
        Results { plan: &plan, cells: &cells, is_stopped, study: table.info().study, lang };
    let stop = |english, french, job: Option<_>| {
        let stopped = stopped.clone();
        Some(
            Button::new(ui.pick(english, french))
                .class("primary")
                .on_press((move |()| stopped.set(job.clone())).into()),
        )
    };
    let headline = match &run {
        Run::Idle => study::headline(
            "",
            ui.pick("Stopped", "Arrêté"),
            ui.pick("What was measured stays.", "Ce qui a été mesuré reste."),
            stop("Run again", "Relancer", None),
        ),
        Run::Working(_) => study::headline(
            "",
            ui.pick("Measuring…", "Mesure en cours…"),
            progress(&results),
            stop("Stop", "Arrêter", job),
        ),
        Run::Done(cells) if !cells.iter().any(|row| matches!(row[0], Cell::Done(_))) => study::headline("", ui.pick("Too large", "Trop grand"),
ui.pick("No search finished on this position. Try fewer plies, or more time.", "Aucune recherche n’a fini sur cette position. Essayez moins profond, ou plus longtemps."), None),
Run::Done(_) => study::headline(
            "",
            ui.pick("Measured", "Mesures faites"),
            ui.pick(
                "All the searches find the same value. They differ in the work that it takes.",
                "Toutes les recherches trouvent la même valeur, mais pas avec le même travail.",
            ),
            None,
        ),
        Run::Failed(why) => study::headline(
            "refused",
            ui.pick("Not measured", "Pas de mesure"),
            why.words(lang),
            trouble::retry(ui, why),
        ),
    };

    let chart = results.chart();
    let as_table = ui.state.view.get("show") == Some("table");
    let growth = match room {
        _ if as_table => tables::view(&results.growth(), ui.pick("Nodes visited", "Nœuds visités")),
        Some(room) => chart.draw(room, lang),
        None => Html::default(),
    };
    let work = html! {
        <>
            <section class="card results">{tables::view(&results.position(), ui.pick("This position", "Cette position"))}</section>
            <section class={classes!("card", "results", (!as_table).then_some("plot"))}><div ref={frame}>{growth}</div></section>
        </>
    };
    let side = html! { <>{headline}{controls(ui, table, &plan, as_table)}{saving(ui, &results, chart)}</> };
    study::columns(work, side)
}

/// The search that is running, with its nodes so far.
fn progress(Results { plan, cells, lang, .. }: &Results) -> String {
    let running = plan.job.searches.iter().zip(*cells).find_map(|(&search, row)| {
        row.iter().find_map(|cell| {
            if let Cell::Running(nodes) = cell { Some((search, *nodes)) } else { None }
        })
    });
    running.map_or(String::new(), |(search, nodes)| {
        let (search, nodes) = (strategy_name(search, *lang), lang.number(nodes));
        say!(*lang, "{search}: {nodes} nodes so far", "{search} : déjà {nodes} nœuds")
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
        let choices = options(choices.chain([("depth", ui.pick("Depth", "Profondeur"))]));
        let current = plan.growth.map_or("depth", |growth| growth.name);
        setting(
            "grow",
            ui.pick("What grows", "Ce qui grandit"),
            current.to_owned(),
            choices,
            ui.setter("grow", &["sizes"]),
        )
    });
    let forms = options([
        ("chart", ui.pick("a chart", "graphique")),
        ("table", ui.pick("a table", "tableau")),
    ]);
    let form = if as_table { "table" } else { "chart" };
    let shortcuts = growths.iter().filter_map(|growth| growth.shortcut).map(|shortcut| {
        let preset = shortcut(lang);
        let keys = preset.query.split('&').filter_map(|pair| pair.split_once('='));
        let set = Action::Set(keys.map(|(key, value)| (key, value.to_owned())).collect());
        Button::new(preset.label).on_press(ui.send(set))
    });
    let order_note = ui.state.view.get("order").filter(|&order| order != "listed").map(|_| {
        ui.pick(
            " Finding the order counts in the time, not in the nodes.",
            " Trouver l’ordre compte dans le temps, pas dans les nœuds.",
        )
    });
    html! {
        <section class="card panel">
            <div class="pairs">
                {settings::depth_list(ui, "plies", plan.job.cases[0].depth, game.study.plies.is_none())}
                {settings::order_list(ui)}
                {setting("seconds", ui.pick("Time for each", "Temps pour chacune"), seconds.to_string(), limits, ui.setter("seconds", &[]))}
                {setting("show", ui.pick("Show growth as", "Croissance en"), form.to_owned(), forms, ui.setter("show", &[]))}
                {axes}
            </div>
            <p class="note">{plan.growth.map(|growth| (growth.note)(lang))}{order_note}</p>
            {for shortcuts}
        </section>
    }
}

fn saving(ui: &Ui, results: &Results, chart: Chart) -> Html {
    let lang = ui.lang;
    let save = |label, file: &'static str, sheet: Sheet| {
        let write =
            move |()| drop(download(file, "text/csv", &csv(&tables::entries(sheet.clone()), lang)));
        Button::new(label).icon(Icon::Save).on_press(write.into())
    };
    let picture = Callback::from(move |()| chart.draw(SAVED_CHART, lang));
    let buttons = html! {
        <div class="presets">
            {save(ui.pick("This position (CSV)", "Cette position (CSV)"), "position.csv", results.position())}
            {save(ui.pick("Growth (CSV)", "Croissance (CSV)"), "growth.csv", results.growth())}
            <SaveSvg label={ui.pick("Chart (SVG)", "Graphique (SVG)")} class="" file="chart" {picture}/>
        </div>
    };
    study::card("", ui.pick("Save", "Enregistrer"), buttons)
}
