//! The keys of a link that say what a tab shows. docs/links.md gives their meaning.

use plyground_engine::{Fault, Limit, Strategy};

use super::searches;
use crate::games::Table;

const MOST_SIZES: usize = 30;

/// Those of the tabs that games share. A game adds its own in its `GameInfo`.
pub(super) const SHARED: &[Key] = &[
    Key::lasting("view", Holds::Tab),
    Key::lasting("help", Holds::Name(&["yes", "no", "off"])),
    Key::lasting("by", Holds::Name(&["link"])),
    Key::of_the_game("marks", Holds::Text),
    Key::of_the_position("move", Holds::Between(1, 1_000)),
    Key::lasting("search", Holds::Search),
    Key::of_the_position("depth", Holds::Plies),
    Key::lasting("order", Holds::Name(&["listed", "best", "worst"])),
    Key::lasting("ask", Holds::YES_OR_NO),
    Key::of_the_position("why", Holds::YES_OR_NO),
    Key::of_the_position("step", Holds::Text),
    Key::lasting("part", Holds::Name(&["arena"])),
    Key::lasting("plies", Holds::Plies),
    Key::lasting("seconds", Holds::Between(1, 600)),
    Key::lasting("grow", Holds::Growth),
    Key::lasting("sizes", Holds::Sizes),
    Key::lasting("show", Holds::Name(&["chart", "table"])),
    Key::of_the_game("entrants", Holds::Strategies(6)),
    Key::lasting("games", Holds::Between(1, 100_000)),
    Key::lasting("ms", Holds::Between(1, 60_000)),
    Key::lasting("sheets", Holds::Between(1, 40)),
    Key::lasting("team1", Holds::AsTyped).precious(),
    Key::lasting("team2", Holds::AsTyped).precious(),
    Key::of_the_game("score", Holds::Text).precious(),
];

pub struct Key {
    pub name: &'static str,
    pub(super) holds: Holds,
    pub(super) scope: Scope,
    pub(super) is_precious: bool,
}

/// What a key speaks of, and so goes with.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub(super) enum Scope {
    Position,
    Game,
    Lasting,
}

impl Key {
    pub const fn of_the_position(name: &'static str, holds: Holds) -> Self {
        Self { name, holds, scope: Scope::Position, is_precious: false }
    }

    pub const fn of_the_game(name: &'static str, holds: Holds) -> Self {
        Self { name, holds, scope: Scope::Game, is_precious: false }
    }

    /// It holds someone's work, which Previous game must keep if another link takes its place.
    pub const fn precious(self) -> Self {
        Self { is_precious: true, ..self }
    }

    /// It stays from one game to the next.
    pub const fn lasting(name: &'static str, holds: Holds) -> Self {
        Self { name, holds, scope: Scope::Lasting, is_precious: false }
    }
}

#[derive(Clone, Copy)]
pub enum Holds {
    Tab,
    Search,
    Growth,
    /// A number of plies, or `end`.
    Plies,
    Name(&'static [&'static str]),
    Between(u32, u32),
    /// Up to so many of the last seat's strategies.
    Strategies(usize),
    Sizes,
    Text,
    /// A reader's own words, which keep their capitals.
    AsTyped,
}

impl Holds {
    pub const YES_OR_NO: Self = Self::Name(&["yes", "no"]);

    pub(super) fn check(self, text: &str, table: &dyn Table) -> Result<(), Fault> {
        let one_of = |names: Vec<&'static str>| match names.contains(&text) {
            true => Ok(()),
            false if names.is_empty() => Err(Fault::NotSearchable),
            false => Err(Fault::NotOneOf { found: text.to_owned(), names }),
        };
        let between = |text: &str, least, most| match text.trim().parse::<u32>() {
            Ok(number) if (least..=most).contains(&number) => Ok(()),
            _ => Err(Fault::NotInRange { found: text.to_owned(), least, most }),
        };
        let list =
            |expected, check: &dyn Fn(&str) -> Result<(), Fault>| match text.split(',').count() {
                found if found > expected => Err(Fault::WrongCount { found, expected }),
                _ => text.split(',').try_for_each(check),
            };
        let deepest = Limit::SearchPlies.most() as u32;
        match self {
            Self::Tab => one_of(table.info().tabs.iter().map(|tab| tab.name()).collect()),
            Self::Search => one_of(searches(table).into_iter().map(Strategy::name).collect()),
            Self::Growth => one_of(
                table.info().study.growths.iter().map(|it| it.name).chain(["depth"]).collect(),
            ),
            Self::Name(names) => one_of(names.to_vec()),
            Self::Plies if text != "end" => between(text, 1, deepest),
            Self::Between(least, most) => between(text, least, most),
            Self::Strategies(most) => {
                let allowed = table.strategies(table.seats().len() - 1);
                list(most, &|name| Strategy::parse(name, &allowed).map(drop))
            }
            Self::Sizes => list(MOST_SIZES, &|size| between(size, 1, deepest)),
            Self::Plies | Self::Text | Self::AsTyped => Ok(()),
        }
    }
}
