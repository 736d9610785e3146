//! The results as charts and tables.

use plyground_engine::mastermind::Answer;
use plyground_jobs::Mean;
use plyground_jobs::mastermind::Summary;
use plyground_model::games::mastermind::Topic;
use plyground_play::games::mastermind::words::short_answer;
use plyground_play::players::strategy_name;
use plyground_ui::figures::Point;
use plyground_ui::figures::{Chart, Figure, Series, Sheet, Style};
use plyground_words::{Lang, say};

use super::plan::Plan;

pub struct Report<'a> {
    pub plan: &'a Plan,
    pub summaries: &'a [Summary],
    pub lang: Lang,
}

/// What a chart shows: for each strategy, a mean at each of some places.
pub struct Breakdown {
    title: String,
    axis: String,
    labels: Vec<String>,
    lines: Vec<(String, Vec<Option<Measure>>)>,
    style: Style,
    /// The decimal places in a table.
    places: u32,
}

#[derive(Clone, Copy)]
struct Measure {
    value: f64,
    /// Only a sample has one.
    margin: Option<f64>,
    exact: bool,
}

impl Measure {
    fn of(mean: Mean, summary: &Summary, scale: f64) -> Option<Self> {
        // One game says nothing about its own error, so it is not shown as a mean.
        let margin = if summary.is_sample() { Some(mean.margin()? * scale) } else { None };
        Some(Self { value: mean.value()? * scale, margin, exact: summary.exact })
    }
}

impl Report<'_> {
    /// The strategies that have played, each with its name.
    pub fn named(&self) -> impl Iterator<Item = (String, &Summary)> {
        let names = self.plan.strategies.iter().map(|&strategy| strategy_name(strategy, self.lang));
        names.zip(self.summaries).filter(|(_, summary)| summary.games() > 0)
    }

    pub fn overview(&self) -> Sheet {
        let lang = self.lang;
        let headings = [
            say!(lang, "Strategy"),
            say!(lang, "Mean"),
            say!(lang, "Margin"),
            say!(lang, "Least"),
            say!(lang, "Most"),
            say!(lang, "Games"),
            say!(lang, "Total"),
            say!(lang, "Opening"),
        ];
        let mut sheet = vec![Figure::headings(headings)];
        for (name, summary) in self.named() {
            let mean = Measure::of(summary.guesses, summary, 1.0);
            let least = summary.distribution.iter().take_while(|&&games| games == 0).count() + 1;
            let counts = [
                least as u64,
                summary.distribution.len() as u64,
                summary.games().into(),
                summary.total(),
            ];
            let mut row = vec![Figure::Words(name), value(mean, 3, lang), margin(mean, 3, lang)];
            row.extend(counts.map(|count| Figure::count(count, lang)));
            row.push(
                summary
                    .opening
                    .map_or(Figure::none(), |opening| Figure::Words(opening.to_string())),
            );
            sheet.push(row);
        }
        sheet
    }

    /// The charts of the plan's topic.
    pub fn breakdowns(&self) -> Vec<Breakdown> {
        let (guesses, eliminated) = (
            say!(self.lang, "Guesses, on average"),
            say!(self.lang, "Codes eliminated, on average"),
        );
        let mean = |summary: &Summary| Measure::of(summary.guesses, summary, 1.0);
        let pairs = || say!(self.lang, "Pairs drawn (samples)");
        match self.plan.topic {
            Topic::Guesses => {
                let shares = |it: &Summary| {
                    it.distribution.iter().map(|&games| Mean::share(games, it.games())).collect()
                };
                vec![self.counted(
                    say!(self.lang, "Share of the games (%)"),
                    say!(self.lang, "Guesses"),
                    100.0,
                    shares,
                )]
            }
            Topic::Turns => {
                vec![
                    self.counted(eliminated, say!(self.lang, "Guess"), 1.0, |it| {
                        it.by_turn.clone()
                    }),
                ]
            }
            Topic::Answers => vec![self.by_answer(eliminated)],
            Topic::Variety => {
                let axis = say!(self.lang, "Different colours in the secret");
                vec![Breakdown {
                    style: Style::Lines,
                    places: 3,
                    ..self.counted(guesses, axis, 1.0, |it| it.by_colours.clone())
                }]
            }
            Topic::Colours => vec![self.curve(guesses, say!(self.lang, "Colours"), mean)],
            Topic::Pegs => vec![self.curve(guesses, say!(self.lang, "Pegs"), mean)],
            Topic::Samples => vec![
                self.curve(guesses, pairs(), mean),
                self.curve(say!(self.lang, "Milliseconds a game"), pairs(), |it| {
                    let value = f64::from(it.millis) / f64::from(it.games());
                    (it.games() > 0).then_some(Measure { value, margin: None, exact: true })
                }),
            ],
            Topic::Secrets => Vec::new(),
        }
    }

    /// Means for 1, 2, 3 and so on.
    fn counted(
        &self,
        title: String,
        axis: String,
        scale: f64,
        means: impl Fn(&Summary) -> Vec<Mean>,
    ) -> Breakdown {
        let measures =
            |it: &Summary| means(it).into_iter().map(|mean| Measure::of(mean, it, scale)).collect();
        let lines: Vec<(String, Vec<_>)> =
            self.named().map(|(name, it)| (name, measures(it))).collect();
        let longest = lines.iter().map(|(_, line)| line.len()).max().unwrap_or(0);
        let labels = (1..=longest).map(|number| number.to_string()).collect();
        Breakdown { title, axis, labels, lines, style: Style::Bars, places: 1 }
    }

    fn by_answer(&self, title: String) -> Breakdown {
        let mut answers: Vec<Answer> =
            self.summaries.iter().flat_map(|it| &it.by_answer).map(|&(answer, _)| answer).collect();
        answers.sort_unstable();
        answers.dedup();
        let means = |summary: &Summary| {
            let of = |answer: &Answer| {
                summary.by_answer.iter().find(|(it, _)| it == answer).map(|&(_, mean)| mean)
            };
            answers.iter().map(|answer| of(answer).unwrap_or_default()).collect()
        };
        let axis = say!(self.lang, "Answer (black, white)");
        let labels = answers.iter().map(|&answer| short_answer(answer, self.lang)).collect();
        Breakdown { labels, ..self.counted(title, axis, 1.0, means) }
    }

    fn curve(
        &self,
        title: String,
        axis: String,
        measure: impl Fn(&Summary) -> Option<Measure>,
    ) -> Breakdown {
        let strategies = &self.plan.strategies;
        let lines = strategies.iter().enumerate().map(|(place, &strategy)| {
            let own = self.summaries.iter().skip(place).step_by(strategies.len());
            (strategy_name(strategy, self.lang), own.map(&measure).collect())
        });
        let labels = self.plan.sizes.iter().map(|&size| self.lang.number(size.into())).collect();
        Breakdown { title, axis, labels, lines: lines.collect(), style: Style::Lines, places: 3 }
    }
}

impl Breakdown {
    pub fn title(&self) -> String {
        self.title.clone()
    }

    pub fn chart(&self) -> Chart {
        let series = self.lines.iter().map(|(name, measures)| {
            let points = (0..)
                .zip(measures)
                .filter_map(|(x, it)| it.map(|it| Point { x, y: it.value, margin: it.margin }));
            Series { name: name.clone(), points: points.collect(), lost_at: None }
        });
        Chart {
            title: self.title.clone(),
            axis: self.axis.clone(),
            xs: (0..).zip(self.labels.iter().cloned()).collect(),
            series: series.collect(),
            style: self.style,
            beyond: String::new(),
        }
    }

    /// A line for each strategy, and below a sample's, one for its margins.
    pub fn sheet(&self, lang: Lang) -> Sheet {
        let line = |heading: String, cell: &dyn Fn(usize) -> Figure| {
            std::iter::once(Figure::Words(heading))
                .chain((0..self.labels.len()).map(cell))
                .collect()
        };
        let mut sheet =
            vec![line(self.axis.clone(), &|place| Figure::Words(self.labels[place].clone()))];
        for (name, measures) in &self.lines {
            let at = |place: usize| measures.get(place).copied().flatten();
            sheet.push(line(name.clone(), &|place| value(at(place), self.places, lang)));
            if measures.iter().flatten().any(|measure| measure.margin.is_some()) {
                let heading = say!(lang, "{name}, margin");
                sheet.push(line(heading, &|place| margin(at(place), self.places, lang)));
            }
        }
        sheet
    }
}

fn value(measure: Option<Measure>, places: u32, lang: Lang) -> Figure {
    match measure {
        Some(Measure { value, exact: true, .. }) => Figure::fixed(value, places, lang),
        Some(Measure { value, .. }) => Figure::Words(format!("≈{}", lang.fixed(value, places))),
        None => Figure::none(),
    }
}

fn margin(measure: Option<Measure>, places: u32, lang: Lang) -> Figure {
    measure.and_then(|measure| measure.margin).map_or(Figure::none(), |margin| {
        Figure::Number(
            format!("±{}", lang.fixed(margin, places)),
            Lang::plain_fixed(margin, places),
        )
    })
}
