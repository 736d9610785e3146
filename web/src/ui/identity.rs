//! Comparing by identity, for an effect that must run again for a new value that equals the old.

use std::rc::Rc;

pub struct Identity<T>(pub Rc<T>);

impl<T> PartialEq for Identity<T> {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}
