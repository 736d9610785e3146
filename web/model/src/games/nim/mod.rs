//! Playing Nim.

mod draft;
mod history;
mod learner;
mod view;
mod work;

use plyground_engine::nim::{Move, Nim};
use plyground_engine::{Link, Record, Rules};
use plyground_words::{Lang, say};

use crate::draft::Draft;
use crate::feat::Measure;
use crate::input::{Input, Intent};
use crate::playable::{Contested, GameInfo, Opposition, Playable, Programmable, Shareable};
use crate::view::{Growth, OwnView, Part, Tab, View};
use crate::work::artefact::Artefact;

pub use draft::{NimDraft, legal};
pub use history::History;
pub use learner::{Learner, SEAT};
pub use view::{MachineView, Memory, NimView, Score, SimpleView, Starter};

impl Playable for Nim {
    const INFO: &'static GameInfo = &GameInfo {
        name: Self::NAME,
        tabs: &[
            Tab::Play,
            Tab::Review,
            Tab::Search,
            Tab::Compare,
            Tab::Machine,
            Tab::Simple,
            Tab::Graph,
            Tab::Practise,
            Tab::Code,
        ],
        parts: &[Part::Arena, Part::Play, Part::Train],
        growths: &[Growth::Size, Growth::Classic, Growth::Depth],
        searches: None,
        help: Some(|lang| say!(lang, "Show the secret")),
        has_a_clock: false,
        measure: Measure::Moves,
        own_view: OwnView::new::<NimView>,
    };
    type Draft = NimDraft;

    fn react(record: &Record<Self>, draft: NimDraft, input: &Input, _: Lang) -> Option<Intent> {
        match input {
            Input::Press { name, touch } => Some(pressed(record, &draft, name, *touch)),
            Input::Lift(_) | Input::Drop { .. } => None,
            Input::Typed(amount) => {
                Some(Intent::draft(NimDraft { heap: Some(draft.heap?), amount: amount.clone() }))
            }
            Input::Key(key) => match key.as_str() {
                "Enter" if draft != NimDraft::default() => Some(Intent::play(draft)),
                "Escape" => Some(Intent::draft(NimDraft::default())),
                "Backspace" => draft.shortened().map(Intent::draft),
                _ => typed(record, draft, key.parse::<char>().ok()?.to_ascii_lowercase()),
            },
        }
    }

    fn note_a_move(tab: Tab, view: &mut OwnView) {
        view.change(|NimView { simple, .. }| simple.is_counted |= tab == Tab::Simple);
    }

    fn carry_over(record: &Record<Self>, view: &mut OwnView) {
        view.change(|NimView { simple, .. }| {
            simple.score = simple.score.after(record.outcome().filter(|_| simple.is_counted));
        });
    }
}

impl Shareable for Nim {
    fn artefacts(record: &Record<Self>, view: &View) -> Vec<Artefact> {
        work::artefacts(record, view)
    }
}

/// A match is named for the move that takes it and those after it, and a bundle for its heap.
fn pressed(record: &Record<Nim>, draft: &NimDraft, name: &str, is_touch: bool) -> Intent {
    let (nim, pressed) = (record.rules(), NimDraft::read(name));
    match pressed.as_move(nim) {
        None => Intent::draft(pressed),
        // The first tap shows what would go, and the second takes it.
        Some(played) if is_touch && pressed != *draft => {
            match nim.try_play(record.position(), played) {
                Ok(_) => Intent::draft(pressed),
                Err(fault) => Intent::Refuse(fault),
            }
        }
        Some(_) => Intent::play(pressed),
    }
}

/// A heap's letter, then digits. The move is played as soon as no further digit could follow.
fn typed(record: &Record<Nim>, draft: NimDraft, key: char) -> Option<Intent> {
    let (nim, heaps) = (record.rules(), record.rules().heaps().len());
    if let Some(heap) = (0..heaps).find(|&heap| Nim::heap_letter(heap) == key) {
        return Some(Intent::draft(NimDraft { heap: Some(heap), amount: String::new() }));
    }
    let mut draft = match draft.heap {
        Some(_) => draft,
        None => NimDraft { heap: Some((heaps == 1).then_some(0)?), amount: String::new() },
    };
    draft.amount.push(key);
    let Move { heap, amount } = draft.as_move(nim)?;
    let mut allowed = nim.amounts().up_to(nim.spare(record.position(), heap));
    let may_grow = allowed.any(|larger| larger / 10 >= amount);
    Some(if may_grow { Intent::draft(draft) } else { Intent::play(draft) })
}

/// The link of a game, with this many matches in its last heap.
pub fn with_last_heap(mut link: Link, size: u32) -> Link {
    let heaps =
        link.get("heaps").unwrap_or_default().trim_end_matches(|sign: char| sign.is_ascii_digit());
    link.set("heaps", format!("{heaps}{size}"));
    link
}

impl Programmable for Nim {}

impl Contested for Nim {
    fn opposition(_record: &Record<Self>) -> Opposition {
        Opposition::Seated
    }

    /// As many matches as Marienbad has.
    fn is_full_size(record: &Record<Self>) -> bool {
        record.positions()[0].total() >= 16 && record.moves().len() >= 5
    }

    fn is_understood(record: &Record<Self>, seat: usize) -> bool {
        Self::count(record, seat) >= 3
    }
}
