//! From a link to a game on screen.

use std::rc::Rc;

use plyground_engine::{Error, Fault, Limit, Link};
use plyground_words::Lang;

use super::data::{Arrival, Screen, State};
use crate::damage::{mended, trim};
use crate::display::{Display, Embed};
use crate::games::{self, Opened};
use crate::record::AnyRecord;
use crate::session::Session;
use crate::view::{Help, View};

/// Keys that say how to show a game, not which game it is.
const DISPLAY_KEYS: [&str; 5] = ["embed", "projector", "lang", "v", "view"];

impl State {
    pub(super) fn visit(&mut self, address: &str) {
        self.leave();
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
        let is_embedded = self.display.is_embedded();
        let stored = |text: Option<String>| {
            // An embedded game is always the one that its page asks for.
            Link::parse(&text?).ok().filter(|stored| stored.game() == link.game() && !is_embedded)
        };
        self.replaced = stored(self.world.previous_game(link.game())).map(Rc::new);
        let is_bare =
            link.check_version().is_ok() && link.keys().all(|key| DISPLAY_KEYS.contains(&key));
        match stored(self.world.saved_game(link.game())) {
            Some(mut saved) if is_bare => {
                if let Some(tab) = link.get("view") {
                    saved.set("view", tab);
                }
                self.open(saved);
                if self.view.help == Some(Help::Forbidden) && !self.is_unaided() {
                    self.view.help = None;
                }
            }
            saved => {
                let is_own = saved.as_ref().is_some_and(|saved| {
                    ["seed", "moves"].iter().all(|key| saved.get(key) == link.get(key))
                });
                if !is_bare && !is_own && self.display.embed != Embed::Bare {
                    self.arrival = Arrival::ByLink;
                }
                self.keep_if_lost(saved, &link);
                self.open(link);
            }
        }
        if let Screen::Playing(session) = &mut self.screen
            && let Some(left) =
                self.left.iter().find(|it| it.record.link() == session.record.link())
        {
            *session = left.clone();
        }
    }

    fn leave(&mut self) {
        if let Screen::Playing(session) = std::mem::replace(&mut self.screen, Screen::Home) {
            self.left.retain(|other| other.record.info().name != session.record.info().name);
            self.left.push(session);
        }
        (self.dealing, self.dialog, self.view) = (None, None, View::default());
        self.visits += 1;
        self.arrival = Arrival::Settled;
        self.faults.clear();
        self.edits.clear();
    }

    pub(super) fn start(&mut self, link: Link) {
        self.keep_if_lost(self.session().map(|session| session.record.link()), &link);
        self.faults.clear();
        (self.dialog, self.lang_is_new) = (None, false);
        self.arrival = Arrival::Settled;
        self.view.leave_game();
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
    let loses_a_start = !has_same_rules && record.is_some_and(|record| record.is_handmade());
    loses_a_start || loses_work(old, new) || !played.is_empty() && !goes_on
}

/// Whether the view of the first link holds someone's work that the second lacks.
fn loses_work(old: &Link, new: &Link) -> bool {
    let Some(game) = games::find(old.game()) else { return false };
    let [old, new] = [old, new].map(|link| View::new((game.own_view)()).work_in(link));
    old.keys().any(|key| old.get(key) != new.get(key))
}
