//! The open tab, and the keys that say what it shows.

use plyground_engine::mastermind::Mastermind;
use plyground_engine::search::Options;
use plyground_engine::{Error, Fault, Limit, Link, Strategy};
use plyground_words::Lang;

use crate::games::Table;

/// As many series as a chart can tell apart.
pub const MOST_SIDE_BY_SIDE: usize = 5;
/// What the Statistics tab can show.
pub const FIGURES: [&str; 8] =
    ["guesses", "turns", "answers", "secrets", "variety", "colours", "pegs", "samples"];
const MOST_SIZES: usize = 30;
const YES_OR_NO: Holds = Holds::Name(&["yes", "no"]);

/// Each key of a view. The docs on links say what they mean.
const KEYS: &[(&str, Holds)] = &[
    ("view", Holds::Tab),
    ("search", Holds::Search),
    ("depth", Holds::Plies),
    ("order", Holds::Name(&["listed", "best", "worst"])),
    ("ask", YES_OR_NO),
    ("why", YES_OR_NO),
    ("step", Holds::Text),
    ("plies", Holds::Plies),
    ("seconds", Holds::Between(1, 600)),
    ("grow", Holds::Name(&["size", "classic", "depth"])),
    ("sizes", Holds::Sizes),
    ("show", Holds::Name(&["chart", "table"])),
    ("exercise", Holds::Name(&["minimax", "alphabeta"])),
    ("bounds", YES_OR_NO),
    ("sheets", Holds::Between(1, 40)),
    ("answers", Holds::Text),
    ("help", Holds::Name(&["yes", "no", "off"])),
    ("by", Holds::Name(&["link"])),
    ("move", Holds::Between(1, 1_000)),
    ("marks", Holds::Text),
    ("part", Holds::Name(&["elimination", "ranking", "tree", "minimax", "arena", "play", "train"])),
    ("strategy", Holds::Strategies(1)),
    ("after", Holds::Between(0, Mastermind::MOST_ROWS)),
    ("sieve", Holds::Between(1, 100)),
    ("branch", Holds::Text),
    ("strategies", Holds::Strategies(MOST_SIDE_BY_SIDE)),
    ("games", Holds::Between(1, 100_000)),
    ("figure", Holds::Name(&FIGURES)),
    ("entrants", Holds::Strategies(6)),
    ("ms", Holds::Between(1, 60_000)),
    ("turn", YES_OR_NO),
    ("names", YES_OR_NO),
    ("line", Holds::Text),
    ("level", Holds::Name(&["easy", "medium", "hard"])),
    ("puzzle", Holds::Between(0, u32::MAX)),
    ("clues", Holds::Text),
    ("attempt", Holds::Text),
    ("notes", Holds::Text),
    ("worked", Holds::Between(1, 100_000)),
    ("filled", Holds::Between(1, 101)),
    ("team1", Holds::AsTyped),
    ("team2", Holds::AsTyped),
    ("score", Holds::Text),
    ("opponent", Holds::Name(&["random", "perfect", "itself"])),
    ("starts", Holds::Name(&["machine", "opponent"])),
    ("bout", Holds::Text),
    ("trained", Holds::Text),
    ("cups", Holds::Text),
    ("wins", Holds::Text),
];
/// These speak of one position, and go with it.
const OF_THE_POSITION: [&str; 8] =
    ["move", "line", "depth", "why", "step", "after", "sieve", "branch"];
/// These go with the game.
const OF_THE_GAME: [&str; 11] = [
    "score", "bout", "starts", "entrants", "answers", "marks", "puzzle", "clues", "attempt",
    "notes", "worked",
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tab {
    Play,
    Edit,
    Search,
    Compare,
    Practise,
    Statistics,
    Puzzles,
    Analyse,
    Review,
    Machine,
    /// Only the board and the score. A button leads to it, and no tab.
    Simple,
}

impl Tab {
    pub fn name(self) -> &'static str {
        [
            "play",
            "edit",
            "search",
            "compare",
            "practise",
            "statistics",
            "puzzles",
            "analyse",
            "review",
            "machine",
            "simple",
        ][self as usize]
    }

    pub fn title(self, lang: Lang) -> String {
        match self {
            Self::Play => lang.pick("Play", "Jouer"),
            Self::Edit => lang.pick("Edit", "Modifier"),
            Self::Search => lang.pick("Search", "Explorer"),
            Self::Compare => lang.pick("Compare", "Comparer"),
            Self::Practise => lang.pick("Practise", "S’exercer"),
            Self::Statistics => lang.pick("Statistics", "Statistiques"),
            Self::Puzzles => lang.pick("Puzzles", "Énigmes"),
            Self::Analyse => lang.pick("Analyse", "Analyser"),
            Self::Review => lang.pick("Review", "Bilan"),
            Self::Machine => lang.pick("Machine", "Machine"),
            Self::Simple => lang.pick("Simple mode", "Mode simple"),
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
    Between(u32, u32),
    /// Up to so many of the last seat's strategies.
    Strategies(usize),
    Sizes,
    Text,
    /// A reader's own words, which keep their capitals.
    AsTyped,
}

/// Once [mended](Self::mend), every value in it is valid.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct View(Link);

impl View {
    /// Takes whichever of its keys the link has.
    pub fn read(&mut self, link: &Link) {
        for (key, holds) in KEYS {
            match link.get(key) {
                Some(value) if matches!(holds, Holds::AsTyped) => self.set(key, value),
                Some(value) => self.set(key, &value.to_ascii_lowercase()),
                None => {}
            }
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

    /// Makes one of the player's own marks, or rubs it out.
    pub fn toggle_mark(&mut self, mark: char) {
        let marks = self.get("marks").unwrap_or_default();
        let marks =
            if marks.contains(mark) { marks.replace(mark, "") } else { format!("{marks}{mark}") };
        self.set("marks", &marks);
    }

    /// Whether the game has help to give while playing, and the player has asked for it.
    pub fn wants_help(&self, table: &dyn Table) -> bool {
        self.is_on("help") && table.info().help.is_some()
    }

    /// Whether the link has turned help off, and the game has yet to end.
    pub fn is_unaided(&self, table: &dyn Table) -> bool {
        self.get("help") == Some("off") && table.mover_at(table.length()).is_some()
    }

    pub fn tab(&self, table: &dyn Table) -> Tab {
        let mut tabs = table
            .info()
            .tabs
            .iter()
            .copied()
            .filter(|&tab| tab == Tab::Simple || !self.is_unaided(table));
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
        OF_THE_GAME.into_iter().for_each(|key| self.0.remove(key));
    }

    pub fn leave_position(&mut self) {
        OF_THE_POSITION.into_iter().for_each(|key| self.0.remove(key));
    }
}

/// The searches that can be watched in a game.
pub fn searches(table: &dyn Table) -> Vec<Strategy> {
    let mut strategies = table.info().study.searches.map_or(table.strategies(0), Vec::from);
    strategies.retain(|&strategy| Options::behind(strategy).is_some());
    strategies
}

impl Holds {
    fn check(self, text: &str, table: &dyn Table) -> Result<(), Fault> {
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
