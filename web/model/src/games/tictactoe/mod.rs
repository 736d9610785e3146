//! Playing tic-tac-toe.

use plyground_engine::tictactoe::TicTacToe;
use plyground_engine::{Record, Rules};
use plyground_words::Lang;

use crate::draft::NoDraft;
use crate::feat::Measure;
use crate::input::{Input, Intent};
use crate::playable::{Contested, GameInfo, Playable, Programmable, Shareable};
use crate::view::{Growth, OwnView, Part, Tab};

impl Playable for TicTacToe {
    const INFO: &'static GameInfo = &GameInfo {
        name: Self::NAME,
        tabs: &[Tab::Play, Tab::Search, Tab::Compare, Tab::Graph, Tab::Practise, Tab::Code],
        parts: &[Part::Arena],
        growths: &[Growth::Depth],
        searches: None,
        help: None,
        has_a_clock: false,
        measure: Measure::Moves,
        own_view: OwnView::new::<()>,
    };
    type Draft = NoDraft;

    /// A square is named for its number, which is also the key that marks it.
    fn react(record: &Record<Self>, _: NoDraft, input: &Input, _: Lang) -> Option<Intent> {
        Intent::play_as_named(record, input)
    }
}

impl Shareable for TicTacToe {}

impl Programmable for TicTacToe {}

impl Contested for TicTacToe {}
