//! The results as tables, for the page and for a spreadsheet.

use plyground_jobs::{Cell, Measured};
use plyground_words::{Lang, say};
use yew::prelude::*;

use super::chart::{Chart, Series};
use super::plan::Plan;
use crate::games::Study;
use crate::play::players::strategy_name;
use crate::study::export::Entry;

pub struct Results<'a> {
    pub plan: &'a Plan,
    pub cells: &'a [Vec<Cell>],
    pub is_stopped: bool,
    pub study: &'a Study,
    pub lang: Lang,
}

/// One cell of a table.
#[derive(Clone)]
pub enum Figure {
    Words(String),
    /// Why there is no number.
    Excuse(String),
    /// As the page shows it, and as a link would write it.
    Number(String, String),
}

/// The first row and the first column are headings.
pub type Sheet = Vec<Vec<Figure>>;

impl Results<'_> {
    pub fn position(&self) -> Sheet {
        let lang = self.lang;
        let headings = [
            ("Search", "Recherche"),
            ("Move", "Coup"),
            ("Value", "Valeur"),
            ("Nodes", "Nœuds"),
            ("Time (ms)", "Temps (ms)"),
        ];
        let mut sheet = vec![
            headings.map(|(english, french)| Figure::Words(lang.pick(english, french))).to_vec(),
        ];
        for (name, row) in self.rows() {
            let none = || Figure::Excuse("–".to_owned());
            let [played, value, time] = match &row[0] {
                Cell::Done(measured) => [
                    measured.played.clone().map_or(none(), Figure::Words),
                    self.value(measured),
                    match measured.millis {
                        0 => Figure::Number("< 1".to_owned(), "0".to_owned()),
                        millis => self.count(millis.into()),
                    },
                ],
                _ => [none(), none(), none()],
            };
            sheet.push(vec![Figure::Words(name), played, value, self.nodes(&row[0]), time]);
        }
        sheet
    }

    pub fn growth(&self) -> Sheet {
        let sizes = self.plan.sizes.iter().map(|&size| self.count(size.into()));
        let values = (1..=self.plan.sizes.len()).map(|column| {
            let done = self.cells.iter().find_map(|row| done(&row[column]));
            done.map_or(Figure::Excuse("–".to_owned()), |measured| self.value(measured))
        });
        let headed = |heading, rest: Vec<Figure>| [vec![Figure::Words(heading)], rest].concat();
        let mut sheet = vec![
            headed(self.plan.axis(self.lang), sizes.collect()),
            headed(self.lang.pick("Value for MAX", "Valeur pour MAX"), values.collect()),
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
            let points =
                along().filter_map(|(size, cell)| Some((size, done(cell)?.nodes))).collect();
            Series {
                name,
                points,
                lost_at: along().find(|(_, cell)| **cell == Cell::OutOfTime).map(|(size, _)| size),
            }
        });
        Chart {
            title: self.lang.pick("Nodes visited (log scale)", "Nœuds visités (échelle log)"),
            axis: self.plan.axis(self.lang),
            xs: self.plan.sizes.clone(),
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
        Figure::Number(self.lang.number(count), count.to_string())
    }

    fn value(&self, Measured { value, exact, .. }: &Measured) -> Figure {
        let shown = self.study.score(value, *exact, self.lang);
        if *exact { Figure::Number(shown, value.clone()) } else { Figure::Words(shown) }
    }

    fn out_of_time(&self) -> String {
        let seconds = self.plan.job.millis / 1000;
        say!(self.lang, "out of time ({seconds} s)", "temps écoulé ({seconds} s)")
    }

    fn nodes(&self, cell: &Cell) -> Figure {
        let lang = self.lang;
        Figure::Excuse(match cell {
            Cell::Done(measured) => return self.count(measured.nodes),
            Cell::Waiting | Cell::Running(_) if self.is_stopped => lang.pick("stopped", "arrêté"),
            Cell::Waiting => lang.pick("waiting", "en attente"),
            Cell::Running(_) => lang.pick("searching…", "en cours…"),
            Cell::OutOfTime => self.out_of_time(),
            Cell::NotTried => lang.pick("too many", "trop grand"),
            Cell::Refused(failure) => failure.words(lang),
        })
    }
}

fn done(cell: &Cell) -> Option<&Measured> {
    if let Cell::Done(measured) = cell { Some(measured) } else { None }
}

pub fn view(sheet: &Sheet, caption: String) -> Html {
    let cell = |line: usize, (column, figure): (usize, &Figure)| {
        let (Figure::Words(text) | Figure::Excuse(text) | Figure::Number(text, _)) = figure;
        match (line, column) {
            (0, _) => html! { <th scope="col">{text}</th> },
            (_, 0) => html! { <th scope="row">{text}</th> },
            _ => {
                html! { <td class={matches!(figure, Figure::Excuse(_)).then_some("excuse")}>{text}</td> }
            }
        }
    };
    let rows = sheet.iter().enumerate().map(
        |(line, row)| html! { <tr>{for row.iter().enumerate().map(|it| cell(line, it))}</tr> },
    );
    html! {
        <div class="figures" tabindex="0" role="region" aria-label={caption.clone()}>
            <table><caption>{caption}</caption><tbody>{for rows}</tbody></table>
        </div>
    }
}

pub fn entries(sheet: Sheet) -> Vec<Vec<Entry>> {
    let entry = |figure| match figure {
        Figure::Words(text) | Figure::Excuse(text) => Entry::Text(text),
        Figure::Number(_, plain) => Entry::Number(plain),
    };
    sheet.into_iter().map(|row| row.into_iter().map(entry).collect()).collect()
}
