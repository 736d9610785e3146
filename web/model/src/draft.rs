//! A move that is being put together.

use std::any::Any;
use std::fmt::{self, Display};
use std::rc::Rc;

/// One game's half-made move. It is text only while it is stored, and prints as nothing when empty.
pub trait Draft: Any + Display {
    /// What cannot be read is left out.
    fn read(stored: &str) -> Self
    where
        Self: Sized;

    /// What stays of it when a hint is asked for.
    fn beside_a_hint(&self) -> AnyDraft {
        AnyDraft::default()
    }
}

/// For a game whose moves take one press.
#[derive(Clone, Default)]
pub struct NoDraft;

impl Draft for NoDraft {
    fn read(_stored: &str) -> Self {
        Self
    }
}

impl Display for NoDraft {
    fn fmt(&self, _out: &mut fmt::Formatter) -> fmt::Result {
        Ok(())
    }
}

/// A draft with its type erased. Its game gets it back by naming the type.
#[derive(Clone, Default)]
pub struct AnyDraft(Option<Rc<dyn Draft>>);

impl AnyDraft {
    pub const EMPTY: Self = Self(None);

    pub fn get<D: Draft + Clone + Default>(&self) -> D {
        let draft = self.0.as_deref().and_then(|draft| (draft as &dyn Any).downcast_ref());
        draft.cloned().unwrap_or_default()
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_none()
    }

    pub(crate) fn beside_a_hint(&self) -> Self {
        self.0.as_ref().map(|draft| draft.beside_a_hint()).unwrap_or_default()
    }
}

impl<D: Draft> From<D> for AnyDraft {
    fn from(draft: D) -> Self {
        if draft.to_string().is_empty() { Self::EMPTY } else { Self(Some(Rc::new(draft))) }
    }
}

impl Display for AnyDraft {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.0.iter().try_for_each(|draft| draft.fmt(out))
    }
}

impl PartialEq for AnyDraft {
    fn eq(&self, other: &Self) -> bool {
        self.to_string() == other.to_string()
    }
}
