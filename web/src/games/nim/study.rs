//! Nim in the Search and Compare tabs.

use plyground_engine::nim::Nim;
use plyground_engine::{Link, Rules, Strategy};

use crate::games::{Growth, Preset, Study};

pub static STUDY: Study = Study {
    search: Strategy::Minimax,
    outlook: |value, lang| match value {
        "1" => lang.pick("a win", "une victoire assurée"),
        _ => lang.pick("a loss", "une défaite"),
    },
    meaning: |_, lang| {
        lang.pick(
            "+1: Red (MAX) wins. −1: Blue (MIN) wins. ≈0: not known yet. In brackets, the matches left.",
            "+1 : Rouge (MAX) gagne. −1 : Bleu (MIN) gagne. ≈0 : on ne sait pas encore. Entre \
             parenthèses, les allumettes restantes.",
        )
    },
    example: Some(|lang| {
        Preset::new(lang.pick("Try 6 matches", "Essayer 6 allumettes"), "heaps=6")
    }),
    growths: &[
        Growth {
            name: "size",
            label: |lang| lang.pick("Matches", "Allumettes"),
            note: |lang| {
                lang.pick(
                    "The last heap grows, under this game’s rules.",
                    "Le dernier tas grandit, avec les règles de cette partie.",
                )
            },
            sizes: &[2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30],
            link: with_last_heap,
            shortcut: None,
        },
        Growth {
            name: "classic",
            label: |lang| lang.pick("Matches, classic", "Allumettes, classique"),
            note: |lang| {
                lang.pick(
                    "One heap, take 1 to 3, and the last match loses.",
                    "Un seul tas, on en prend 1 à 3, et la dernière fait perdre.",
                )
            },
            sizes: &[5, 11, 17, 42, 100],
            link: |_, size| with_last_heap(Link::new(Nim::NAME), size),
            shortcut: Some(|lang| {
                Preset::new(
                    lang.pick(
                        "The classic table: 5 to 100 matches",
                        "Le tableau classique : de 5 à 100",
                    ),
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
