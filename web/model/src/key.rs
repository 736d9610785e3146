//! The keys of a link that say what a tab shows. docs/links.md gives their meaning.
//!
//! A view lists its keys once, each beside its field. That one list serves to read a link, to
//! write one, and to forget what no longer applies.

use plyground_engine::{Error, Fault, Link, Place};

use crate::notation::Printed;
use crate::view::tab::Tab;

/// What a key speaks of, and so is forgotten with.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Scope {
    Position,
    Game,
    /// It stays from one game to the next.
    Lasting,
}

/// What a key is to the activities, which Share sends and My work keeps.
#[derive(Clone, Copy, PartialEq)]
enum Role {
    Common,
    /// It says what there is to do in a tab.
    SetsUp(Tab),
    /// The same, and other tabs follow it too.
    Governs(Tab),
    /// It says what the reader has done there.
    Records(Tab),
}

#[derive(Clone, Copy)]
pub struct Key {
    name: &'static str,
    scope: Scope,
    role: Role,
    keeps_case: bool,
}

impl Key {
    pub fn of_the_position(name: &'static str) -> Self {
        Self { name, scope: Scope::Position, role: Role::Common, keeps_case: false }
    }

    pub fn of_the_game(name: &'static str) -> Self {
        Self { scope: Scope::Game, ..Self::of_the_position(name) }
    }

    pub fn lasting(name: &'static str) -> Self {
        Self { scope: Scope::Lasting, ..Self::of_the_position(name) }
    }

    /// It says what there is to do in this tab, and so goes with *Do it yourself*.
    pub fn setting_up(self, tab: Tab) -> Self {
        Self { role: Role::SetsUp(tab), ..self }
    }

    /// The same, for a key that other tabs follow too.
    pub fn governing(self, tab: Tab) -> Self {
        Self { role: Role::Governs(tab), ..self }
    }

    /// It holds what the reader has done in this tab, and so goes with no other tab's link.
    pub fn recording(self, tab: Tab) -> Self {
        Self { role: Role::Records(tab), ..self }
    }

    pub fn sets_up(&self, tab: Tab) -> bool {
        self.role == Role::SetsUp(tab) || self.role == Role::Governs(tab)
    }

    pub fn belongs_to(&self, tab: Tab) -> bool {
        self.sets_up(tab) || self.role == Role::Records(tab)
    }

    pub fn is_common(&self) -> bool {
        matches!(self.role, Role::Common | Role::Governs(_))
    }

    /// It holds a reader's own words, which keep their capitals.
    pub fn keeping_case(self) -> Self {
        Self { keeps_case: true, ..self }
    }

    fn text_in(self, link: &Link) -> Option<String> {
        let text = link.get(self.name)?;
        Some(if self.keeps_case { text.to_owned() } else { text.to_ascii_lowercase() })
    }
}

/// What is done to each key of a view.
pub enum Visitor<'a> {
    /// Takes the keys that the link has. One that is empty or at fault gets its default.
    Read(&'a Link, &'a mut Vec<Error>),
    /// Writes the keys that pass a test.
    Write(&'a mut Link, &'a dyn Fn(&Key) -> bool),
    /// Forgets the keys of this scope, and of any narrower one.
    Forget(Scope),
}

impl Visitor<'_> {
    pub fn visit<Field: Default + Printed, T: Into<Field>>(
        &mut self,
        key: Key,
        field: &mut Field,
        parse: impl Fn(&str) -> Result<T, Fault>,
    ) {
        if let Self::Write(link, is_wanted) = self {
            return write(link, *is_wanted, key, field);
        }
        self.refill(key, &mut |text| {
            *field = Field::default();
            if !text.is_empty() {
                *field = parse(text)?.into();
            }
            Ok(())
        });
    }

    /// This is not generic, so that a first visit loads it once and not for each key.
    fn refill(&mut self, key: Key, fill: &mut dyn FnMut(&str) -> Result<(), Fault>) {
        match self {
            Self::Read(link, faults) => {
                if let Some(value) = key.text_in(link)
                    && let Err(fault) = fill(&value)
                {
                    faults.push(Error { place: Place::Key { key: key.name, value }, fault });
                }
            }
            Self::Forget(scope) if key.scope <= *scope => drop(fill("")),
            Self::Forget(_) | Self::Write(..) => {}
        }
    }
}

fn write(link: &mut Link, is_wanted: &dyn Fn(&Key) -> bool, key: Key, field: &dyn Printed) {
    if is_wanted(&key)
        && let text = field.print()
        && !text.is_empty()
    {
        link.set(key.name, text);
    }
}
