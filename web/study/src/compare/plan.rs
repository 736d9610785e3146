//! What is to be measured.

use plyground_engine::Strategy;
use plyground_engine::search::{Conventions, Options, Sampling};
use plyground_jobs::{Case, Compare, Depth, MoveOrder};
use plyground_model::view::CompareView;
use plyground_words::{Lang, say};

use crate::search_info::Scaling;
use crate::subject::Subject;

const USUAL_SECONDS: u32 = 2;
const MOST_PLIES: usize = 12;

/// The job's first case is the position itself. The others are the sizes along the chart.
pub struct Plan {
    pub job: Compare,
    pub sizes: Vec<u32>,
    /// What grows, unless it is the depth.
    pub scaling: Option<&'static Scaling>,
}

impl Plan {
    pub fn new(
        subject: &Subject,
        view: &CompareView,
        order: MoveOrder,
        conventions: Conventions,
        sampling: Sampling,
    ) -> Self {
        let search_info = subject.search_info;
        let depth = match view.depth {
            Some(Depth::Plies(plies)) => Some(plies),
            Some(_) => None,
            None => search_info.plies,
        };
        let scaling = search_info
            .scalings
            .iter()
            .find(|it| view.growth.is_none_or(|chosen| chosen == it.growth));
        let sizes: Vec<u32> = match (&view.sizes[..], scaling) {
            ([_, ..], _) => view.sizes.clone(),
            ([], Some(scaling)) => scaling.sizes.to_vec(),
            ([], None) => (1..=subject.longest_game().unwrap_or(MOST_PLIES).clamp(1, MOST_PLIES)
                as u32)
                .collect(),
        };

        let here = subject.link().to_string();
        let start = subject.at(0).without_future().link();
        let mut cases = vec![Case { link: here.clone(), depth, is_larger: false }];
        for (place, &size) in sizes.iter().enumerate() {
            let is_larger = place > 0 && size > sizes[place - 1];
            cases.push(match scaling {
                Some(scaling) => {
                    Case { link: (scaling.link)(start.clone(), size).to_string(), depth, is_larger }
                }
                None => Case { link: here.clone(), depth: Some(size), is_larger },
            });
        }
        let millis = view.seconds.unwrap_or(USUAL_SECONDS) * 1000;
        Self {
            job: Compare {
                cases,
                searches: if view.goes_beyond || subject.has_chance() {
                    beyond(subject)
                } else {
                    textbook_searches(subject)
                },
                order,
                conventions,
                sampling,
                millis,
            },
            sizes,
            scaling,
        }
    }

    pub fn axis(&self, lang: Lang) -> String {
        self.scaling.map_or(say!(lang, "Plies"), |scaling| (scaling.label)(lang))
    }
}

/// Only these search the same tree, and so can be compared.
pub fn textbook_searches(subject: &Subject) -> Vec<Strategy> {
    let is_usual = |it: &Strategy| Options::of(*it).is_some() && !Strategy::BEYOND.contains(it);
    subject.searches().into_iter().filter(is_usual).collect()
}

/// Alpha-beta, and what comes after it.
fn beyond(subject: &Subject) -> Vec<Strategy> {
    let is_wanted = |it: &Strategy| match subject.has_chance() {
        true => *it == Strategy::Expectimax,
        false => *it == Strategy::AlphaBeta || Strategy::BEYOND.contains(it),
    };
    subject.searches().into_iter().filter(is_wanted).collect()
}
