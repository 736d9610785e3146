//! What every part of a view has in common.

use plyground_engine::Strategy;

use super::tab::{Growth, Part, Tab};
use crate::key::Visitor;

/// A part of a view, whose fields are keys of the link.
pub trait Keys {
    /// Hands the visitor each key, with its field and the way to read it.
    fn each_key(&mut self, _visitor: &mut Visitor, _allowed: &Allowed) {}
}

/// For a game with no keys of its own.
impl Keys for () {}

/// The values that suit the game on screen. Only reading a link needs them.
#[derive(Default)]
pub struct Allowed {
    pub tabs: &'static [Tab],
    pub parts: &'static [Part],
    pub growths: &'static [Growth],
    pub searches: Vec<Strategy>,
    /// Those of the last seat.
    pub strategies: Vec<Strategy>,
}
