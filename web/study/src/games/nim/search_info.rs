//! Nim in the Search and Compare tabs.

use plyground_engine::nim::Nim;
use plyground_engine::{Link, Rules, Strategy};
use plyground_model::games::nim::with_last_heap;
use plyground_model::view::{CompareView, Form, Growth};
use plyground_model::{AnyRecord, position_after};
use plyground_play::Preset;
use plyground_words::say;

use crate::search_info::{Scaling, SearchInfo, Shortcut};

pub static SEARCH_INFO: SearchInfo = SearchInfo {
    search: Strategy::Minimax,
    assessment: |value, lang| match value {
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
    caption,
    scalings: &[
        Scaling {
            growth: Growth::Size,
            label: |lang| say!(lang, "Matches"),
            note: |lang| say!(lang, "The last heap grows, under this game’s rules."),
            sizes: &[2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30],
            link: with_last_heap,
            shortcut: None,
        },
        Scaling {
            growth: Growth::Classic,
            label: |lang| say!(lang, "Matches, classic"),
            note: |lang| say!(lang, "One heap, take 1 to 3, and the last match loses."),
            sizes: &[5, 11, 17, 42, 100],
            link: |_, size| with_last_heap(Link::new(Nim::NAME), size),
            shortcut: Some(Shortcut {
                label: |lang| say!(lang, "The classic table: 5 to 100 matches"),
                change: |view| {
                    view.search.order = None;
                    view.compare = CompareView {
                        growth: Some(Growth::Classic),
                        form: Some(Form::Table),
                        seconds: Some(60),
                        ..CompareView::default()
                    };
                },
            }),
        },
    ],
    ..SearchInfo::USUAL
};

fn caption(record: &dyn AnyRecord, path: &[&str]) -> Option<Vec<String>> {
    let record = record.as_game::<Nim>()?;
    let position = position_after(record, path)?;
    let heaps = (0..record.rules().heaps().len()).map(|heap| position.heap(heap).to_string());
    Some(vec![format!("({})", heaps.collect::<Vec<_>>().join(" "))])
}
