//! The part of a view that only one game knows.

use std::any::Any;

use super::keys::{Allowed, Keys};
use crate::key::Visitor;

/// A game's own view, with its type erased. The game gets it back by naming the type.
pub struct OwnView(Box<dyn Erased>);

trait Erased: Keys + Any {
    fn copy(&self) -> OwnView;
    fn equals(&self, other: &OwnView) -> bool;
}

impl<V: Keys + Any + Clone + PartialEq> Erased for V {
    fn copy(&self) -> OwnView {
        OwnView(Box::new(self.clone()))
    }

    fn equals(&self, other: &OwnView) -> bool {
        other.as_any().downcast_ref() == Some(self)
    }
}

impl OwnView {
    pub fn new<V: Keys + Any + Clone + PartialEq + Default>() -> Self {
        Self(Box::new(V::default()))
    }

    /// The default, if it is another game's.
    pub fn get<V: Any + Clone + Default>(&self) -> V {
        self.as_any().downcast_ref().cloned().unwrap_or_default()
    }

    /// Does nothing, if it is another game's.
    pub fn change<V: Any>(&mut self, change: impl FnOnce(&mut V)) {
        if let Some(view) = (&mut *self.0 as &mut dyn Any).downcast_mut() {
            change(view);
        }
    }

    fn as_any(&self) -> &dyn Any {
        &*self.0
    }

    pub(super) fn each_key(&mut self, visitor: &mut Visitor, allowed: &Allowed) {
        self.0.each_key(visitor, allowed);
    }
}

impl Default for OwnView {
    fn default() -> Self {
        Self::new::<()>()
    }
}

impl Clone for OwnView {
    fn clone(&self) -> Self {
        self.0.copy()
    }
}

impl PartialEq for OwnView {
    fn eq(&self, other: &Self) -> bool {
        self.0.equals(other)
    }
}
