//! The tables of one game of Nim. Working them out at each move would make a long game quadratic.

use std::fmt;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use super::remoteness::Remoteness;
use super::theory::GrundyValues;
use super::{Nim, Position};

/// It follows from the rules, so it never makes two games differ. Copies of a game share it.
#[derive(Clone, Default)]
pub(super) struct Cache {
    grundy_values: Arc<OnceLock<GrundyValues>>,
    remoteness: Arc<Mutex<Option<Arc<Remoteness>>>>,
}

impl Nim {
    pub(super) fn grundy_values(&self) -> &GrundyValues {
        self.cache.grundy_values.get_or_init(|| GrundyValues::new(self))
    }

    /// See [`Remoteness::new`].
    pub(super) fn remoteness(&self, position: &Position) -> Option<Arc<Remoteness>> {
        let mut kept = self.cache.remoteness.lock().unwrap_or_else(PoisonError::into_inner);
        if !kept.as_ref().is_some_and(|table| table.covers(position)) {
            *kept = Remoteness::new(self, position).map(Arc::new);
        }
        kept.clone()
    }
}

impl PartialEq for Cache {
    fn eq(&self, _other: &Self) -> bool {
        true
    }
}

impl Eq for Cache {}

impl fmt::Debug for Cache {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("Cache")
    }
}
