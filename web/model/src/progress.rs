//! What a player has achieved: stars, daily results, and the games that they have understood.
//!
//! It is a list of facts that only grows. So two tabs, or two devices, merge by adding what is new.

use plyground_engine::Strategy;

use crate::date::{Date, Today};
use crate::feat::Feat;
use crate::notation::one_of;
use crate::storage::Stored;
use crate::world::World;

const VERSION: &str = "1";
/// A flight east by this many minutes may swallow most of a day, which then breaks no streak.
const LONG_FLIGHT: i32 = 6 * 60;

#[derive(Clone, Debug, PartialEq)]
pub enum Fact {
    /// The game needs its prompts no longer.
    Understood {
        game: String,
    },
    Star {
        game: String,
        level: Strategy,
    },
    Daily(DailyResult),
}

/// The first time that a day's challenge was played to its end.
#[derive(Clone, Debug, PartialEq)]
pub struct DailyResult {
    pub game: String,
    pub date: Date,
    pub feat: Feat,
    pub par: u32,
    /// If it was played on its day: the reader's time zone, as in [`Today`].
    pub zone: Option<i32>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Progress(Vec<Fact>);

impl Fact {
    pub fn read(line: &str) -> Option<Self> {
        Some(match line.split(' ').collect::<Vec<_>>()[..] {
            ["understood", game] => Self::Understood { game: game.to_owned() },
            ["star", game, level] => {
                Self::Star { game: game.to_owned(), level: one_of(level, &Strategy::LEVELS).ok()? }
            }
            ["daily", game, date, feat, par, zone] => Self::Daily(DailyResult {
                game: game.to_owned(),
                date: Date::parse(date).ok()?,
                feat: Feat::read(feat).ok()?,
                par: par.parse().ok()?,
                zone: zone.parse::<i16>().ok().map(i32::from),
            }),
            _ => return None,
        })
        .filter(|_| !line.contains('\n'))
    }

    pub fn line(&self) -> String {
        match self {
            Self::Understood { game } => format!("understood {game}"),
            Self::Star { game, level } => format!("star {game} {}", level.name()),
            Self::Daily(DailyResult { game, date, feat, par, zone }) => {
                let zone = zone.map_or("late".to_owned(), |zone| zone.to_string());
                format!("daily {game} {date} {feat} {par} {zone}")
            }
        }
    }

    fn is_about_the_same_as(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Daily(one), Self::Daily(other)) => {
                (one.date, &one.game) == (other.date, &other.game)
            }
            _ => self == other,
        }
    }

    fn adds_nothing_to(&self, known: &Self) -> bool {
        let is_on_time = |fact: &Self| matches!(fact, Self::Daily(result) if result.zone.is_some());
        self.is_about_the_same_as(known) && (is_on_time(known) || !is_on_time(self))
    }
}

impl Progress {
    pub fn load(world: &dyn World) -> Self {
        let mut facts: Vec<Fact> = Vec::new();
        for fact in stored(world).lines().filter_map(Fact::read) {
            match (facts.iter_mut().rev().find(|known| fact.is_about_the_same_as(known)), fact) {
                // The first result stands. A later one can only make it count for the streak.
                (Some(Fact::Daily(first)), Fact::Daily(later)) => {
                    first.zone = first.zone.or(later.zone)
                }
                (Some(_), _) => {}
                (None, fact) => facts.push(fact),
            }
        }
        Self(facts)
    }

    /// Adds to what is stored by now, and returns how many of the facts were new, unless storage
    /// refused them. Lines that a later release wrote stay.
    pub fn add(world: &dyn World, facts: impl IntoIterator<Item = Fact>) -> Option<usize> {
        let (mut known, mut text) = (Self::load(world).0, stored(world));
        let before = known.len();
        for fact in facts {
            if !known.iter().any(|other| fact.adds_nothing_to(other)) {
                text += &format!("\n{}", fact.line());
                known.push(fact);
            }
        }
        let added = known.len() - before;
        (added == 0 || Stored::Progress.save(world, &text)).then_some(added)
    }

    pub fn facts(&self) -> &[Fact] {
        &self.0
    }

    pub fn has_understood(&self, game: &str) -> bool {
        self.0.contains(&Fact::Understood { game: game.to_owned() })
    }

    pub fn has_star(&self, game: &str, level: Strategy) -> bool {
        self.0.contains(&Fact::Star { game: game.to_owned(), level })
    }

    pub fn results(&self) -> impl Iterator<Item = &DailyResult> {
        self.0
            .iter()
            .filter_map(|fact| if let Fact::Daily(result) = fact { Some(result) } else { None })
    }

    pub fn result(&self, game: &str, date: Date) -> Option<&DailyResult> {
        self.results().find(|result| result.game == game && result.date == date)
    }

    /// The days in a row on which a challenge was finished on time. Today has yet to break it.
    pub fn streak(&self, today: Today) -> u32 {
        let zone_on =
            |day: u32| self.results().filter(|it| it.date.0 == day).find_map(|it| it.zone);
        let day_before = |day: u32, zone: i32| {
            let played =
                |days: u32| day.checked_sub(days).and_then(|day| Some((day, zone_on(day)?)));
            played(1).or(played(2).filter(|&(_, earlier)| zone - earlier >= LONG_FLIGHT))
        };
        // After a flight west, the last day played may be tomorrow.
        let mut latest = [today.date.0 + 1, today.date.0]
            .into_iter()
            .filter_map(|day| Some((day, zone_on(day)?)));
        let last = latest.next().or_else(|| day_before(today.date.0, today.zone));
        std::iter::successors(last, |&(day, zone)| day_before(day, zone)).count() as u32
    }
}

fn stored(world: &dyn World) -> String {
    Stored::Progress.load(world).unwrap_or_else(|| VERSION.to_owned())
}
