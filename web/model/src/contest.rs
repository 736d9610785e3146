//! One person against the computer: their level, their result, and what it earns.

use plyground_engine::{Link, Outcome, Seat, Strategy};

use crate::feat::{Ending, Feat};
use crate::notation::Printed;
use crate::playable::{Duty, Opposition};
use crate::snapshot::Snapshot;
use crate::view::{Effort, Tab};

const USUAL_RIVAL: Strategy = Strategy::Medium;

impl Snapshot {
    /// The seat of the one person who has moves to make.
    pub fn player(&self) -> Option<usize> {
        let record = &self.record;
        let is_playing = |&seat: &usize| {
            record.seats()[seat] == Seat::Human && record.duty(seat) != Duty::Watches
        };
        let mut people = (0..record.seats().len()).filter(is_playing);
        people.next().filter(|&seat| people.next().is_none() && record.duty(seat) == Duty::Moves)
    }

    /// The strategy that the player is up against. Of several, it is the first.
    pub fn opponent(&self) -> Option<Strategy> {
        self.player()?;
        match self.record.opposition() {
            Opposition::Seated => self.computers().next(),
            Opposition::Rival(_) => Some(self.view.contest.rival.unwrap_or(USUAL_RIVAL)),
            Opposition::None => None,
        }
    }

    fn computers(&self) -> impl Iterator<Item = Strategy> {
        self.record.seats().iter().filter_map(|&seat| match seat {
            Seat::Computer(strategy) => Some(strategy),
            Seat::Human => None,
        })
    }

    /// The same game against this level, with the moves so far.
    pub(crate) fn against(&self, level: Strategy, mut link: Link) -> Link {
        if self.record.opposition() == Opposition::Seated {
            let seat =
                |&seat: &Seat| if seat == Seat::Human { seat } else { Seat::Computer(level) };
            link.set("seats", Vec::from_iter(self.record.seats().iter().map(seat)).print());
        } else {
            link.set("rival", level.print());
        }
        link
    }

    /// The game that the rival must play, for the player's result to be measured against.
    pub fn rivals_game(&self) -> Option<Link> {
        let Opposition::Rival(mut link) = self.record.opposition() else { return None };
        let mut seats = self.record.seats().to_vec();
        seats[self.player()?] = Seat::Computer(self.opponent()?);
        link.set("seats", seats.print());
        Some(link)
    }

    /// How the player did, if the game on screen is over.
    pub fn feat(&self) -> Option<Feat> {
        let seat = self.player()?;
        let ending = match self.record.outcome()? {
            Outcome::Win(winner) if winner == seat => Ending::Won,
            Outcome::Win(_) => Ending::Lost,
            _ => Ending::Drawn,
        };
        let was_helped = self.view.contest.effort == Some(Effort::Helped);
        Some(Feat { ending, count: self.record.count(seat), was_helped })
    }

    /// Whether the player has won and, where there is a rival, needed no more moves than it did.
    pub fn has_beaten(&self, rivals_count: Option<u32>) -> bool {
        let is_as_good = |feat: Feat| {
            self.rivals_game().is_none() || rivals_count.is_some_and(|it| feat.count <= it)
        };
        self.feat().is_some_and(|feat| feat.ending == Ending::Won && is_as_good(feat))
    }

    /// The level whose star is at stake. Every opponent must be of that level.
    pub fn level_at_stake(&self) -> Option<Strategy> {
        let level = self.opponent().filter(|level| Strategy::LEVELS.contains(level))?;
        let is_even = self.record.opposition() != Opposition::Seated
            || self.computers().all(|it| it == level);
        // In simple mode a class plays, or a trained machine.
        let is_alone = self.view.contest.effort == Some(Effort::Alone) && self.tab() != Tab::Simple;
        (is_even && is_alone && self.record.is_full_size() && self.view.contest.daily.is_none())
            .then_some(level)
    }
}
