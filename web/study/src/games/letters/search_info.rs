//! Letters in the Search and Compare tabs.

use plyground_engine::letters::Letters;
use plyground_engine::{Link, Strategy};
use plyground_model::view::Growth;
use plyground_model::{AnyRecord, position_after};
use plyground_play::Preset;
use plyground_words::say;

use crate::search_info::{Scaling, SearchInfo};

pub static SEARCH_INFO: SearchInfo = SearchInfo {
    search: Strategy::Minimax,
    meaning: |_, lang| {
        say!(
            lang,
            "A value is the lead of Red (MAX) over Blue (MIN). Under a leaf, each one’s letters and points."
        )
    },
    example: Some(|lang| {
        let label = say!(lang, "Try 4 letters");
        Preset::new(label, "pile=ASRE&words=SA:2,SE:4,RE:1,A:1")
    }),
    caption: hands,
    longest_game: |record| {
        let record = record.as_game::<Letters>()?;
        Some(record.rules().left(record.position()).count())
    },
    scalings: &[Scaling {
        growth: Growth::Size,
        label: |lang| say!(lang, "Letters"),
        note: |lang| say!(lang, "Each size is a new deal, from this game’s seed."),
        sizes: &[4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26],
        link: dealt_with,
        shortcut: None,
    }],
    ..SearchInfo::USUAL
};

fn dealt_with(mut link: Link, size: u32) -> Link {
    ["pile", "words", "count"].into_iter().for_each(|key| link.remove(key));
    link.set("size", size);
    link
}

/// Each hand with its score.
fn hands(record: &dyn AnyRecord, path: &[&str]) -> Option<Vec<String>> {
    let record = record.as_game::<Letters>()?;
    let position = position_after(record, path)?;
    let line = |seat| {
        let held = record.rules().pile().iter().filter(|&&it| position.hand(seat).contains(it));
        format!("{} {}", held.collect::<String>(), record.rules().score(&position, seat))
    };
    Some(vec![line(0), line(1)])
}
