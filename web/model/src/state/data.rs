//! The state, and what can be read from it.

use std::rc::Rc;

use plyground_engine::{Error, Link};
use plyground_words::Lang;

use crate::dialog::Dialog;
use crate::display::Display;
use crate::playable::GameInfo;
use crate::session::Session;
use crate::settings::{Settings, Theme};
use crate::tab_state::{Passing, TabState};
use crate::view::{Help, OwnView, Tab, View};

/// What the reducer may ask of the outside.
pub trait World {
    fn fresh_seed(&self) -> u32;
    fn saved_game(&self, name: &str) -> Option<String>;
    /// The game of this name that another replaced.
    fn previous_game(&self, name: &str) -> Option<String>;
}

#[derive(Clone)]
pub struct State {
    pub(super) world: Rc<dyn World>,
    pub(super) browser_lang: Lang,
    pub(super) system_theme: Theme,
    /// The link's `lang`, which beats the reader's own choice.
    pub link_lang: Option<Lang>,
    pub settings: Settings,
    pub screen: Screen,
    pub view: View,
    pub display: Display,
    pub arrival: Arrival,
    /// A game that the worker is dealing. The screen stays as it is until it comes.
    pub dealing: Option<Link>,
    /// What was wrong with the link. Until it is dismissed, the address keeps that link.
    pub faults: Vec<Error>,
    pub dialog: Option<Dialog>,
    /// The game that a new one replaced, which can still be had back.
    pub replaced: Option<Rc<Link>>,
    /// The games that were left for another page, with their half-made moves and pauses.
    pub(super) left: Vec<Session>,
    /// The rules as they were before each edit.
    pub(super) edits: Vec<Rc<Link>>,
    /// Whether the reader has changed language during this game.
    pub(super) lang_is_new: bool,
    /// How often the address has changed. Each time it must be rewritten, even for the same game.
    pub visits: u32,
}

#[derive(Clone)]
pub enum Screen {
    Home,
    Waiting(&'static GameInfo),
    Playing(Session),
}

/// What the reader has done since the game came on screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arrival {
    /// Nothing, and it came from someone's link.
    ByLink,
    Settled,
    Moved,
}

/// The part of the state that a game is played from.
#[derive(Clone, PartialEq)]
pub struct PlayState {
    pub session: Session,
    pub own_view: OwnView,
    pub arrival: Arrival,
    pub help: Option<Help>,
    /// See [`State::is_unaided`].
    pub is_unaided: bool,
    /// See [`State::is_held`].
    pub is_held: bool,
    /// Whether another game is being dealt, to take its place.
    pub is_leaving: bool,
    /// Whether the players send the link back and forth.
    pub is_by_link: bool,
    pub has_previous_game: bool,
}

impl PlayState {
    /// Whether the game has help to give while playing, and the player has asked for it.
    pub fn shows_help(&self) -> bool {
        self.help == Some(Help::Shown) && self.session.record.info().help.is_some()
    }
}

impl State {
    pub fn new(world: Rc<dyn World>, browser_lang: Lang, settings: Settings) -> Self {
        Self {
            world,
            browser_lang,
            system_theme: Theme::Light,
            link_lang: None,
            settings,
            screen: Screen::Home,
            view: View::default(),
            display: Display::default(),
            arrival: Arrival::Settled,
            dealing: None,
            faults: Vec::new(),
            dialog: None,
            replaced: None,
            left: Vec::new(),
            edits: Vec::new(),
            lang_is_new: false,
            visits: 0,
        }
    }

    pub fn lang(&self) -> Lang {
        self.link_lang.or(self.settings.lang).unwrap_or(self.browser_lang)
    }

    pub fn theme(&self) -> Theme {
        self.settings.theme.unwrap_or(self.system_theme)
    }

    pub fn session(&self) -> Option<&Session> {
        match &self.screen {
            Screen::Playing(session) => Some(session),
            Screen::Home | Screen::Waiting(_) => None,
        }
    }

    pub fn game(&self) -> Option<&'static GameInfo> {
        match &self.screen {
            Screen::Home => None,
            Screen::Waiting(game) => Some(game),
            Screen::Playing(session) => Some(session.record.info()),
        }
    }

    /// Whether computers must wait: the reader has a fault to read, or the game is on its way out.
    pub fn is_held(&self) -> bool {
        !self.faults.is_empty() || self.dealing.is_some()
    }

    /// Whether the link forbids help, and the game has yet to end.
    pub fn is_unaided(&self) -> bool {
        let goes_on = |it: &Session| it.record.mover_at(it.record.length()).is_some();
        self.view.help == Some(Help::Forbidden) && self.session().is_some_and(goes_on)
    }

    pub fn tab(&self) -> Tab {
        let is_allowed = |&tab: &Tab| tab == Tab::Simple || !self.is_unaided();
        self.view.tab.filter(is_allowed).unwrap_or(Tab::Play)
    }

    pub fn play_state(&self) -> Option<PlayState> {
        Some(PlayState {
            session: self.session()?.clone(),
            own_view: self.view.own.clone(),
            arrival: self.arrival,
            help: self.view.help,
            is_unaided: self.is_unaided(),
            is_held: self.is_held(),
            is_leaving: self.dealing.is_some(),
            is_by_link: self.view.by.is_some(),
            has_previous_game: self.replaced.is_some(),
        })
    }

    /// What to keep for a reload, given the address that is showing.
    pub fn tab_state(&self, shown: String) -> Option<TabState> {
        let session = self.session().filter(|_| !self.is_held())?;
        Some(TabState {
            shown,
            address: self.link()?.to_string(),
            draft: session.draft.to_string(),
            paused: session.paused,
            wants_hint: session.wants_hint,
            last_choice: session.last_choice.as_deref().cloned(),
            passing: Passing {
                dialog: self.dialog,
                edits: self.edits.iter().map(ToString::to_string).collect(),
                ..Passing::default()
            },
        })
    }

    pub fn can_undo_edit(&self) -> bool {
        !self.edits.is_empty()
    }

    /// The link to the game on screen, as it is for anyone.
    pub fn shared_link(&self) -> Option<Link> {
        let mut link = self.session()?.record.link();
        self.view.clone().write(&mut link);
        if let Some(lang) = self.link_lang {
            link.set("lang", lang.tag());
        }
        Some(link)
    }

    /// The game as it is kept for next time. One inside another page is that page's, and is not kept.
    pub fn saved_link(&self) -> Option<Link> {
        let mut link =
            self.shared_link().filter(|_| !self.display.is_embedded() && !self.is_held())?;
        ["lang", "view"].into_iter().for_each(|key| link.remove(key));
        Some(link)
    }

    /// The link to the page on screen, as it is shown here.
    pub fn link(&self) -> Option<Link> {
        let mut link = match self.screen {
            Screen::Home => Link::default(),
            _ => self.shared_link()?,
        };
        self.link_lang.iter().for_each(|lang| link.set("lang", lang.tag()));
        self.display.keys().for_each(|(key, value)| link.set(key, value));
        Some(link)
    }
}
