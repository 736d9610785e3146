//! Alpha-beta worksheets.

use std::rc::Rc;

use plyground_engine::search::Options;
use plyground_jobs::Worksheets;
use plyground_ui::cards;
use plyground_ui::diagram::Lens;
use plyground_ui::worker::{Run, use_job};
use plyground_words::{Lang, say};
use yew::prelude::*;

use super::drawing::{bare, layout};
use crate::moment::Moment;
use crate::printing;
use crate::search::drawing::Drawing;
use crate::subject::Subject;
use crate::timeline::Timeline;

/// A tree wider than the first has a line to itself among the keys. One wider than the second
/// turns the page on its side.
const HALF_A_PAGE: i32 = 600;
const A_PAGE: i32 = 1_500;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub lang: Lang,
    pub subject: Subject,
    pub count: u32,
    pub asks_bounds: bool,
}

#[function_component]
pub fn Sheets(Props { lang, subject, count, asks_bounds }: &Props) -> Html {
    let (lang, run) =
        (*lang, use_job(Some(Worksheets { link: subject.link().to_string(), count: *count })));
    let Run::Done(traces) = &run else { return cards::waiting(&run, Html::default(), lang) };
    let task = match asks_bounds {
        true => say!(
            lang,
            "Run alpha-beta from left to right. Write each node’s value with its last α and β, \
             and cross out the branches that are cut."
        ),
        false => say!(
            lang,
            "Run alpha-beta from left to right. Write each node’s value, and cross out the \
             branches that are cut."
        ),
    };
    let (sheets, keys): (Vec<Html>, Vec<Html>) = (1..)
        .zip(traces)
        .map(|(number, trace): (u32, _)| {
            let timeline = Rc::new(Timeline::new(trace.clone(), Options::ALPHA_BETA, false));
            let moment = Moment { at: timeline.last(), timeline, subject: subject.clone(), lang };
            let lens = Lens::whole(layout(trace, true));
            let title = say!(lang, "Worksheet {number}");
            let blank = bare(&moment, &lens, lens.edges(&["edge"], |_| 0), |_| Html::default());
            let task = task.clone() + &say!(lang, " ▲ is MAX and ▼ is MIN.");
            let sheet = printing::sheet(lang, &title, task, lens.picture(title.clone(), blank));
            let solved = Drawing { moment: &moment, lens: &lens, selected: None }.draw();
            let solved = lens.picture(title.clone(), solved);
            (sheet, html! { <figure><figcaption>{&title}</figcaption>{solved}</figure> })
        })
        .unzip();
    let size = match traces.first().map_or(0, |trace| layout(trace, true).width) {
        width if width > A_PAGE => "sideways",
        width if width > HALF_A_PAGE => "large",
        _ => "small",
    };
    printing::pages(lang, size, sheets, keys)
}
