//! Noting what a player has achieved, and whether they had help.

use std::rc::Rc;

use plyground_engine::{Link, Strategy};

use super::data::State;

use crate::games;

use crate::progress::{DailyResult, Fact, Progress};
use crate::view::{Effort, Help, Tab};

impl State {
    /// After a hint, an undo or the like. Once the game is over, it makes no difference.
    pub(super) fn note_help(&mut self) {
        if !self.is_looking && self.session().is_some_and(|session| !session.record.has_ended()) {
            self.view.contest.effort = Some(Effort::Helped);
        }
        // It may yet become the reader's game.
        self.has_peeked |= self.is_looking;
    }

    /// Before a move that the reader makes.
    pub(super) fn note_effort(&mut self) {
        let Some(session) = self.session() else { return };
        // A game that came with moves in it was not played alone.
        let is_midway = self.view.contest.effort.is_none() && !session.is_untouched();
        let is_helped = session.is_in_the_past() || self.has_peeked || is_midway;
        let effort = &mut self.view.contest.effort;
        *effort = if is_helped { Some(Effort::Helped) } else { effort.or(Some(Effort::Alone)) };
    }

    /// The other tabs show what the computer would do, and so does help while playing.
    pub(super) fn note_what_is_shown(&mut self) {
        let gives_away =
            matches!(self.tab(), Tab::Search | Tab::Review | Tab::Analyse | Tab::Compare)
                || self.view.help == Some(Help::Shown);
        match self.view.contest.effort {
            Some(_) if gives_away => self.note_help(),
            // Before the first move, there is no effort yet to mark.
            _ => self.has_peeked |= gives_away,
        }
        // A friend to the east may send tomorrow's.
        let today = self.world.today().date.0;
        self.view.contest.is_on_time |=
            self.view.contest.daily.is_some_and(|date| (today..=today + 1).contains(&date.0));
    }

    /// After a move that was really played, and not read from a link.
    pub(super) fn note_achievements(&mut self) {
        let Some(game) =
            self.snapshot().filter(|_| !self.is_looking && !self.display.is_embedded())
        else {
            return;
        };
        let (name, contest) = (game.record.info().name.to_owned(), &game.view.contest);
        let mut facts = Vec::new();
        if game.player().is_some_and(|seat| game.record.is_understood(seat)) {
            facts.push(Fact::Understood { game: name.clone() });
        }
        let feat = game.feat().filter(|_| contest.effort.is_some());
        if let (Some(feat), Some(date), Some(par)) = (feat, contest.daily, contest.par) {
            let today = self.world.today();
            // Midnight may pass in the middle of a game.
            let zone = (contest.is_on_time && today.date.0 <= date.0 + 1).then_some(today.zone);
            facts.push(Fact::Daily(DailyResult { game: name.clone(), date, feat, par, zone }));
        }
        if game.has_beaten(None) {
            facts.extend(game.level_at_stake().map(|level| Fact::Star { game: name, level }));
        }
        self.earn(facts);
    }

    /// The rival has played the same game. To do as well is to beat it.
    pub(super) fn note_the_rivals_game(&mut self, level: Strategy, played: &Link) {
        let Some(game) =
            self.snapshot().filter(|_| !self.is_looking && !self.display.is_embedded())
        else {
            return;
        };
        let needed =
            games::record_of(played).zip(game.player()).map(|(rivals, seat)| rivals.count(seat));
        if needed.is_some() && game.has_beaten(needed) && game.level_at_stake() == Some(level) {
            self.earn(vec![Fact::Star { game: game.record.info().name.to_owned(), level }]);
        }
    }

    fn earn(&mut self, mut facts: Vec<Fact>) {
        facts.retain(|fact| !self.progress.facts().contains(fact));
        if !facts.is_empty() {
            self.tracker.was_refused |= Progress::add(&*self.world, facts).is_none();
            self.progress = Rc::new(Progress::load(&*self.world));
        }
    }
}
