//! What a game is played for: a star, a friend's result to beat, or the day's challenge.

use plyground_engine::Strategy;

use super::keys::{Allowed, Keys};
use super::tab::Tab;
use crate::date::Date;
use crate::feat::Feat;
use crate::key::{Key, Visitor};
use crate::notation::{named, number, one_of, yes_or_no};

named! {
    /// Whether the reader has played alone. A game that came with moves in it is neither.
    pub enum Effort {
        Alone = "alone",
        Helped = "helped",
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct ContestView {
    /// The level to measure up to, in a game where the computer has no seat to play from.
    pub rival: Option<Strategy>,
    pub effort: Option<Effort>,
    /// What the friend who sent the link made of this game.
    pub to_beat: Option<Feat>,
    /// In a friend's answer: what the reader had made of it.
    pub own: Option<Feat>,
    /// The day whose challenge this is.
    pub daily: Option<Date>,
    pub par: Option<u32>,
    /// Whether it was opened on that day.
    pub is_on_time: bool,
}

impl Keys for ContestView {
    fn each_key(&mut self, visitor: &mut Visitor, _allowed: &Allowed) {
        let sets_up = |key: Key| key.setting_up(Tab::Play);
        let records = |name| Key::of_the_game(name).recording(Tab::Play);
        visitor.visit(sets_up(Key::lasting("rival")), &mut self.rival, |it| {
            one_of(it, &Strategy::LEVELS)
        });
        visitor.visit(records("played"), &mut self.effort, |text| one_of(text, Effort::ALL));
        visitor.visit(records("beat"), &mut self.to_beat, Feat::read);
        visitor.visit(records("yours"), &mut self.own, Feat::read);
        visitor.visit(sets_up(Key::of_the_game("daily")), &mut self.daily, Date::parse);
        visitor
            .visit(sets_up(Key::of_the_game("par")), &mut self.par, |text| number(text, 1..=9_999));
        visitor.visit(records("ontime"), &mut self.is_on_time, yes_or_no);
    }
}

impl ContestView {
    /// Whether a friend or the day has set the game.
    pub fn is_set(&self) -> bool {
        self.to_beat.is_some() || self.daily.is_some()
    }

    /// The same game, as it is for someone else.
    pub(crate) fn for_another(&self) -> Self {
        Self { rival: self.rival, daily: self.daily, par: self.par, ..Self::default() }
    }
}
