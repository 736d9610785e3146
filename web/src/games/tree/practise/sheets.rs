//! Alpha-beta worksheets.

use std::rc::Rc;

use plyground_engine::search::Options;
use plyground_jobs::Worksheets;
use plyground_words::say;
use yew::prelude::*;

use super::drawing::{bare, layout};
use crate::diagram::Lens;
use crate::study::moment::Moment;
use crate::study::printing;
use crate::study::search::drawing::Drawing;
use crate::study::search::waiting;
use crate::study::timeline::Timeline;
use crate::ui::UiProps;
use crate::worker::{Run, use_job};

/// A tree wider than the first has a line to itself among the keys. One wider than the second
/// turns the page on its side.
const HALF_A_PAGE: i32 = 600;
const A_PAGE: i32 = 1_500;

#[function_component]
pub fn Sheets(UiProps { ui }: &UiProps) -> Html {
    let table = ui.state.session().map(|session| session.table.at(0).without_future());
    let count = ui.state.view.number("sheets");
    let run = use_job(
        table
            .as_ref()
            .zip(count)
            .map(|(table, count)| Worksheets { link: table.link().to_string(), count }),
    );
    let (Some(table), Run::Done(traces)) = (table, &run) else {
        return waiting(ui, &run, Html::default());
    };

    let (lang, asks_bounds) = (ui.lang, ui.state.view.is_on("bounds"));
    let task = match asks_bounds {
        true => say!(
            ui.lang,
            "Run alpha-beta from left to right. Write each node’s value with its last α and β, \
             and cross out the branches that are cut."
        ),
        false => say!(
            ui.lang,
            "Run alpha-beta from left to right. Write each node’s value, and cross out the \
             branches that are cut."
        ),
    };
    let (sheets, keys): (Vec<Html>, Vec<Html>) = (1..)
        .zip(traces)
        .map(|(number, trace): (u32, _)| {
            let timeline = Rc::new(Timeline::new(trace.clone(), Options::ALPHA_BETA, false));
            let moment = Moment { at: timeline.last(), timeline, table: table.clone(), lang };
            let lens = Lens::whole(layout(trace, true));
            let title = say!(lang, "Worksheet {number}");
            let blank = bare(&moment, &lens, lens.edges(&["edge"], |_| 0), |_| Html::default());
            let task = task.clone() + &say!(ui.lang, " ▲ is MAX and ▼ is MIN.");
            let sheet = printing::sheet(ui, &title, task, lens.picture(title.clone(), blank));
            let solved = Drawing { moment: &moment, lens: &lens, selected: None }.draw();
            (sheet, html! { <figure><figcaption>{&title}</figcaption>{lens.picture(title.clone(), solved)}</figure> })
        })
        .unzip();
    let size = match traces.first().map_or(0, |trace| layout(trace, true).width) {
        width if width > A_PAGE => "sideways",
        width if width > HALF_A_PAGE => "large",
        _ => "small",
    };
    printing::pages(ui, size, sheets, keys)
}
