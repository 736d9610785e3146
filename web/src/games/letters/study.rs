//! Letters in the Search and Compare tabs.

use plyground_engine::letters::Letters;
use plyground_engine::{Link, Record, Strategy};
use plyground_words::say;

use crate::games::{Growth, Preset, Study, position_after};

pub static STUDY: Study = Study {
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
    growths: &[Growth {
        name: "size",
        label: |lang| say!(lang, "Letters"),
        note: |lang| say!(lang, "Each size is a new deal, from this game’s seed."),
        sizes: &[4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26],
        link: dealt_with,
        shortcut: None,
    }],
    ..Study::USUAL
};

fn dealt_with(mut link: Link, size: u32) -> Link {
    ["pile", "words", "count"].into_iter().for_each(|key| link.remove(key));
    link.set("size", size);
    link
}

/// Each hand with its score.
pub fn hands(record: &Record<Letters>, path: &[&str]) -> Vec<String> {
    let Some(position) = position_after(record, path) else { return Vec::new() };
    let line = |seat| {
        let held = record.rules().pile().iter().filter(|&&it| position.hand(seat).contains(it));
        format!("{} {}", held.collect::<String>(), record.rules().score(&position, seat))
    };
    vec![line(0), line(1)]
}
