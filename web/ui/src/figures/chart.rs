//! A chart of lines or bars. Each series has a shape as well as a colour.

use plyground_words::Lang;
use yew::prelude::*;

use super::scale::Scale;
use crate::export::SaveSvg;
use crate::size::{Size, use_size};
use crate::svg::{self, all, group, path, rect, text};

const LOOKS: [(&str, &str); 5] = [
    ("series-0", "M0-5a5 5 0 1 0 .1 0z"),
    ("series-1", "M-4.5-4.5h9v9h-9z"),
    ("series-2", "M0-6 6 5H-6z"),
    ("series-3", "M0-6 6 0 0 6-6 0z"),
    ("series-4", "M0 6 6-5H-6z"),
];
const LEFT: i32 = 58;
const LEGEND_ITEM: i32 = 152;
/// A chart lower than this has no room for the name of its axis.
const LOW: i32 = 190;
const WIDEST_BAR: i32 = 44;
const SAVED: Size = Size { width: 900, height: 520 };

#[derive(Clone, PartialEq)]
pub struct Chart {
    pub title: String,
    pub axis: String,
    /// The places along the axis, each with its label.
    pub xs: Vec<(u32, String)>,
    pub series: Vec<Series>,
    pub style: Style,
    /// What a cross at the top means.
    pub beyond: String,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Style {
    Bars,
    Lines,
    LogLines,
    /// Lines, from 0 to 100.
    Percent,
}

#[derive(Clone, PartialEq)]
pub struct Series {
    pub name: String,
    pub points: Vec<Point>,
    /// Where it went off the chart.
    pub lost_at: Option<u32>,
}

#[derive(Clone, Copy, PartialEq)]
pub struct Point {
    pub x: u32,
    pub y: f64,
    /// The margin of error, if it comes from a sample.
    pub margin: Option<f64>,
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub chart: Chart,
    pub lang: Lang,
}

/// A card that a chart fills.
#[function_component]
pub fn Plot(Props { chart, lang }: &Props) -> Html {
    let frame = use_node_ref();
    let room = use_size(&frame).map(Size::at_usual_type);
    html! {
        <section class="card plot">
            <div ref={frame}>{room.map(|room| chart.draw(room, *lang))}</div>
            <span class="unseen">{chart.as_text(*lang)}</span>
        </section>
    }
}

/// Where the values go in a drawing.
struct Axes {
    scale: Scale,
    top: i32,
    bottom: i32,
    /// The least and the most x, each with its place.
    ends: [(i32, i32); 2],
    bar: i32,
}

impl Axes {
    fn x(&self, x: u32) -> i32 {
        let [(least, left), (most, right)] = self.ends;
        left + (x as i32 - least) * (right - left) / (most - least).max(1)
    }

    fn y(&self, y: f64) -> i32 {
        self.bottom - (self.scale.height(y) * f64::from(self.bottom - self.top)) as i32
    }
}

impl Chart {
    /// A button that saves it as SVG.
    pub fn save_button(self, label: String, file: &'static str, lang: Lang) -> Html {
        let picture = Callback::from(move |()| self.draw(SAVED, lang));
        html! { <SaveSvg {label} class="" {file} {picture}/> }
    }

    fn as_text(&self, lang: Lang) -> Html {
        let point = |point: &Point| {
            let x = self
                .xs
                .iter()
                .find(|(x, _)| *x == point.x)
                .map_or(lang.number(point.x.into()), |(_, label)| label.clone());
            let y = lang.fixed(point.y, if point.y.fract() == 0.0 { 0 } else { 2 });
            html! { <li>{format!("{} {x}: {y}", self.axis)}</li> }
        };
        let series = self.series.iter().map(|series| {
            let (points, beyond) =
                (series.points.iter().map(point), series.lost_at.map(|_| &self.beyond));
            html! { <li>{&series.name}<ul>{for points}</ul>{beyond}</li> }
        });
        html! { <ul aria-label={self.title.clone()}>{for series}</ul> }
    }

    fn draw(&self, Size { width, height }: Size, lang: Lang) -> Html {
        let longest =
            self.series.iter().map(|series| series.name.chars().count()).max().unwrap_or(0);
        let item = (7 * longest as i32 + 28).min(LEGEND_ITEM);
        let per_line = ((width - 8) / item).max(1);
        let legend_lines = (self.series.len() as i32 + per_line - 1) / per_line;
        let is_low = height < LOW;
        let is_lost = self.series.iter().any(|series| series.lost_at.is_some());
        let (top, right) = (legend_lines * 22 + if is_lost { 62 } else { 46 }, width - 14);
        let axes = self.axes(top, height - if is_low { 22 } else { 48 }, right, lang);

        // On a low chart, only some of the lines have room for their label.
        let stride =
            (16 * axes.scale.ticks.len()).div_ceil((axes.bottom - top + 16).max(1) as usize);
        let grid = axes.scale.ticks.iter().step_by(stride.max(1)).map(|(value, label)| {
            let y = axes.y(*value);
            all([
                path("grid", format!("M{LEFT} {y}H{right}")),
                text("tick end", (LEFT - 6, y), label),
            ])
        });
        // A label with no room goes on a second line if it names a bar, and is otherwise left out.
        let mut ends = vec![i32::MIN; if self.style == Style::Bars { 2 } else { 1 }];
        let ticks = all(self.xs.iter().filter_map(|(x, label)| {
            let (x, half) = (axes.x(*x), label.chars().count() as i32 * 7 / 2 + 2);
            let line = ends.iter().position(|&end| x - half >= end)?;
            ends[line] = x + half;
            Some(text("tick", (x, axes.bottom + 12 + 13 * line as i32), label))
        }));
        let series = (0..).zip(&self.series).zip(LOOKS.iter().cycle()).map(
            |((place, series), &(class, mark))| {
                let key = (14 + place % per_line * item, 38 + place / per_line * 22);
                let legend = all([
                    group("", key, path("mark", mark)),
                    text("name", (key.0 + 12, key.1), &series.name),
                ]);
                group(class, (0, 0), all([self.plotted(series, place, mark, &axes), legend]))
            },
        );
        let drawing = all([
            text("title", (8, 12), &self.title),
            all(is_lost.then(|| text("tick start", (LEFT, top - 16), format!("× {}", self.beyond)))),
            all(grid),
            ticks,
            all((!is_low).then(|| text("tick", ((LEFT + right) / 2, height - 8), &self.axis))),
            all(series),
        ]);
        svg::figure("chart", [0, 0, width, height], self.title.clone(), drawing)
    }

    fn axes(&self, top: i32, bottom: i32, right: i32, lang: Lang) -> Axes {
        let reach = |sign: f64| {
            let points = self.series.iter().flat_map(|series| &series.points);
            points.map(move |point| point.y + sign * point.margin.unwrap_or(0.0))
        };
        let (least, most) =
            (reach(-1.0).reduce(f64::min).unwrap_or(0.0), reach(1.0).fold(0.0, f64::max));
        let scale = match self.style {
            Style::Bars => Scale::linear(0.0, most, lang),
            Style::Lines => Scale::linear(least.max(0.0), most, lang),
            Style::Percent => Scale::linear(0.0, 100.0, lang),
            Style::LogLines => Scale::log(most, lang),
        };
        let band = (right - LEFT) / self.xs.len().max(1) as i32;
        let inset = if self.style == Style::Bars { band / 2 } else { 14 };
        let xs = || self.xs.iter().map(|&(x, _)| x as i32);
        let ends =
            [(xs().min().unwrap_or(0), LEFT + inset), (xs().max().unwrap_or(0), right - inset)];
        let bar = (band * 4 / 5 / self.series.len().max(1) as i32).clamp(1, WIDEST_BAR);
        Axes { scale, top, bottom, ends, bar }
    }

    fn plotted(&self, series: &Series, place: i32, mark: &'static str, axes: &Axes) -> Html {
        let is_bars = self.style == Style::Bars;
        let shift =
            if is_bars { axes.bar * (2 * place + 1 - self.series.len() as i32) / 2 } else { 0 };
        let at = |point: &Point| (axes.x(point.x) + shift, axes.y(point.y));
        let outline: String =
            series.points.iter().map(at).map(|(x, y)| format!(" {x} {y}")).collect();
        let line = (!is_bars && !outline.is_empty()).then(|| path("line", format!("M{outline}")));
        let points = series.points.iter().map(|point| {
            let (x, y) = at(point);
            let whisker = point.margin.map(|margin| {
                let [high, low] = [margin, -margin].map(|off| axes.y(point.y + off));
                path("whisker", format!("M{} {high}h6m-3 0V{low}m-3 0h6", x - 3))
            });
            let frame = [x - axes.bar / 2, y, (axes.bar - 1).max(1), (axes.bottom - y).max(1)];
            let mark_at =
                if is_bars { axes.y(point.y + point.margin.unwrap_or(0.0)) - 9 } else { y };
            all([
                all(is_bars.then(|| rect("mark", frame, 2))),
                all(whisker),
                all((!is_bars || axes.bar >= 8)
                    .then(|| group("", (x, mark_at), path("mark", mark)))),
            ])
        });
        let lost = series.lost_at.map(|x| {
            group(
                "",
                (axes.x(x) + 7 * (place - 2), axes.top - 16),
                path("beyond", "M-5-5 5 5M5-5-5 5"),
            )
        });
        all([all(line), all(points), all(lost)])
    }
}
