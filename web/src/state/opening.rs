//! From a link to a game on screen.

use std::rc::Rc;

use plyground_engine::{Error, Fault, Limit, Link, Seat};
use plyground_words::Lang;

use super::damage::{mended, trim};
use super::{Arrival, Display, Embed, Screen, Session, State, Step, View};
use crate::games::{self, Opened, Table};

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
            Some(saved) if is_bare => {
                self.view.read(&saved);
                self.view.read(&link);
                self.open(saved);
                if self.view.get("help") == Some("off") && !self.is_unaided() {
                    self.view.set("help", "");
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
                self.view.read(&link);
                self.open(link);
            }
        }
        if let Screen::Playing(session) = &mut self.screen
            && let Some(left) = self.left.iter().find(|it| it.table.link() == session.table.link())
        {
            *session = left.clone();
        }
    }

    fn leave(&mut self) {
        if let Screen::Playing(session) = std::mem::replace(&mut self.screen, Screen::Home) {
            self.left.retain(|other| other.table.info().name != session.table.info().name);
            self.left.push(session);
        }
        (self.dealing, self.dialog, self.view) = (None, None, View::default());
        self.visits += 1;
        self.arrival = Arrival::Settled;
        self.faults.clear();
        self.edits.clear();
    }

    pub(super) fn start(&mut self, link: Link) {
        self.keep_if_lost(self.session().map(|session| session.table.link()), &link);
        self.faults.clear();
        (self.dialog, self.lang_is_new) = (None, false);
        self.arrival = Arrival::Settled;
        self.view.leave_game();
        self.view.read(&link);
        // A search that was chosen for the last game may not suit this one, and that is no fault.
        // Until a deal comes, the view must still suit the game on screen.
        if let Some(table) = games::table_of(&link).or_else(|| Some(self.session()?.table.clone()))
        {
            self.view.mend(&*table);
        }
        self.open(link);
    }

    /// Undo takes back a change of moves. If it drops some, the old game is kept as well.
    pub(super) fn amend(&mut self, link: Link) {
        let Some(old) = self.session().cloned() else { return };
        self.faults.clear();
        self.open(link);
        let Screen::Playing(session) = &mut self.screen else { return };
        session.paused = old.paused;
        let moves = |table: &dyn Table| table.link().get("moves").map(str::to_owned);
        session.uncorrected =
            (moves(&*session.table) != moves(&*old.table)).then(|| old.table.clone());
        if session.table.length() < old.table.length() {
            self.replaced = Some(old.table.link().into());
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

    /// Changes a seat's player. The game goes on, unless that changes its rules.
    pub(super) fn sit(&mut self, table: &dyn Table, seat: usize, player: Seat) {
        let mut names: Vec<&str> = table.seats().iter().map(|seat| seat.name()).collect();
        names[seat] = player.name();
        let seated = |mut link: Link| {
            link.set("seats", names.join(","));
            link
        };
        match seated(table.link()) {
            link if table.has_rules_of(&link) => {
                let paused = self.session().is_some_and(|session| session.paused);
                self.open(link);
                let is_watched = self.session().is_some_and(Session::is_watched);
                self.step(Step::Pause(paused && is_watched));
            }
            _ => self.start(seated(table.rematch(None))),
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
            match (game.open)(&link) {
                Ok(Opened::Table(table)) => {
                    // With its defaults spelled out, a link may be too long for the address and the worker.
                    if let Err(fault) = Limit::Bytes.check(table.link().to_string().len()) {
                        return self.refuse(fault.into());
                    }
                    self.faults.extend(self.view.mend(&*table));
                    self.screen = Screen::Playing(Session::new(table));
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
                    let Some(mended) = mended(game, &link, &error) else {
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
    let table = games::table_of(old);
    let has_same_rules = table.as_ref().is_some_and(|table| table.has_rules_of(new));
    let more =
        to_play.strip_prefix(played).filter(|more| more.is_empty() || more.starts_with([',', ':']));
    let goes_on = has_same_rules && old.get("seed") == new.get("seed") && more.is_some();
    let loses_a_start = !has_same_rules && table.is_some_and(|table| table.is_handmade());
    loses_a_start || View::loses_work(old, new) || !played.is_empty() && !goes_on
}
