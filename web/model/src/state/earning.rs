//! Noting what a player has achieved, and whether they had help.

use std::rc::Rc;

use plyground_engine::{Link, Strategy};

use super::data::State;
use crate::feat::Ending;
use crate::games;
use crate::playable::Opposition;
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
        let is_helped = session.is_in_the_past() || self.has_peeked;
        let is_first = session.is_untouched();
        let effort = &mut self.view.contest.effort;
        *effort = if is_helped {
            Some(Effort::Helped)
        } else {
            effort.or(is_first.then_some(Effort::Alone))
        };
    }

    /// The other tabs show what the computer would do, and so does help while playing.
    pub(super) fn note_what_is_shown(&mut self) {
        let gives_away =
            matches!(self.tab(), Tab::Search | Tab::Review | Tab::Analyse | Tab::Compare);
        let is_begun = self.view.contest.effort.is_some();
        // Before the first move, only a look at this very game counts.
        if (gives_away || self.view.help == Some(Help::Shown)) && is_begun {
            self.note_help();
        } else if gives_away || self.view.help == Some(Help::Shown) {
            self.has_peeked = true;
        }
        let today = self.world.today().date;
        self.view.contest.is_on_time |= self.view.contest.daily == Some(today);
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
        let has_won = feat.is_some_and(|feat| feat.ending == Ending::Won);
        if has_won && game.record.opposition() == Opposition::Seated {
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
        let is_as_good =
            |count| game.feat().is_some_and(|it| it.ending == Ending::Won && it.count <= count);
        if needed.is_some_and(is_as_good) && game.level_at_stake() == Some(level) {
            self.earn(vec![Fact::Star { game: game.record.info().name.to_owned(), level }]);
        }
    }

    fn earn(&mut self, mut facts: Vec<Fact>) {
        facts.retain(|fact| !self.progress.facts().contains(fact));
        if !facts.is_empty() {
            Progress::add(&*self.world, facts);
            self.progress = Rc::new(Progress::load(&*self.world));
        }
    }
}
