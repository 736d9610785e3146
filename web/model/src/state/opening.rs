//! From a link to a game on screen.

use std::rc::Rc;

use plyground_engine::{Error, Fault, Limit, Link};
use plyground_words::Lang;

use super::data::{Arrival, Left, Screen, State};
use crate::daily;
use crate::damage::{mended, trim};
use crate::date::Date;
use crate::display::{Display, Embed};
use crate::games::{self, Opened};
use crate::homework::HomeworkPage;
use crate::progress::Progress;
use crate::record::AnyRecord;
use crate::session::Session;
use crate::snapshot::Snapshot;
use crate::storage::Stored;
use crate::view::{Help, View};
use crate::work::filter::Filter;
use crate::work::tracker::Cause;

/// Keys that say how to show a game, not which game it is.
const DISPLAY_KEYS: [&str; 5] = ["embed", "projector", "lang", "v", "view"];

impl State {
    pub(super) fn visit(&mut self, address: &str) {
        self.leave();
        let chosen = self.chosen.take();
        let (address, damage) = trim(address);
        self.faults.extend(damage.map(Error::from));
        let link = match Link::parse(address) {
            Ok(link) => link,
            Err(error) => return self.faults.push(error),
        };
        self.link_lang = link.get("lang").and_then(Lang::parse);
        self.display = Display::read(&link);
        if link.game().is_empty() {
            // The home page is there, whatever came after it.
            return self.faults.clear();
        }
        if link.game() == daily::PAGE {
            let date = link.read("date", Date::parse).map_err(|fault| self.faults.push(fault));
            self.screen = Screen::Daily(date.ok().flatten());
            return;
        }
        if link.game() == Filter::PAGE {
            self.screen = Screen::MyWork(Filter::read(&link));
            return self.faults.clear();
        }
        if link.game() == HomeworkPage::NAME {
            self.screen = Screen::Homework(HomeworkPage::read(&link));
            // Its page says what is wrong with an assignment or a hand-in.
            return self.faults.clear();
        }
        if games::is_left_out(link.game()) {
            self.screen = Screen::LeftOut;
            return;
        }
        self.replaced = self.stored(Stored::PreviousGame(link.game()), &link).map(Rc::new);
        let is_bare =
            link.check_version().is_ok() && link.keys().all(|key| DISPLAY_KEYS.contains(&key));
        let last = self.stored(Stored::LastGame(link.game()), &link);
        if is_bare {
            let seen = self.stored(Stored::SeenGame(link.game()), &link);
            self.is_looking = last.is_none();
            self.reopen(last.or(seen), link);
        } else {
            self.keep_if_lost(last.clone(), &link);
            self.open(link);
            let shown = self.session().map(|session| session.record.link());
            let is_last = shown.is_some()
                && shown == last.as_ref().and_then(games::record_of).map(|it| it.link());
            self.is_looking = !is_last && chosen.is_none();
            if self.is_looking && self.display.embed != Embed::Bare {
                self.arrival = Arrival::ByLink;
            }
        }
        self.tracker.prefer(Vec::from_iter(chosen));
        if let Screen::Playing(session) = &mut self.screen
            && let Some(left) =
                self.left.iter().find(|it| it.session.record.link() == session.record.link())
        {
            *session = left.session.clone();
            self.view.is_unsent |= left.is_unsent;
        }
    }

    /// An embedded game is always the one that its page asks for.
    fn stored(&self, entry: Stored, asked: &Link) -> Option<Link> {
        let link = Link::parse(&entry.load(&*self.world)?).ok()?;
        (link.game() == asked.game() && !self.display.is_embedded()).then_some(link)
    }

    /// Opens a stored game if there is one, in the tab that a link asks for.
    fn reopen(&mut self, stored: Option<Link>, asked: Link) {
        let Some(mut stored) = stored else { return self.open(asked) };
        if let Some(tab) = asked.get("view").filter(|_| stored.get("view").is_none()) {
            stored.set("view", tab);
        }
        self.open(stored);
        if self.view.help == Some(Help::Forbidden) && !self.is_unaided() {
            (self.view.help, self.view.is_finished) = (None, false);
        }
    }

    fn leave(&mut self) {
        if let Screen::Playing(session) = std::mem::replace(&mut self.screen, Screen::Home) {
            self.left
                .retain(|other| other.session.record.info().name != session.record.info().name);
            self.left.push(Left { session, is_unsent: self.view.is_unsent });
        }
        (self.dealing, self.dialog, self.shared_item) = (None, None, None);
        (self.view, self.arrival, self.cause) = (View::default(), Arrival::Settled, Cause::Opened);
        self.visits += 1;
        // Another tab may have added to it.
        self.progress = Rc::new(Progress::load(&*self.world));
        self.has_peeked = false;
        self.faults.clear();
        self.edits.clear();
    }

    pub(super) fn start(&mut self, link: Link) {
        if let Some(record) = self.session().map(|session| session.record.clone()) {
            self.keep_if_lost(Some(record.link()), &link);
            // Even with no move made, a game that someone has set cannot be dealt again.
            let is_set = self.is_unaided() || self.view.contest.is_set();
            if is_set && record.length() == 0 {
                self.replaced = Some(self.link().unwrap_or_else(|| record.link()).into());
            }
            record.carry_over(&mut self.view.own);
        }
        self.cause = Cause::Started;
        self.begin(link);
    }

    /// Starts a game from the same position, list or tree, after a change to it.
    pub(super) fn change_the_start(&mut self, link: Link) {
        let played =
            self.session().map(|it| it.record.clone()).filter(|record| record.length() > 0);
        self.keep_if_lost(played.map(|record| record.link()), &link);
        self.begin(link);
    }

    fn begin(&mut self, link: Link) {
        self.faults.clear();
        (self.dialog, self.lang_is_new, self.is_looking) = (None, false, false);
        self.arrival = Arrival::Settled;
        self.view.leave_game();
        self.has_peeked = false;
        self.open(link);
    }

    /// Undo takes back a change of moves. If it drops some, the old game is kept as well.
    pub(super) fn amend(&mut self, link: Link) {
        let Some(old) = self.session().cloned() else { return };
        self.faults.clear();
        self.open(link);
        let Screen::Playing(session) = &mut self.screen else { return };
        session.paused = old.paused;
        let moves = |record: &dyn AnyRecord| record.link().get("moves").map(str::to_owned);
        session.uncorrected =
            (moves(&*session.record) != moves(&*old.record)).then(|| old.record.clone());
        if session.record.length() < old.record.length() {
            self.replaced = Some(old.record.link().into());
        }
    }

    fn keep_if_lost(&mut self, old: Option<Link>, new: &Link) {
        // What is kept already may be the same game, further on.
        let is_lost = |old: &Link| {
            is_another_game(old, new)
                && self.replaced.as_ref().is_none_or(|kept| is_another_game(old, kept))
        };
        if let Some(old) = old.filter(is_lost) {
            self.replaced = Some(old.into());
        }
    }

    /// A deal that is no longer waited for is dropped.
    pub(super) fn receive_deal(&mut self, asked: &Link, dealt: &str) {
        if self.dealing.take_if(|waited_for| waited_for == asked).is_none() {
            return;
        }
        match Link::parse(dealt) {
            Ok(link) => self.open(link),
            Err(error) => self.refuse(error),
        }
    }

    /// Opens as much of a link as is valid, and notes each fault.
    pub(super) fn open(&mut self, mut link: Link) {
        let Some(game) = games::find(link.game()) else {
            return self.refuse(Fault::UnknownGame(link.game().to_owned()).into());
        };
        self.dealing = None;
        loop {
            if link.get("seed").is_none() {
                link.set("seed", self.world.fresh_seed());
            }
            match games::open(&link) {
                Ok(Opened::Record(record)) => {
                    // With its defaults spelled out, a link may be too long for the address and the worker.
                    if let Err(fault) = Limit::Bytes.check(record.link().to_string().len()) {
                        return self.refuse(fault.into());
                    }
                    if self.session().is_none() {
                        self.view = View::new((game.own_view)());
                    }
                    self.faults.extend(self.view.read(&link, &record.allowed()));
                    self.screen = Screen::Playing(Session::new(record));
                    return;
                }
                Ok(Opened::NeedsDeal) => {
                    link.set("lang", self.lang().tag());
                    self.dealing = Some(link);
                    if self.session().is_none() {
                        self.screen = Screen::Waiting(game);
                    }
                    return;
                }
                Err(error) => {
                    let Some(mended) = mended(&link, &error) else {
                        return self.refuse(error);
                    };
                    self.faults.push(error);
                    link = mended;
                }
            }
        }
    }

    /// For a link of which nothing can be opened. A game that is on screen stays.
    fn refuse(&mut self, error: Error) {
        self.faults.push(error);
        if self.session().is_none() {
            self.screen = Screen::Home;
        }
    }
}

/// Whether opening `new` would lose work in `old`, as against going on with the same game.
fn is_another_game(old: &Link, new: &Link) -> bool {
    let [played, to_play] = [old, new].map(|link| link.get("moves").unwrap_or_default());
    let record = games::record_of(old);
    let has_same_rules = record.as_ref().is_some_and(|record| record.has_rules_of(new));
    let more =
        to_play.strip_prefix(played).filter(|more| more.is_empty() || more.starts_with([',', ':']));
    let goes_on = has_same_rules && old.get("seed") == new.get("seed") && more.is_some();
    loses_work(old, new) || !played.is_empty() && !goes_on
}

/// Whether the first link holds work, besides its moves, that the second lacks.
fn loses_work(old: &Link, new: &Link) -> bool {
    let artefacts =
        |link| Snapshot::read(link).map(|it| it.record.artefacts(&it.view)).unwrap_or_default();
    let kept = artefacts(new);
    artefacts(old).iter().any(|artefact| !kept.contains(artefact))
}
