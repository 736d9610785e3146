//! Playing Mastermind.

pub mod draft;
pub mod entry;
pub mod links;
mod view;

use plyground_engine::mastermind::{BREAKER, MAKER, Mastermind, Secret};
use plyground_engine::{Link, Outcome, Record, Rules, Seat, Strategy};
use plyground_jobs::mastermind::breakers_link;
use plyground_words::{Lang, say};

use crate::feat::Measure;
use crate::input::{Input, Intent};
use crate::notation::Printed;
use crate::playable::{
    Contested, Duty, GameInfo, Opposition, Playable, Programmable, Shareable, start_of,
};
use crate::view::{Growth, OwnView, Part, Tab, View};
use crate::work::artefact::Artefact;
use crate::work::kind::Kind;

use draft::PegDraft;

pub use view::{
    BreakerView, Colours, DIFFICULTIES, MOST_SIDE_BY_SIDE, MastermindView, PuzzleView,
    StatisticsView, Topic,
};

impl Playable for Mastermind {
    const INFO: &'static GameInfo = &GameInfo {
        name: Self::NAME,
        tabs: &[Tab::Play, Tab::Review, Tab::Search, Tab::Statistics, Tab::Puzzles, Tab::Code],
        parts: &[Part::Elimination, Part::Ranking, Part::Tree, Part::Minimax],
        growths: &[Growth::Depth],
        searches: Some(&[Strategy::Minimax, Strategy::AlphaBeta]),
        help: Some(|lang| say!(lang, "Help")),
        has_a_clock: false,
        measure: Measure::Moves,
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

impl Shareable for Mastermind {
    fn artefacts(record: &Record<Self>, view: &View) -> Vec<Artefact> {
        let MastermindView { puzzle, .. } = view.own.get();
        let marks = puzzle.marks();
        // A sheet that someone typed is work, even with nothing filled in.
        Vec::from_iter((!marks.is_empty() || !puzzle.symbols.is_empty()).then(|| {
            let link = view.working_on(Tab::Puzzles, Self::afresh(record, Tab::Puzzles));
            Artefact::new(Kind::Attempt, &link).on(puzzle.clues.print()).made_of(marks, 1)
        }))
    }

    /// Wherever there is a code to find, the friend is the one who looks for it.
    fn afresh(record: &Record<Self>, activity: Tab) -> Link {
        let makes_their_own = record.seats()[MAKER] == Seat::Human && !Self::has_a_secret(record);
        let mut link = start_of(record, (!makes_their_own).then_some(BREAKER));
        // A puzzle needs only the size of the board.
        if activity == Tab::Puzzles {
            ["seats", "code"].into_iter().for_each(|key| link.remove(key));
        }
        link
    }

    fn has_a_secret(record: &Record<Self>) -> bool {
        record.rules().secret().code().is_some()
    }
}

impl Programmable for Mastermind {
    fn seen_by_a_program(record: &Record<Self>) -> Link {
        breakers_link(record.rules(), record.position().rows())
    }
}

impl Contested for Mastermind {
    fn opposition(record: &Record<Self>) -> Opposition {
        let mut link = start_of(record, None);
        link.set("rows", Self::MOST_ROWS);
        if Self::has_a_secret(record) { Opposition::Rival(link) } else { Opposition::None }
    }

    /// The classic board or a larger one, with a code that nobody chose.
    fn is_full_size(record: &Record<Self>) -> bool {
        record.rules().shape().size() >= 1_296
            && matches!(record.rules().secret(), Secret::Drawn(_))
    }

    fn is_understood(record: &Record<Self>, seat: usize) -> bool {
        seat == BREAKER
            && record.outcome() == Some(Outcome::Win(BREAKER))
            && record.position().rows().len() > 1
    }
}
