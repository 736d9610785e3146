//! The results as tables and as a chart.

use plyground_jobs::{Cell, Measured};
use plyground_play::players::strategy_name;
use plyground_ui::figures::Point;
use plyground_ui::figures::{Chart, Figure, Series, Sheet, Style};
use plyground_words::{Lang, say};

use super::plan::Plan;
use crate::search_info::SearchInfo;

pub struct Results<'a> {
    pub plan: &'a Plan,
    pub cells: &'a [Vec<Cell>],
    pub is_stopped: bool,
    pub search_info: &'a SearchInfo,
    pub lang: Lang,
}

impl Results<'_> {
    pub fn position(&self) -> Sheet {
        let lang = self.lang;
        let headings = [
            say!(lang, "Search"),
            say!(lang, "Move"),
            say!(lang, "Value"),
            say!(lang, "Nodes"),
            say!(lang, "Time (ms)"),
        ];
        let mut sheet = vec![Figure::headings(headings)];
        for (name, row) in self.rows() {
            let [played, value, time] = match &row[0] {
                Cell::Done(measured) => [
                    measured.played.clone().map_or(Figure::none(), Figure::Words),
                    self.value(measured),
                    match measured.millis {
                        0 => Figure::Number("< 1".to_owned(), "0".to_owned()),
                        millis => self.count(millis.into()),
                    },
                ],
                _ => [(); 3].map(|()| Figure::none()),
            };
            sheet.push(vec![Figure::Words(name), played, value, self.nodes(&row[0]), time]);
        }
        sheet
    }

    pub fn growth(&self) -> Sheet {
        let sizes = self.plan.sizes.iter().map(|&size| self.count(size.into()));
        let values = (1..=self.plan.sizes.len()).map(|column| {
            let done = self.cells.iter().find_map(|row| done(&row[column]));
            done.map_or(Figure::none(), |measured| self.value(measured))
        });
        let headed = |heading, rest: Vec<Figure>| [vec![Figure::Words(heading)], rest].concat();
        let mut sheet = vec![
            headed(self.plan.axis(self.lang), sizes.collect()),
            headed(say!(self.lang, "Value for MAX"), values.collect()),
        ];
        sheet.extend(
            self.rows().map(|(name, row)| {
                headed(name, row[1..].iter().map(|it| self.nodes(it)).collect())
            }),
        );
        sheet
    }

    pub fn chart(&self) -> Chart {
        let series = self.rows().map(|(name, row)| {
            let along = || self.plan.sizes.iter().copied().zip(&row[1..]);
            let points = along()
                .filter_map(|(size, cell)| {
                    Some(Point { x: size, y: done(cell)?.nodes as f64, margin: None })
                })
                .collect();
            Series {
                name,
                points,
                lost_at: along().find(|(_, cell)| **cell == Cell::OutOfTime).map(|(size, _)| size),
            }
        });
        Chart {
            title: say!(self.lang, "Nodes visited (log scale)"),
            axis: self.plan.axis(self.lang),
            xs: self.plan.sizes.iter().map(|&size| (size, size.to_string())).collect(),
            style: Style::LogLines,
            series: series.collect(),
            beyond: self.out_of_time(),
        }
    }

    fn rows(&self) -> impl Iterator<Item = (String, &Vec<Cell>)> {
        self.plan
            .job
            .searches
            .iter()
            .map(|&search| strategy_name(search, self.lang))
            .zip(self.cells)
    }

    fn count(&self, count: u64) -> Figure {
        Figure::count(count, self.lang)
    }

    fn value(&self, Measured { value, exact, .. }: &Measured) -> Figure {
        if value.is_empty() {
            return Figure::none();
        }
        let shown = self.search_info.score(value, *exact, self.lang);
        if *exact { Figure::Number(shown, value.clone()) } else { Figure::Words(shown) }
    }

    fn out_of_time(&self) -> String {
        let seconds = self.plan.job.millis / 1000;
        say!(self.lang, "out of time ({seconds} s)")
    }

    fn nodes(&self, cell: &Cell) -> Figure {
        let lang = self.lang;
        Figure::Excuse(match cell {
            Cell::Done(measured) => return self.count(measured.nodes),
            Cell::Waiting | Cell::Running(_) if self.is_stopped => say!(lang, "stopped"),
            Cell::Waiting => say!(lang, "waiting"),
            Cell::Running(_) => say!(lang, "searching…"),
            Cell::OutOfTime => self.out_of_time(),
            Cell::NotTried => say!(lang, "too many"),
            Cell::Refused(failure) => failure.words(lang),
        })
    }
}

fn done(cell: &Cell) -> Option<&Measured> {
    if let Cell::Done(measured) = cell { Some(measured) } else { None }
}
