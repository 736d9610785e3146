//! Playing Mastermind.

pub mod draft;
pub mod entry;
pub mod links;
mod view;

use plyground_engine::mastermind::{MAKER, Mastermind, Secret};
use plyground_engine::{Link, Record, Rules, Strategy};
use plyground_words::{Lang, say};

use crate::input::{Input, Intent};
use crate::playable::{Duty, GameInfo, Playable};
use crate::view::{Growth, OwnView, Part, Tab};
use draft::PegDraft;

pub use view::{
    BreakerView, Colours, DIFFICULTIES, MOST_SIDE_BY_SIDE, MastermindView, PuzzleView,
    StatisticsView, Topic,
};

impl Playable for Mastermind {
    const INFO: &'static GameInfo = &GameInfo {
        name: Self::NAME,
        tabs: &[Tab::Play, Tab::Review, Tab::Search, Tab::Statistics, Tab::Puzzles],
        parts: &[Part::Elimination, Part::Ranking, Part::Tree, Part::Minimax],
        growths: &[Growth::Depth],
        searches: Some(&[Strategy::Minimax, Strategy::AlphaBeta]),
        help: Some(|lang| say!(lang, "Help")),
        own_view: OwnView::new::<MastermindView>,
    };
    type Draft = PegDraft;

    fn react(record: &Record<Self>, draft: PegDraft, input: &Input, lang: Lang) -> Option<Intent> {
        entry::react(record, draft, input, lang)
    }

    /// A person who makes the code is asked for a new one, unless they keep theirs in their head.
    fn prepare_rematch(record: &Record<Self>, link: &mut Link) {
        if !entry::is_on_trust(record) {
            Secret::Unset.write(link);
        }
    }

    fn duty(record: &Record<Self>, seat: usize) -> Duty {
        match seat {
            MAKER if entry::is_on_trust(record) => Duty::Reports,
            MAKER if record.rules().secret().code().is_some() => Duty::Watches,
            _ => Duty::Moves,
        }
    }
}
