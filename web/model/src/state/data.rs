//! The state, and what can be read from it.

use plyground_engine::search::Sampling;
use std::rc::Rc;

use plyground_engine::{Error, Link};
use plyground_words::Lang;

use crate::daily;
use crate::date::{Date, Today};
use crate::dialog::Dialog;
use crate::display::{Display, Embed};
use crate::homework::HomeworkPage;
use crate::playable::GameInfo;
use crate::progress::Progress;
use crate::session::Session;
use crate::settings::{Settings, Theme};
use crate::snapshot::Snapshot;
use crate::work::filter::Filter;
use crate::work::tracker::{Cause, Tracker};
use crate::world::World;

use crate::view::{ContestView, Help, OwnView, Tab, View};

#[derive(Clone)]
pub struct State {
    pub(super) world: Rc<dyn World>,
    pub(super) browser_lang: Lang,
    pub(super) system_theme: Theme,
    /// The link's `lang`, which beats the reader's own choice.
    pub link_lang: Option<Lang>,
    pub settings: Settings,
    pub progress: Rc<Progress>,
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
    pub(super) left: Vec<Left>,
    pub(super) edits: Vec<Rc<Edit>>,
    pub(super) tracker: Tracker,
    /// How the screen has changed since the tracker last saw it, and what it saw then.
    pub(super) cause: Cause,
    pub(super) tracked: Option<Snapshot>,
    /// Whether the reader has only looked at what is on screen, so that nothing of it is saved.
    pub is_looking: bool,
    /// The item of My work that is about to be opened.
    pub(super) chosen: Option<String>,
    /// The item's link that Share is open for.
    pub(super) shared_item: Option<Link>,
    pub(super) has_dismissed_warning: bool,
    /// Whether the reader has had help with this game before making it theirs.
    pub(super) has_peeked: bool,
    /// Whether the reader has changed language during this game.
    pub(super) lang_is_new: bool,
    /// How often the address has changed. Each time it must be rewritten, even for the same game.
    pub visits: u32,
    /// How many new games have been started.
    pub starts: u32,
}

#[derive(Clone)]
pub(super) struct Left {
    pub session: Session,
    pub is_unsent: bool,
}

/// The game as it was before an edit.
pub(super) struct Edit {
    pub before: Link,
    /// Whether the edit made another start, in place of changing this one.
    pub made_another: bool,
}

#[derive(Clone)]
pub enum Screen {
    Home,
    MyWork(Filter),
    Homework(HomeworkPage),
    /// The challenges of a day, or else of today.
    Daily(Option<Date>),
    Waiting(&'static GameInfo),
    /// A teaching board, which this program lacks.
    LeftOut,
    Playing(Session),
}

/// What the reader has done since the game came on screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arrival {
    /// Nothing, and it came from someone's link.
    ByLink,
    Settled,
}

/// The part of the state that a game is played from.
#[derive(Clone, PartialEq)]
pub struct PlayState {
    pub session: Session,
    pub own_view: OwnView,
    pub contest: ContestView,
    pub sampling: Sampling,
    pub progress: Rc<Progress>,
    pub today: Today,
    /// Whether the game still explains itself as it is played.
    pub is_coached: bool,
    /// Whether its rules are someone else's choice: a link's that is only looked at, or the day's.
    pub is_borrowed: bool,
    pub arrival: Arrival,
    pub help: Option<Help>,
    /// See [`State::is_unaided`].
    pub is_unaided: bool,
    /// See [`State::is_held`].
    pub is_held: bool,
    /// Whether another game is being dealt, to take its place.
    pub is_leaving: bool,
    /// See [`View::is_unsent`].
    pub is_unsent: bool,
    pub has_previous_game: bool,
}

impl PlayState {
    /// The game with those parts of its view that bear on play.
    pub fn snapshot(&self) -> Snapshot {
        let view = View { contest: self.contest.clone(), ..View::new(self.own_view.clone()) };
        Snapshot { record: self.session.record.clone(), view }
    }

    /// Whether the game has help to give while playing, and the player has asked for it.
    pub fn shows_help(&self) -> bool {
        self.help == Some(Help::Shown) && self.session.record.info().help.is_some()
    }
}

impl State {
    pub fn new(world: Rc<dyn World>, browser_lang: Lang, settings: Settings) -> Self {
        Self {
            progress: Rc::new(Progress::load(&*world)),
            has_peeked: false,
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
            tracker: Tracker::default(),
            cause: Cause::Opened,
            tracked: None,
            is_looking: false,
            chosen: None,
            shared_item: None,
            has_dismissed_warning: false,
            lang_is_new: false,
            visits: 0,
            starts: 0,
        }
    }

    pub fn lang(&self) -> Lang {
        self.link_lang.or(self.settings.lang).unwrap_or(self.browser_lang)
    }

    pub fn today(&self) -> Today {
        self.world.today()
    }

    pub fn theme(&self) -> Theme {
        self.settings.theme.unwrap_or(self.system_theme)
    }

    pub fn session(&self) -> Option<&Session> {
        match &self.screen {
            Screen::Playing(session) => Some(session),
            _ => None,
        }
    }

    pub fn game(&self) -> Option<&'static GameInfo> {
        match &self.screen {
            Screen::Home
            | Screen::MyWork(_)
            | Screen::Homework(_)
            | Screen::Daily(_)
            | Screen::LeftOut => None,
            Screen::Waiting(game) => Some(game),
            Screen::Playing(session) => Some(session.record.info()),
        }
    }

    /// Whether computers must wait: the reader has a fault to read, or the game is on its way out.
    pub fn is_held(&self) -> bool {
        !self.faults.is_empty() || self.dealing.is_some()
    }

    /// Whether the link forbids help, and the game or the exercise is not yet over.
    pub fn is_unaided(&self) -> bool {
        self.session().is_some_and(|session| self.view.is_unaided(session.record.has_ended()))
    }

    pub fn tab(&self) -> Tab {
        self.view.shown_tab(self.session().is_some_and(|session| session.record.has_ended()))
    }

    pub fn snapshot(&self) -> Option<Snapshot> {
        Some(Snapshot { record: self.session()?.record.clone(), view: self.view.clone() })
    }

    /// What Share is to offer.
    pub fn to_share(&self) -> Option<Snapshot> {
        self.snapshot().or_else(|| Snapshot::read(self.shared_item.as_ref()?))
    }

    /// Whether any work has been saved since the page was loaded.
    pub fn has_saved_work(&self) -> bool {
        self.tracker.changes > 0
    }

    /// Whether to say that work is not being kept. My work always says so.
    pub fn warns_of_storage(&self) -> bool {
        let is_dismissed = self.has_dismissed_warning && !matches!(self.screen, Screen::MyWork(_));
        self.tracker.was_refused && !is_dismissed
    }

    pub fn play_state(&self) -> Option<PlayState> {
        Some(PlayState {
            session: self.session()?.clone(),
            own_view: self.view.own.clone(),
            contest: self.view.contest.clone(),
            sampling: self.view.search.sampling(),
            progress: self.progress.clone(),
            today: self.today(),
            is_borrowed: self.arrival == Arrival::ByLink || self.view.contest.daily.is_some(),
            is_coached: !self.progress.has_understood(self.game()?.name)
                && self.display.embed != Embed::Bare,
            arrival: self.arrival,
            help: self.view.help,
            is_unaided: self.is_unaided(),
            is_held: self.is_held(),
            is_leaving: self.dealing.is_some(),
            is_unsent: self.view.is_unsent && !self.session()?.is_in_the_past(),
            has_previous_game: self.replaced.is_some() && !self.view.contest.is_set(),
        })
    }

    pub fn can_undo_edit(&self) -> bool {
        !self.edits.is_empty()
    }

    /// The game as it is kept for next time. One inside another page is that page's, and is not kept.
    pub fn saved_link(&self) -> Option<Link> {
        let mut snapshot =
            self.snapshot().filter(|_| !self.display.is_embedded() && !self.is_held())?;
        // The day's challenge has rules of its own, which must not become the reader's usual ones.
        if snapshot.view.contest.daily.is_some() {
            return None;
        }
        // Without help, there would be no tabs to lead back to an exercise.
        snapshot.view.tab.take_if(|_| !self.is_unaided());
        Some(snapshot.link())
    }

    /// The link to the page on screen, as it is shown here.
    pub fn link(&self) -> Option<Link> {
        let mut link = match &self.screen {
            Screen::Home => Link::default(),
            Screen::MyWork(filter) => filter.link(),
            Screen::Homework(page) => page.link(),
            Screen::Daily(date) => daily::page(*date),
            _ => {
                let mut snapshot = self.snapshot()?;
                snapshot.view.is_unsent = false;
                snapshot.link()
            }
        };
        self.link_lang.iter().for_each(|lang| link.set("lang", lang.tag()));
        self.display.keys().for_each(|(key, value)| link.set(key, value));
        Some(link)
    }
}
