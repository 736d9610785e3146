//! The one reducer. It is plain Rust, tested without a browser.

mod damage;
mod display;
mod key;
mod opening;
mod session;
mod settings;
mod tab;
#[cfg(test)]
mod tests;
mod view;

use std::rc::Rc;

use plyground_engine::{Error, Link, Seat};
use plyground_words::Lang;

pub use display::{Display, Embed};
pub use key::{Holds, Key};
pub use session::{Session, Step};
pub use settings::{Settings, Theme};
pub use tab::Tab;
pub use view::{View, searches};

use crate::games::{GameInfo, Input, Intent, Table};

/// What the reducer may ask of the outside.
pub trait World {
    fn fresh_seed(&self) -> u32;
    fn saved_game(&self, name: &str) -> Option<String>;
    /// The game of this name that another replaced.
    fn previous_game(&self, name: &str) -> Option<String>;
}

#[derive(Clone)]
pub struct State {
    world: Rc<dyn World>,
    browser_lang: Lang,
    system_theme: Theme,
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
    left: Vec<Session>,
    /// The rules as they were before each edit.
    edits: Vec<Rc<Link>>,
    /// Whether the reader has changed language during this game.
    lang_is_new: bool,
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

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Dialog {
    Menu,
    Rules,
    Options,
    Share,
    Keys,
}

#[derive(Clone)]
pub enum Action {
    /// The address changed.
    Visit(String),
    /// The worker spelled out a link that needed a deal.
    Dealt {
        asked: Link,
        dealt: String,
    },
    /// Starts this game in place of the current one.
    Start(Link),
    /// Goes on with the same game, under this link.
    Amend(Link),
    NewGame,
    RestoreReplaced,
    /// Starts this game, in a way that [`Action::UndoEdit`] takes back.
    Edit(Link),
    UndoEdit,
    Open(Tab),
    /// Sets keys of the view. An empty value removes its key.
    Set(Vec<(&'static str, String)>),
    Sit(usize, Seat),
    Board(Input),
    /// Something that only the current game need know about.
    Step(Step),
    DismissFaults,
    Show(Option<Dialog>),
    SetLang(Lang),
    SetTheme(Theme),
    SystemTheme(Theme),
    Project(bool),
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

    pub fn apply(&mut self, action: Action) {
        match action {
            Action::Visit(address) => self.visit(&address),
            Action::Dealt { asked, dealt } => self.receive_deal(&asked, &dealt),
            Action::Start(link) => self.start(link),
            Action::Amend(link) => self.amend(link),
            Action::NewGame => self.with_table(|state, table| {
                state.start(table.rematch(state.lang_is_new.then(|| state.lang())));
            }),
            Action::RestoreReplaced => {
                if let Some(link) = self.replaced.take() {
                    self.start(Link::clone(&link));
                }
            }
            Action::Edit(link) => self.with_table(|state, table| {
                state.edits.push(table.link().into());
                state.start(link);
            }),
            Action::UndoEdit => {
                if let Some(link) = self.edits.pop() {
                    self.start(Link::clone(&link));
                }
            }
            Action::Open(tab) => {
                self.faults.clear();
                self.view.open(tab);
            }
            Action::Set(keys) => {
                self.faults.clear();
                keys.iter().for_each(|(key, value)| self.view.set(key, value));
            }
            Action::Sit(seat, player) => {
                self.with_table(|state, table| state.sit(table, seat, player))
            }
            Action::Board(input) => {
                match self.session().and_then(|session| session.react(&input)) {
                    Some(Intent::Step(step)) => self.step(step),
                    Some(Intent::Amend(link)) => {
                        self.view.leave_position();
                        self.amend(link);
                    }
                    Some(Intent::Mark(mark)) => self.view.toggle_mark(mark),
                    None => {}
                }
            }
            Action::Step(step) => self.step(step),
            Action::DismissFaults => self.faults.clear(),
            Action::Show(dialog) => self.dialog = dialog,
            Action::SetLang(lang) => {
                self.settings.lang = Some(lang);
                self.lang_is_new = true;
                self.link_lang = self.link_lang.and(Some(lang));
            }
            Action::SetTheme(theme) => self.settings.theme = Some(theme),
            Action::SystemTheme(theme) => self.system_theme = theme,
            Action::Project(is_on) => self.display.projector = is_on,
        }
    }

    fn step(&mut self, step: Step) {
        if self.is_unaided() && matches!(step, Step::Undo | Step::GoTo(_) | Step::Hint) {
            return;
        }
        if let Screen::Playing(session) = &mut self.screen {
            self.faults.clear();
            let (before, is_a_move) = (session.table.clone(), matches!(step, Step::Play(_)));
            session.apply(step);
            if !Rc::ptr_eq(&before, &session.table) {
                self.arrival = match self.arrival {
                    _ if is_a_move => Arrival::Moved,
                    Arrival::Moved => Arrival::Settled,
                    unchanged => unchanged,
                };
                self.view.leave_position();
            }
        }
    }

    fn with_table(&mut self, act: impl FnOnce(&mut Self, &dyn Table)) {
        if let Some(table) = self.session().map(|session| session.table.clone()) {
            act(self, &*table);
        }
    }

    /// The same state with another game on screen, for a board that is only a scratch pad.
    pub fn showing(&self, session: Session) -> Self {
        Self { screen: Screen::Playing(session), ..self.clone() }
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
            Screen::Playing(session) => Some(session.table.info()),
        }
    }

    /// Whether computers must wait: the reader has a fault to read, or the game is on its way out.
    pub fn is_held(&self) -> bool {
        !self.faults.is_empty() || self.dealing.is_some()
    }

    /// Whether `help=off` is in force.
    pub fn is_unaided(&self) -> bool {
        self.session().is_some_and(|session| self.view.is_unaided(&*session.table))
    }

    pub fn can_undo_edit(&self) -> bool {
        !self.edits.is_empty()
    }

    /// The link to the game on screen, as it is for anyone.
    pub fn shared_link(&self) -> Option<Link> {
        let mut link = self.session()?.table.link();
        self.view.write(&mut link);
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
