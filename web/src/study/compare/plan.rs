//! What is to be measured.

use plyground_engine::Strategy;
use plyground_engine::search::Options;
use plyground_jobs::{Case, Compare, Depth};
use plyground_words::{Lang, say};

use crate::games::{Growth, Table};
use crate::state::{View, searches};
use crate::study::settings;

const USUAL_SECONDS: u32 = 2;
const MOST_PLIES: usize = 12;

/// The job's first case is the position itself. The others are the sizes along the chart.
pub struct Plan {
    pub job: Compare,
    pub sizes: Vec<u32>,
    /// What grows, unless it is the depth.
    pub growth: Option<&'static Growth>,
}

impl Plan {
    pub fn new(table: &dyn Table, view: &View) -> Self {
        let study = table.info().study;
        let depth = match settings::depth(view, "plies") {
            Some(Depth::Plies(plies)) => Some(plies),
            Some(_) => None,
            None => study.plies,
        };
        let growth =
            study.growths.iter().find(|it| view.get("grow").is_none_or(|name| name == it.name));
        let sizes: Vec<u32> = match (view.get("sizes"), growth) {
            (Some(list), _) => {
                list.split(',').filter_map(|size| size.trim().parse().ok()).collect()
            }
            (None, Some(growth)) => growth.sizes.to_vec(),
            (None, None) => (1..=table.longest_game().unwrap_or(MOST_PLIES).clamp(1, MOST_PLIES)
                as u32)
                .collect(),
        };

        let here = table.link().to_string();
        let start = table.at(0).without_future().link();
        let mut cases = vec![Case { link: here.clone(), depth, is_larger: false }];
        for (place, &size) in sizes.iter().enumerate() {
            let is_larger = place > 0 && size > sizes[place - 1];
            cases.push(match growth {
                Some(growth) => {
                    Case { link: (growth.link)(start.clone(), size).to_string(), depth, is_larger }
                }
                None => Case { link: here.clone(), depth: Some(size), is_larger },
            });
        }
        let millis = view.number("seconds").unwrap_or(USUAL_SECONDS) * 1000;
        Self {
            job: Compare {
                cases,
                searches: textbook_searches(table),
                order: settings::order(view),
                millis,
            },
            sizes,
            growth,
        }
    }

    pub fn axis(&self, lang: Lang) -> String {
        self.growth.map_or(say!(lang, "Plies"), |growth| (growth.label)(lang))
    }
}

/// Only these search the same tree, and so can be compared.
pub fn textbook_searches(table: &dyn Table) -> Vec<Strategy> {
    searches(table).into_iter().filter(|&search| Options::of(search).is_some()).collect()
}
