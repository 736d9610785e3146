//! From a link to a game on screen.

use plyground_engine::{Fault, Link, Seat};
use plyground_words::Lang;

use super::{Screen, Session, State};
use crate::games::{self, Opened, Table};

/// Keys that say how to show a game, not which game it is.
const DISPLAY_KEYS: [&str; 2] = ["lang", "v"];

impl State {
    pub(super) fn visit(&mut self, address: &str) {
        (self.screen, self.dealing, self.dialog) = (Screen::Home, None, None);
        self.visits += 1;
        self.faults.clear();
        let link = match Link::parse(address) {
            Ok(link) => link,
            Err(error) => return self.faults.push(error),
        };
        self.link_lang = link.get("lang").and_then(Lang::parse);
        let saved = self.world.saved_game(link.game()).and_then(|text| Link::parse(&text).ok());
        let saved = saved.filter(|saved| saved.game() == link.game());
        let is_bare = link.keys().all(|key| DISPLAY_KEYS.contains(&key));
        match saved {
            _ if link.game().is_empty() => {}
            Some(saved) if is_bare => {
                self.replaced = None;
                self.open(saved);
            }
            saved => {
                self.replaced = saved.filter(|saved| is_another_game(saved, &link));
                self.open(link);
            }
        }
    }

    pub(super) fn start(&mut self, link: Link) {
        let current = self.session().map(|session| session.table.link());
        if let Some(current) = current.filter(|current| is_another_game(current, &link)) {
            self.replaced = Some(current);
        }
        self.faults.clear();
        self.dialog = None;
        self.open(link);
    }

    pub(super) fn receive_deal(&mut self, address: &str) {
        if let (Some(_), Ok(link)) = (&self.dealing, Link::parse(address)) {
            self.open(link);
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
            link if table.has_rules_of(&link) => self.open(link),
            _ => self.start(seated(table.rematch())),
        }
    }

    /// Opens as much of a link as is valid, and notes each fault.
    pub(super) fn open(&mut self, mut link: Link) {
        let Some(game) = games::find(link.game()) else {
            return self.faults.push(Fault::UnknownGame(link.game().to_owned()).into());
        };
        self.dealing = None;
        loop {
            if link.get("seed").is_none() {
                link.set("seed", self.world.fresh_seed());
            }
            match (game.open)(&link) {
                Ok(Opened::Table(table)) => {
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
                    let mended = link.without(&error.place);
                    self.faults.push(error);
                    let Some(mended) = mended else { return };
                    link = mended;
                }
            }
        }
    }
}

/// Whether opening `new` would lose moves of `old`, as against going on with the same game.
fn is_another_game(old: &Link, new: &Link) -> bool {
    let moves = |link: &'_ Link| link.get("moves").unwrap_or_default().to_owned();
    let goes_on = old.get("seed") == new.get("seed") && moves(new).starts_with(&moves(old));
    !moves(old).is_empty() && !goes_on
}
