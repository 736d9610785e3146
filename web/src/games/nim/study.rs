//! Nim in the Search and Compare tabs.

use plyground_engine::nim::Nim;
use plyground_engine::{Link, Rules, Strategy};
use plyground_words::say;

use crate::games::{Growth, Preset, Study};

pub static STUDY: Study = Study {
    search: Strategy::Minimax,
    outlook: |value, lang| match value {
        "1" => say!(lang, "a win"),
        _ => say!(lang, "a loss"),
    },
    meaning: |_, lang| {
        say!(
            lang,
            "+1: Red (MAX) wins. −1: Blue (MIN) wins. ≈0: not known yet. In brackets, the matches left."
        )
    },
    example: Some(|lang| Preset::new(say!(lang, "Try 6 matches"), "heaps=6")),
    growths: &[
        Growth {
            name: "size",
            label: |lang| say!(lang, "Matches"),
            note: |lang| say!(lang, "The last heap grows, under this game’s rules."),
            sizes: &[2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30],
            link: with_last_heap,
            shortcut: None,
        },
        Growth {
            name: "classic",
            label: |lang| say!(lang, "Matches, classic"),
            note: |lang| say!(lang, "One heap, take 1 to 3, and the last match loses."),
            sizes: &[5, 11, 17, 42, 100],
            link: |_, size| with_last_heap(Link::new(Nim::NAME), size),
            shortcut: Some(|lang| {
                Preset::new(
                    say!(lang, "The classic table: 5 to 100 matches"),
                    "grow=classic&sizes=&show=table&seconds=60&order=&plies=",
                )
            }),
        },
    ],
    ..Study::USUAL
};

fn with_last_heap(mut link: Link, size: u32) -> Link {
    let heaps =
        link.get("heaps").unwrap_or_default().trim_end_matches(|sign: char| sign.is_ascii_digit());
    link.set("heaps", format!("{heaps}{size}"));
    link
}
