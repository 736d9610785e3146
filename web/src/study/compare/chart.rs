//! A line chart with a logarithmic axis.

use plyground_words::Lang;
use yew::prelude::*;

use crate::ui::Size;
use crate::ui::svg::{self, all, group, path, text};

const LOOKS: [(&str, &str); 5] = [
    ("series-0", "M0-5a5 5 0 1 0 .1 0z"),
    ("series-1", "M-4.5-4.5h9v9h-9z"),
    ("series-2", "M0-6 6 5H-6z"),
    ("series-3", "M0-6 6 0 0 6-6 0z"),
    ("series-4", "M0 6 6-5H-6z"),
];
const LEFT: i32 = 58;
const LEGEND_ITEM: i32 = 152;

#[derive(Clone)]
pub struct Chart {
    pub title: String,
    pub axis: String,
    pub xs: Vec<u32>,
    pub series: Vec<Series>,
    /// What a cross at the top means.
    pub beyond: String,
}

#[derive(Clone)]
pub struct Series {
    pub name: String,
    pub points: Vec<(u32, u64)>,
    /// Where it went off the chart.
    pub lost_at: Option<u32>,
}

impl Chart {
    pub fn draw(&self, Size { width, height }: Size, lang: Lang) -> Html {
        let per_line = ((width - 8) / LEGEND_ITEM).max(1);
        let legend_lines = (self.series.len() as i32 + per_line - 1) / per_line;
        let (top, bottom, right) = (legend_lines * 22 + 62, height - 44, width - 22);
        let largest = self.series.iter().flat_map(|series| &series.points).map(|&(_, y)| y).max();
        let decades = largest.unwrap_or(1).max(10).ilog10() as i32 + 1;
        let [least, most] =
            [self.xs.iter().min(), self.xs.iter().max()].map(|x| *x.unwrap_or(&0) as i32);
        let x_of =
            |x: u32| LEFT + 14 + (x as i32 - least) * (right - LEFT - 14) / (most - least).max(1);
        let y_of = |y: u64| {
            bottom
                - (js_sys::Math::log10(y as f64) * f64::from(bottom - top) / f64::from(decades))
                    as i32
        };

        let grid = (0..=decades as u32).map(|decade| {
            let y = y_of(10_u64.pow(decade));
            all([
                path("grid", format!("M{LEFT} {y}H{right}")),
                text("tick end", (LEFT - 6, y), power_of_ten(decade, lang)),
            ])
        });
        let mut labelled_to = i32::MIN;
        let ticks = self.xs.iter().filter(|&&x| {
            let is_clear = x_of(x) >= labelled_to.saturating_add(26);
            labelled_to = if is_clear { x_of(x) } else { labelled_to };
            is_clear
        });
        let ticks = all(ticks.map(|&x| text("tick", (x_of(x), bottom + 14), x)));
        let lines = (0..).zip(&self.series).zip(LOOKS.iter().cycle()).map(
            |((place, series), &(class, mark))| {
                let points: Vec<(i32, i32)> =
                    series.points.iter().map(|&(x, y)| (x_of(x), y_of(y))).collect();
                let outline: String = points.iter().map(|(x, y)| format!(" {x} {y}")).collect();
                let key = (14 + place % per_line * LEGEND_ITEM, 38 + place / per_line * 22);
                let lost = series.lost_at.map(|x| {
                    group(
                        "",
                        (x_of(x) + 7 * (place - 2), top - 16),
                        path("lost", "M-5-5 5 5M5-5-5 5"),
                    )
                });
                let marks =
                    points.iter().chain([&key]).map(|&at| group("", at, path("mark", mark)));
                let line = (!points.is_empty()).then(|| path("line", format!("M{outline}")));
                group(
                    class,
                    (0, 0),
                    all([
                        all(line),
                        all(marks),
                        all(lost),
                        text("name", (key.0 + 12, key.1), &series.name),
                    ]),
                )
            },
        );
        let is_lost = self.series.iter().any(|series| series.lost_at.is_some());
        let drawing = all([
            text("title", (8, 12), &self.title),
            all(is_lost.then(|| text("tick start", (LEFT, top - 16), format!("× {}", self.beyond)))),
            all(grid),
            ticks,
            text("tick", ((LEFT + right) / 2, height - 10), &self.axis),
            all(lines),
        ]);
        svg::figure("chart", [0, 0, width, height], self.title.clone(), drawing)
    }
}

fn power_of_ten(exponent: u32, lang: Lang) -> String {
    if exponent <= 4 {
        return lang.number(10_u64.pow(exponent));
    }
    let raised = exponent.to_string().into_bytes().into_iter();
    format!(
        "10{}",
        raised
            .filter_map(|digit| "⁰¹²³⁴⁵⁶⁷⁸⁹".chars().nth((digit - b'0').into()))
            .collect::<String>()
    )
}
