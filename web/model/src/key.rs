//! The keys of a link that say what a tab shows. docs/links.md gives their meaning.
//!
//! A view lists its keys once, each beside its field. That one list serves to read a link, to
//! write one, and to forget what no longer applies.

use plyground_engine::{Error, Fault, Link, Place};

use crate::notation::Printed;

/// What a key speaks of, and so is forgotten with.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Scope {
    Position,
    Game,
    /// It stays from one game to the next.
    Lasting,
}

#[derive(Clone, Copy)]
pub struct Key {
    name: &'static str,
    scope: Scope,
    holds_work: bool,
    keeps_case: bool,
}

impl Key {
    pub fn of_the_position(name: &'static str) -> Self {
        Self { name, scope: Scope::Position, holds_work: false, keeps_case: false }
    }

    pub fn of_the_game(name: &'static str) -> Self {
        Self { scope: Scope::Game, ..Self::of_the_position(name) }
    }

    pub fn lasting(name: &'static str) -> Self {
        Self { scope: Scope::Lasting, ..Self::of_the_position(name) }
    }

    /// It holds someone's work, which Previous game must keep if another link takes its place.
    pub fn holding_work(self) -> Self {
        Self { holds_work: true, ..self }
    }

    /// It holds a reader's own words, which keep their capitals.
    pub fn keeping_case(self) -> Self {
        Self { keeps_case: true, ..self }
    }

    fn read<T>(
        self,
        link: &Link,
        parse: &dyn Fn(&str) -> Result<T, Fault>,
    ) -> Option<Result<Option<T>, Error>> {
        let text = self.text_in(link)?;
        let place = || Place::Key { key: self.name, value: text.clone() };
        let value = (!text.is_empty()).then(|| parse(&text)).transpose();
        Some(value.map_err(|fault| Error { place: place(), fault }))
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
    Write(&'a mut Link),
    /// Forgets the keys of this scope, and of any narrower one.
    Forget(Scope),
    /// Writes only the keys that hold someone's work.
    WriteWork(&'a mut Link),
}

impl Visitor<'_> {
    pub fn visit<Field: Default + Printed, T: Into<Field>>(
        &mut self,
        key: Key,
        field: &mut Field,
        parse: impl Fn(&str) -> Result<T, Fault>,
    ) {
        match self {
            Self::Read(link, faults) => {
                if let Some(read) = key.read(link, &parse) {
                    let value = read.map_err(|fault| faults.push(fault)).ok().flatten();
                    *field = value.map(T::into).unwrap_or_default();
                }
            }
            Self::Write(link) => write(link, key, field.print()),
            Self::WriteWork(link) if key.holds_work => write(link, key, field.print()),
            Self::Forget(scope) if key.scope <= *scope => *field = Field::default(),
            Self::Forget(_) | Self::WriteWork(_) => {}
        }
    }
}

fn write(link: &mut Link, key: Key, text: String) {
    if !text.is_empty() {
        link.set(key.name, text);
    }
}
