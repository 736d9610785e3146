//! The keys of Nim's secret, its machine and its simple mode. docs/links.md gives their meaning.

use plyground_engine::nim::{Nim, Opponent};
use plyground_engine::{Link, Outcome, Rules};
use serde::{Deserialize, Serialize};

use crate::key::{Key, Visitor};
use crate::notation::{Named, Printed, moves, named, number, one_of, yes_or_no};
use crate::view::{Allowed, Keys, Tab};

pub(super) const RULE_KEYS: [&str; 3] = ["heaps", "take", "last"];
const OPPONENTS: [Opponent; 3] = [Opponent::Random, Opponent::Perfect, Opponent::Itself];

#[derive(Clone, Debug, Default, PartialEq)]
pub struct NimView {
    /// How many positions of the secret's strip are filled.
    pub filled: Option<u32>,
    pub machine: MachineView,
    pub simple: SimpleView,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct MachineView {
    pub opponent: Option<Opponent>,
    pub starter: Option<Starter>,
    /// The moves of the game against the class.
    pub moves: Vec<String>,
    pub memory: Memory,
}

/// What the machine has learnt. It can be read only under the rules that it was trained on, which
/// may not be the game's, so it stays as the link wrote it until a `Learner` takes it up.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Memory {
    pub(super) rules: String,
    pub(super) cups: String,
    pub(super) wins: String,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct SimpleView {
    /// Empty, a team goes by its colour.
    pub teams: [String; 2],
    pub score: Score,
    /// Whether the game on screen is a round between the teams, whose winner scores.
    pub is_counted: bool,
    /// The team that the trained machine plays for, from 1.
    pub machine: Option<u32>,
}

/// The rounds that each team won before this one.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Score(pub [u16; 2]);

named! {
    pub enum Starter {
        Machine = "machine",
        Opponent = "opponent",
    }
}

impl Keys for NimView {
    fn each_key(&mut self, visitor: &mut Visitor, _allowed: &Allowed) {
        let as_written = |text: &str| Ok(text.to_owned());
        let (machine, [first, second]) = (&mut self.machine, &mut self.simple.teams);
        let Memory { rules, cups, wins } = &mut machine.memory;
        visitor.visit(Key::lasting("filled"), &mut self.filled, |text| number(text, 1..=101));
        visitor.visit(
            Key::lasting("opponent").setting_up(Tab::Machine),
            &mut machine.opponent,
            |it| one_of(it, &OPPONENTS),
        );
        let starts = Key::of_the_game("starts").setting_up(Tab::Machine);
        visitor.visit(starts, &mut machine.starter, |text| one_of(text, Starter::ALL));
        visitor.visit(
            Key::of_the_game("bout").recording(Tab::Machine),
            &mut machine.moves,
            |text| Ok(moves(text)),
        );
        visitor.visit(Key::lasting("trained").setting_up(Tab::Machine), rules, as_written);
        visitor.visit(Key::lasting("cups").setting_up(Tab::Machine), cups, as_written);
        visitor.visit(Key::lasting("wins").setting_up(Tab::Machine), wins, as_written);
        visitor.visit(
            Key::lasting("team1").setting_up(Tab::Simple).keeping_case(),
            first,
            as_written,
        );
        visitor.visit(
            Key::lasting("team2").setting_up(Tab::Simple).keeping_case(),
            second,
            as_written,
        );
        let score = Key::lasting("score").recording(Tab::Simple);
        visitor.visit(score, &mut self.simple.score, |text| Ok(Score::read(text)));
        let machine = Key::lasting("machine").setting_up(Tab::Simple);
        visitor.visit(machine, &mut self.simple.machine, |text| number(text, 1..=2));
        let counted = Key::of_the_game("counted").recording(Tab::Simple);
        visitor.visit(counted, &mut self.simple.is_counted, yes_or_no);
    }
}

impl Memory {
    /// The rules that it was trained on.
    pub(super) fn game(&self) -> Option<Link> {
        let mut link = Link::new(Nim::NAME);
        RULE_KEYS
            .into_iter()
            .zip(self.rules.split(':'))
            .for_each(|(key, value)| link.set(key, value));
        (!self.rules.is_empty()).then_some(link)
    }
}

impl Score {
    /// The score once a round has ended like this.
    pub fn after(mut self, outcome: Option<Outcome>) -> Self {
        if let Some(Outcome::Win(team)) = outcome {
            self.0[team] = self.0[team].saturating_add(1);
        }
        self
    }

    fn read(text: &str) -> Self {
        let mut rounds = text.split(',').map(|rounds| rounds.parse().unwrap_or(0));
        Self([(); 2].map(|()| rounds.next().unwrap_or(0)))
    }
}

impl Printed for Score {
    fn print(&self) -> String {
        if *self == Self::default() { String::new() } else { self.0.to_vec().print() }
    }
}

impl Named for Opponent {
    fn name(self) -> &'static str {
        match self {
            Self::Random => "random",
            Self::Perfect => "perfect",
            Self::Itself => "itself",
        }
    }
}
