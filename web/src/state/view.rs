//! The open tab, and the keys that say what it shows.

use plyground_engine::search::Options;
use plyground_engine::{Error, Fault, Limit, Link, Strategy};
use plyground_words::Lang;

use crate::games::Table;

const MOST_SIZES: usize = 30;
const YES_OR_NO: Holds = Holds::Name(&["yes", "no"]);

/// Each key of a view. The docs on links say what they mean.
const KEYS: [(&str, Holds); 16] = [
    ("view", Holds::Tab),
    ("search", Holds::Search),
    ("depth", Holds::Plies),
    ("order", Holds::Name(&["listed", "best", "worst"])),
    ("ask", YES_OR_NO),
    ("why", YES_OR_NO),
    ("step", Holds::Text),
    ("plies", Holds::Plies),
    ("seconds", Holds::UpTo(600)),
    ("grow", Holds::Name(&["size", "classic", "depth"])),
    ("sizes", Holds::Sizes),
    ("show", Holds::Name(&["chart", "table"])),
    ("exercise", Holds::Name(&["minimax", "alphabeta"])),
    ("bounds", YES_OR_NO),
    ("sheets", Holds::UpTo(40)),
    ("answers", Holds::Text),
];
/// These speak of one position, and go with it.
const OF_THE_POSITION: [&str; 3] = ["depth", "why", "step"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tab {
    Play,
    Edit,
    Search,
    Compare,
    Practise,
}

impl Tab {
    pub fn name(self) -> &'static str {
        ["play", "edit", "search", "compare", "practise"][self as usize]
    }

    pub fn title(self, lang: Lang) -> String {
        match self {
            Self::Play => lang.pick("Play", "Jouer"),
            Self::Edit => lang.pick("Edit", "Modifier"),
            Self::Search => lang.pick("Search", "Explorer"),
            Self::Compare => lang.pick("Compare", "Comparer"),
            Self::Practise => lang.pick("Practise", "S’exercer"),
        }
    }
}

#[derive(Clone, Copy)]
enum Holds {
    Tab,
    Search,
    /// A number of plies, or `end`.
    Plies,
    Name(&'static [&'static str]),
    UpTo(u32),
    Sizes,
    Text,
}

/// Once [mended](Self::mend), every value in it is valid.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct View(Link);

impl View {
    /// Takes whichever of its keys the link has.
    pub fn read(&mut self, link: &Link) {
        for (key, value) in KEYS.iter().filter_map(|(key, _)| Some((key, link.get(key)?))) {
            self.set(key, &value.to_ascii_lowercase());
        }
    }

    pub fn write(&self, link: &mut Link) {
        for (key, value) in KEYS.iter().filter_map(|(key, _)| Some((key, self.get(key)?))) {
            link.set(key, value);
        }
    }

    /// Drops each key that does not suit the game, and says why.
    pub fn mend(&mut self, table: &dyn Table) -> Vec<Error> {
        let check = |&(key, holds): &(&'static str, Holds)| {
            self.0.read(key, |text| holds.check(text, table)).err()
        };
        let faults: Vec<Error> = KEYS.iter().filter_map(check).collect();
        for error in &faults {
            self.0 = self.0.without(&error.place).unwrap_or_default();
        }
        faults
    }

    pub fn get(&self, key: &str) -> Option<&str> {
        self.0.get(key)
    }

    pub fn number(&self, key: &str) -> Option<u32> {
        self.get(key)?.parse().ok()
    }

    pub fn is_on(&self, key: &str) -> bool {
        self.get(key) == Some("yes")
    }

    /// An empty value removes the key.
    pub fn set(&mut self, key: &str, value: &str) {
        if value.is_empty() { self.0.remove(key) } else { self.0.set(key, value) }
    }

    pub fn tab(&self, table: &dyn Table) -> Tab {
        let mut tabs = table.info().tabs.iter().copied();
        tabs.find(|tab| self.get("view") == Some(tab.name())).unwrap_or(Tab::Play)
    }

    pub fn open(&mut self, tab: Tab) {
        // "See why" is about the position before the last move.
        if self.is_on("why") {
            self.leave_position();
        }
        self.set("view", if tab == Tab::Play { "" } else { tab.name() });
    }

    pub fn leave_game(&mut self) {
        self.leave_position();
        self.0.remove("answers");
    }

    pub fn leave_position(&mut self) {
        OF_THE_POSITION.into_iter().for_each(|key| self.0.remove(key));
    }
}

/// The textbook searches that a game takes.
pub fn searches(table: &dyn Table) -> Vec<Strategy> {
    let mut strategies = table.strategies(0);
    strategies.retain(|&strategy| Options::of(strategy).is_some());
    strategies
}

impl Holds {
    fn check(self, text: &str, table: &dyn Table) -> Result<(), Fault> {
        let one_of = |names: Vec<&'static str>| match names.contains(&text) {
            true => Ok(()),
            false if names.is_empty() => Err(Fault::NotSearchable),
            false => Err(Fault::NotOneOf { found: text.to_owned(), names }),
        };
        let up_to = |text: &str, most| match text.trim().parse::<u32>() {
            Ok(number) if (1..=most).contains(&number) => Ok(()),
            _ => Err(Fault::NotInRange { found: text.to_owned(), least: 1, most }),
        };
        let deepest = Limit::SearchPlies.most() as u32;
        match self {
            Self::Tab => one_of(table.info().tabs.iter().map(|tab| tab.name()).collect()),
            Self::Search => one_of(searches(table).into_iter().map(Strategy::name).collect()),
            Self::Name(names) => one_of(names.to_vec()),
            Self::Plies if text != "end" => up_to(text, deepest),
            Self::UpTo(most) => up_to(text, most),
            Self::Sizes => match text.split(',').count() {
                ..=MOST_SIZES => text.split(',').try_for_each(|size| up_to(size, deepest)),
                found => Err(Fault::WrongCount { found, expected: MOST_SIZES }),
            },
            Self::Plies | Self::Text => Ok(()),
        }
    }
}
