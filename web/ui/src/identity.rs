//! Comparing by identity: for a trait object in a component's props, or for an effect that must
//! run again for a new value that equals the old.

use std::ops::Deref;
use std::rc::Rc;

pub struct Identity<T: ?Sized>(pub Rc<T>);

impl<T: ?Sized> PartialEq for Identity<T> {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

impl<T: ?Sized> Clone for Identity<T> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}

impl<T: ?Sized> Deref for Identity<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.0
    }
}
