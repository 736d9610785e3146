//! How a seat stands towards a word.

use plyground_engine::Record;
use plyground_engine::letters::{Letters, Word};
use plyground_ui::seat_class;
use yew::prelude::*;

/// For a new player, these classes tie each letter on offer to its places in the words.
pub const OFFER_TAGS: [&str; 2] = ["first-offer", "second-offer"];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Claim {
    Holds,
    CanMake,
    Cannot,
}

impl Claim {
    pub fn of(record: &Record<Letters>, seat: usize, word: &Word) -> Self {
        if record.position().hand(seat).covers(word.letters()) {
            Self::Holds
        } else if record.rules().can_make(record.position(), seat, word) {
            Self::CanMake
        } else {
            Self::Cannot
        }
    }

    /// A shape for each claim and a side for each seat, so that colour is never the only sign.
    pub fn mark(self, seat: usize) -> Html {
        let claim = ["holds", "can", "cannot"][self as usize];
        html! { <i class={classes!("claim", claim, seat_class(seat), (seat == 1).then_some("far"))}/> }
    }
}
